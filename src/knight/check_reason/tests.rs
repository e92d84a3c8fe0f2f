//! The checker of reasons must refuse a false one.

use std::collections::BTreeSet;

use super::holds;
use crate::board::{Board, Grid, Size, Spelling, Square};
use crate::budget::Budget;
use crate::knight::{Case, Finish, Method, Obstacle, Outcome, Quest, Reason, jumps_from, solve};
use crate::message::Notice;
use crate::random::Random;

/// Paints a board square by square. Whenever that kills the tour, the reason is offered for the
/// board as it was, which has a tour.
#[test]
fn no_reason_holds_for_a_board_that_has_a_tour() {
    let (mut random, mut codes) = (Random::new(1), BTreeSet::new());
    for round in 0..600 {
        let size = Size::new(4 + round % 4, 6).unwrap();
        let mut board = Board::blocking(Grid::new(size));
        let start = size.square(0);
        let finish = [Finish::Anywhere, Finish::Closed, Finish::At(size.square(5))][round % 3];
        let outcome = |board: &Board| {
            let quest = Quest::new(board, Some(start), finish).ok()?;
            Some(solve(quest, Method::Auto, &mut Budget::untimed()).outcome)
        };
        if !matches!(outcome(&board), Some(Outcome::Tour(_))) {
            continue;
        }
        for _ in 0..200 {
            let mut painted = board.clone();
            for _ in 0..2 {
                painted.blocked_mut().set(size.square(random.below(size.area())), true);
            }
            match outcome(&painted) {
                Some(Outcome::Tour(_)) => board = painted,
                Some(Outcome::Impossible(reason)) if reason.obstacle != Obstacle::Exhausted => {
                    let quest = Quest::new(&board, Some(start), finish).unwrap();
                    assert!(!holds(quest, &reason), "{board:?} {finish:?} {reason:?}");
                    codes.insert(Notice::of(&reason, Spelling::default()).code().to_owned());
                }
                other => assert!(!matches!(other, Some(Outcome::Unknown(_))), "{painted:?}"),
            }
        }
    }
    for code in [
        "colours",
        "unreachable",
        "deadEnds",
        "earlyLoop",
        "earlyEnd",
        "stranded",
        "pieces",
        "crowded",
        "cases",
    ] {
        assert!(codes.contains(code), "{code} is missing from {codes:?}");
    }
}

#[test]
fn a_reason_fails_without_its_forced_jumps_or_with_a_free_one() {
    let (size, mut random, mut tried) = (Size::new(6, 6).unwrap(), Random::new(2), 0);
    for _ in 0..10_000 {
        let board = Board::blocking(Grid::from_fn(size, |_| random.chance(0.15)));
        let quest = Quest::new(&board, None, Finish::Closed).unwrap();
        let outcome = solve(quest, Method::Auto, &mut Budget::untimed()).outcome;
        let Outcome::Impossible(reason) = outcome else { continue };
        let is_roomy = |&square: &Square| jumps_from(&board, square).count() > 2;
        if let Some(roomy) =
            board.free_squares().find(is_roomy).filter(|_| !reason.jumps.is_empty())
        {
            let free = jumps_from(&board, roomy).take(1).map(|next| (roomy, next));
            for jumps in [Vec::new(), free.chain(reason.jumps.iter().copied()).collect()] {
                assert!(!holds(quest, &Reason { jumps, ..reason.clone() }), "{board:?}");
            }
            tried += 1;
        }
    }
    assert!(tried > 20, "{tried}");
}

#[test]
fn cases_fail_if_one_is_left_out_or_supposes_something_else() {
    let board = Board::open(Size::new(3, 8).unwrap());
    let quest = Quest::new(&board, None, Finish::Closed).unwrap();
    let outcome = solve(quest, Method::Auto, &mut Budget::untimed()).outcome;
    let Outcome::Impossible(reason) = outcome else { panic!("{outcome:?}") };
    let Obstacle::Cases { cases } = &reason.obstacle else { panic!("{reason:?}") };
    let holds_after = |change: &dyn Fn(&mut Vec<Case>)| {
        let mut cases = cases.clone();
        change(&mut cases);
        holds(quest, &Reason { obstacle: Obstacle::Cases { cases }, ..reason.clone() })
    };
    assert!(holds_after(&|_| {}) && !holds_after(&Vec::clear));
    for at in 0..cases.len() {
        assert!(!holds_after(&|cases| _ = cases.remove(at)));
        assert!(!holds_after(&|cases| cases[at].supposed[0].made ^= true));
        assert!(!holds_after(&|cases| cases[at].reason.jumps.clear()));
        assert!(!holds_after(&|cases| cases[at].reason.obstacle = Obstacle::Exhausted));
        // Alone and with nothing supposed, a case covers everything but is no longer forced.
        assert!(!holds_after(&|cases| {
            *cases = vec![Case { supposed: Vec::new(), ..cases[at].clone() }];
        }));
    }
}
