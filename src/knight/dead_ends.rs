//! What `pruned` knows: counting dead ends by colour.
//!
//! The knight must enter and leave every unvisited square but the last. So a square with fewer
//! than two unvisited neighbours, a *dead end*, must be either the very next square or the last.
//! The colour of both is known, because every jump changes colour. Any other dead end dooms the
//! path. A placement changes at most eight squares' counts, so a step takes constant time.

use super::field::Field;
use super::guide::Guide;
use super::{Finish, Quest};

/// The dead ends among the unvisited squares, kept up to date as the path grows and shrinks.
pub(super) struct DeadEnds {
    /// Each cell's unvisited neighbours, and one more if the quest names it as a last square.
    ways: Vec<u8>,
    /// The dead ends on even cells and on odd cells.
    count: [u32; 2],
    /// How many dead ends of each colour the last square can account for.
    spare: [u32; 2],
    goal: Goal,
}

/// What must stay unvisited until the last jump.
enum Goal {
    Nothing,
    Cell(usize),
    NeighbourOf(usize),
}

impl DeadEnds {
    /// The dead ends before the knight is on the board.
    pub fn new(quest: Quest, field: &Field) -> Self {
        let cells = || quest.board.free_squares().map(|square| field.cell(square));
        let mut ways = vec![0; field.cells()];
        cells().for_each(|cell| ways[cell] = field.moves(cell).count_ones() as u8);
        let (start, mut spare) = (field.cell(quest.start), [0; 2]);
        let goal = match quest.finish {
            Finish::Anywhere => {
                spare[usize::from(!quest.last_colour())] = 1;
                Goal::Nothing
            }
            Finish::At(end) => {
                ways[field.cell(end)] += 1;
                Goal::Cell(field.cell(end))
            }
            Finish::Closed => {
                field.around(start).into_iter().for_each(|cell| ways[cell] += 1);
                Goal::NeighbourOf(start)
            }
        };
        let mut count = [0; 2];
        cells().for_each(|cell| count[cell % 2] += u32::from(ways[cell] < 2));
        Self { ways, count, spare, goal }
    }

    /// Whether a path that ends on `head`, with `left` squares to go, cannot be finished.
    fn doom(&self, field: &Field, head: usize, left: usize) -> bool {
        if left <= 1 {
            return false;
        }
        let mut count = self.count;
        let mut dead_end_is_next = false;
        for next in field.around(head).into_iter().filter(|&next| field.is_free(next)) {
            match self.ways[next] {
                0 => return true,
                1 => dead_end_is_next = true,
                _ => {}
            }
        }
        count[1 - head % 2] -= u32::from(dead_end_is_next);
        let goal_is_gone = match self.goal {
            Goal::Nothing => false,
            Goal::Cell(end) => !field.is_free(end),
            Goal::NeighbourOf(start) => field.moves(start) == 0,
        };
        goal_is_gone || count[0] > self.spare[0] || count[1] > self.spare[1]
    }
}

impl Guide for DeadEnds {
    fn enter(&mut self, field: &Field, cell: usize, left: usize) -> u64 {
        self.count[cell % 2] -= u32::from(self.ways[cell] < 2);
        for next in field.around(cell) {
            let free = field.is_free(next);
            self.count[next % 2] += u32::from(free & (self.ways[next] == 2));
            self.ways[next] -= u8::from(free);
        }
        if self.doom(field, cell, left) { 0 } else { field.moves(cell).into() }
    }

    fn leave(&mut self, field: &Field, cell: usize) {
        for next in field.around(cell) {
            let free = field.is_free(next);
            self.ways[next] += u8::from(free);
            self.count[next % 2] -= u32::from(free & (self.ways[next] == 2));
        }
        self.count[cell % 2] += u32::from(self.ways[cell] < 2);
    }
}
