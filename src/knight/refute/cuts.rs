//! Squares whose removal leaves too many pieces.
//!
//! Taking k squares out of a tour leaves at most k + 1 stretches of it: one fewer for each that is
//! an end, and k if the tour is closed. A stretch stays within one piece of what is left of the
//! board, so there can be no more pieces than stretches.

use crate::board::{Board, Square};
use crate::budget::{GaveUp, Meter};
use crate::knight::graph::{Graph, Vertex};
use crate::knight::reason::{Found, first_few};
use crate::knight::{Finish, Obstacle, Quest, Reason};

/// Cuts of each size are tried only if that means examining no more squares than this.
const MOST_WORK: u64 = 500_000;

/// The reason that removing `cut` gives, if it leaves too many pieces.
pub(super) fn removing(quest: Quest, graph: &Graph, cut: Vec<Square>, meter: &mut Meter) -> Found {
    let removed: Vec<_> = cut.iter().map(|&square| graph.vertex(square)).collect();
    let (pieces, most) = (splits(graph, &removed, meter)?.0, stretches(quest, &cut));
    let obstacle = Obstacle::Pieces { squares: first_few(&cut), count: cut.len(), pieces, most };
    Ok((pieces > most && !cut.is_empty()).then(|| Reason::new(obstacle, cut)))
}

fn stretches(quest: Quest, cut: &[Square]) -> usize {
    let is_end = |&&square: &&Square| square == quest.start || Some(square) == quest.end();
    match quest.finish {
        Finish::Closed => cut.len(),
        _ => cut.len() + 1 - cut.iter().filter(is_end).count(),
    }
}

/// Pósa's argument for free squares that span four lines. A jump from an outer line lands on a middle
/// one, so removing the middle squares of one colour cuts off every outer square of the other.
pub(super) fn middle_lines(quest: Quest, graph: &Graph, meter: &mut Meter) -> Found {
    let Some((corner, in_rows)) = four_lines(quest.board) else { return Ok(None) };
    let line = |at: Square| if in_rows { at.row - corner.row } else { at.column - corner.column };
    for colour in [corner.has_corner_colour(), !corner.has_corner_colour()] {
        let is_cut = |&at: &Square| matches!(line(at), 1 | 2) && at.has_corner_colour() == colour;
        let cut = quest.board.free_squares().filter(is_cut).collect();
        if let Some(reason) = removing(quest, graph, cut, meter)? {
            return Ok(Some(reason));
        }
    }
    Ok(None)
}

/// If the free squares span four rows or four columns: the top left corner of the box round them,
/// and whether it is rows.
fn four_lines(board: &Board) -> Option<(Square, bool)> {
    let first = board.free_squares().next()?;
    let (mut left, mut right, mut rows) = (first.column, first.column, 1);
    for Square { row, column } in board.free_squares() {
        (left, right, rows) = (left.min(column), right.max(column), row - first.row + 1);
        if rows > 4 && right - left >= 4 {
            return None;
        }
    }
    (rows == 4 || right - left == 3).then_some((Square::new(first.row, left), rows == 4))
}

/// The smallest cut: of one square on any board, and of more the smaller the board is.
pub(super) fn smallest(quest: Quest, graph: &Graph, meter: &mut Meter) -> Found {
    let total = quest.board.free_count();
    let mut work = total as u64;
    for given in 0..total {
        // All but one of the cut are tried in every way. One search finds the best last square.
        let mut chosen: Vec<_> = graph.squares().take(given).collect();
        loop {
            if let Some(cut) = finish_cut(quest, graph, &chosen, splits(graph, &chosen, meter)?) {
                return removing(quest, graph, cut, meter);
            }
            if !next_combination(graph, &mut chosen) {
                break;
            }
        }
        work = work * (total - given) as u64 / (given as u64 + 1);
        if work > MOST_WORK {
            break;
        }
    }
    Ok(None)
}

/// Moves `chosen`, which is in rising order, on to the next set of as many squares.
fn next_combination(graph: &Graph, chosen: &mut Vec<Vertex>) -> bool {
    let size = chosen.len();
    while let Some(last) = chosen.pop() {
        let kept = chosen.len();
        chosen.extend((last + 1..graph.hub).filter(|&at| graph.need(at) > 0).take(size - kept));
        if chosen.len() == size {
            return true;
        }
        chosen.truncate(kept);
    }
    false
}

/// `chosen` and one more square that together leave too many pieces, if there is such a square.
fn finish_cut(
    quest: Quest,
    graph: &Graph,
    chosen: &[Vertex],
    (pieces, splits): (usize, Vec<u8>),
) -> Option<Vec<Square>> {
    let mut cut: Vec<_> = chosen.iter().map(|&vertex| graph.square(vertex)).collect();
    for last in graph.squares().filter(|vertex| !chosen.contains(vertex)) {
        cut.push(graph.square(last));
        if pieces - 1 + usize::from(splits[last]) > stretches(quest, &cut) {
            return Some(cut);
        }
        cut.pop();
    }
    None
}

/// The pieces left without `removed`, and into how many each square's removal would split its own.
///
/// This is Hopcroft and Tarjan's search: a branch of a depth-first tree falls off with its parent
/// unless some jump from the branch reaches higher up.
fn splits(
    graph: &Graph,
    removed: &[Vertex],
    meter: &mut Meter,
) -> Result<(usize, Vec<u8>), GaveUp> {
    const UNSEEN: u32 = 0;
    let (mut depths, mut splits) = (vec![UNSEEN; graph.hub], vec![0; graph.hub]);
    removed.iter().for_each(|&vertex| depths[vertex] = u32::MAX);
    // Each vertex of the current branch, with the least depth that a jump from below it reaches.
    let (mut branch, mut pieces) = (Vec::<(u32, u32)>::new(), 0);
    for root in graph.squares() {
        if depths[root] == UNSEEN {
            (depths[root], pieces) = (1, pieces + 1);
            branch.push((root as u32, 1));
        }
        while let Some(&(vertex, highest)) = branch.last() {
            let around = || graph.jumps(vertex as usize).map(|(_, next)| next);
            if let Some(next) = around().find(|&next| depths[next] == UNSEEN) {
                (depths[next], splits[next]) = (branch.len() as u32 + 1, 1);
                branch.push((next as u32, depths[next]));
                continue;
            }
            let highest = around().map(|next| depths[next]).fold(highest, u32::min);
            meter.add(1)?;
            branch.pop();
            if let Some((parent, parents_highest)) = branch.last_mut() {
                splits[*parent as usize] += u8::from(highest >= depths[*parent as usize]);
                *parents_highest = highest.min(*parents_highest);
            }
        }
    }
    Ok((pieces, splits))
}
