//! Grids on which the obvious way to play takes a move too many.

use super::{Method, Puzzle, legal_moves, solve};
use crate::board::{Grid, Move, Size};
use crate::budget::Budget;
use crate::game::{DRAWS, Draw, Order, Ranked, Refusal, rank};

/// The side of the corner in which a trap is looked for.
const CORNER: u16 = 10;

/// Medium defeats playing the first legal move. Hard also defeats playing the move that leaves the
/// fewest others.
///
/// A large grid has its trap in the top left corner, behind a white border. No move crosses the
/// border, so a rule that loses in the corner loses on the whole.
pub fn grid(order: Order, budget: &mut Budget) -> Result<Puzzle, Refusal> {
    let mut draw = Draw::new(order, [4, 5, 7], budget)?;
    let (size, density) = (draw.size, draw.difficulty.pick([0.55, 0.65, 0.75]));
    let corner = |side: u16| if side > CORNER + 1 { CORNER } else { side }.into();
    draw.size = Size::new(corner(size.rows()), corner(size.columns()))?;
    let trap = draw.hardest(DRAWS, small_grid)?;
    let grid = Grid::from_fn(size, |square| {
        if square.row <= CORNER && square.column <= CORNER {
            trap.grid.get(square)
        } else {
            draw.random.chance(density)
        }
    });
    Ok(Puzzle::new(grid))
}

fn small_grid(draw: &mut Draw) -> Ranked<Puzzle> {
    let density = draw.difficulty.pick([0.55, 0.6, 0.65]);
    let grid = Grid::from_fn(draw.size, |_| draw.random.chance(density));
    let best = solve(&grid, Method::Auto, &mut Budget::untimed())?.moves.len();
    let rank = rank([
        best >= (draw.size.area() / 6).max(1),
        greedy(&grid, |_, _| 0) > best,
        greedy(&grid, contacts) > best,
    ]);
    Ok((rank, Puzzle::new(grid)))
}

/// The length of the game that always plays the move worth most, and of equal ones the first.
fn greedy(grid: &Grid, worth: fn(&Grid, Move) -> usize) -> usize {
    let (mut grid, mut moves) = (grid.clone(), 0);
    while let Some(next) = legal_moves(&grid).min_by_key(|&at| usize::MAX - worth(&grid, at)) {
        grid.set(next.from, false);
        moves += 1;
    }
    moves
}

/// How many legal moves go when this one is played: one for each black diagonal neighbour.
fn contacts(grid: &Grid, next: Move) -> usize {
    let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
    diagonals
        .filter_map(|step| grid.size().step(next.from, step))
        .filter(|&at| grid.get(at))
        .count()
}
