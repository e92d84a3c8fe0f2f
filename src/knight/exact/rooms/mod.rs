//! Solving a board room by room, where few jumps join its rooms.
//!
//! The search over jumps is slow on such a board. The trouble lies in the order of the rooms, but
//! it learns about single jumps, and so meets the same trouble again for each path through a room.
//!
//! 1. [`split`] finds the rooms and the doors between them.
//! 2. [`ways`] lists the ways to use each shape of room, as seen from its doors.
//! 3. [`route`] chooses one way for each room so that together they make a tour.
//!
//! Every tour uses each room in one of its ways. So if no choice of ways fits, there is no tour.

mod choices;
mod route;
mod split;
#[cfg(test)]
mod tests;
mod ways;

use std::collections::HashMap;

use self::choices::Choices;
use self::route::Route;
use self::split::{Parts, Room};
use self::ways::{Shape, Way};
use super::search::Turn;
use crate::budget::{GaveUp, Meter};
use crate::knight::graph::{Edge, Graph};

/// A larger board is not split, which would take more memory than the search over jumps does.
const MOST_VERTICES: usize = 1 << 21;
/// Roughly the memory that one way through one room takes in the rules and the search.
const BYTES_A_WAY: usize = 512;

/// Another method for the same board, which takes turns with this one.
pub(super) trait Rival {
    /// Gives the rival its turn if one is due. Anything but `Undecided` settles the board.
    fn turn(&mut self, meter: &mut Meter) -> Result<Turn, GaveUp>;

    /// The reading of the meter at which its next turn is due.
    fn due(&self) -> u64;
}

/// Why the rooms are left unfinished.
enum Halt {
    /// The rival has the answer, or the rooms are of no use and it is `Undecided`.
    With(Turn),
    GaveUp(GaveUp),
}

impl From<GaveUp> for Halt {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}

/// The edges of a tour, or `Impossible`. It is `Undecided` if the board has no rooms to speak of,
/// or they do not fit in memory.
pub(super) fn solve(
    graph: &Graph,
    rival: &mut impl Rival,
    meter: &mut Meter,
) -> Result<Turn, GaveUp> {
    match find_rooms(graph, rival, meter).and_then(|rooms| by_rooms(graph, &rooms, rival, meter)) {
        Ok(turn) | Err(Halt::With(turn)) => Ok(turn),
        Err(Halt::GaveUp(GaveUp::OutOfMemory { .. })) => Ok(Turn::Undecided),
        Err(Halt::GaveUp(gave_up)) => Err(gave_up),
    }
}

fn find_rooms(graph: &Graph, rival: &mut impl Rival, meter: &mut Meter) -> Result<Vec<Room>, Halt> {
    // A square with no jumps would be in no room.
    if graph.vertex_bound() > MOST_VERTICES || graph.squares().any(|at| graph.jumps(at).len() == 0)
    {
        return Ok(Vec::new());
    }
    let mut parts = Parts::new(graph);
    parts.join_rhombuses(meter)?;
    // A hall with many side rooms takes them in one at a time, each in a pass over the board.
    while parts.join_misfits(meter)? {
        give_way(rival, meter)?;
    }
    Ok(parts.into_rooms(meter)?)
}

fn by_rooms(
    graph: &Graph,
    rooms: &[Room],
    rival: &mut impl Rival,
    meter: &mut Meter,
) -> Result<Turn, Halt> {
    if rooms.len() < 2 {
        return Ok(Turn::Undecided);
    }
    // A table is the ways of one shape.
    let (mut known, mut tables, mut own_tables) = (HashMap::new(), Vec::new(), Vec::new());
    let mut bytes = 0;
    for room in rooms {
        let shape = Shape::of(room, graph);
        meter.add(shape.graph.vertex_bound())?;
        let table = *known.entry(shape.clone()).or_insert(tables.len());
        if table == tables.len() {
            bytes += 8 * shape.graph.vertex_bound();
            tables.push(all_ways(&shape, &mut bytes, rival, meter)?);
        }
        bytes += BYTES_A_WAY * tables[table].len();
        meter.budget.afford(bytes)?;
        own_tables.push(table);
    }
    let ways: Vec<_> = own_tables.into_iter().map(|table| &tables[table][..]).collect();
    let choices = Choices::new(graph, rooms, &ways);
    let Some(mut route) = Route::new(graph, &choices, rooms, &ways) else {
        return Ok(Turn::Impossible);
    };
    let Some(taken) = in_turns(rival, meter, |until, meter| route.run(until, meter))? else {
        return Ok(Turn::Impossible);
    };
    let rooms = rooms.iter().zip(ways).zip(taken);
    Ok(Turn::Found(rooms.flat_map(|((room, ways), way)| edges(graph, room, &ways[way])).collect()))
}

/// The ways through `shape`. It adds the memory of their edges to `bytes`.
fn all_ways(
    shape: &Shape,
    bytes: &mut usize,
    rival: &mut impl Rival,
    meter: &mut Meter,
) -> Result<Vec<Way>, Halt> {
    let mut ways = Vec::new();
    for plan in shape.plans(meter)? {
        let found = in_turns(rival, meter, |until, meter| shape.find(&plan, until, meter))?;
        if let Some(way) = found.map(|edges| shape.way(plan, &edges)) {
            *bytes += size_of_val(&way.edges[..]);
            meter.budget.afford(*bytes)?;
            ways.push(way);
        }
    }
    Ok(ways)
}

/// What `work` finds, if anything, given turns between the rival's.
fn in_turns(
    rival: &mut impl Rival,
    meter: &mut Meter,
    mut work: impl FnMut(u64, &mut Meter) -> Result<Turn, GaveUp>,
) -> Result<Option<Vec<usize>>, Halt> {
    loop {
        give_way(rival, meter)?;
        match work(rival.due(), meter)? {
            Turn::Found(found) => return Ok(Some(found)),
            Turn::Impossible => return Ok(None),
            Turn::Undecided => {}
        }
    }
}

/// Lets the rival have any turn that is due, and halts if it settles the board.
fn give_way(rival: &mut impl Rival, meter: &mut Meter) -> Result<(), Halt> {
    match rival.turn(meter)? {
        Turn::Undecided => Ok(()),
        decided => Err(Halt::With(decided)),
    }
}

/// The edges of the whole graph that `way` through `room` makes.
fn edges(graph: &Graph, room: &Room, way: &Way) -> impl Iterator<Item = Edge> {
    let window = graph.window(&room.squares);
    let ends = way.edges.iter().map(move |ends| ends.map(|end| window.outward(end)));
    ends.filter_map(|[one, other]| graph.between(one, other))
}
