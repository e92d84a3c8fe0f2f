//! What can be seen on a square, for a screen reader to say.

use crate::board::Square;
use crate::document::Kind;

/// One thing about a square.
#[derive(Clone, Copy, Debug)]
pub enum Seen {
    Square(Square),
    Free,
    Wall,
    Hole,
    Black,
    White,
    Piece(Kind),
    /// The square's number in the path, from 1.
    Visited(usize),
    Star,
    Finish,
    LegalMove,
    Chosen,
    Crossed,
    Ringed,
    Fixed,
    Forced,
    Group(u32),
    Onward(u32),
    Cost(u32),
    JoinedTo(Square),
}
