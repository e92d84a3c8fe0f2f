//! The textbook way to find the most pairs, one step at a time.
//!
//! Take a square with no partner, and look for an *alternating path*: to a neighbour, on to that
//! neighbour's partner, to another neighbour, and so on, until a neighbour has no partner either.
//! Swapping partners all along the path makes one more pair. When no such path is left, no choice
//! of pairs is larger (Berge's lemma).
//!
//! One search may visit every square, so n squares can take n² steps. The solver in `matching`
//! finds as many pairs much sooner, and the tests hold the two together.

use crate::board::{Grid, Square};

const UP: [(i32, i32); 2] = [(-1, -1), (-1, 1)];
const DIAGONALS: [(i32, i32); 4] = [(1, -1), (1, 1), (-1, -1), (-1, 1)];

/// Pairs that grow by one with each alternating path.
pub struct Growth {
    forced: Vec<Square>,
    /// The black squares that can move but are not forced to.
    open: Grid,
    partners: Vec<Option<Square>>,
    /// For each odd-row square that a search has reached, the square that it was reached from.
    came_from: Vec<Option<Square>>,
    /// The position, in reading order, of the next square to search from.
    next_start: usize,
}

impl Growth {
    /// Finds the forced squares, and starts with no pairs.
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let above = |square| {
            UP.iter().filter_map(move |&step| size.step(square, step)).filter(|&to| grid.get(to))
        };
        let can_move = |square| above(square).next().is_some();
        let forced: Vec<_> = grid.marked().filter(|&square| !above(square).all(can_move)).collect();
        let mut open = Grid::from_fn(size, |square| grid.get(square) && can_move(square));
        for &square in &forced {
            open.set(square, false);
        }
        let nobody = vec![None; size.area()];
        Self { forced, open, partners: nobody.clone(), came_from: nobody, next_start: 0 }
    }

    /// The squares that must move, in reading order.
    pub fn forced(&self) -> Vec<Square> {
        self.forced.clone()
    }

    /// The pairs so far, the upper square first.
    pub fn pairs(&self) -> Vec<(Square, Square)> {
        let pair = |square| Some((square, self.partner(square)?));
        self.open.marked().filter_map(pair).filter(|(one, other)| one.row < other.row).collect()
    }

    /// Makes one more pair, and gives the path that it took, or `None` when there can be no more.
    ///
    /// The path's first and second squares are now a pair, so are its third and fourth, and so on.
    pub fn next_path(&mut self) -> Option<Vec<Square>> {
        let size = self.open.size();
        // Every pair has one square in an even row, and a square that has no path now never gets
        // one, so each of those squares needs one search only.
        while self.next_start < size.area() {
            let start = size.square(self.next_start);
            self.next_start += 1;
            if start.row.is_multiple_of(2)
                && self.open.get(start)
                && let Some(path) = self.path_from(start)
            {
                for pair in path.chunks(2) {
                    self.partners[size.index(pair[0])] = Some(pair[1]);
                    self.partners[size.index(pair[1])] = Some(pair[0]);
                }
                return Some(path);
            }
        }
        None
    }

    /// The shortest alternating path from `start`, by breadth-first search.
    ///
    /// A search that fails leaves its squares visited: they lead nowhere, now or later.
    fn path_from(&mut self, start: Square) -> Option<Vec<Square>> {
        let size = self.open.size();
        let mut reached = Vec::new();
        let (mut from, mut followed) = (start, 0);
        loop {
            for to in DIAGONALS.iter().filter_map(|&step| size.step(from, step)) {
                if !self.open.get(to) || self.came_from[size.index(to)].is_some() {
                    continue;
                }
                self.came_from[size.index(to)] = Some(from);
                reached.push(to);
                if self.partner(to).is_none() {
                    let path = self.path_to(to);
                    for square in reached {
                        self.came_from[size.index(square)] = None;
                    }
                    return Some(path);
                }
            }
            from = self.partner(*reached.get(followed)?)?;
            followed += 1;
        }
    }

    fn path_to(&self, end: Square) -> Vec<Square> {
        let mut path = Vec::new();
        let mut next = Some(end);
        while let Some(to) = next
            && let Some(from) = self.came_from[self.open.size().index(to)]
        {
            path.extend([to, from]);
            next = self.partner(from);
        }
        path.reverse();
        path
    }

    fn partner(&self, square: Square) -> Option<Square> {
        self.partners[self.open.size().index(square)]
    }
}
