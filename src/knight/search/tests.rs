//! A search that is watched step by step.

use super::{Search, Status};
use crate::board::{Board, Size};
use crate::knight::{Finish, Method, Quest};

#[test]
fn stepping_gives_what_running_flat_out_does() {
    let board = Board::open(Size::new(4, 5).unwrap());
    for start in board.free_squares() {
        let quest = Quest::new(&board, Some(start), Finish::Anywhere).unwrap();
        for method in [Method::Backtrack, Method::Pruned, Method::Warnsdorff] {
            let [mut stepped, mut whole] = [(); 2].map(|()| Search::new(quest, method));
            let mut steps = 1;
            while stepped.advance(1) == Status::Running {
                assert_eq!(stepped.placements() + stepped.back_ups(), steps);
                steps += 1;
            }
            assert_eq!(whole.advance(u64::MAX), stepped.advance(1));
            assert_eq!((whole.path(), whole.placements()), (stepped.path(), stepped.placements()));
        }
    }
}
