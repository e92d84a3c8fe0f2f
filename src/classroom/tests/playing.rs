use super::*;
use crate::board::Verdict::{self, Correct, Illegal, NotMinimal, Unfinished};
use crate::king::Route;
use crate::merge::Move;
use crate::random::Random;

fn outcome(task: &Task, attempt: Attempt) -> (Option<Verdict>, &'static str, usize) {
    let assessment = assessed(task, &attempt);
    (assessment.verdict, id(&assessment.remark), assessment.moves)
}

#[test]
fn a_program_is_scored_by_the_marks_that_it_visits() {
    let task = visit_task("A3 D3", false);
    for (commands, verdict, code, moves) in [
        ("FORWARD 2; TORIGHT 3;", Some(Correct), "king-stars-visited", 5),
        ("FORWARD 2; TORIGHT 4;", Some(NotMinimal), "king-stars-visited-slowly", 6),
        ("TORIGHT 3; FORWARD 2;", Some(Unfinished), "king-stars-left", 5),
        ("FORWARD 2; REACH D3;", Some(Illegal), "king-reach-forbidden", 2),
        ("FORWARD 9; REACH D3;", Some(Illegal), "walk-off-board", 7),
    ] {
        let attempt = Attempt::Program(program(commands));
        assert_eq!(outcome(&task, attempt), (verdict, code, moves), "{commands}");
    }
    assert_eq!(outcome(&task, Attempt::Program(program("JUMP;"))).0, None);
    assert_eq!(outcome(&task, Attempt::Jumps(Vec::new())).1, "task-wrong-kind-of-answer");
}

/// Breadth-first search over (square, marks seen), one king's move at a time.
fn fewest_moves(king: &KingPuzzle, diagonals: bool) -> Option<usize> {
    let bit = |square| king.marks.iter().position(|&mark| mark == square).map_or(0, |at| 1 << at);
    let mut seen = std::collections::HashSet::from([(king.start, 0)]);
    let mut queue = std::collections::VecDeque::from([(king.start, 0, 0)]);
    while let Some((here, marks, moves)) = queue.pop_front() {
        if marks == (1 << king.marks.len()) - 1 {
            return Some(moves);
        }
        for next in king.board.free_squares() {
            let (down, across) = (here.row.abs_diff(next.row), here.column.abs_diff(next.column));
            let length = if diagonals { down.max(across) } else { down + across };
            if length == 1 && seen.insert((next, marks | bit(next))) {
                queue.push_back((next, marks | bit(next), moves + 1));
            }
        }
    }
    None
}

#[test]
fn the_best_round_agrees_with_a_search_of_every_walk() {
    let mut random = Random::new(1);
    for round in 0..300 {
        let size = Size::new(4 + random.below(3), 4 + random.below(3)).unwrap();
        let mut squares: Vec<_> = size.squares().collect();
        random.shuffle(&mut squares);
        let marks = if round % 50 == 0 { 12 } else { 1 + random.below(6) };
        let density = [0.0, 0.4][round % 2];
        let wall = |square| !squares[..=marks].contains(&square) && random.chance(density);
        let mut king = KingPuzzle::new(Board::blocking(Grid::from_fn(size, wall)), squares[0], "");
        king.marks = squares[1..=marks].to_vec();
        king.reach_allowed = random.chance(0.7);
        king.route = if random.chance(0.7) { Route::Shortest } else { Route::Straight };
        let expected = fewest_moves(&king, king.reach_allowed && king.route == Route::Shortest);
        let task = Task::new(Puzzle::King(king), Goal::Play);
        assert_eq!(vetted(&task).ok(), expected);
        if let Some(best) = expected {
            assert_eq!(outcome(&task, solved(&task)), (Some(Correct), "king-stars-visited", best));
        }
    }
}

#[test]
fn substitutions_toggle_and_cannot_overlap() {
    let task = king_task("FORWARD 1; TORIGHT 5; FORWARD 5; FORWARD 1;", Goal::Substitute);
    let start = begin(&task);
    let pairs: Vec<_> =
        position(&task, &start).commands.iter().map(|it| it.pairs_with_next).collect();
    assert_eq!(pairs, [true, true, false, false]);
    assert_eq!(outcome(&task, start.clone()), (Some(Unfinished), "king-more-to-save", 12));

    let first = play(&task, &start, Step::Toggle(0)).unwrap();
    assert_eq!(outcome(&task, first.clone()), (Some(NotMinimal), "king-longer-program", 11));
    assert_eq!(id(&play(&task, &first, Step::Toggle(1)).unwrap_err().0), "king-pairs-overlap");
    assert_eq!(id(&play(&task, &first, Step::Toggle(2)).unwrap_err().0), "king-not-a-pair");
    assert_eq!(play(&task, &first, Step::Toggle(0)), Ok(start));
    assert_eq!(outcome(&task, Attempt::Substitutions(vec![1])).0, Some(Correct));
    assert_eq!(outcome(&task, Attempt::Substitutions(vec![u32::MAX])).0, Some(Illegal));
}

#[test]
fn the_knight_is_shown_its_jumps_and_told_why_not() {
    let task = knight_task("... .#. ...", Goal::Play);
    let mut attempt = play(&task, &begin(&task), Step::Jump(at(1, 2))).unwrap();
    assert_eq!(position(&task, &attempt).options, [(at(1, 2), at(2, 0))]);
    for (to, why) in [
        (at(0, 0), "knight-revisited"),
        (at(1, 1), "knight-on-hole"),
        (at(2, 2), "knight-not-a-jump"),
    ] {
        assert_eq!(id(&play(&task, &attempt, Step::Jump(to)).unwrap_err().0), why);
    }
    while let Some(&(_, to)) = position(&task, &attempt).options.first() {
        assert_eq!(outcome(&task, attempt.clone()).0, Some(Unfinished));
        attempt = play(&task, &attempt, Step::Jump(to)).unwrap();
    }
    assert_eq!(outcome(&task, attempt), (Some(Correct), "knight-complete", 7));
}

#[test]
fn merges_are_shown_checked_and_scored() {
    let task = merge_task("100 010 001", Goal::Play);
    let (upper, lower) = (Move::new(at(1, 1), at(0, 0)), Move::new(at(2, 2), at(1, 1)));
    assert_eq!(position(&task, &begin(&task)).options.len(), 2);
    let short = play(&task, &begin(&task), Step::Move(upper)).unwrap();
    assert_eq!(id(&play(&task, &short, Step::Move(lower)).unwrap_err().0), "merge-onto-white");
    assert_eq!(id(&play(&task, &short, Step::Toggle(0)).unwrap_err().0), "task-wrong-kind-of-step");
    assert_eq!(outcome(&task, short).0, Some(Correct));
    assert_eq!(outcome(&task, Attempt::Moves(vec![lower, upper])).0, Some(NotMinimal));
    assert_eq!(
        assessed(&task, &Attempt::Moves(vec![upper, lower])).squares,
        [upper.from, upper.to]
    );
}

#[test]
fn a_pasted_answer_is_checked_for_each_puzzle() {
    let king = king_task("FORWARD 2; TORIGHT 1;", Goal::Paste);
    let (knight, merge) =
        (knight_task(".... .... ....", Goal::Paste), merge_task("010 101", Goal::Paste));
    for task in [&king, &knight, &merge] {
        assert_eq!(outcome(task, solved(task)).0, Some(Correct));
        assert_eq!(outcome(task, begin(task)), (Some(Unfinished), "task-not-begun", 0));
        assert_eq!(outcome(task, Attempt::Pasted("Traceback: oops".into())).0, None);
    }
    assert_eq!(outcome(&king, Attempt::Pasted("A1 A2 A3 B3".into())).0, Some(Correct));
    assert_eq!(outcome(&knight, Attempt::Pasted("0,1 1,3".into())).1, "knight-wrong-start");
    let repeated = Attempt::Pasted("1 0 0 0\n0 0 2 0\n0 2 0 0".into());
    assert_eq!(outcome(&knight, repeated).0, Some(Illegal));
    let other_board = solved(&knight_task("... .#. ...", Goal::Paste));
    assert_ne!(outcome(&knight, other_board).0, Some(Correct));
    assert_eq!(outcome(&merge, Attempt::Pasted("[1,0] -> [0,1]".into())).0, Some(Unfinished));
}

#[test]
fn a_task_that_cannot_be_solved_is_refused_with_its_reason() {
    let mut walled = KingPuzzle::new(Board::blocking(grid(".# #.")), at(0, 0), "");
    (walled.marks, walled.reach_allowed) = (vec![at(1, 1)], false);
    for (task, why) in [
        (visit_task("", true), "king-no-stars"),
        (Task::new(Puzzle::King(walled), Goal::Play), "king-star-out-of-reach"),
        (king_task("TOLEFT 1;", Goal::Paste), "king-task-stops"),
        (king_task("FORWARD 1; FORWARD 1;", Goal::Substitute), "task-nothing-to-do"),
        (merge_task("11 00", Goal::Play), "task-nothing-to-do"),
        (merge_task("10 01", Goal::Substitute), "document-nothing-to-substitute"),
        (knight_task("... ... ...", Goal::Play), "knight-unreachable"),
    ] {
        assert_eq!(id(&vet(&task, &mut Budget::untimed()).unwrap_err().0), why);
    }
    let out_of_time = vet(&visit_task("H8", true), &mut Budget::watched(|_| false));
    assert_eq!(id(&out_of_time.unwrap_err().0), "out-of-time");
}

#[test]
fn of_two_squares_with_one_number_only_the_stray_is_marked() {
    let task = knight_task(".... .... ....", Goal::Paste);
    for (board, stray) in [
        ("1 4 7 3\n12 9 2 5\n3 6 11 8", at(0, 3)),
        ("1 4 7 10\n12 9 2 5\n3 6 4 8", at(2, 2)),
        // Both are a jump from 1, and only one leads on to 3.
        ("1 0 3 0\n0 0 2 0\n0 2 0 0", at(1, 2)),
        ("1 4 7 10\n12 9 2 5\n3 6 11 1", at(2, 3)),
    ] {
        assert_eq!(assessed(&task, &Attempt::Pasted(board.into())).wrong, [stray], "{board}");
    }
}

#[test]
fn a_tour_that_does_not_close_has_only_its_last_square_marked() {
    let open = KnightPuzzle::new(Board::blocking(grid(".... .... ....")), at(0, 0));
    let closed = KnightPuzzle { finish: crate::knight::Finish::Closed, ..open };
    let tour = Attempt::Pasted("1 4 7 10\n12 9 2 5\n3 6 11 8".into());
    assert_eq!(assessed(&Task::new(Puzzle::Knight(closed), Goal::Paste), &tour).wrong, [at(1, 0)]);
}

#[test]
fn a_task_can_ask_for_the_path_of_a_method() {
    let board = ["....."; 5].join(" ");
    let [by_rule, first] =
        [Goal::Warnsdorff, Goal::Backtrack].map(|goal| knight_task(&board, goal));
    for task in [&by_rule, &first] {
        let assessment = assessed(task, &solved(task));
        assert_eq!(assessment.verdict, Some(Correct));
        assert_eq!(assessment.read_as.as_ref().map(id), Some("read-as-numbered-board"));
    }
    assert_eq!(outcome(&first, solved(&by_rule)).1, "knight-not-first-tour");
    assert_eq!(outcome(&by_rule, solved(&first)).1, "knight-not-fewest-onward");
}
