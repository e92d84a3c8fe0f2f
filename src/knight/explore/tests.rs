//! Trials and random walks.

use super::{random_walks, trial};
use crate::board::{Board, Size, Square, Verdict};
use crate::budget::{Budget, GaveUp};
use crate::knight::{Finish, Method, Quest, Status, check, jumps_from};

#[test]
fn a_trial_ends_with_the_search_or_at_its_limit() {
    let board = Board::open(Size::CHESS);
    let quest = Quest::new(&board, Some(Square::new(3, 2)), Finish::Anywhere).unwrap();
    let run = |method| trial(quest, method, 50_000, &mut Budget::untimed()).unwrap();
    let [plain, pruned, greedy] = [Method::Backtrack, Method::Pruned, Method::Warnsdorff].map(run);
    assert_eq!((plain.status, plain.placements), (Status::Running, 50_000));
    assert_eq!((pruned.status, pruned.placements - pruned.back_ups), (Status::Found, 63));
    assert_eq!((greedy.status, greedy.reached, greedy.back_ups), (Status::Stuck, 60, 0));
}

#[test]
fn random_walks_follow_their_seed_and_go_on_until_stuck() {
    let board = Board::open(Size::CHESS);
    let quest = Quest::new(&board, None, Finish::Anywhere).unwrap();
    let walk = |seed| random_walks(quest, seed, 1000, &mut Budget::untimed()).unwrap();
    let walks = walk(1);
    assert!(walks == walk(1) && walks != walk(2));
    assert_eq!(walks.lengths.iter().sum::<u32>(), 1000);
    assert_eq!(walks.lengths.len(), walks.longest.len() + 1);
    let finding = check(&board, Some(quest.start), Finish::Anywhere, &walks.longest).finding;
    assert_eq!(finding.verdict(), Verdict::Unfinished);
    let last = walks.longest[walks.longest.len() - 1];
    assert!(jumps_from(&board, last).all(|next| walks.longest.contains(&next)));
    let endless = random_walks(quest, 1, u32::MAX, &mut Budget::watched(|_| false));
    assert_eq!(endless, Err(GaveUp::OutOfTime));
}

#[test]
fn a_random_walk_is_a_tour_only_if_it_finishes_as_asked() {
    let board = Board::open(Size::new(3, 4).unwrap());
    let walks = |finish| {
        let quest = Quest::new(&board, None, finish).unwrap();
        random_walks(quest, 1, 2000, &mut Budget::untimed()).unwrap()
    };
    // The two tours from 0,0 end on 1,0 and on 2,3, and neither is closed.
    let ends = [(1, 0), (2, 3), (0, 1), (0, 0)].map(|(row, column)| Square::new(row, column));
    for (end, possible) in ends.into_iter().zip([true, true, false, false]) {
        let walks = walks(Finish::At(end));
        assert_eq!(walks.tours > 0, possible, "{end:?}");
        assert_eq!(walks.longest.last() == Some(&end), possible, "{end:?}");
    }
    let closed = walks(Finish::Closed);
    assert_eq!((closed.tours, closed.lengths[12]), (0, walks(Finish::Anywhere).tours));
}
