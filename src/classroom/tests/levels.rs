use std::collections::BTreeSet;

use super::generating::{greedy_merges, warnsdorff_can_finish};
use super::*;
use crate::Assignment;
use crate::classroom::report;
use crate::game::{LEVELS, Score, Tone};

fn levels(kind: Kind) -> Vec<Task> {
    let level = |level| Task::new(kind.level(level, &mut Budget::untimed()).unwrap(), Goal::Play);
    (0..LEVELS).map(level).collect()
}

fn daily(kind: Kind, day: u32) -> Task {
    let puzzle = kind.daily(day, &mut Budget::untimed());
    Task::new(puzzle.unwrap(), Goal::Play)
}

fn score(task: &Task, attempt: &Attempt) -> Option<Score> {
    report::assessed(task, attempt, Default::default(), &mut Budget::untimed()).score
}

/// The moves of the solver's answer, which the checker must find to be the best.
fn won(task: &Task) -> usize {
    let moves = vetted(task).unwrap();
    assert_eq!(score(task, &solved(task)), Some(Score { moves, is_best: true }));
    assert_eq!(score(task, &begin(task)), None);
    moves
}

#[test]
fn every_level_can_be_won_and_is_no_shorter_than_the_one_before() {
    for &kind in Kind::ALL {
        let moves: Vec<_> = levels(kind).iter().map(won).collect();
        assert!(moves.is_sorted(), "{kind:?}: {moves:?}");
        assert!(moves[0] <= 7 && moves[LEVELS - 1] >= 25, "{kind:?}: {moves:?}");
    }
}

#[test]
fn greed_wins_the_first_levels_and_loses_the_last_ten() {
    let knight = levels(Kind::Knight).into_iter().map(|it| warnsdorff_can_finish(&it, &begin(&it)));
    let merge =
        levels(Kind::Merge).into_iter().map(|it| greedy_merges(it.puzzle.grid()) == won(&it));
    for wins in [Vec::from_iter(knight), Vec::from_iter(merge)] {
        assert!(!wins[..4].contains(&false) && !wins[10..].contains(&true), "{wins:?}");
    }
}

/// 1 January 2027.
const NEW_YEAR: u32 = 20_819;

#[test]
fn a_year_of_daily_puzzles_can_be_won_and_hardly_repeats() {
    for &kind in Kind::ALL {
        let year: Vec<_> = (NEW_YEAR..NEW_YEAR + 366).map(|day| daily(kind, day)).collect();
        assert!(year.iter().all(|task| won(task) >= 4), "{kind:?}");
        let ids: BTreeSet<_> =
            year.into_iter().map(|it| Assignment::new("", vec![it]).id()).collect();
        assert!(ids.len() >= 355, "{kind:?}: {}", ids.len());
    }
}

#[test]
fn levels_and_days_are_the_same_in_every_release() {
    let fingerprint = |&kind| {
        let week = (NEW_YEAR..NEW_YEAR + 7).map(|day| daily(kind, day));
        Assignment::new("", levels(kind).into_iter().chain(week).collect()).id()
    };
    assert_eq!(
        Vec::from_iter(Kind::ALL.iter().map(fingerprint)),
        ["20960b71", "9bd217ce", "1872e1ca"]
    );
}

#[test]
fn a_longer_way_is_solved_but_not_the_best() {
    let task = visit_task("A3", true);
    let detour = Attempt::Program(program("FORWARD 1; BACKWARD 1; FORWARD 2"));
    assert_eq!(score(&task, &detour), Some(Score { moves: 4, is_best: false }));
}

#[test]
fn the_knight_is_told_at_once_that_he_is_stuck() {
    let standing = |task: &Task, jumps: &[Square]| {
        let now = position(task, &Attempt::Jumps(jumps.into()));
        let standing = now.standing.unwrap();
        (standing.tone, standing.headline.id, now.options.len())
    };
    let open = knight_task("... ...", Goal::Play);
    assert_eq!(standing(&open, &[]), (Tone::Plain, "knight-so-far", 1));
    assert_eq!(standing(&open, &[at(1, 2)]), (Tone::No, "knight-no-jump-left", 0));
    let mut pair = knight_task(".## ##.", Goal::Play);
    assert_eq!(standing(&pair, &[at(1, 2)]), (Tone::Yes, "knight-complete", 0));
    let Puzzle::Knight(knight) = &mut pair.puzzle else { panic!() };
    knight.finish = crate::Finish::Closed;
    assert_eq!(standing(&pair, &[at(1, 2)]).0, Tone::No);
}
