//! Holds the rooms, with no rival to help them, to brute force and to the search over jumps.

use super::split::{Parts, Room};
use super::{Rival, by_rooms, solve};
use crate::board::{Board, Grid, Size, Square};
use crate::budget::{Budget, GaveUp, Meter, Work};
use crate::knight::exact::cover::Cover;
use crate::knight::exact::loops::Loops;
use crate::knight::exact::search::{Search, Turn};
use crate::knight::exact::trail::Fate;
use crate::knight::graph::Graph;
use crate::knight::{Finish, Quest};
use crate::random::Random;

/// A rival that never decides. Its turns still interrupt the rooms, at ever longer intervals.
struct Idle(u64);

impl Rival for Idle {
    fn turn(&mut self, meter: &mut Meter) -> Result<Turn, GaveUp> {
        if meter.done() >= self.0 {
            self.0 = 2 * meter.done() + 1;
        }
        Ok(Turn::Undecided)
    }

    fn due(&self) -> u64 {
        self.0
    }
}

fn metered<T>(work: impl FnOnce(&mut Meter) -> T) -> T {
    work(&mut Meter::new(&mut Budget::untimed(), Work::Heavy))
}

fn graph(quest: Quest) -> Graph {
    metered(|meter| Graph::new(quest, meter).unwrap())
}

fn is_jump(from: Square, to: Square) -> bool {
    from.row.abs_diff(to.row) * from.column.abs_diff(to.column) == 2
}

fn may_finish(quest: Quest, last: Square) -> bool {
    match quest.finish {
        Finish::Anywhere => true,
        Finish::At(end) => last == end,
        Finish::Closed => is_jump(last, quest.start),
    }
}

/// Whether there is a tour, if `turn` says. A tour that it holds must be a real one.
fn has_tour(quest: Quest, graph: &Graph, turn: Turn) -> Option<bool> {
    let Turn::Found(edges) = turn else { return matches!(turn, Turn::Impossible).then_some(false) };
    let cover = Cover::of(graph, &edges);
    let strand = cover.strand(graph.start).filter(|&vertex| vertex != graph.hub);
    let mut tour: Vec<_> = strand.map(|vertex| graph.square(vertex)).collect();
    assert!(tour.windows(2).all(|pair| is_jump(pair[0], pair[1])), "{quest:?}");
    assert!(may_finish(quest, tour[tour.len() - 1]), "{quest:?}");
    tour.sort_by_key(|square| (square.row, square.column));
    assert!(tour.into_iter().eq(quest.board.free_squares()), "{quest:?}");
    Some(true)
}

fn by_brute_force(quest: Quest) -> bool {
    fn extends(quest: Quest, head: Square, left: &mut [Square]) -> bool {
        (left.is_empty() && may_finish(quest, head))
            || (0..left.len()).any(|at| {
                left.swap(0, at);
                let is_found = is_jump(head, left[0]) && extends(quest, left[0], &mut left[1..]);
                left.swap(0, at);
                is_found
            })
    }
    let mut left: Vec<_> = quest.board.free_squares().filter(|&at| at != quest.start).collect();
    extends(quest, quest.start, &mut left)
}

/// The answer of the search over jumps, unless not even a cover exists.
fn by_search(quest: Quest, graph: &Graph, meter: &mut Meter) -> Option<bool> {
    let (mut cover, fates) =
        (Cover::greedy(graph, meter).ok()?, vec![Fate::Open; graph.edge_bound()]);
    cover.mend(&fates, meter).unwrap().then_some(())?;
    let search = Search::new(cover, Loops::new(graph), fates, &[]);
    has_tour(
        quest,
        graph,
        search.map_or(Turn::Impossible, |mut it| it.run(u64::MAX, meter).unwrap()),
    )
}

/// A quest of each kind, from a random start.
fn quests<'a>(board: &'a Board, random: &mut Random) -> [Quest<'a>; 3] {
    let mut free: Vec<_> = board.free_squares().collect();
    random.shuffle(&mut free);
    [Finish::Anywhere, Finish::Closed, Finish::At(free[1])]
        .map(|finish| Quest::new(board, Some(free[0]), finish).unwrap())
}

/// Up to 22 squares along a random walk, so that many have a tour.
fn walked_board(random: &mut Random) -> Board {
    let size = Size::new(3 + random.below(3), 5 + random.below(6)).unwrap();
    let (mut walk, length) = (vec![Square::new(1, 2)], 10 + random.below(13));
    while walk.len() < length {
        let is_next = |&at: &Square| is_jump(walk[walk.len() - 1], at) && !walk.contains(&at);
        let next: Vec<_> = size.squares().filter(is_next).collect();
        let Some(&square) = next.get(random.below(next.len())) else { break };
        walk.push(square);
    }
    Board::blocking(Grid::from_fn(size, |square| !walk.contains(&square)))
}

/// A few rooms, with up to two stepping stones in each wall and perhaps a hole or two.
fn board_of_rooms(random: &mut Random) -> Board {
    let [height, width] = [(); 2].map(|()| 3 + random.below(4));
    let (down, across) = (1 + random.below(3), 2 + random.below(2));
    let size = Size::new(down * (height + 2) - 2, across * (width + 2) - 2).unwrap();
    let is_wall = |line: u16, side: usize| usize::from(line) % (side + 2) >= side;
    let mut holes = Grid::from_fn(size, |at| is_wall(at.row, height) || is_wall(at.column, width));
    for room in 0..down * across {
        let (top, left) = (room / across * (height + 2), room % across * (width + 2));
        for _ in 0..1 + random.below(2) {
            let beside = (top + random.below(height), left + width + random.below(2));
            let below = (top + height + random.below(2), left + random.below(width));
            for (row, column) in [beside, below] {
                if row < size.rows().into() && column < size.columns().into() {
                    holes.set(Square::new(row as u16, column as u16), false);
                }
            }
        }
    }
    (0..random.below(3)).for_each(|_| holes.set(size.square(random.below(size.area())), true));
    Board::blocking(holes)
}

/// The split is arbitrary here: some squares, picked at random, have all their jumps in one room.
#[test]
fn any_split_gives_the_answer_of_brute_force() {
    let (mut random, mut answers) = (Random::new(1), [0; 2]);
    for _ in 0..10_000 {
        let board = walked_board(&mut random);
        for quest in quests(&board, &mut random) {
            let graph = graph(quest);
            let mut parts = Parts::new(&graph);
            for square in graph.squares().filter(|_| random.chance(0.7)) {
                let jumps: Vec<_> = graph.jumps(square).map(|(jump, _)| jump).collect();
                jumps.iter().for_each(|&jump| parts.join(jumps[0], jump));
            }
            let rooms = metered(|meter| parts.into_rooms(meter).unwrap());
            let has_inside = |room: &Room| room.squares.iter().any(|at| !room.doors.contains(at));
            if !rooms.iter().all(has_inside) {
                continue;
            }
            let turn = metered(|meter| by_rooms(&graph, &rooms, &mut Idle(0), meter).ok().unwrap());
            if let Some(found) = has_tour(quest, &graph, turn) {
                assert_eq!(found, by_brute_force(quest), "{quest:?}");
                answers[usize::from(found)] += 1;
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 1000), "{answers:?}");
}

#[test]
fn boards_of_rooms_get_the_answer_of_the_search_over_jumps() {
    let (mut random, mut answers) = (Random::new(2), [0; 2]);
    for _ in 0..4000 {
        let board = board_of_rooms(&mut random);
        for quest in quests(&board, &mut random) {
            let graph = graph(quest);
            let Some(expected) = metered(|meter| by_search(quest, &graph, meter)) else { continue };
            // A room with many doors can take minutes, with no rival to step in.
            let mut budget = Budget::watched(|_| false);
            let turn = solve(&graph, &mut Idle(0), &mut Meter::new(&mut budget, Work::Heavy));
            if let Some(found) = turn.ok().and_then(|turn| has_tour(quest, &graph, turn)) {
                assert_eq!(found, expected, "{quest:?}");
                answers[usize::from(found)] += 1;
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 150), "{answers:?}");
}

#[test]
fn rooms_that_do_not_fit_in_memory_leave_the_board_undecided() {
    let is_hole = |at: Square| matches!(at.column, 6 | 7) && at != Square::new(2, 7);
    let board = Board::blocking(Grid::from_fn(Size::new(6, 14).unwrap(), is_hole));
    let graph = graph(Quest::new(&board, Some(Square::new(0, 1)), Finish::Anywhere).unwrap());
    for (bytes, fits) in [(1 << 20, true), (1 << 10, false)] {
        let mut budget = Budget::untimed().with_memory(bytes);
        let turn = solve(&graph, &mut Idle(0), &mut Meter::new(&mut budget, Work::Heavy)).unwrap();
        assert_eq!(!matches!(turn, Turn::Undecided), fits);
    }
}
