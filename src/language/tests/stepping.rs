//! Moving about in a run, against the record of a plain one.

use fastrand::Rng;

use super::made_up::made_up;
use super::puzzle;
use super::twin::{Seen, Twin};
use crate::board::Square;
use crate::budget::Budget;
use crate::game::{machine_for, prepare};
use crate::language::state::Pause;
use crate::language::timeline::Sought;
use crate::language::tree::Name;
use crate::language::{Dialect, Moment, Recording, Terms, Timeline, Value, Wish, execute, read};
use crate::list::Puzzle;

/// A timeline on a second machine, as the page makes it. There is a checkpoint each `stride` steps.
fn timeline(puzzle: &Puzzle, steps: u64, stride: Option<u64>) -> Timeline {
    let (programmed, budget) = (puzzle.programmed().unwrap(), &mut Budget::untimed());
    let mut recording = Recording::default();
    let run = execute(
        &mut machine_for(programmed).unwrap(),
        Terms { steps, runs_endless_loops: true },
        Some(&mut recording),
        budget,
    );
    if let Some(stride) = stride {
        let mut machine = machine_for(programmed).unwrap();
        let at = |step| (machine.run(step, None, budget) == Pause::Limit).then(|| machine.save());
        recording.checkpoints = (0..run.steps).step_by(stride as usize).map_while(at).collect();
    }
    let (machine, _) =
        prepare(programmed, (programmed.program(), programmed.seed()), &[], Some(run.squares))
            .unwrap();
    Timeline::new(machine, Recording::from_bytes(&recording.to_bytes()).unwrap()).unwrap()
}

fn grant(timeline: &mut Timeline, wish: Wish, steps: u64) -> Moment {
    timeline.wish(wish);
    while !timeline.work(steps) {}
    timeline.moment()
}

fn seen(timeline: &mut Timeline) -> Seen {
    timeline.questions();
    let machine = &timeline.machine;
    let (top, mut path) = (machine.activations().next().unwrap(), machine.piece.path());
    if let Moment::Move(number) = timeline.moment() {
        // A walk may have gone further than the move that is shown.
        path.truncate(path.len() - (machine.piece.moves() - number) as usize);
    }
    let variables = top
        .variables
        .iter()
        .map(|name| Name::new(name, 0..0).key)
        .zip(top.values.iter().copied())
        .filter(|it| it.1 != Value::Unset);
    let (at, lines) = (timeline.lit().unwrap().start, machine.lines_printed() as usize);
    Seen { at, depth: machine.depth(), path, lines, variables: variables.collect() }
}

#[test]
fn any_way_to_a_moment_shows_what_running_to_it_does() {
    let mut found = [0; 2];
    for seed in 0..500 {
        let ((puzzle, _), mut rng) = (made_up(seed), Rng::with_seed(seed));
        let (source, dialect) =
            (puzzle.programmed().unwrap().program(), puzzle.programmed().unwrap().dialect());
        let tree = read(source, dialect, puzzle.size(), &[]).unwrap().tree;
        let (twin, mut timeline) =
            (Twin::run(&puzzle, &tree, 150), timeline(&puzzle, 150, Some(rng.u64(1..40))));
        if timeline.machine.steps() != twin.steps.len() as u64 {
            // It was proved endless.
            continue;
        }
        let line = |seen: &Seen| source[..seen.at].matches('\n').count() + 1;
        for _ in 0..30 {
            let (from, slice) = (rng.usize(..twin.steps.len()), rng.u64(1..50));
            // A search that is given up must leave no trace.
            timeline.wish(Wish::Previous(Sought::Back));
            timeline.work(slice);
            assert_eq!(
                grant(&mut timeline, Wish::Go(Moment::Step(from as u64)), slice),
                Moment::Step(from as u64)
            );
            assert_eq!(seen(&mut timeline), twin.steps[from], "step {from} of\n{source}");

            timeline.breakpoints = vec![line(&twin.steps[rng.usize(..twin.steps.len())])];
            let sought =
                [Sought::Over, Sought::Out, Sought::Breakpoint, Sought::Back][rng.usize(..4)];
            let (depth, breakpoint) = (twin.steps[from].depth, timeline.breakpoints[0]);
            let fits = |sought, step: usize| match (sought, &twin.steps[step]) {
                (Sought::Over, it) => it.depth <= depth,
                (Sought::Out, it) => it.depth < depth,
                (Sought::Breakpoint, it) => line(it) == breakpoint,
                (Sought::Back, it) => source[it.at..].starts_with("BACK;"),
            };
            let step = |step: usize| Moment::Step(step as u64);
            let to = rng.usize(from..twin.steps.len());
            let (wish, expected) = match rng.u8(..3) {
                0 => (
                    Wish::Next(sought),
                    (from + 1..twin.steps.len())
                        .find(|&it| fits(sought, it))
                        .map_or(Moment::End, step),
                ),
                1 => (
                    Wish::Previous(sought),
                    step((0..from).rfind(|&it| fits(sought, it)).unwrap_or(0)),
                ),
                _ => (
                    Wish::Play(step(to)),
                    step((from + 1..to).find(|&it| fits(Sought::Breakpoint, it)).unwrap_or(to)),
                ),
            };
            assert_eq!(
                grant(&mut timeline, wish, slice),
                expected,
                "{wish:?} from {from} of\n{source}"
            );
            found[0] += usize::from(expected != Moment::End && expected != step(0));

            for number in (rng.usize(..=twin.moves.len())..twin.moves.len()).take(3) {
                let moment = Moment::Move(number as u64 + 1);
                assert_eq!(grant(&mut timeline, Wish::Go(moment), slice), moment);
                assert_eq!(seen(&mut timeline), twin.moves[number], "{moment:?} of\n{source}");
                found[1] += 1;
            }
        }
        assert_eq!(grant(&mut timeline, Wish::Go(Moment::Step(150)), 9), Moment::End);
        assert_eq!(timeline.machine.piece.path(), twin.path);
    }
    assert!(found.iter().all(|&count| count > 5000), "{found:?}");
}

#[test]
fn a_step_shows_the_squares_that_it_asks_about() {
    let source = "JUMP 7\nIF FREE(3) OR EXITS(7) > 2 AND FREE(2) THEN BACK END";
    let mut timeline = timeline(&puzzle(Dialect::Jumper, source), 99, None);
    grant(&mut timeline, Wish::Go(Moment::Step(1)), 9);
    let asked: Vec<_> = timeline.questions().iter().map(|it| (it.square, it.answer)).collect();
    let (no, at) = (Value::Truth(false), |row, column| Some(Square::new(row, column)));
    assert_eq!(asked, [(at(0, 0), no), (at(2, 4), Value::Number(7)), (None, no)]);
}

#[test]
fn a_long_run_with_a_deep_stack_keeps_few_enough_checkpoints() {
    let source =
        "PROCEDURE p(n) IF n > 0 THEN p(n - 1) ELSE REPEAT 60000000 END END END BEGIN p(50000) END";
    let (puzzle, mut recording) = (puzzle(Dialect::Walker, source), Recording::default());
    let mut machine = machine_for(puzzle.programmed().unwrap()).unwrap();
    execute(
        &mut machine,
        Terms { steps: 1 << 30, runs_endless_loops: true },
        Some(&mut recording),
        &mut Budget::untimed(),
    );
    assert!(recording.checkpoints.len() > 5 && recording.to_bytes().len() < 9 << 20);
}
