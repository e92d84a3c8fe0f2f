//! Boards that have a tour because one was planted, or because every such rectangle has one.

use super::explore::trial;
use super::{Method, Puzzle, Status, jumps_from};
use crate::board::{Board, Grid, Square};
use crate::budget::Budget;
use crate::game::{DRAWS, Difficulty, Draw, Order, Ranked, Refusal, rank};

/// A planted walk fills a board well up to this side. Longer boards are left whole.
const LONGEST_PLANTED: u16 = 16;
/// How far to follow the ties of Warnsdorff's rule before leaving the question open.
const MOST_PLACEMENTS: usize = 500;

/// On a medium board Warnsdorff's rule gets stuck. On a hard one it does so however its ties are
/// broken, if the board is small enough to try them all.
pub fn board(order: Order, budget: &mut Budget) -> Result<Puzzle, Refusal> {
    let mut draw = Draw::new(order, [4, 5, 6], budget)?;
    let (rows, columns) = (draw.size.rows(), draw.size.columns());
    if rows.max(columns) > LONGEST_PLANTED && rows.min(columns) >= 3 {
        draw.hardest(DRAWS / 10, rectangle)
    } else {
        draw.hardest(DRAWS.min(DRAWS * 64 / draw.size.area() as u64), planted)
    }
}

/// A long rectangle has a tour from every square of the corners' colour, except that with a side
/// of 4 the start must be on a long edge.
fn rectangle(draw: &mut Draw) -> Ranked<Puzzle> {
    let size = draw.size;
    let mut start = size.square(draw.random.below(size.area()));
    if size.rows() == 4 {
        start.row = start.row / 2 * 3;
    } else if size.columns() == 4 {
        start.column = start.column / 2 * 3;
    } else if size.area() % 2 == 1 && !start.has_corner_colour() {
        start = size.square(size.index(start) - 1);
    }
    let knight = Puzzle::new(Board::open(size), start);
    let is_hard = draw.difficulty != Difficulty::Easy && sticks(&knight, draw.budget)?;
    Ok((rank([true, is_hard, is_hard]), knight))
}

/// A walk from `0,0` that mostly keeps to Warnsdorff's rule. What it misses becomes holes.
fn planted(draw: &mut Draw) -> Ranked<Puzzle> {
    let (size, start) = (draw.size, Square::new(0, 0));
    let mut unvisited = Board::blocking(Grid::from_fn(size, |_| draw.random.chance(0.06)));
    let mut holes = Grid::from_fn(size, |_| true);
    let mut next = Some(start);
    while let Some(here) = next {
        unvisited.blocked_mut().set(here, true);
        holes.set(here, false);
        let mut choices = if draw.random.chance(0.15) {
            jumps_from(&unvisited, here).collect()
        } else {
            fewest_onward(&unvisited, here)
        };
        draw.random.shuffle(&mut choices);
        next = choices.pop();
    }
    let knight = Puzzle::new(Board::blocking(holes), start);
    let is_full = knight.board.free_count() * 3 >= size.area() * 2;
    let sticks = is_full && sticks(&knight, &mut Budget::untimed())?;
    let always_sticks = sticks && draw.difficulty == Difficulty::Hard && always_sticks(&knight);
    Ok((rank([is_full, sticks, always_sticks]), knight))
}

fn sticks(knight: &Puzzle, budget: &mut Budget) -> Result<bool, Refusal> {
    Ok(trial(knight.quest()?, Method::Warnsdorff, u64::MAX, budget)?.status != Status::Found)
}

/// Whether every way of breaking ties was tried, and got stuck.
fn always_sticks(knight: &Puzzle) -> bool {
    let mut open = vec![(knight.board.clone(), knight.start)];
    for _ in 0..MOST_PLACEMENTS {
        let Some((mut unvisited, here)) = open.pop() else { return true };
        unvisited.blocked_mut().set(here, true);
        if unvisited.free_count() == 0 {
            break;
        }
        open.extend(fewest_onward(&unvisited, here).into_iter().map(|to| (unvisited.clone(), to)));
    }
    false
}

/// The jumps that Warnsdorff's rule allows.
fn fewest_onward(unvisited: &Board, here: Square) -> Vec<Square> {
    let onward = |square| jumps_from(unvisited, square).count();
    let fewest = jumps_from(unvisited, here).map(onward).min();
    jumps_from(unvisited, here).filter(|&square| Some(onward(square)) == fewest).collect()
}
