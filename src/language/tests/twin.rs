//! The language's rules as plainly as they can be written: a walk of the tree, with its own pieces.

use std::collections::HashMap;

use crate::board::{Board, Square};
use crate::budget::Budget;
use crate::language::tree::*;
use crate::language::{Direction, Value};
use crate::list::Puzzle;
use crate::random::Random;
use crate::{king, knight};

/// What ends a block early: a `RETURN`, or a fault's code.
enum Exit {
    Return(Option<Value>),
    Fault(&'static str),
}

type Variables = HashMap<String, Value>;

/// A run just before a step, or just after a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    /// Where the statement starts.
    pub at: usize,
    pub depth: usize,
    pub path: Vec<Square>,
    pub lines: usize,
    pub variables: Variables,
}

pub struct Twin<'a> {
    tree: &'a Tree,
    board: &'a Board,
    stars: Option<&'a [Square]>,
    random: Random,
    limit: usize,
    depth: usize,
    at: usize,
    pub path: Vec<Square>,
    pub printed: Vec<String>,
    pub steps: Vec<Seen>,
    pub moves: Vec<Seen>,
    /// The fault's code, and where its statement starts.
    pub fault: Option<(&'static str, usize)>,
}

impl<'a> Twin<'a> {
    pub fn run(puzzle: &'a Puzzle, tree: &'a Tree, limit: usize) -> Self {
        let (board, start, stars, seed) = match puzzle {
            Puzzle::King(it) => (&it.board, it.start, Some(&it.marks[..]), it.seed),
            Puzzle::Knight(it) => (&it.board, it.start, None, it.seed),
            Puzzle::Merge(_) => unreachable!(),
        };
        let (random, path, (depth, at, printed, steps, moves, fault)) =
            (Random::new(seed.into()), vec![start], Default::default());
        let mut twin = Self {
            tree,
            board,
            stars,
            random,
            limit,
            depth,
            at,
            path,
            printed,
            steps,
            moves,
            fault,
        };
        if let Err(Exit::Fault(code)) = twin.block(&tree.main.body, &mut Variables::new()) {
            twin.fault = Some((code, twin.at));
        }
        twin
    }

    fn seen(&self, variables: &Variables) -> Seen {
        Seen {
            at: self.at,
            depth: self.depth,
            path: self.path.clone(),
            lines: self.printed.len(),
            variables: variables.clone(),
        }
    }

    fn step(&mut self, at: usize, variables: &Variables) -> Result<(), Exit> {
        if self.steps.len() == self.limit {
            return Err(Exit::Fault("outOfSteps"));
        }
        self.at = at;
        self.steps.push(self.seen(variables));
        Ok(())
    }

    fn here(&self) -> Square {
        *self.path.last().unwrap()
    }

    fn toward(&self, from: Square, way: i64) -> Result<Option<Square>, Exit> {
        let step = match self.stars {
            Some(_) => Direction::ALL[way as usize].step(),
            None => *knight::JUMPS.get(way as usize).ok_or(Exit::Fault("noSuchWay"))?,
        };
        Ok(self.board.size().step(from, step))
    }

    fn is_free(&self, square: Option<Square>) -> bool {
        square.is_some_and(|it| {
            self.board.is_free(it) && (self.stars.is_some() || !self.path.contains(&it))
        })
    }

    fn remaining(&self) -> usize {
        let stars_left =
            |stars: &[Square]| stars.iter().filter(|it| !self.path.contains(it)).count();
        self.stars.map_or_else(|| self.board.free_count() - self.path.len(), stars_left)
    }

    fn enter(&mut self, square: Square, variables: &Variables) {
        self.path.push(square);
        self.moves.push(self.seen(variables));
    }

    fn block(&mut self, block: &[Statement], variables: &mut Variables) -> Result<(), Exit> {
        block.iter().try_for_each(|statement| self.statement(statement, variables))
    }

    fn statement(
        &mut self,
        Statement { kind, span }: &Statement,
        variables: &mut Variables,
    ) -> Result<(), Exit> {
        use StatementKind::*;
        self.step(span.start, variables)?;
        match kind {
            Walk(direction, count) => {
                for _ in 0..self.count(count, variables)? {
                    let next = self
                        .toward(self.here(), *direction as i64)?
                        .ok_or(Exit::Fault("offBoard"))?;
                    self.is_free(Some(next))
                        .then(|| self.enter(next, variables))
                        .ok_or(Exit::Fault("wall"))?;
                }
            }
            Reach(square) => {
                let program = king::parse(
                    &format!("REACH {},{}", square.row, square.column),
                    self.board.size(),
                )
                .unwrap();
                let walk = king::Walk::new(self.board, self.here()).unwrap();
                let run = king::run(&program, walk, king::Route::Shortest, &mut Budget::untimed());
                run.stop.map_or(Ok(()), |_| Err(Exit::Fault("wall")))?;
                run.squares[1..].iter().for_each(|&square| self.enter(square, variables));
            }
            Jump(way) => {
                let way = self.number(way, variables)?;
                match self.toward(self.here(), way)? {
                    None => return Err(Exit::Fault("offBoard")),
                    Some(next) if self.path.contains(&next) => {
                        return Err(Exit::Fault("revisited"));
                    }
                    Some(next) if !self.board.is_free(next) => return Err(Exit::Fault("onHole")),
                    Some(next) => self.enter(next, variables),
                }
            }
            Back if self.path.len() == 1 => return Err(Exit::Fault("backAtStart")),
            Back => {
                self.path.pop();
                self.moves.push(self.seen(variables));
            }
            Set(name, value) => {
                let value = self.value(value, variables)?;
                variables.insert(name.key.clone(), value);
            }
            Call(call) => _ = self.call(call, variables)?,
            Return(value) => {
                return Err(Exit::Return(
                    value.as_ref().map(|it| self.value(it, variables)).transpose()?,
                ));
            }
            Print(value) => {
                let value = self.value(value, variables)?;
                self.printed.push(value.to_string());
            }
            Repeat(count, body) => {
                for _ in 0..self.count(count, variables)? {
                    self.block(body, variables)?;
                    self.step(span.start, variables)?;
                }
            }
            While(test, body) => {
                while self.truth(test, variables)? {
                    self.block(body, variables)?;
                    self.step(span.start, variables)?;
                }
            }
            For(name, ends, body) => {
                let (first, last) =
                    (self.value(&ends[0], variables)?, self.value(&ends[1], variables)?);
                for value in number(first)?..=number(last)? {
                    variables.insert(name.key.clone(), Value::Number(value));
                    self.block(body, variables)?;
                    self.step(span.start, variables)?;
                }
            }
            If(arms, otherwise) => {
                for (index, arm) in arms.iter().enumerate() {
                    if index > 0 {
                        self.step(arm.span.start, variables)?;
                    }
                    if self.truth(&arm.test, variables)? {
                        return self.block(&arm.body, variables);
                    }
                }
                self.block(otherwise, variables)?;
            }
        }
        Ok(())
    }

    fn call(
        &mut self,
        Call { name, arguments }: &Call,
        variables: &Variables,
    ) -> Result<Option<Value>, Exit> {
        let procedure = self.tree.procedures.iter().find(|it| it.name.key == name.key).unwrap();
        let mut own = Variables::new();
        for (parameter, argument) in procedure.parameters.iter().zip(arguments) {
            own.insert(parameter.key.clone(), self.value(argument, variables)?);
        }
        let at = self.at;
        self.depth += 1;
        let result = match self.block(&procedure.body, &mut own) {
            Ok(()) => None,
            Err(Exit::Return(result)) => result,
            Err(fault) => return Err(fault),
        };
        (self.depth, self.at) = (self.depth - 1, at);
        Ok(result)
    }

    fn count(&mut self, count: &Expression, variables: &Variables) -> Result<i64, Exit> {
        Some(self.number(count, variables)?)
            .filter(|&count| count >= 0)
            .ok_or(Exit::Fault("negativeCount"))
    }

    fn number(&mut self, expression: &Expression, variables: &Variables) -> Result<i64, Exit> {
        number(self.value(expression, variables)?)
    }

    fn truth(&mut self, expression: &Expression, variables: &Variables) -> Result<bool, Exit> {
        truth(self.value(expression, variables)?)
    }

    fn value(&mut self, expression: &Expression, variables: &Variables) -> Result<Value, Exit> {
        use Value::{Number, Truth};
        let (here, size) = (self.here(), self.board.size());
        Ok(match &expression.kind {
            ExpressionKind::Number(number) => Number(*number),
            ExpressionKind::Truth(truth) => Truth(*truth),
            ExpressionKind::Way(direction) => Number(*direction as i64),
            ExpressionKind::Name(name) => {
                *variables.get(&name.key).ok_or(Exit::Fault("noValue"))?
            }
            ExpressionKind::Call(call) => {
                self.call(call, variables)?.ok_or(Exit::Fault("noResult"))?
            }
            ExpressionKind::Fact(Fact::Row) => Number(here.row.into()),
            ExpressionKind::Fact(Fact::Column) => Number(here.column.into()),
            ExpressionKind::Fact(Fact::Rows) => Number(size.rows().into()),
            ExpressionKind::Fact(Fact::Columns) => Number(size.columns().into()),
            ExpressionKind::Fact(Fact::Remaining) => Number(self.remaining() as i64),
            ExpressionKind::Fact(Fact::Done) => Truth(self.remaining() == 0),
            ExpressionKind::Ask(question, way) => {
                let way = self.number(way, variables)?;
                let square = self.toward(self.here(), way)?;
                match question {
                    Question::Free => Truth(self.is_free(square)),
                    Question::Seen => Truth(square.is_some_and(|it| self.path.contains(&it))),
                    Question::Exits if !self.is_free(square) => return Err(Exit::Fault("notFree")),
                    Question::Exits => Number(
                        knight::jumps_from(self.board, square.unwrap())
                            .filter(|it| !self.path.contains(it))
                            .count() as i64,
                    ),
                }
            }
            ExpressionKind::Random(bound) => match self.number(bound, variables)? {
                ..1 => return Err(Exit::Fault("nothingToChoose")),
                bound => Number(self.random.below_any(bound as u64) as i64),
            },
            ExpressionKind::Not(test) => Truth(!self.truth(test, variables)?),
            ExpressionKind::Minus(value) => {
                apply(Operator::Minus, Number(0), self.value(value, variables)?)?
            }
            ExpressionKind::Chain(first, rest) => {
                let mut left = self.value(first, variables)?;
                for (operator, right) in rest {
                    left = match operator {
                        Operator::And => Truth(truth(left)? && self.truth(right, variables)?),
                        Operator::Or => Truth(truth(left)? || self.truth(right, variables)?),
                        _ => apply(*operator, left, self.value(right, variables)?)?,
                    };
                }
                left
            }
            ExpressionKind::Broken => unreachable!(),
        })
    }
}

fn number(value: Value) -> Result<i64, Exit> {
    if let Value::Number(number) = value { Ok(number) } else { Err(Exit::Fault("wrongType")) }
}

fn truth(value: Value) -> Result<bool, Exit> {
    if let Value::Truth(truth) = value { Ok(truth) } else { Err(Exit::Fault("wrongType")) }
}

fn apply(operator: Operator, left: Value, right: Value) -> Result<Value, Exit> {
    use Operator::*;
    if let (Equal | Unequal, Value::Truth(left)) = (operator, left) {
        return Ok(Value::Truth((left == truth(right)?) == (operator == Equal)));
    }
    let (left, right) = (i128::from(number(left)?), i128::from(number(right)?));
    let floor = || if right < 0 { (-left).div_euclid(-right) } else { left.div_euclid(right) };
    let result = match operator {
        Div | Mod if right == 0 => return Err(Exit::Fault("divisionByZero")),
        Plus => left + right,
        Minus => left - right,
        Times => left * right,
        Div => floor(),
        Mod => left - right * floor(),
        _ => {
            let outcomes = [
                left == right,
                left != right,
                left < right,
                left <= right,
                left > right,
                left >= right,
            ];
            return Ok(Value::Truth(outcomes[operator as usize - Equal as usize]));
        }
    };
    result.try_into().map(Value::Number).map_err(|_| Exit::Fault("overflow"))
}
