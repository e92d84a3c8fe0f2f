//! Holds the aimed searches for a first cover to the breadth-first ones.

use super::cover::Cover;
use super::trail::Fate;
use crate::board::{Board, Grid, Size, Square};
use crate::budget::{Budget, Meter, Work};
use crate::knight::graph::Graph;
use crate::knight::{Finish, Quest};
use crate::random::Random;

#[test]
fn aiming_finds_a_cover_just_when_there_is_one() {
    let (mut random, mut budget, mut covered) = (Random::new(1), Budget::untimed(), 0);
    let meter = &mut Meter::new(&mut budget, Work::Heavy);
    for round in 0..600 {
        let size = Size::new(6 + random.below(30), 6 + 2 * random.below(15)).unwrap();
        let (mut holes, wanted) = (Grid::new(size), 2 * random.below(size.area() / 8));
        while holes.count() < wanted {
            let square = size.square(1 + random.below(size.area() - 1));
            if square.has_corner_colour() == holes.count().is_multiple_of(2) {
                holes.set(square, true);
            }
        }
        let (board, finish) =
            (Board::blocking(holes), [Finish::Anywhere, Finish::Closed][round % 2]);
        let quest = Quest::new(&board, Some(Square::new(0, 0)), finish).unwrap();
        let graph = Graph::new(quest, meter).unwrap();
        let fates = vec![Fate::Open; graph.edge_bound()];
        let [mut plain, mut aimed] = [(); 2].map(|()| Cover::greedy(&graph, meter).unwrap());
        aimed.mend_by_aiming(meter).unwrap();
        let exists = plain.mend(&fates, meter).unwrap();
        assert_eq!(aimed.mend(&fates, meter), Ok(exists), "{quest:?}");
        for vertex in graph.vertices().filter(|_| exists) {
            let held = graph.links(vertex).filter(|&(edge, next)| {
                [vertex, next].iter().all(|&end| aimed.edges(end).any(|it| it == edge))
            });
            assert_eq!(held.count(), graph.need(vertex), "{quest:?}");
        }
        covered += usize::from(exists);
    }
    assert!((100..500).contains(&covered), "{covered}");
}
