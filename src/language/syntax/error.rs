//! What can be wrong with a program's text.

use serde::Serialize;

use crate::board::{Place, Size, Span};
use crate::language::{Direction, Type};

/// A mistake in a program's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum SyntaxFault {
    /// The text holds more than `limit` bytes.
    TextTooLong { limit: usize },
    /// The program has more than `limit` commands.
    TooManyCommands { limit: usize },
    /// The text holds nothing, or only comments.
    NoProgram,
    /// `word` is not in the language, though it may be a slip for `suggestion`.
    UnknownWord { word: String, suggestion: Option<&'static str> },
    /// `word` starts a loop, a choice or a procedure, where only plain commands are taken.
    ControlWord { word: String },
    /// `text` belongs to no command.
    Unexpected { text: String },
    /// A walk in `direction` has no count.
    MissingCount { direction: Direction },
    /// A count is negative: `count` moves in the direction `instead` would do.
    NegativeCount { instead: Direction, count: u32 },
    /// The count `text` has a point or a comma in it.
    NotAWholeNumber { text: String },
    /// A count passes the `limit` on a program's moves.
    CountTooLarge { limit: u32 },
    /// A `REACH` names no square.
    MissingSquare,
    /// A `REACH` names `text`, which is no square of a board of `size`.
    NoSuchSquare { text: String, size: Size },
    /// A comment lacks its closing symbol, `close`.
    UnclosedComment { close: &'static str },
    /// Every command stands between `{` and `}`, which make it a comment.
    CommandsInBraces,
    /// A `BEGIN` is not the start of the program.
    MisplacedBegin,
    /// A `BEGIN` has no `END`.
    MissingEnd,
    /// The text goes on after `END`.
    AfterEnd,
    /// The block that `word` starts has no `END`.
    #[serde(rename = "missingEnd")]
    UnclosedBlock { word: String },
    /// `word` is neither a keyword nor a procedure, though it may be a slip for `suggestion`.
    #[serde(rename = "unknownWord")]
    UnknownName { word: String, suggestion: Option<String> },
    /// `word` is one of the other piece's.
    #[serde(rename = "unknownWord")]
    OtherPiece { word: String },
    /// `word` is what another language calls `suggestion`.
    #[serde(rename = "controlWord")]
    OtherLanguage { word: String, suggestion: &'static str },
    /// The block that `word` starts is written with another language's `habit`.
    #[serde(rename = "controlWord")]
    BlockHabit { word: String, habit: &'static str },
    /// `text` is another language's `habit`.
    #[serde(rename = "unexpected")]
    Habit { text: String, habit: &'static str },
    /// A `value`, a `name`, a `way`, or the symbol or word that is `expected`, has to come here.
    Expected { expected: &'static str },
    /// A number does not fit into 64 bits.
    NumberTooLarge,
    /// The keyword `word` is used as a name.
    ReservedWord { word: String },
    /// More than `limit` blocks and brackets stand inside one another.
    TooDeep { limit: usize },
    /// An `ELSE` belongs to no `IF`.
    MisplacedElse,
    /// A procedure stands in the main part, or after it.
    MisplacedProcedure,
    /// There are procedures, but nothing that calls them.
    NoMainPart,
    /// Two procedures, or two parameters of one, are called `name`.
    DefinedTwice { name: String },
    /// The procedure `name` takes `expected` arguments, and is given `found`.
    WrongArguments { name: String, expected: usize, found: usize },
    /// Nothing in its procedure sets `name`, which may be a slip for `suggestion`.
    NeverSet { name: String, suggestion: Option<String> },
    /// The variable `name` belongs to another procedure.
    #[serde(rename = "neverSet")]
    SetElsewhere { name: String },
    /// The body of a `FOR` sets its variable, `name`.
    LoopVariableSet { name: String },
    /// A number stands where a truth is `expected`, or the other way round.
    WrongType { expected: Type },
    /// The task does not offer `word`.
    NotOffered { word: &'static str },
}

/// A mistake, its place, and the edit that mends it where there is a likely one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SyntaxError {
    /// What is wrong.
    #[serde(flatten)]
    pub fault: SyntaxFault,
    /// Where it starts.
    #[serde(flatten)]
    pub place: Place,
    /// The bytes at fault.
    #[serde(skip)]
    pub span: Span,
    /// The text to put in place of `fix_span`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    /// The bytes that `fix` replaces. They are `span`, unless the mistake is in a block's shape.
    #[serde(skip)]
    pub fix_span: Span,
}

/// The errors of one text, as they are found.
pub struct Errors<'a> {
    source: &'a str,
    found: Vec<SyntaxError>,
    given_up: bool,
}

impl<'a> Errors<'a> {
    /// After this many, reading stops: the text is hardly a program.
    const MOST: usize = 100;

    pub fn new(source: &'a str) -> Self {
        Self { source, found: Vec::new(), given_up: false }
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub fn len(&self) -> usize {
        self.found.len()
    }

    pub fn is_full(&self) -> bool {
        self.given_up || self.found.len() >= Self::MOST
    }

    pub fn add(&mut self, fault: SyntaxFault, span: Span, fix: Option<String>) {
        self.add_with_edit(fault, span.clone(), span, fix);
    }

    /// Adds an error whose fix goes to another place.
    pub fn add_with_edit(
        &mut self,
        fault: SyntaxFault,
        span: Span,
        fix_span: Span,
        fix: Option<String>,
    ) {
        if !self.is_full() {
            let position = self.found.partition_point(|error| error.span.start <= span.start);
            let place = Place { line: 1, column: 1 };
            self.found.insert(position, SyntaxError { fault, place, span, fix, fix_span });
        }
    }

    /// Adds an error after which nothing can be read.
    pub fn give_up(&mut self, fault: SyntaxFault, span: Span) {
        self.add(fault, span, None);
        self.given_up = true;
    }

    /// Takes back the errors from the byte `start` on, since that text is to be read again.
    pub fn forget_from(&mut self, start: usize) {
        self.found.retain(|error| error.span.start < start);
    }

    /// What was `read`, unless there are errors.
    pub fn or<T>(self, read: T) -> Result<T, Vec<SyntaxError>> {
        if self.is_empty() { Ok(read) } else { Err(self.into_placed()) }
    }

    /// The errors in the order of the text. Each place is counted on from the one before, so that
    /// the text is read once.
    fn into_placed(mut self) -> Vec<SyntaxError> {
        let (mut at, mut place) = (0, Place { line: 1, column: 1 });
        for error in &mut self.found {
            place = match Place::of(&self.source[at..], error.span.start - at) {
                Place { line: 1, column } => Place { column: place.column + column - 1, ..place },
                Place { line, column } => Place { line: place.line + line - 1, column },
            };
            (at, error.place) = (error.span.start, place);
        }
        self.found
    }
}

/// As much of `text` as a message should quote, with control characters made visible.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let visible = |character: char| if character < ' ' { '\u{fffd}' } else { character };
    let mut quoted: String = text.chars().take(LONGEST).map(visible).collect();
    if text.chars().nth(LONGEST).is_some() {
        quoted.push('…');
    }
    quoted
}
