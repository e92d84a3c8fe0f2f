//! A program as a tree. Each part knows its bytes in the text.
//!
//! Sums and `ELSE IF`s are lists, so only blocks and brackets make the tree deeper.

use super::{Action, Command, Direction};
use crate::board::{Span, Square, fold};

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub procedures: Vec<Routine>,
    pub main: Routine,
}

/// A procedure, or the main part, whose name is empty.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub body: Block,
}

pub type Block = Vec<Statement>;

#[derive(Clone, Debug, Default)]
pub struct Name {
    /// As it is written here.
    pub text: String,
    /// The same for every way to write it.
    pub key: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// All of a simple statement, or the head of a block.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Walk(Direction, Expression),
    Reach(Square),
    Jump(Expression),
    Back,
    Set(Name, Expression),
    Call(Call),
    Return(Option<Expression>),
    Print(Expression),
    Repeat(Expression, Block),
    While(Expression, Block),
    /// The variable, its first and last values, and the body.
    For(Name, Box<[Expression; 2]>, Block),
    /// The `IF`, each `ELSE IF`, and then what follows a last `ELSE`.
    If(Vec<Arm>, Block),
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub test: Expression,
    pub body: Block,
    /// Its head.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: Name,
    pub arguments: Vec<Expression>,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Number(i64),
    Truth(bool),
    /// A variable if its routine has one, and otherwise a call with no arguments.
    Name(Box<Name>),
    Call(Box<Call>),
    Fact(Fact),
    Ask(Question, Box<Expression>),
    /// A walker's way. It stands only in a question.
    Way(Direction),
    Random(Box<Expression>),
    Not(Box<Expression>),
    Minus(Box<Expression>),
    /// Operators of one level, from left to right.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    /// A mistake. No tree that is run has one.
    Broken,
}

/// What a piece knows of where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Row,
    Column,
    Rows,
    Columns,
    Remaining,
    Done,
}

/// What a piece can be asked about one of its ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Free,
    Seen,
    Exits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Div,
    Mod,
}

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Minus,
}

impl Operator {
    pub fn level(self) -> Level {
        match self {
            Self::Or => Level::Or,
            Self::And => Level::And,
            Self::Plus | Self::Minus => Level::Sum,
            Self::Times | Self::Div | Self::Mod => Level::Product,
            _ => Level::Comparison,
        }
    }

    pub fn text(self) -> &'static str {
        ["OR", "AND", "=", "<>", "<", "<=", ">", ">=", "+", "-", "*", "DIV", "MOD"][self as usize]
    }
}

impl Name {
    /// Case does not count, nor a look-alike from another alphabet.
    pub fn new(text: &str, span: Span) -> Self {
        let small = crate::board::small_letters(text);
        let small = small.chars().filter_map(fold);
        Self { text: text.into(), key: small.map(|it| it.to_ascii_lowercase()).collect(), span }
    }
}

impl Expression {
    pub fn number(number: i64, span: Span) -> Self {
        Self { kind: ExpressionKind::Number(number), span }
    }
}

impl Statement {
    pub fn plain(action: Action, span: Span) -> Self {
        let kind = match action {
            Action::Walk { direction, count } => {
                StatementKind::Walk(direction, Expression::number(count.into(), span.clone()))
            }
            Action::Reach(square) => StatementKind::Reach(square),
        };
        Self { kind, span }
    }
}

/// Visits each statement of `block`, and those inside it, in the order of the text.
pub fn each_statement<'a>(block: &'a [Statement], visit: &mut dyn FnMut(&'a Statement)) {
    use StatementKind::*;
    for statement in block {
        visit(statement);
        match &statement.kind {
            Repeat(_, body) | While(_, body) | For(_, _, body) => each_statement(body, visit),
            If(arms, otherwise) => {
                arms.iter().for_each(|arm| each_statement(&arm.body, visit));
                each_statement(otherwise, visit);
            }
            _ => {}
        }
    }
}

impl Tree {
    /// A program with no procedure.
    pub fn of(body: Block) -> Self {
        Self { procedures: Vec::new(), main: Routine { body, ..Routine::default() } }
    }

    pub fn of_commands(commands: Vec<Command>) -> Self {
        Self::of(commands.into_iter().map(|it| Statement::plain(it.action, it.span)).collect())
    }

    pub fn routines(&self) -> impl Iterator<Item = &Routine> {
        self.procedures.iter().chain([&self.main])
    }

    /// Its size: each statement and each procedure counts once, and so does each `ELSE IF`.
    pub fn commands(&self) -> usize {
        let mut count = self.procedures.len();
        for routine in self.routines() {
            each_statement(&routine.body, &mut |statement| match &statement.kind {
                StatementKind::If(arms, _) => count += arms.len(),
                _ => count += 1,
            });
        }
        count
    }
}
