//! Programs to shorten, and stars to visit.

use super::games::{Rounds, StarSet, optimized, program_of};
use super::{Action, Direction, Puzzle};
use crate::board::{Board, Grid, Square};
use crate::budget::Budget;
use crate::game::{DRAWS, Draw, Order, Ranked, Refusal, rank};

const SIDES: [usize; 3] = [8, 8, 8];

/// On a larger board, walls would make every distance a search.
const MOST_SQUARES_WITH_WALLS: usize = 1024;

/// A program on an open board. Medium defeats left to right, and hard largest first as well.
pub fn program(order: Order, budget: &mut Budget) -> Result<Puzzle, Refusal> {
    Draw::new(order, SIDES, budget)?.hardest(DRAWS, draw_program)
}

fn draw_program(draw: &mut Draw) -> Ranked<Puzzle> {
    let size = draw.size;
    let shorter_side = usize::from(size.rows().min(size.columns()));
    let commands = draw.difficulty.pick([4, 6, 9]) + shorter_side.saturating_sub(8) / 2;
    let (mut here, mut vertical) = (size.bottom_left(), draw.random.chance(0.5));
    let mut actions = Vec::new();
    for _ in 0..commands {
        let (at, side, toward_0, away) = if vertical {
            (&mut here.row, size.rows(), Direction::Forward, Direction::Backward)
        } else {
            (&mut here.column, size.columns(), Direction::ToLeft, Direction::ToRight)
        };
        if side > 1 {
            let to = (*at + 1 + draw.random.below(usize::from(side - 1)) as u16) % side;
            let direction = if to < *at { toward_0 } else { away };
            actions.push(Action::Walk { direction, count: at.abs_diff(to).into() });
            *at = to;
        }
        vertical ^= draw.random.chance(0.9);
    }
    let king = Puzzle::new(Board::open(size), size.bottom_left(), program_of(&actions, size));
    let best = optimized(&king, draw.budget)?;
    let saved = best.moves_before - best.moves_after;
    let rank =
        rank([saved > 0, best.left_to_right.saved < saved, best.largest_first.saved < saved]);
    Ok((rank, king))
}

/// Stars among walls. Nearest first loses on a hard one, however its ties are broken.
pub fn stars(order: Order, budget: &mut Budget) -> Result<Puzzle, Refusal> {
    some_stars(order, order.difficulty.pick([2, 4, 6]), budget)
}

/// The same with a given `count` of stars.
pub fn some_stars(order: Order, count: usize, budget: &mut Budget) -> Result<Puzzle, Refusal> {
    Draw::new(order, SIDES, budget)?.hardest(DRAWS, |draw| draw_stars(draw, count))
}

fn draw_stars(draw: &mut Draw, count: usize) -> Ranked<Puzzle> {
    let (size, start) = (draw.size, draw.size.bottom_left());
    let has_walls = size.area() <= MOST_SQUARES_WITH_WALLS;
    let mut wall = |square| square != start && draw.random.chance(0.15);
    let walls = if has_walls { Grid::from_fn(size, &mut wall) } else { Grid::new(size) };
    let mut king = Puzzle::new(Board::blocking(walls), start, "");
    let wanted = count.min(size.area() - 1);
    while king.marks.len() < wanted {
        let star: Square = size.square(draw.random.below(size.area()));
        if star != start && !king.marks.contains(&star) {
            king.board.blocked_mut().set(star, false);
            king.marks.push(star);
        }
    }
    // With no time limit, this fails only if a star is walled in.
    let rank = match Rounds::new(&king, &mut Budget::untimed()) {
        Ok(rounds) => {
            let greedy = nearest_first(&rounds.between, wanted, rounds.all());
            rank([true, true, rounds.minimum() < greedy as usize])
        }
        Err(_) => {
            king.board = Board::open(size);
            0
        }
    };
    Ok((rank, king))
}

/// The fewest moves for a king who always makes for a nearest star, and is lucky with ties.
fn nearest_first(between: &[Vec<u32>], here: usize, left: StarSet) -> u32 {
    let stars = || (0..between[here].len()).filter(|star| left >> star & 1 == 1);
    let Some(nearest) = stars().map(|star| between[here][star]).min() else { return 0 };
    let ties = stars().filter(|&star| between[here][star] == nearest);
    nearest + ties.map(|next| nearest_first(between, next, left & !(1 << next))).min().unwrap_or(0)
}
