//! Moving about in a run that has been recorded, forward or backward.
//!
//! Nothing is ever undone. To reach a moment, the machine goes to the last checkpoint before it and
//! runs on from there. To search backward, it runs through each stretch between two checkpoints,
//! the latest first, and notes the last step that fits.
//!
//! A search can take as long as the run did, so every wish is worked at a few steps at a time.

use serde::{Deserialize, Serialize};

use super::code::{Instruction, Op};
use super::machine::{Checkpoint, Machine};
use super::recording::Recording;
use super::state::{Asked, Pause, Watch};
use crate::board::Span;
use crate::budget::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Moment {
    /// This many steps are over, and the next is about to begin.
    Step(u64),
    /// This move, from 1, has just been made. Move 0 is the start.
    Move(u64),
    End,
}

/// Where to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Wish {
    Go(Moment),
    /// Forward to a moment, or to a breakpoint on the way.
    Play(Moment),
    /// To the nearest step that fits, or else to the end or the start.
    Next(Sought),
    Previous(Sought),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sought {
    /// A step with no more calls in progress than now, or with fewer.
    Over,
    Out,
    Breakpoint,
    Back,
}

/// What is being looked for.
struct StepFilter {
    /// The first step that counts, and one more than the most calls that it may have.
    from: u64,
    depths: usize,
    /// Whether each instruction fits. With none marked, no step does.
    marked: Vec<bool>,
    /// The last step that has fitted, and whether to pause at one.
    found: Option<u64>,
    pauses: bool,
    /// The move after which to pause.
    moves: u64,
}

impl Watch for StepFilter {
    fn step(&mut self, address: usize, depth: usize, steps: u64) -> bool {
        let fits =
            depth < self.depths && steps >= self.from && self.marked.get(address) == Some(&true);
        if fits {
            self.found = Some(steps);
        }
        fits && self.pauses
    }

    fn moved(&mut self, moves: u64) -> bool {
        moves >= self.moves
    }
}

impl Watch for Vec<Asked> {
    fn asked(&mut self, asked: Asked) {
        self.push(asked);
    }
}

enum Search {
    Forward(Moment, StepFilter),
    /// Through the stretch of steps from one checkpoint.
    Backward(std::ops::Range<u64>, StepFilter),
}

pub struct Timeline {
    pub machine: Machine,
    recording: Recording,
    end: Checkpoint,
    /// The lines that have a breakpoint.
    pub breakpoints: Vec<usize>,
    /// The moment last reached, with its steps begun, its calls, and its statement.
    moment: Moment,
    steps: u64,
    depth: usize,
    lit: Option<Span>,
    /// Whether the machine has finished or failed, and so cannot run on.
    is_spent: bool,
    errand: Option<Search>,
}

impl Timeline {
    /// A timeline at the end of the run that another machine like this one has recorded.
    pub fn new(machine: Machine, mut recording: Recording) -> Option<Self> {
        let (end, breakpoints, moment) = (recording.end.take()?, Vec::new(), Moment::End);
        let (steps, depth, lit, is_spent, errand) = Default::default();
        let mut timeline = Self {
            machine,
            recording,
            end,
            breakpoints,
            moment,
            steps,
            depth,
            lit,
            is_spent,
            errand,
        };
        timeline.go(moment);
        Some(timeline)
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// The statement that is about to run, has just moved the piece, or has stopped the run.
    pub fn lit(&self) -> Option<Span> {
        self.lit.clone()
    }

    /// Sets off, giving up any wish before. Only when `work` says so has the timeline arrived.
    pub fn wish(&mut self, wish: Wish) {
        match wish {
            Wish::Play(moment) if !self.breakpoints.is_empty() && !self.is_within_walk(moment) => {
                self.search(moment, Sought::Breakpoint);
            }
            Wish::Go(moment) | Wish::Play(moment) => self.go(moment),
            Wish::Next(sought) => self.search(Moment::End, sought),
            Wish::Previous(sought) => {
                let lookout = StepFilter { from: 0, pauses: false, ..self.lookout(Some(sought)) };
                self.search_before(self.steps, lookout);
            }
        }
    }

    /// Takes up to `steps` steps toward the wish, and says whether it has been reached.
    pub fn work(&mut self, steps: u64) -> bool {
        let until = self.machine.steps().saturating_add(steps);
        match self.errand.take() {
            Some(Search::Forward(moment, lookout)) => self.work_forward(moment, lookout, until),
            Some(Search::Backward(stretch, mut lookout)) => {
                let pause = self.run(until.min(stretch.end), Some(&mut lookout));
                match lookout.found {
                    _ if pause == Pause::Limit && self.machine.steps() < stretch.end => {
                        self.errand = Some(Search::Backward(stretch, lookout));
                    }
                    Some(step) => self.go(Moment::Step(step)),
                    None => self.search_before(stretch.start, lookout),
                }
            }
            None => {}
        }
        self.errand.is_none()
    }

    fn work_forward(&mut self, moment: Moment, mut lookout: StepFilter, until: u64) {
        let last = if let Moment::Step(step) = moment { step } else { self.end.steps };
        let is_plain = lookout.marked.is_empty() && lookout.moves == u64::MAX;
        let pause = self.run(until.min(last), if is_plain { None } else { Some(&mut lookout) });
        let (address, steps) = (self.machine.state.address, self.machine.steps());
        match pause {
            Pause::Move => self.arrive(moment, Some(address - 1)),
            // A walk can make some of its moves and then fail.
            Pause::Halted(_) if self.machine.piece.moves() >= lookout.moves => {
                self.arrive(moment, Some(address))
            }
            Pause::Limit if steps < last => self.errand = Some(Search::Forward(moment, lookout)),
            Pause::Step | Pause::Limit if steps < self.end.steps => {
                self.arrive(Moment::Step(steps), Some(address))
            }
            _ => self.go(Moment::End),
        }
    }

    fn go(&mut self, moment: Moment) {
        match moment {
            _ if self.is_within_walk(moment) => self.moment = moment,
            Moment::Move(0) => {
                self.approach(|_, _| false);
                self.arrive(moment, None);
            }
            Moment::Step(step) if step < self.end.steps => {
                self.approach(|steps, _| steps <= step);
                self.errand = Some(Search::Forward(moment, self.lookout(None)));
            }
            Moment::Move(number) if number <= self.end.moves => {
                self.approach(|_, moves| moves < number);
                self.errand = Some(Search::Forward(
                    moment,
                    StepFilter { moves: number, ..self.lookout(None) },
                ));
            }
            _ => {
                self.machine.load(&self.end);
                self.arrive(Moment::End, None);
                (self.is_spent, self.lit) = (true, self.recording.blamed.clone());
            }
        }
    }

    /// Whether `moment` is a later move of the command that has just been carried out.
    fn is_within_walk(&self, moment: Moment) -> bool {
        matches!((self.moment, moment), (Moment::Move(now @ 1..), Moment::Move(wanted))
            if self.errand.is_none() && (now..=self.machine.piece.moves()).contains(&wanted))
    }

    fn search(&mut self, up_to: Moment, sought: Sought) {
        let (here, is_past) =
            (self.steps, |up_to| matches!(up_to, Moment::Step(step) if step < self.steps));
        if self.moment == Moment::End || is_past(up_to) {
            return self.go(up_to);
        }
        self.approach(|steps, _| steps <= here);
        let moves = if let Moment::Move(number) = up_to { number } else { u64::MAX };
        let up_to = if matches!(up_to, Moment::Step(step) if step >= self.end.steps) {
            Moment::End
        } else {
            up_to
        };
        self.errand =
            Some(Search::Forward(up_to, StepFilter { moves, ..self.lookout(Some(sought)) }));
    }

    fn search_before(&mut self, step: u64, lookout: StepFilter) {
        if step == 0 {
            return self.go(Moment::Step(0));
        }
        self.is_spent = true;
        self.approach(|steps, _| steps < step);
        self.errand = Some(Search::Backward(self.machine.steps()..step, lookout));
    }

    fn lookout(&self, sought: Option<Sought>) -> StepFilter {
        let code = &self.machine.code;
        let fits = |(instruction, span): (&Instruction, &Span)| match sought {
            Some(Sought::Breakpoint) => {
                self.breakpoints.contains(&self.machine.line_of(span.start))
            }
            Some(Sought::Back) => matches!(instruction.op, Op::Back),
            _ => true,
        };
        let all = code.instructions.iter().zip(&code.spans);
        StepFilter {
            from: self.steps + u64::from(matches!(self.moment, Moment::Step(_))),
            depths: match sought {
                Some(Sought::Over) => self.depth + 1,
                Some(Sought::Out) => self.depth,
                _ => usize::MAX,
            },
            marked: if sought.is_some() { all.map(fits).collect() } else { Vec::new() },
            found: None,
            pauses: true,
            moves: u64::MAX,
        }
    }

    /// Goes to the last checkpoint whose steps and moves are `early_enough`, or else to the first,
    /// unless the machine is nearer as it stands.
    fn approach(&mut self, early_enough: impl Fn(u64, u64) -> bool) {
        let checkpoints = &self.recording.checkpoints;
        let count = checkpoints.partition_point(|it| early_enough(it.steps, it.moves));
        let (checkpoint, steps) = (&checkpoints[count.saturating_sub(1)], self.machine.steps());
        if self.is_spent
            || steps < checkpoint.steps
            || !early_enough(steps, self.machine.piece.moves())
        {
            self.machine.load(checkpoint);
            self.is_spent = false;
        }
    }

    fn run(&mut self, until: u64, watch: Option<&mut dyn Watch>) -> Pause {
        let pause = self.machine.run(until, watch, &mut Budget::untimed());
        self.is_spent = matches!(pause, Pause::Finished | Pause::Halted(_));
        pause
    }

    fn arrive(&mut self, moment: Moment, address: Option<usize>) {
        (self.moment, self.steps, self.depth) =
            (moment, self.machine.steps(), self.machine.depth());
        self.lit = address.map(|address| self.machine.code.spans[address].clone());
        self.errand = None;
    }

    /// What the step that is about to begin will ask the piece. It is tried, and taken back.
    pub fn questions(&mut self) -> Vec<Asked> {
        let mut asked = Vec::new();
        if let Moment::Step(steps) = self.moment {
            let before = self.machine.save();
            self.machine.run(steps + 1, Some(&mut asked), &mut Budget::untimed());
            self.machine.load(&before);
        }
        asked
    }
}
