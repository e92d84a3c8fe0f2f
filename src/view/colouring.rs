//! The colour of each square, worked out quickly enough for a million in a frame.

use super::frame::View;
use super::palette::{BLACK, WHITE, ramp};
use super::{Colour, Ground, Piece, Stage};
use crate::board::Square;

/// On a board with more squares than this, a tour's lines are too tangled to show its order.
const MOST_CHEQUERED: usize = 256;

/// All that the squares of one frame share.
pub struct Colouring<'a> {
    stage: &'a Stage,
    /// For a wall, a hole or a black square, and then for a light and a dark one that is not.
    marked: Colour,
    plain: [Colour; 2],
    /// The squares whose order is at most this are emptied, and those at most that are shaded.
    emptied: u32,
    shaded: u32,
    /// Where on the colour ramp the first visit lies, and how much further each later one does.
    first_share: u32,
    share_a_move: f32,
}

impl<'a> Colouring<'a> {
    pub fn new(stage: &'a Stage, view: &View) -> Self {
        let (scene, palette) = (&stage.scene, view.palette);
        let is_shaded = match scene.piece {
            None => false,
            Some(Piece::Walker) => view.is_distant(),
            Some(Piece::Jumper) => scene.grid.size().area() > MOST_CHEQUERED,
        };
        // A walker's thin path needs the dark end of the ramp to be seen at all.
        let first_share = if scene.piece == Some(Piece::Walker) { 640 } else { 0 };
        let shares = if first_share > 0 { 1024.0 / 3.0 } else { 1024.0 };
        Self {
            stage,
            marked: match scene.ground {
                Ground::Cells => BLACK,
                Ground::Holes if !view.is_distant() => palette.paper,
                Ground::Walls | Ground::Holes => palette.wall,
            },
            plain: match scene.ground {
                Ground::Cells => [WHITE; 2],
                // Chequering finer than the screen's pixels would only shimmer.
                _ if view.cell < 4.0 => [palette.light; 2],
                _ => [palette.light, palette.dark],
            },
            // A black square leaves its place as soon as its move begins.
            emptied: if scene.piece.is_none() { view.begun as u32 } else { 0 },
            shaded: if is_shaded { view.made as u32 + 1 } else { 0 },
            first_share,
            share_a_move: shares / scene.moves.squares.0.len() as f32,
        }
    }

    /// Where a visited square lies on the colour ramp, on boards that are coloured by move number.
    pub fn shade(&self, square: Square) -> Option<u32> {
        let before = self.stage.order(square)? as u32 - 1;
        (before < self.shaded).then(|| self.share(before))
    }

    pub fn colour(&self, square: Square) -> Colour {
        let mut pixel = [[0; 4]];
        self.fill(&mut pixel, square.row, &[square.column]);
        Colour(u32::from_be_bytes(pixel[0]))
    }

    /// Gives each of `pixels` the colour of its square of `row`, which is in the same place of `columns`.
    pub fn fill(&self, pixels: &mut [[u8; 4]], row: u16, columns: &[u16]) {
        let grid = &self.stage.scene.grid;
        let bits = grid.row_bits(row);
        let is_moved = self.emptied > 0 || self.shaded > 0;
        let orders = if is_moved { self.stage.orders_in(row) } else { &[] };
        // A1 is dark, as on a chessboard.
        let parity = usize::from(grid.size().rows() - row);
        let mut x = 0;
        // A plain loop, since the page is built for size and would make a call for each adapter.
        while x < pixels.len() {
            let column = columns[x] as usize;
            // A square with no order comes after every move.
            let before = if column < orders.len() { orders[column] } else { 0 }.wrapping_sub(1);
            let is_marked = bits[column / 8] >> (column % 8) & 1 == 1 && before >= self.emptied;
            let colour = if before < self.shaded && !is_marked {
                ramp(self.share(before))
            } else {
                // Looking it up is quicker than a branch that random squares cannot predict.
                [self.plain[(parity + column) % 2], self.marked][is_marked as usize]
            };
            pixels[x] = colour.0.to_be_bytes();
            x += 1;
        }
    }

    #[inline(always)]
    fn share(&self, moves_before: u32) -> u32 {
        self.first_share + (moves_before as f32 * self.share_a_move) as u32
    }
}
