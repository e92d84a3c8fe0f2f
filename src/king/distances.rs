//! How far every square is from the king, by breadth-first search.

use std::collections::VecDeque;

use super::moves::neighbours;
use crate::board::{Board, Square};

/// The fewest king moves from `from` to each square in reading order: `u32::MAX` where there is no
/// way.
pub fn distances(board: &Board, from: Square) -> Vec<u32> {
    let size = board.size();
    let mut distances = vec![u32::MAX; size.area()];
    let mut queue = VecDeque::new();
    if board.is_free(from) {
        distances[size.index(from)] = 0;
        queue.push_back(from);
    }
    while let Some(square) = queue.pop_front() {
        for next in neighbours(board, square) {
            if distances[size.index(next)] == u32::MAX {
                distances[size.index(next)] = distances[size.index(square)] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}
