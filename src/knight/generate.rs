//! Boards that have a tour because one was planted.
//!
//! A walk from `0,0` is planted in a **patch**, and the squares that it misses become holes. The
//! patch is the whole of a small board. On a large one it is the top left corner, and the rest is
//! one or two open rectangles of even area, with sides of at least 5. Those have closed tours
//! (Schwenk, 1991), which can be spliced into the walk where it passes the patch's corners. So a
//! board of any size costs the same to make, and no solver is asked.

use super::explore::trial;
use super::planting::{DeadEnd, fewest_onward, walk};
use super::{Method, Puzzle, Status};
use crate::board::{Board, Grid, Size, Square};
use crate::budget::Budget;
use crate::game::{DRAWS, Difficulty, Draw, Order, Ranked, Refusal, rank};

const START: Square = Square::new(0, 0);
/// A patch covers a side up to this length. Of a longer one it leaves an even 6 or more.
const LONGEST_COVERED: u16 = 15;
/// From this many squares on, chance alone seldom leaves Warnsdorff's rule without a way through.
const LEAST_WITH_DEAD_END: usize = 42;
/// How far to follow the ties of Warnsdorff's rule before leaving the question open.
const MOST_PLACEMENTS: usize = 300;

/// On a medium board Warnsdorff's rule gets stuck, and on a hard one it does so however its ties
/// are broken. On a small easy one it finishes.
pub fn board(order: Order, budget: &mut Budget) -> Result<Puzzle, Refusal> {
    let mut draw = Draw::new(order, [4, 5, 6], budget)?;
    let size = draw.size;
    let (rows, columns) = (size.rows(), size.columns());
    if rows.max(columns) > LONGEST_COVERED && (3..=4).contains(&rows.min(columns)) {
        return draw.hardest(DRAWS / 10, strip);
    }
    let covered = |side: u16| if side > LONGEST_COVERED { 10 + side % 2 } else { side }.into();
    let patch = Size::new(covered(rows), covered(columns))?;
    let holes = draw.hardest(10 * DRAWS, |draw| planted(draw, patch))?;
    // No closed tour fits a board that is 1 or 2 wide.
    let rest_is_open = rows.min(columns) > 2;
    let is_hole = |square| if patch.contains(square) { holes.get(square) } else { !rest_is_open };
    Ok(Puzzle::new(Board::blocking(Grid::from_fn(size, is_hole)), START))
}

/// A long strip, 3 or 4 wide, is left whole. It has a tour from every square of the corners'
/// colour, except that with a side of 4 the start must be on a long edge.
fn strip(draw: &mut Draw) -> Ranked<Puzzle> {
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
    let is_hard = draw.difficulty != Difficulty::Easy
        && trial(knight.quest()?, Method::Warnsdorff, u64::MAX, draw.budget)?.status
            != Status::Found;
    Ok((rank([true, is_hard, is_hard]), knight))
}

/// The holes in one patch.
fn planted(draw: &mut Draw, patch: Size) -> Ranked<Grid> {
    let (size, is_easy) = (draw.size, draw.difficulty == Difficulty::Easy);
    // A small board needs more holes for its seeds to differ.
    let density = if patch.area() < 64 { 0.14 } else { 0.08 };
    let open =
        Board::blocking(Grid::from_fn(patch, |at| at != START && draw.random.chance(density)));
    let dead_end = (!is_easy && patch.area() >= LEAST_WITH_DEAD_END)
        .then(|| DeadEnd::on(&open, START, &mut draw.random))
        .flatten();
    let path = walk(open, START, dead_end, &mut draw.random);
    let mut holes = Grid::from_fn(patch, |_| true);
    path.iter().for_each(|&square| holes.set(square, false));

    let passes = |corner| path[..path.len() - 1].contains(&corner);
    let can_splice = (patch.columns() == size.columns()
        || passes(Square::new(0, patch.columns() - 1)))
        && (patch.rows() == size.rows() || passes(Square::new(patch.rows() - 1, 0)));
    if !can_splice {
        // An open rectangle has a tour from its corner.
        let is_wide = size.rows().min(size.columns()) > 2;
        return Ok((0, if is_wide { Grid::new(patch) } else { holes }));
    }
    // Warnsdorff's rule looks two jumps ahead, which is four squares.
    let seen = |side: u16, most: u16| most.min(side + 4).into();
    let seen = Size::new(seen(patch.rows(), size.rows()), seen(patch.columns(), size.columns()))?;
    let seen = Board::blocking(Grid::from_fn(seen, |at| patch.contains(at) && holes.get(at)));
    let is_full = path.len() * 4 >= patch.area() * 3;
    let sticks = is_full && sticks_within(&seen, patch, 1);
    let always =
        sticks && draw.difficulty == Difficulty::Hard && sticks_within(&seen, patch, usize::MAX);
    Ok((rank([is_full && !(is_easy && sticks), sticks, always]), holes))
}

/// Whether Warnsdorff's rule gets stuck inside `patch`, whichever of its first `ties` it takes.
fn sticks_within(board: &Board, patch: Size, ties: usize) -> bool {
    let mut open = vec![(board.clone(), START)];
    for _ in 0..MOST_PLACEMENTS {
        let Some((mut unvisited, here)) = open.pop() else { return true };
        unvisited.blocked_mut().set(here, true);
        if unvisited.free_count() == 0 || !patch.contains(here) {
            break;
        }
        let choices = fewest_onward(&unvisited, here).into_iter().take(ties);
        open.extend(choices.map(|to| (unvisited.clone(), to)));
    }
    false
}
