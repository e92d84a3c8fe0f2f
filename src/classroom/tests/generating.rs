use super::*;
use crate::Assignment;
use crate::Difficulty::{Easy, Hard, Medium};
use crate::board::Verdict;
use crate::king::games::optimized;
use crate::knight::jumps_from;
use crate::merge::{self, Move};

const GAMES: [(Kind, Goal); 4] = [
    (Kind::King, Goal::Play),
    (Kind::King, Goal::Substitute),
    (Kind::Knight, Goal::Play),
    (Kind::Merge, Goal::Play),
];

fn best(task: &Task) -> usize {
    vetted(task).unwrap()
}

#[test]
fn a_puzzle_of_any_size_can_be_solved() {
    let sizes =
        [(1, 1), (1, 9), (2, 2), (3, 3), (2, 40), (3, 17), (4, 17), (30, 4), (11, 12), (21, 33)];
    for game in GAMES {
        for (seed, (rows, columns)) in (0..).zip(sizes) {
            let size = Size::new(rows, columns).unwrap();
            for difficulty in [Easy, Hard] {
                let task = generated(game, Some(size), seed, difficulty);
                assert_eq!(task.puzzle.size(), size);
                if (game, size.area()) != (GAMES[0], 1) {
                    assert_eq!(assessed(&task, &solved(&task)).verdict, Some(Verdict::Correct));
                }
            }
        }
        for seed in 0..20 {
            assert!(best(&generated(game, None, seed, Easy)) > 0);
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let fingerprints = GAMES.map(|game| {
        let large = Size::new(20, 31).ok();
        let draws = [(None, 0, Easy), (None, 1, Medium), (None, u32::MAX, Hard), (large, 7, Hard)];
        let tasks = draws.map(|(size, seed, difficulty)| generated(game, size, seed, difficulty));
        Assignment::new("", tasks.into()).id()
    });
    assert_eq!(fingerprints, ["6e298fae", "30d756c2", "dca4ecff", "3fb8fc94"]);
}

#[test]
fn a_hard_program_defeats_both_greedy_rules() {
    for seed in 0..50 {
        let Puzzle::King(king) = generated(GAMES[1], None, seed, Hard).puzzle else { panic!() };
        let best = optimized(&king, &mut Budget::untimed()).unwrap();
        let greedy = best.left_to_right.saved.max(best.largest_first.saved);
        assert!(best.moves_after < best.moves_before - greedy);
    }
}

#[test]
fn hard_marks_defeat_nearest_first() {
    for seed in 0..50 {
        let task = generated(GAMES[0], None, seed, Hard);
        let Puzzle::King(KingPuzzle { board, start, mut marks, .. }) = task.puzzle.clone() else {
            panic!()
        };
        let (mut here, mut moves) = (start, 0);
        while !marks.is_empty() {
            let distances = crate::king::distances(&board, here);
            let distance = |&mark: &Square| distances[board.size().index(mark)] as usize;
            here = marks.iter().copied().min_by_key(distance).unwrap();
            moves += distance(&here);
            marks.retain(|&mark| mark != here);
        }
        assert!(best(&task) < moves);
    }
}

/// Whether Warnsdorff's rule finishes a tour by any way of breaking its ties.
pub fn warnsdorff_can_finish(task: &Task, attempt: &Attempt) -> bool {
    let Puzzle::Knight(knight) = &task.puzzle else { panic!() };
    let now = position(task, attempt);
    let path = &now.scene.moves.squares.0;
    let onward = |to| jumps_from(&knight.board, to).filter(|next| !path.contains(next)).count();
    let fewest = now.options.iter().map(|&(_, to)| onward(to)).min();
    let mut ties = now.options.iter().map(|&(_, to)| to).filter(|&to| Some(onward(to)) == fewest);
    let finishes = |to| warnsdorff_can_finish(task, &play(task, attempt, Step::Jump(to)).unwrap());
    path.len() == knight.board.free_count() || ties.any(finishes)
}

#[test]
fn a_hard_board_defeats_warnsdorff_however_ties_are_broken() {
    for seed in 0..50 {
        let task = generated(GAMES[2], None, seed, Hard);
        assert!(best(&task) >= 23 && !warnsdorff_can_finish(&task, &begin(&task)), "{seed}");
    }
}

/// The length of the game that always leaves as few legal moves as it can.
pub fn greedy_merges(grid: &Grid) -> usize {
    let after = |next: Move| {
        let mut grid = grid.clone();
        merge::play(&mut grid, next).unwrap();
        grid
    };
    let next =
        merge::legal_moves(grid).map(after).min_by_key(|grid| merge::legal_moves(grid).count());
    next.map_or(0, |grid| 1 + greedy_merges(&grid))
}

#[test]
fn a_hard_grid_defeats_the_greedy_merge_at_any_size() {
    for seed in 0..30 {
        let size = Size::new(11 + seed as usize, 14).ok().filter(|_| seed < 4);
        let task = generated(GAMES[3], size, seed, Hard);
        assert!(best(&task) < greedy_merges(task.puzzle.grid()), "{seed}");
    }
}
