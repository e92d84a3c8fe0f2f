//! Building a program by taps, with no keyboard. Each tap is one edit at the cursor's line.
//!
//! A block arrives with its `END` and leaves with it, so taps never unbalance a program.

use serde::Deserialize;

use super::insertion::{Insertion, insertion, line_end, line_start};
use super::keywords::{Dialect, Keyword};
use super::lexer::Kind;
use super::vocabulary::Vocabulary;
use crate::board::Span;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tap {
    /// Adds a line: a statement, the head of a block, `ELSE`, or the head of a procedure.
    Add(String),
    /// Changes the line's number by this much.
    Count(i32),
    /// Moves the cursor down a line or, if this is negative, up.
    Line(i32),
    Remove,
}

/// `span` becomes `text`. In the new program, `selection` is selected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub span: Span,
    pub text: String,
    pub selection: Span,
}

/// The bytes at which a block's words start.
struct Block {
    keyword: Keyword,
    head: usize,
    otherwise: Option<usize>,
    end: usize,
}

/// A program, and the cursor in it.
pub struct Builder<'a> {
    source: &'a str,
    /// `None` until the cursor has been placed, which counts as being after the last command.
    cursor: Option<usize>,
    vocabulary: Vocabulary,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a str, cursor: Option<usize>, dialect: Dialect) -> Self {
        Self { source, cursor, vocabulary: Vocabulary::of(source, dialect) }
    }

    /// What `tap` does, if anything.
    pub fn change(&self, tap: &Tap) -> Option<Change> {
        match *tap {
            Tap::Add(ref line) => self.add(line),
            Tap::Count(by) => {
                let (span, number, of) = self.number()?;
                let number = i64::from(number) + i64::from(by);
                let text = match of {
                    Some(Keyword::Jump | Keyword::Ask(_)) => number.rem_euclid(8),
                    Some(Keyword::Walk(_) | Keyword::Repeat) => number.max(1),
                    _ => number.max(0),
                }
                .to_string();
                Some(Change { selection: span.start..span.start + text.len(), span, text })
            }
            Tap::Line(by) => self.moved(by),
            Tap::Remove => self.remove(),
        }
    }

    /// The last number on the cursor's line, and the keyword that it follows.
    pub fn number(&self) -> Option<(Span, u32, Option<Keyword>)> {
        let (line, mut before, mut found) = (self.line(), None, None);
        for (at, (token, keyword)) in self.vocabulary.tokens(&self.source[line.clone()]).enumerate()
        {
            match token.kind {
                // It is a square's row, or the line's own number.
                Kind::Number(_) if at == 0 || before == Some(Keyword::Reach) => {}
                Kind::Number(number) => {
                    let span = line.start + token.span.start..line.start + token.span.end;
                    found = Some((span, number, before));
                }
                _ => before = keyword.or(before),
            }
        }
        found
    }

    /// Each procedure's name, and the names of its parameters.
    pub fn procedures(&self) -> Vec<(&'a str, Vec<&'a str>)> {
        self.blocks().iter().filter_map(|block| self.signature(block)).collect()
    }

    fn signature(&self, block: &Block) -> Option<(&'a str, Vec<&'a str>)> {
        let (name, rest) = self.name(block, Keyword::Procedure)?;
        let list = rest.trim_start().strip_prefix('(').and_then(|it| it.split(')').next());
        let parameters = list.unwrap_or("").split(',').map(str::trim);
        Some((name, parameters.filter(|it| !it.is_empty()).collect()))
    }

    /// The parameters of the procedure round the cursor, and whatever has been set before it.
    pub fn variables(&self) -> Vec<&'a str> {
        let mut names = self.around().find_map(|it| self.signature(&it)).unwrap_or_default().1;
        let head = &self.source[..self.line().end];
        for (token, keyword) in self.vocabulary.tokens(head) {
            let name = &head[token.span.clone()];
            let is_set = head[token.span.end..].trim_start().starts_with(":=");
            if token.starts_line && keyword.is_none() && is_set && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The variables of the `FOR` loops round the cursor.
    pub fn counters(&self) -> Vec<&'a str> {
        self.around().filter_map(|block| Some(self.name(&block, Keyword::For)?.0)).collect()
    }

    fn at(&self) -> usize {
        self.cursor
            .unwrap_or_else(|| insertion(self.source, None, self.vocabulary.dialect).span.start)
    }

    fn line(&self) -> Span {
        let at = self.at();
        line_start(self.source, at)..line_end(self.source, at)
    }

    /// The blocks that have an `END`, each before the one round it.
    fn blocks(&self) -> Vec<Block> {
        let (mut open, mut closed, mut before) = (Vec::<Block>::new(), Vec::new(), None);
        for (token, keyword) in
            self.vocabulary.tokens(self.source).filter(|it| !it.0.kind.is_comment())
        {
            let at = token.span.start;
            match keyword {
                Some(Keyword::If) if before == Some(Keyword::Else) && !token.starts_line => {}
                Some(keyword) if keyword.opens_block() => {
                    open.push(Block { keyword, head: at, otherwise: None, end: at });
                }
                Some(Keyword::Else) => {
                    open.last_mut().into_iter().for_each(|it| it.otherwise = Some(at))
                }
                Some(Keyword::End) => closed.extend(open.pop().map(|it| Block { end: at, ..it })),
                _ => {}
            }
            before = keyword;
        }
        closed
    }

    /// The blocks that a new line would be in, from the innermost.
    fn around(&self) -> impl Iterator<Item = Block> {
        let at = self.line().end;
        self.blocks().into_iter().filter(move |block| block.head < at && at < block.end)
    }

    /// The name after the word of a block that `keyword` starts, and the text after that name.
    fn name(&self, block: &Block, keyword: Keyword) -> Option<(&'a str, &'a str)> {
        let text = &self.source[block.head..];
        let (name, _) = self.vocabulary.tokens(text).nth(1)?;
        (block.keyword == keyword && name.kind == Kind::Name)
            .then(|| (&text[name.span.clone()], &text[name.span.end..]))
    }

    fn blanks_before(&self, at: usize) -> &'a str {
        let line = &self.source[line_start(self.source, at)..at];
        &line[..line.len() - line.trim_start().len()]
    }

    fn add(&self, line: &str) -> Option<Change> {
        // A program with no words yet takes its language from the line.
        let vocabulary =
            Vocabulary::of(&[self.source, "\n", line].concat(), self.vocabulary.dialect);
        let (word, keyword) = vocabulary.tokens(line).next()?;
        let end = vocabulary.lexicon.word("END");
        let (span, before, after) = match keyword {
            Some(Keyword::Procedure) => {
                let main = self.blocks().into_iter().find(|it| it.keyword == Keyword::Begin);
                let at = main.map_or(0, |main| line_start(self.source, main.head));
                (at..at, String::new(), format!("\n{end};\n\n"))
            }
            Some(Keyword::Else) => {
                let is_open = |it: &Block| it.keyword == Keyword::If && it.otherwise.is_none();
                let end = self.around().find(is_open)?.end;
                (end..end, String::new(), ["\n", self.blanks_before(end)].concat())
            }
            _ => {
                let Insertion { span, before, after } =
                    insertion(self.source, self.cursor, self.vocabulary.dialect);
                let blanks = before.strip_prefix('\n').unwrap_or(self.blanks_before(span.start));
                let closing = ["\n", blanks, end, ";"].concat();
                let is_block = keyword.is_some_and(Keyword::opens_block);
                (span, before, [if is_block { &closing } else { "" }, after].concat())
            }
        };
        // A move's or a loop's argument is selected, so that typing replaces it.
        let argument = match (keyword, line.trim_end_matches(';').split(' ').nth(1)) {
            (
                Some(Keyword::Walk(_) | Keyword::Reach | Keyword::Jump | Keyword::Repeat),
                Some(argument),
            ) => word.span.end + 1..word.span.end + 1 + argument.len(),
            _ => line.len()..line.len(),
        };
        let start = span.start + before.len();
        let selection = start + argument.start..start + argument.end;
        Some(Change { span, text: [&before, line, &after].concat(), selection })
    }

    fn moved(&self, by: i32) -> Option<Change> {
        let line = self.line();
        let at = match by {
            ..0 => line.start.checked_sub(1)?,
            _ => line_end(self.source, Some(line.end + 1).filter(|&at| at < self.source.len())?),
        };
        Some(Change { span: at..at, text: String::new(), selection: at..at })
    }

    /// Takes out the cursor's line, or the whole block or `ELSE` part that it starts. From an `END`
    /// the cursor only goes into the block, so that one tap too many loses no more than a line.
    fn remove(&self) -> Option<Change> {
        let (mut lines, blocks) = (self.line(), self.blocks());
        if let Some(block) = blocks.iter().rfind(|block| lines.contains(&block.head)) {
            if block.keyword == Keyword::Begin {
                return None;
            }
            lines.end = line_end(self.source, block.end);
        } else if blocks.iter().any(|block| lines.contains(&block.end)) {
            return self.moved(-1);
        } else if let Some(block) =
            blocks.iter().find(|it| it.otherwise.is_some_and(|at| lines.contains(&at)))
        {
            lines.end = line_start(self.source, block.end) - 1;
        }
        if blocks.iter().any(|it| lines.contains(&it.head) != lines.contains(&it.end)) {
            return None;
        }
        let (span, at) = match lines.start.checked_sub(1) {
            Some(before) => (before..lines.end, before),
            None => (0..self.source.len().min(lines.end + 1), 0),
        };
        Some(Change { span, text: String::new(), selection: at..at })
    }
}

#[cfg(test)]
mod tests;
