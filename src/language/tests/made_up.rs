//! Random programs on random boards. Many stop with a fault, and all can be read.

use fastrand::Rng;

use crate::board::{Board, Grid, Size, Square};
use crate::language::tree::*;
use crate::language::{Dialect, Direction, print};
use crate::list::Puzzle;
use crate::{king, knight};

const VARIABLES: [&str; 4] = ["a", "right", "k1", "брой"];
const PROCEDURES: [(&str, usize); 3] = [("hop", 0), ("left", 1), ("p2", 2)];

struct Maker {
    rng: Rng,
    dialect: Dialect,
    size: Size,
    counters: Vec<&'static str>,
}

pub fn made_up(seed: u64) -> (Puzzle, Tree) {
    let mut rng = Rng::with_seed(seed);
    let size = Size::new(rng.usize(3..8), rng.usize(3..8)).unwrap();
    let mut square = || Square::new(rng.u16(..size.rows()), rng.u16(..size.columns()));
    let (start, goal, hole) = (square(), square(), square());
    let board = Board::blocking(Grid::from_fn(size, |at| at == hole && at != start && at != goal));
    let dialect = if rng.bool() { Dialect::Walker } else { Dialect::Jumper };
    let mut maker = Maker { rng, dialect, size, counters: Vec::new() };
    let tree = Tree {
        procedures: PROCEDURES.map(|it| maker.routine(it)).into(),
        main: maker.routine(("", 0)),
    };
    let (program, seed) = (print(&tree, size), seed as u32);
    let puzzle = match dialect {
        Dialect::Walker => Puzzle::King(king::Puzzle {
            marks: vec![goal],
            seed,
            ..king::Puzzle::new(board, start, program)
        }),
        Dialect::Jumper => {
            Puzzle::Knight(knight::Puzzle { program, seed, ..knight::Puzzle::new(board, start) })
        }
    };
    (puzzle, tree)
}

fn name(text: &str) -> Name {
    Name::new(text, 0..0)
}

fn expression(kind: ExpressionKind) -> Expression {
    Expression { kind, span: 0..0 }
}

fn number(number: i64) -> Expression {
    Expression::number(number, 0..0)
}

fn statement(kind: StatementKind) -> Statement {
    Statement { kind, span: 0..0 }
}

fn only_if(test: Expression, kind: StatementKind) -> StatementKind {
    StatementKind::If(vec![Arm { test, body: vec![statement(kind)], span: 0..0 }], Vec::new())
}

impl Maker {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    fn rarely(&mut self) -> bool {
        self.rng.u8(..60) == 0
    }

    fn routine(&mut self, (text, parameters): (&str, usize)) -> Routine {
        let mut body = Vec::new();
        for variable in &VARIABLES[parameters..] {
            let set = StatementKind::Set(name(variable), number(self.rng.i64(0..5)));
            body.push(statement(if self.rarely() {
                only_if(expression(ExpressionKind::Truth(false)), set)
            } else {
                set
            }));
        }
        body.extend(self.block(if text.is_empty() { 3 } else { 2 }, text));
        if !self.rarely() {
            body.push(statement(StatementKind::Return(Some(self.number(1, text)))));
        }
        Routine {
            name: name(text),
            parameters: VARIABLES[..parameters].iter().map(|it| name(it)).collect(),
            body,
        }
    }

    fn block(&mut self, depth: u32, within: &str) -> Block {
        (0..self.rng.usize(1..5)).map(|_| statement(self.statement(depth, within))).collect()
    }

    fn statement(&mut self, depth: u32, within: &str) -> StatementKind {
        use StatementKind::*;
        let free: Vec<_> = VARIABLES.into_iter().filter(|it| !self.counters.contains(it)).collect();
        match self.rng.u8(..if depth == 0 { 6 } else { 12 }) {
            0 | 1 => self.step(within),
            2 if self.rarely() => Set(name(self.pick(&free)), self.truth(1, within)),
            2 => Set(name(self.pick(&free)), self.number(2, within)),
            3 => {
                Print(if self.rng.bool() { self.number(3, within) } else { self.truth(3, within) })
            }
            4 => self.call(1, within).map_or_else(|| Print(number(0)), Call),
            5 if self.rarely() => Return(None),
            5 => only_if(
                self.truth(1, within),
                if within.is_empty() {
                    self.step(within)
                } else {
                    Return(Some(self.number(1, within)))
                },
            ),
            6 => Repeat(self.small(4, within), self.block(depth - 1, within)),
            7 => While(self.truth(1, within), self.block(depth - 1, within)),
            8 | 9 => {
                let (variable, ends) =
                    (self.pick(&free), [self.small(3, within), self.small(9, within)]);
                self.counters.push(variable);
                let mut body = self.block(depth - 1, within);
                self.counters.pop();
                if self.dialect == Dialect::Jumper && self.rng.bool() {
                    let way = expression(ExpressionKind::Name(name(variable).into()));
                    let test = expression(ExpressionKind::Ask(Question::Free, way.clone().into()));
                    body.insert(0, statement(Jump(way)));
                    body.extend(self.rng.bool().then(|| statement(Back)));
                    body = vec![statement(If(vec![Arm { test, body, span: 0..0 }], Vec::new()))];
                }
                For(name(variable), Box::new(ends), body)
            }
            _ => {
                let arms = (0..self.rng.usize(1..4)).map(|_| Arm {
                    test: self.truth(2, within),
                    body: self.block(depth - 1, within),
                    span: 0..0,
                });
                If(
                    arms.collect(),
                    if self.rng.bool() { self.block(depth - 1, within) } else { Vec::new() },
                )
            }
        }
    }

    /// A move, most often one that has been asked about.
    fn step(&mut self, within: &str) -> StatementKind {
        use StatementKind::*;
        let way = self.way(within);
        let kind = match way.kind {
            ExpressionKind::Way(_) if self.rng.u8(..8) == 0 => Reach(Square::new(
                self.rng.u16(..self.size.rows()),
                self.rng.u16(..self.size.columns()),
            )),
            ExpressionKind::Way(direction) if self.rng.u8(..5) == 0 => {
                Walk(direction, self.small(3, within))
            }
            ExpressionKind::Way(direction) => Walk(direction, number(1)),
            _ if self.rng.u8(..10) == 0 => Back,
            _ => Jump(way.clone()),
        };
        if self.rarely() {
            kind
        } else {
            only_if(expression(ExpressionKind::Ask(Question::Free, way.into())), kind)
        }
    }

    fn way(&mut self, within: &str) -> Expression {
        match self.dialect {
            Dialect::Walker => expression(ExpressionKind::Way(self.pick(&Direction::ALL))),
            Dialect::Jumper if self.rng.u8(..4) == 0 => self.small(8, within),
            Dialect::Jumper => number(self.rng.i64(0..8)),
        }
    }

    /// A number that is most often from 0 to below `bound`, and never a negative literal.
    fn small(&mut self, bound: i64, within: &str) -> Expression {
        if self.rng.bool() {
            return number(self.rng.i64(0..bound));
        }
        let (operator, value) =
            (if self.rarely() { Operator::Minus } else { Operator::Mod }, self.number(1, within));
        expression(ExpressionKind::Chain(value.into(), vec![(operator, number(bound))]))
    }

    /// A call, most often of an earlier procedure, so that most recursion ends.
    fn call(&mut self, depth: u32, within: &str) -> Option<Call> {
        let earlier =
            PROCEDURES.iter().position(|it| it.0 == within).filter(|_| !self.rarely()).unwrap_or(3);
        let (text, count) = PROCEDURES[self.rng.choice(0..earlier)?];
        Some(Call {
            name: name(text),
            arguments: (0..count).map(|_| self.number(depth, within)).collect(),
        })
    }

    fn chain(
        &mut self,
        operators: &[Operator],
        mut part: impl FnMut(&mut Self) -> Expression,
    ) -> ExpressionKind {
        let first = part(self);
        ExpressionKind::Chain(
            first.into(),
            (0..self.rng.usize(1..3)).map(|_| (self.pick(operators), part(self))).collect(),
        )
    }

    fn number(&mut self, depth: u32, within: &str) -> Expression {
        use ExpressionKind::*;
        use Operator as O;
        let below = depth.saturating_sub(1);
        expression(match self.rng.u8(..if depth == 0 { 5 } else { 11 }) {
            0 if self.rarely() => Number(self.pick(&[i64::MAX, i64::MIN, -1, 0])),
            0 | 1 => Number(self.pick(&[-7, -2, 1, 2, 3, 5, 11])),
            2 | 3 => Name(name(self.pick(&VARIABLES)).into()),
            4 => Fact(self.pick(&[
                self::Fact::Row,
                self::Fact::Column,
                self::Fact::Rows,
                self::Fact::Columns,
                self::Fact::Remaining,
            ])),
            5 | 6 => self.chain(&[O::Plus, O::Minus], |it| it.number(below, within)),
            7 if self.rng.u8(..6) == 0 => {
                self.chain(&[O::Times, O::Div, O::Mod], |it| it.number(below, within))
            }
            7 => Chain(
                self.number(below, within).into(),
                vec![(self.pick(&[O::Times, O::Div, O::Mod]), number(self.pick(&[-3, 2, 5])))],
            ),
            8 => Minus(expression(Name(name(self.pick(&VARIABLES)).into())).into()),
            9 if self.dialect == Dialect::Jumper && self.rng.u8(..10) == 0 => {
                Ask(Question::Exits, self.way(within).into())
            }
            9 => Random(if self.rarely() { self.number(0, within) } else { number(9) }.into()),
            _ => self.call(below, within).map_or(Number(4), |call| Call(call.into())),
        })
    }

    fn truth(&mut self, depth: u32, within: &str) -> Expression {
        use ExpressionKind::*;
        use Operator as O;
        let below = depth.saturating_sub(1);
        expression(match self.rng.u8(..if depth == 0 { 4 } else { 10 }) {
            0 if self.rarely() => Name(name(self.pick(&VARIABLES)).into()),
            0 => Truth(self.rng.u8(..4) == 0),
            1 => Fact(self::Fact::Done),
            2 | 3 => Ask(self.pick(&[Question::Free, Question::Seen]), self.way(within).into()),
            4 => Not(self.truth(below, within).into()),
            5 => {
                let operator = self.pick(&[O::And, O::Or]);
                self.chain(&[operator], |it| it.truth(below, within))
            }
            6 => self.chain(&[O::Equal, O::Unequal], |it| it.truth(below, within)),
            _ => {
                let operator =
                    self.pick(&[O::Equal, O::Unequal, O::Less, O::AtMost, O::Greater, O::AtLeast]);
                Chain(
                    self.number(below, within).into(),
                    vec![(operator, self.number(below, within))],
                )
            }
        })
    }
}
