//! The machine's inner loop.
//!
//! It is compiled once for each piece with nothing watching, which is where all long runs spend
//! their time, and once for any piece and any watch.

use super::code::{Code, Instruction, Op, Operand};
use super::piece::Piece;
use super::state::{Asked, Frame, Pause, State, Unwatched, Watch};
use super::tree::{Fact, Question};
use super::{Action, Cause, Type, Value, limits};
use crate::budget::Budget;

/// A piece, with the inner loop that is compiled for it.
pub trait Runner: Piece {
    fn sprint(
        &mut self,
        code: &Code,
        state: &mut State,
        until: u64,
        budget: &mut Budget,
    ) -> Option<Pause>;
}

impl<P: Piece> Runner for P {
    fn sprint(
        &mut self,
        code: &Code,
        state: &mut State,
        until: u64,
        budget: &mut Budget,
    ) -> Option<Pause> {
        interpret(code, state, self, until, &mut Unwatched, budget)
    }
}

/// Runs until `until` steps have been taken in all. With `None`, the stack has to grow first.
#[inline(never)]
pub fn interpret<P: Piece + ?Sized, W: Watch + ?Sized>(
    code: &Code,
    state: &mut State,
    piece: &mut P,
    until: u64,
    watch: &mut W,
    budget: &mut Budget,
) -> Option<Pause> {
    let (instructions, values) = (&code.instructions[..], &mut state.values[..]);
    let (mut address, mut base, mut left) = (state.address, state.base, until - state.steps);
    let pause = 'run: loop {
        macro_rules! halt {
            ($cause:expr) => {{
                std::hint::cold_path();
                break 'run Some(Pause::Halted($cause));
            }};
        }
        macro_rules! get {
            ($operand:expr) => {
                values[index($operand, base)]
            };
        }
        macro_rules! set {
            ($register:expr, $value:expr) => {
                values[base + $register as usize] = $value
            };
        }
        // A value is written in two parts, and a processor stalls if it is then read in one.
        macro_rules! copy {
            ($register:expr, $operand:expr) => {
                match get!($operand) {
                    Value::Number(number) => set!($register, Value::Number(number)),
                    other => set!($register, Value::Truth(other == Value::Truth(true))),
                }
            };
        }
        macro_rules! number {
            ($operand:expr) => {
                match get!($operand) {
                    Value::Number(number) => number,
                    _ => halt!(Cause::WrongType { expected: Type::Number }),
                }
            };
        }
        macro_rules! way {
            ($operand:expr) => {
                match number!($operand) {
                    way @ 0..8 => way as usize,
                    way => halt!(Cause::NoSuchWay { way }),
                }
            };
        }
        macro_rules! arithmetic {
            ($to:expr, $left:expr, $right:expr, $operation:path) => {
                match (number!($left), number!($right)) {
                    (left, right) if let Some(result) = $operation(left, right) => {
                        set!($to, Value::Number(result))
                    }
                    (_, 0) => halt!(Cause::DivisionByZero),
                    _ => halt!(Cause::Overflow),
                }
            };
        }
        macro_rules! go {
            ($target:expr) => {{
                address = $target as usize;
                continue;
            }};
        }
        // Begins a `FOR`'s round for `value` or, if it scans, the first that gets past its test.
        macro_rules! round {
            ($variable:expr, $value:expr, $last:expr, $scans:expr, $body:expr, $exit:expr) => {{
                let (value, last): (i64, i64) = ($value, $last);
                if !$scans || watch.is_watching() || left < 16 || (value | last) >> 3 != 0 {
                    set!($variable, Value::Number(value));
                    go!($body);
                }
                let free = value
                    + i64::from((u32::from(piece.free_ways()) >> value | 256).trailing_zeros());
                // A round that fails is two steps: its test, and the return to the loop's head.
                if free <= last {
                    set!($variable, Value::Number(free));
                    left -= 2 * (free - value) as u64 + 1;
                    go!($body + 1);
                }
                set!($variable, Value::Number(last));
                left -= 2 * (last - value + 1) as u64;
                go!($exit)
            }};
        }
        macro_rules! asked {
            ($question:expr, $way:expr, $answer:expr) => {
                if watch.is_watching() {
                    watch.asked(Asked {
                        question: $question,
                        square: piece.toward($way),
                        answer: $answer,
                    });
                }
            };
        }
        macro_rules! moved {
            () => {
                if watch.is_watching() && watch.moved(piece.moves()) {
                    address += 1;
                    break Some(Pause::Move);
                }
            };
        }
        macro_rules! walk {
            ($action:expr) => {{
                let action = $action;
                if let Some(commands) = &mut state.commands {
                    if commands.len() == limits::COMMANDS {
                        halt!(Cause::TooManyCommands { limit: limits::COMMANDS });
                    }
                    commands.push((action, address));
                }
                if let Err(fault) = piece.walk(action, budget) {
                    halt!(Cause::Walk { action, fault });
                }
                moved!();
            }};
        }

        let Instruction { op, is_step } = &instructions[address];
        if watch.is_watching()
            && *is_step
            && left > 0
            && watch.step(address, state.frames.len(), until - left)
        {
            break Some(Pause::Step);
        }
        let Some(fewer) = left.checked_sub(u64::from(*is_step)) else { break Some(Pause::Limit) };
        left = fewer;
        match *op {
            Op::Copy { to, from } => copy!(to, from),
            Op::Need(variable) => {
                if get!(variable as Operand) == Value::Unset {
                    halt!(no_value(code, address, variable));
                }
            }
            Op::Add { to, left, right } => arithmetic!(to, left, right, i64::checked_add),
            Op::Subtract { to, left, right } => arithmetic!(to, left, right, i64::checked_sub),
            Op::Multiply { to, left, right } => arithmetic!(to, left, right, i64::checked_mul),
            Op::Divide { to, left, right } => arithmetic!(to, left, right, quotient),
            Op::Remainder { to, left, right } => arithmetic!(to, left, right, remainder),
            Op::Fact { to, fact } => set!(to, tell(piece, fact)),
            Op::Exits { to, way } => {
                let way = way!(way);
                if !piece.is_free(way) {
                    halt!(Cause::NotFree { way: way as i64 });
                }
                let exits = Value::Number(piece.exits(way).into());
                asked!(Question::Exits, way, exits);
                set!(to, exits);
            }
            Op::Random { to, bound } => match number!(bound) {
                bound @ 1.. => set!(to, Value::Number(state.random.below_any(bound as u64) as i64)),
                bound => halt!(Cause::NothingToChoose { bound }),
            },
            Op::Goto { target } => go!(target),
            Op::IfTrue { test, when, target } => match get!(test) {
                Value::Truth(truth) if truth == when => go!(target),
                Value::Truth(_) => {}
                _ => halt!(Cause::WrongType { expected: Type::Truth }),
            },
            Op::IfLess { left, right, when, target } => {
                if (number!(left) < number!(right)) == when {
                    go!(target);
                }
            }
            Op::IfEqual { left, right, when, target } => {
                let is_equal = match (get!(left), get!(right)) {
                    (Value::Number(left), Value::Number(right)) => left == right,
                    (Value::Truth(left), Value::Truth(right)) => left == right,
                    (Value::Number(_), _) => halt!(Cause::WrongType { expected: Type::Number }),
                    _ => halt!(Cause::WrongType { expected: Type::Truth }),
                };
                if is_equal == when {
                    go!(target);
                }
            }
            Op::IfFree { way, when, target } => {
                let way = way!(way);
                let is_free = piece.is_free(way);
                asked!(Question::Free, way, Value::Truth(is_free));
                if is_free == when {
                    go!(target);
                }
            }
            Op::IfSeen { way, when, target } => {
                let way = way!(way);
                let is_seen = piece.has_seen(way);
                asked!(Question::Seen, way, Value::Truth(is_seen));
                if is_seen == when {
                    go!(target);
                }
            }
            Op::IfDone { when, target } => {
                if piece.is_done() == when {
                    go!(target);
                }
            }
            Op::Repeat { counter, count, target } => match number!(count) {
                0 => go!(target),
                count @ 1.. => set!(counter, Value::Number(count)),
                count => halt!(Cause::NegativeCount { count }),
            },
            Op::RepeatAgain { counter, body } => {
                if let Value::Number(rounds @ 2..) = &mut values[base + counter as usize] {
                    *rounds -= 1;
                    go!(body);
                }
            }
            Op::For { variable, first, last, scans, target } => {
                match (number!(first), number!(last)) {
                    (first, last) if first <= last => {
                        round!(variable, first, last, scans, address + 1, target)
                    }
                    _ => go!(target),
                }
            }
            Op::ForAgain { variable, last, scans, body } => {
                let last = number!(last);
                if let Value::Number(value) = values[base + variable as usize]
                    && value < last
                {
                    round!(variable, value + 1, last, scans, body as usize, address + 1);
                }
            }
            Op::Call { routine, base: offset, .. } => {
                if state.frames.len() == limits::CALLS {
                    halt!(Cause::TooManyCalls { limit: limits::CALLS });
                }
                let routine = &code.routines[routine as usize];
                state.frames.push(Frame { address: address as u32, base: base as u32 });
                (address, base) = (routine.entry, base + offset as usize);
                for variable in routine.parameters..routine.variables.len() {
                    set!(variable, Value::Unset);
                }
                if base + 2 * code.widest > values.len() {
                    break None;
                }
                continue;
            }
            Op::Return(result) => {
                let Some(frame) = state.frames.pop() else { break Some(Pause::Finished) };
                copy!(0, result);
                (address, base) = (frame.address as usize, frame.base as usize);
            }
            Op::Leave => {
                let Some(frame) = state.frames.pop() else { break Some(Pause::Finished) };
                (address, base) = (frame.address as usize, frame.base as usize);
                if let Op::Call { routine, wants_result: true, .. } = instructions[address].op {
                    halt!(no_result(code, routine));
                }
            }
            Op::Walk { direction, count } => match number!(count) {
                count @ ..0 => halt!(Cause::NegativeCount { count }),
                count => {
                    walk!(Action::Walk { direction, count: count.try_into().unwrap_or(u32::MAX) })
                }
            },
            Op::Reach(square) => walk!(Action::Reach(square)),
            Op::Jump(way) => {
                let way = way!(way);
                if !piece.is_free(way) {
                    halt!(not_free(piece, way));
                }
                piece.jump(way);
                moved!();
            }
            Op::Back => {
                if !piece.back() {
                    halt!(Cause::BackAtStart);
                }
                moved!();
            }
            Op::Print(value) => {
                if state.lines == limits::LINES {
                    halt!(Cause::TooManyLines { limit: limits::LINES });
                }
                // A replay has printed it before.
                if state.printed.len() == state.lines as usize {
                    state.printed.push(get!(value));
                }
                state.lines += 1;
            }
        }
        address += 1;
    };
    (state.address, state.base, state.steps) = (address, base, until - left);
    pause
}

#[inline(always)]
fn index(operand: Operand, base: usize) -> usize {
    if operand < 0 { !operand as usize } else { base + operand as usize }
}

/// It rounds down.
fn quotient(left: i64, right: i64) -> Option<i64> {
    let toward_zero = left.checked_div(right)?;
    Some(toward_zero - i64::from(left % right != 0 && (left < 0) != (right < 0)))
}

/// It has the divisor's sign.
fn remainder(left: i64, right: i64) -> Option<i64> {
    let rest = (right != 0).then(|| left.wrapping_rem(right))?;
    Some(if rest != 0 && (rest < 0) != (right < 0) { rest + right } else { rest })
}

fn tell<P: Piece + ?Sized>(piece: &P, fact: Fact) -> Value {
    Value::Number(match fact {
        Fact::Row => piece.here().row.into(),
        Fact::Column => piece.here().column.into(),
        Fact::Rows => piece.size().rows().into(),
        Fact::Columns => piece.size().columns().into(),
        Fact::Remaining => piece.remaining() as i64,
        Fact::Done => return Value::Truth(piece.is_done()),
    })
}

#[cold]
fn no_value(code: &Code, address: usize, variable: u32) -> Cause {
    Cause::NoValue { name: code.routine_at(address).variables[variable as usize].clone() }
}

#[cold]
fn no_result(code: &Code, routine: u32) -> Cause {
    Cause::NoResult { name: code.routines[routine as usize].name.clone() }
}

#[cold]
fn not_free<P: Piece + ?Sized>(piece: &P, way: usize) -> Cause {
    match (piece.toward(way), piece.has_seen(way), way as i64) {
        (None, _, way) => Cause::OffBoard { way },
        (Some(square), true, way) => Cause::Revisited { way, square },
        (Some(square), false, way) => Cause::OnHole { way, square },
    }
}
