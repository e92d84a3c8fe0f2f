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
    assert_eq!(fingerprints, ["6e298fae", "30d756c2", "de61b42a", "3fb8fc94"]);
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

/// A board and its start, in whichever of its mirror images comes first.
fn shape(task: &Task) -> Vec<u8> {
    let (grid, start) = (task.puzzle.grid(), task.puzzle.start().unwrap());
    let last = grid.size().rows() - 1;
    let image = |turn: u8| {
        let seen = |Square { row, column }| {
            let flipped = |it, bit: u8| if turn & bit > 0 { last - it } else { it };
            let (row, column) = (flipped(row, 1), flipped(column, 2));
            let square = if turn & 4 > 0 { at(column, row) } else { at(row, column) };
            u8::from(grid.get(square)) + 2 * u8::from(square == start)
        };
        grid.size().squares().map(seen).collect()
    };
    (0..8).map(image).min().unwrap()
}

#[test]
fn the_knights_boards_differ_have_a_tour_and_defeat_greed_if_they_are_hard() {
    for side in [6, 7, 8, 12, 15, 16, 17, 20] {
        for difficulty in [Easy, Medium, Hard] {
            let mut shapes = std::collections::BTreeSet::new();
            for seed in 0..150 {
                let task = generated(GAMES[2], Size::new(side, side).ok(), seed, difficulty);
                let name = format!("{side} {difficulty:?} {seed}");
                assert!(best(&task) + 1 >= side * side * 3 / 4, "{name}");
                assert!(
                    difficulty != Hard || !warnsdorff_can_finish(&task, &begin(&task)),
                    "{name}"
                );
                shapes.insert(shape(&task));
            }
            assert!(shapes.len() >= 140, "{side} {difficulty:?}: {}", shapes.len());
        }
    }
}

#[test]
fn the_rest_of_a_long_board_joins_the_knights_patch() {
    for (rows, columns) in [(5, 16), (17, 5), (6, 17), (7, 18), (16, 15), (16, 17), (101, 90)] {
        for seed in 0..20 {
            let task = generated(GAMES[2], Size::new(rows, columns).ok(), seed, Hard);
            assert!(best(&task) + 1 >= rows * columns * 3 / 4, "{rows}x{columns} {seed}");
            assert!(!warnsdorff_can_finish(&task, &begin(&task)), "{rows}x{columns} {seed}");
        }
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
