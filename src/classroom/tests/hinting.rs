use super::*;
use crate::board::Verdict;
use crate::classroom::hint::hint;
use crate::game::Hint;
use crate::merge::Move;
use crate::message::Describe;
use crate::message::{Argument, message};
use crate::random::Random;

fn hints(task: &Task, attempt: &Attempt) -> Vec<Hint> {
    hint(task, attempt, &mut Budget::untimed())
}

fn codes(hints: &[Hint]) -> Vec<&str> {
    hints.iter().map(|hint| id(&hint.remark)).collect()
}

fn sentences(task: &Task, attempt: &Attempt) -> Vec<String> {
    hints(task, attempt).iter().map(|hint| hint.remark.describe(Default::default())).collect()
}

/// The number that fills the gap `name` of a hint.
fn number(hint: &Hint, name: &str) -> Option<u32> {
    match hint.remark.arguments.iter().find(|argument| argument.0 == name)? {
        (_, Argument::Number(digits) | Argument::Text(digits)) => digits.parse().ok(),
        _ => None,
    }
}

fn first_steps(attempt: &Attempt, steps: usize) -> Attempt {
    match attempt {
        Attempt::Jumps(jumps) => Attempt::Jumps(jumps[..steps].to_vec()),
        Attempt::Moves(moves) => Attempt::Moves(moves[..steps].to_vec()),
        Attempt::Substitutions(pairs) => Attempt::Substitutions(pairs[..steps].to_vec()),
        _ => unreachable!("a text has no steps"),
    }
}

fn step(kind: Kind, (from, to): (Square, Square)) -> Step {
    if kind == Kind::Knight { Step::Jump(to) } else { Step::Move(Move::new(from, to)) }
}

fn legal_steps(task: &Task, attempt: &Attempt) -> Vec<Step> {
    let position = position(task, attempt);
    let moves = position.options.into_iter().map(|option| step(task.puzzle.kind(), option));
    let is_new =
        |pair: &u32| matches!(attempt, Attempt::Substitutions(chosen) if !chosen.contains(pair));
    let toggles = (0..position.commands.len() as u32).filter(is_new).map(Step::Toggle);
    moves.chain(toggles.filter(|&toggle| play(task, attempt, toggle).is_ok())).collect()
}

/// Whether any way of playing on is correct, found without a solver's advice.
fn can_be_best(task: &Task, attempt: &Attempt) -> bool {
    let assessment = assessed(task, attempt);
    let has_room = task.goal == Goal::Substitute || Some(assessment.moves) < assessment.best;
    let leads_on = |step| can_be_best(task, &play(task, attempt, step).unwrap());
    assessment.verdict == Some(Verdict::Correct)
        || has_room && legal_steps(task, attempt).into_iter().any(leads_on)
}

#[test]
fn hints_find_the_first_wrong_step_and_lead_to_the_best() {
    let mut random = Random::new(1);
    let games = [
        (Kind::King, Goal::Substitute, 8),
        (Kind::Knight, Goal::Play, 4),
        (Kind::Merge, Goal::Play, 4),
    ];
    for (kind, goal, side) in games {
        let mut went_back = 0;
        for seed in 0..30 {
            let task =
                generated((kind, goal), Size::new(side, side).ok(), seed, Difficulty::Medium);
            let mut attempt = begin(&task);
            for _ in 0..random.below(8) {
                let steps = legal_steps(&task, &attempt);
                let Some(&step) = steps.get(random.below(steps.len())) else { break };
                attempt = play(&task, &attempt, step).unwrap();
            }
            while assessed(&task, &attempt).verdict != Some(Verdict::Correct) {
                let last = hints(&task, &attempt).pop().unwrap();
                if let Some(keep) = last.keep {
                    assert!(!can_be_best(&task, &first_steps(&attempt, keep + 1)));
                    attempt = first_steps(&attempt, keep);
                    went_back += 1;
                }
                let next = match number(&last, "command") {
                    Some(command) => Step::Toggle(command - 1),
                    None => step(kind, last.arrow.unwrap()),
                };
                attempt = play(&task, &attempt, next).unwrap();
                assert!(can_be_best(&task, &attempt));
            }
        }
        assert!((5..30).contains(&went_back), "{kind:?} went back {went_back} times");
    }
}

#[test]
fn a_hint_for_a_program_names_the_wrong_command_and_the_next_mark() {
    let task = visit_task("A4 D4 D1", false);
    let good = hints(&task, &Attempt::Program(program("FORWARD 3;")));
    assert_eq!(codes(&good), ["hint-on-track", "king-good-star"]);
    // An arrow to the star would look like the way to take, even through a wall.
    assert_eq!((&good[1].squares[..], good[1].arrow), (&[chess("D4")][..], None));

    let lost = hints(&task, &Attempt::Program(program("FORWARD 3; FORWARD 1; TORIGHT 3;")));
    assert_eq!(lost[0].remark, message!("hint-off-track", possible = 11_u32, best = 9_u32));
    assert_eq!((lost[1].remark.id, number(&lost[1], "line")), ("king-wrong-command", Some(3)));
    assert_eq!((&lost[1].squares[..], &lost[2].squares), (&[chess("A5")][..], &good[1].squares));

    let stopped = hints(&task, &Attempt::Program(program("FORWARD 3; TOLEFT 1;")));
    assert_eq!(codes(&stopped), ["walk-off-board", "king-good-star"]);
    assert_eq!(
        codes(&hints(&task, &Attempt::Program(String::new()))),
        ["hint-on-track", "king-good-star"]
    );
    assert_eq!(codes(&hints(&task, &solved(&task))), ["king-stars-visited"]);
}

#[test]
fn a_pasted_answer_gets_hints_for_where_it_stands() {
    let task = king_task("FORWARD 1; TORIGHT 5; FORWARD 5;", Goal::Paste);
    let greedy = hints(&task, &Attempt::Pasted(program("REACH F2; FORWARD 5;")));
    assert_eq!(
        codes(&greedy),
        ["hint-off-track", "king-wrong-pair-on-line", "king-good-pair-on-line"]
    );
    assert_eq!(number(&greedy[2], "line"), Some(3));
    assert!(greedy[2].remark.arguments.contains(&("instead", true.into())));
    let list = hints(&task, &Attempt::Pasted("A1 A2 A3".into()));
    assert_eq!(codes(&list), ["king-wrong-way", "hint-good-move"]);
    assert_eq!(list[1].arrow, Some((chess("A2"), chess("B2"))));

    let task = knight_task("... .#. ...", Goal::Paste);
    let broken = hints(&task, &Attempt::Pasted("0,0 1,2 2,2".into()));
    assert_eq!(codes(&broken), ["knight-not-a-jump", "hint-good-move"]);
}

#[test]
fn an_illegal_answer_is_sent_back_and_never_called_good() {
    for (task, attempt) in [
        (knight_task("... .#. ...", Goal::Paste), Attempt::Pasted("0,0 1,2 2,2".into())),
        (merge_task("010 101 000", Goal::Paste), Attempt::Pasted("[1,0] to [0,0]".into())),
        (visit_task("A4 D4", false), Attempt::Program(program("FORWARD 3; REACH D4;"))),
    ] {
        let [_, next] = &sentences(&task, &attempt)[..] else { panic!("{attempt:?}") };
        assert!(next.starts_with("Go back, and"), "{next}");
    }
}

#[test]
fn a_knights_hint_counts_the_start_as_move_one_as_the_board_does() {
    let task = knight_task(".... .... ....", Goal::Play);
    let lost = hints(&task, &Attempt::Jumps(vec![at(2, 1)]));
    assert_eq!(
        lost[1].remark,
        message!("hint-wrong-move", step = 2_u32, from = at(0, 0), to = at(2, 1))
    );
    assert_eq!(
        sentences(&task, &begin(&task))[0],
        "So far, so good: the tour can still be finished."
    );
}

#[test]
fn a_pair_is_named_by_the_numbers_that_are_on_show() {
    let commands = "FORWARD 1; TORIGHT 5; FORWARD 5;";
    let listed =
        sentences(&king_task(commands, Goal::Substitute), &Attempt::Substitutions(vec![0]));
    assert!(listed[1].contains("commands 1 and 2 (FORWARD 1 and TORIGHT 5)"), "{listed:?}");
    assert!(listed[2].contains("commands 2 and 3 (TORIGHT 5 and FORWARD 5)"), "{listed:?}");
    let task = king_task(commands, Goal::Paste);
    assert!(sentences(&task, &begin(&task))[1].ends_with("on line 3 of the given program."));
}

#[test]
fn a_board_with_no_tour_is_blamed_and_not_the_pupil() {
    let task = knight_task("... ... ...", Goal::Play);
    assert_eq!(
        sentences(&task, &Attempt::Jumps(vec![at(1, 2)])),
        ["There is no tour. No jumps lead from A8 to B7."]
    );
}
