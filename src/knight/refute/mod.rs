//! Looking for a reason that a pupil can see, the simplest first.
//!
//! [`at_a_glance`] takes linear time and runs before any search. [`explain`] runs once a search has
//! shown that no tour exists, and looks harder for something better than "everything was tried".

mod cases;
mod cuts;
mod forced;

pub(super) use cases::MOST_SQUARES as MOST_SQUARES_FOR_CASES;

use super::graph::Graph;
use super::reason::{Found, first_few};
use super::{DeadEndLimit, Finish, Obstacle, Quest, Reason};
use crate::board::Square;
use crate::budget::Meter;

/// A reason that needs only counting. The other refuters rely on there being none.
pub(super) fn by_counting(quest: Quest) -> Option<Reason> {
    let (start, total, closed) =
        (quest.start, quest.board.free_count(), quest.finish == Finish::Closed);
    let is_same = |square: &Square| square.has_corner_colour() == start.has_corner_colour();
    let size = quest.board.size();
    let on_full_board = (size.area() + usize::from(start.has_corner_colour())) / 2;
    let holes =
        (total < size.area()).then(|| quest.board.blocked().marked().filter(is_same).count());
    let same = on_full_board - holes.unwrap_or(0);
    let other = total - same;
    let (obstacle, squares) = match quest.end() {
        _ if closed && total < 4 => (Obstacle::TooFewSquares { total }, Vec::new()),
        Some(square) if square == start && total > 1 => {
            (Obstacle::EndVisited { square }, vec![start])
        }
        _ if same != other && (closed || same != other + 1) => {
            (Obstacle::Colours { start, same, other, closed }, vec![start])
        }
        Some(end) if end.has_corner_colour() != quest.last_colour() => {
            (Obstacle::EndColour { start, end, total }, vec![start, end])
        }
        _ => return None,
    };
    Some(Reason::new(obstacle, squares))
}

/// A reason that one pass over the board finds.
pub(super) fn at_a_glance(quest: Quest, graph: &Graph, meter: &mut Meter) -> Found {
    if let Some(reason) = unreachable(graph, meter)?.or_else(|| dead_ends(quest, graph)) {
        return Ok(Some(reason));
    }
    match cuts::middle_lines(quest, graph, meter)? {
        None => forced::contradiction(graph, meter),
        reason => Ok(reason),
    }
}

/// The best reason for a quest known to have no tour, given any `crowd` that the solver met.
pub(super) fn explain(
    quest: Quest,
    graph: &Graph,
    crowd: Vec<Square>,
    meter: &mut Meter,
) -> Reason {
    let (crowded, busy) = crowded(graph, crowd).unzip();
    let cut = match (cuts::smallest(quest, graph, meter), busy) {
        (Ok(None), Some(busy)) => cuts::removing(quest, graph, busy, meter),
        (cut, _) => cut,
    };
    // The answer is known already, so running out of time costs only the better wording.
    let simple = cut.ok().flatten().or(crowded);
    simple
        .or_else(|| cases::split(graph, meter).ok()?)
        .unwrap_or(Reason::new(Obstacle::Exhausted, Vec::new()))
}

/// The squares that no jumps lead to from the start. With any, no start has a tour.
pub(super) fn unreachable(graph: &Graph, meter: &mut Meter) -> Found {
    let mut is_reached = vec![false; graph.vertex_bound()];
    let mut queue = std::collections::VecDeque::from([graph.start]);
    is_reached[graph.start] = true;
    while let Some(vertex) = queue.pop_front() {
        meter.add(1)?;
        for (_, next) in graph.jumps(vertex) {
            if !std::mem::replace(&mut is_reached[next], true) {
                queue.push_back(next);
            }
        }
    }
    let lost = graph.squares().filter(|&vertex| !is_reached[vertex]);
    let lost: Vec<_> = lost.map(|vertex| graph.square(vertex)).collect();
    let (start, count) = (graph.square(graph.start), lost.len());
    let obstacle = lost.first().map(|&square| Obstacle::Unreachable { start, square, count });
    Ok(obstacle.map(|obstacle| Reason::new(obstacle, lost)))
}

fn dead_ends(quest: Quest, graph: &Graph) -> Option<Reason> {
    let dead = graph.squares().filter(|&vertex| graph.jumps(vertex).len() < graph.need(vertex));
    let dead: Vec<_> = dead.map(|vertex| graph.square(vertex)).collect();
    let limit = match (quest.finish, &dead[..]) {
        (_, []) => return None,
        (Finish::Closed, _) => DeadEndLimit::Closed,
        (Finish::At(_), _) => DeadEndLimit::GivenEnd,
        (_, [only]) if only.has_corner_colour() == quest.last_colour() => return None,
        (_, [_]) => DeadEndLimit::Colour,
        _ => DeadEndLimit::OneEnd,
    };
    let obstacle = Obstacle::DeadEnds { squares: first_few(&dead), count: dead.len(), limit };
    Some(Reason::new(obstacle, dead))
}

/// The reason that `crowd` gives, and the neighbours that it keeps fully busy.
fn crowded(graph: &Graph, crowd: Vec<Square>) -> Option<(Reason, Vec<Square>)> {
    let vertices = || crowd.iter().map(|&square| graph.vertex(square));
    let (mut wanted, mut busy, mut offered) = (vec![0u8; graph.hub], Vec::new(), 0);
    for (_, next) in vertices().flat_map(|vertex| graph.jumps(vertex)) {
        wanted[next] += 1;
        offered += usize::from(usize::from(wanted[next]) <= graph.need(next));
        busy.extend((usize::from(wanted[next]) == graph.need(next)).then(|| graph.square(next)));
    }
    let may_end = vertices().any(|vertex| graph.may_end(vertex));
    let needed = vertices().map(|vertex| graph.need(vertex)).sum::<usize>() - usize::from(may_end);
    let (squares, count) = (first_few(&crowd), crowd.len());
    let reason = Reason::new(Obstacle::Crowded { squares, count, needed, offered }, crowd);
    (needed > offered).then_some((reason, busy))
}
