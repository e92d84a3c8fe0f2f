//! One moment of a program's run, as the page shows it.

use serde::Serialize;

use super::Offsets;
use super::programmed::{Programmed, prepare};
use crate::board::{Spelling, Square};
use crate::language::syntax::Keyword;
use crate::language::{Asked, Moment, Recording, Timeline, Topic, Value};
use crate::message::{Spelled, message};
use crate::view::{Layer, Mark, Packed};

/// More calls, variables or questions than this would not be read.
const MOST_SHOWN: usize = 100;

pub struct Debugger {
    pub timeline: Timeline,
    topics: Vec<Topic>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Look {
    pub moment: Moment,
    /// The steps begun, the moves made, and how many of those were not a `BACK`.
    pub steps: u64,
    pub moves: u64,
    pub placements: u64,
    /// The statement that is about to run, has just moved the piece, or has stopped the run.
    pub lit: Option<(u32, u32)>,
    pub line: Option<usize>,
    /// The path now, unless it is simply the start of the run's last one.
    pub path: Option<Packed<Square>>,
    /// The latest calls first, down to the main part, and how many there are in all.
    pub calls: Vec<Called>,
    pub depth: usize,
    /// The lines printed so far.
    pub lines: u32,
    /// What the step asks the piece, in words and on the board.
    pub asked: Vec<Spelled>,
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Called {
    /// Empty for the main part.
    pub name: String,
    pub line: usize,
    /// Each name and its value, which is empty until it is set.
    pub variables: Vec<(String, String)>,
}

impl Debugger {
    /// A debugger at the end of the puzzle's run, which left `path` and this `recording`.
    pub fn new(puzzle: &dyn Programmed, recording: &[u8], path: Vec<Square>) -> Option<Self> {
        let (machine, read) =
            prepare(puzzle, (puzzle.program(), puzzle.seed()), &[], Some(path)).ok()?;
        Some(Self {
            timeline: Timeline::new(machine, Recording::from_bytes(recording)?)?,
            topics: read.topics,
        })
    }

    pub fn look(&mut self, puzzle: &dyn Programmed, spelling: Spelling) -> Look {
        let mut asked = self.timeline.questions();
        asked.truncate(MOST_SHOWN);
        let (moment, lit, machine) =
            (self.timeline.moment(), self.timeline.lit(), &self.timeline.machine);
        let moves = if let Moment::Move(number) = moment { number } else { machine.piece.moves() };
        let path = self.topics.contains(&Topic::Back).then(|| machine.piece.path());
        let line = lit.as_ref().map(|span| machine.line_of(span.start));
        let calls = machine.activations().take(MOST_SHOWN).enumerate().map(|(outward, call)| {
            let variables =
                call.variables.iter().cloned().zip(call.values.iter().map(Value::to_string));
            // After a move the machine has gone on, but the line of that move is the one that is lit.
            let line = line.filter(|_| outward == 0).unwrap_or(machine.line_of(call.span.start));
            Called { name: call.name.into(), line, variables: variables.take(MOST_SHOWN).collect() }
        });
        let aids = puzzle.aids(&self.topics, &|| machine.piece.path());
        Look {
            moment,
            steps: machine.steps(),
            moves,
            placements: path.as_ref().map_or(moves, |path| moves.midpoint(path.len() as u64 - 1)),
            lit: lit.as_ref().map(|span| Offsets::new(&machine.source).span(span)),
            line,
            path: path.map(Packed),
            calls: calls.collect(),
            depth: machine.depth(),
            lines: machine.lines_printed(),
            asked: asked.iter().map(|asked| question_message(asked, spelling)).collect(),
            layers: aids.into_iter().chain(asked.iter().filter_map(flashed)).collect(),
        }
    }
}

fn question_message(&Asked { question, square, answer }: &Asked, spelling: Spelling) -> Spelled {
    let (word, answer) = (Keyword::Ask(question).text(), &answer.to_string());
    let sentence = match square {
        Some(square) => message!("asked-square", word, square, answer),
        None => message!("asked-off-board", word, answer),
    };
    sentence.spelled(spelling)
}

fn flashed(&Asked { square, answer, .. }: &Asked) -> Option<Layer> {
    Some(match answer {
        Value::Number(number) => {
            Layer::valued(Mark::Answer, [(square?, number as u32)].into_iter())
        }
        Value::Truth(true) => Layer::new(Mark::Yes, vec![square?]),
        _ => Layer::new(Mark::No, vec![square?]),
    })
}
