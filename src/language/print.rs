//! A tree as text, in the manual's own layout. Reading that text gives the same tree.

use super::syntax::Keyword;
use super::tree::{Call, Expression, ExpressionKind, Level, Statement, StatementKind, Tree};
use crate::board::{Size, Spelling};

/// The text of `tree`, for a board of `size`.
pub fn print(tree: &Tree, size: Size) -> String {
    let mut printer = Printer { text: String::new(), depth: 0, size };
    for procedure in &tree.procedures {
        let names: Vec<_> = procedure.parameters.iter().map(|name| name.text.as_str()).collect();
        let head = format!("PROCEDURE {}({})", procedure.name.text, names.join(", "));
        printer.block(&head, &procedure.body);
        printer.line("END;\n");
    }
    printer.block("BEGIN", &tree.main.body);
    printer.line("END");
    printer.text
}

struct Printer {
    text: String,
    depth: usize,
    size: Size,
}

impl Printer {
    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n("  ", self.depth).chain([line, "\n"]));
    }

    fn block(&mut self, head: &str, body: &[Statement]) {
        self.line(head);
        self.depth += 1;
        for statement in body {
            let last_line = self.statement(statement);
            self.line(&(last_line + ";"));
        }
        self.depth -= 1;
    }

    /// Prints all but the statement's last line, and gives that.
    fn statement(&mut self, statement: &Statement) -> String {
        use StatementKind::*;
        match &statement.kind {
            Walk(direction, count) => return format!("{} {}", direction.word(), whole(count)),
            Reach(square) => {
                return format!("REACH {}", Spelling::chess(self.size).square(*square));
            }
            Jump(way) => return format!("JUMP {}", whole(way)),
            Back => return "BACK".into(),
            Set(name, value) => return format!("{} := {}", name.text, whole(value)),
            Call(called) => return call(called),
            Return(None) => return "RETURN".into(),
            Return(Some(value)) => return format!("RETURN {}", whole(value)),
            Print(value) => return format!("PRINT {}", whole(value)),
            Repeat(count, body) => self.block(&format!("REPEAT {} TIMES", whole(count)), body),
            While(test, body) => self.block(&format!("WHILE {} DO", whole(test)), body),
            For(name, ends, body) => {
                let (first, last) = (whole(&ends[0]), whole(&ends[1]));
                self.block(&format!("FOR {} := {first} TO {last} DO", name.text), body);
            }
            If(arms, otherwise) => {
                for (index, arm) in arms.iter().enumerate() {
                    let word = if index == 0 { "IF" } else { "ELSE IF" };
                    self.block(&format!("{word} {} THEN", whole(&arm.test)), &arm.body);
                }
                if !otherwise.is_empty() {
                    self.block("ELSE", otherwise);
                }
            }
        }
        "END".into()
    }
}

fn call(Call { name, arguments }: &Call) -> String {
    format!("{}({})", name.text, arguments.iter().map(whole).collect::<Vec<_>>().join(", "))
}

fn whole(expression: &Expression) -> String {
    operand(expression, |_| true)
}

/// The expression, in brackets unless an operator of its level `may_stand` without them.
fn operand(expression: &Expression, may_stand: impl Fn(Level) -> bool) -> String {
    use ExpressionKind::*;
    let (text, level) = match &expression.kind {
        Number(number) => return number.to_string(),
        Truth(truth) => return Keyword::Truth(*truth).text().into(),
        Name(name) => return name.text.clone(),
        Call(called) => return call(called),
        Fact(fact) => return Keyword::Fact(*fact).text().into(),
        Ask(question, way) => return format!("{}({})", Keyword::Ask(*question).text(), whole(way)),
        Way(direction) => return direction.word().into(),
        Random(bound) => return format!("RANDOM({})", whole(bound)),
        Broken => return "?".into(),
        Not(test) => (format!("NOT {}", inner(test, Level::Not, true)), Level::Not),
        Minus(value) => (format!("-{}", inner(value, Level::Minus, true)), Level::Minus),
        Chain(first, rest) => {
            let level = rest.first().map_or(Level::Minus, |(operator, _)| operator.level());
            let mut text = inner(first, level, false);
            for (operator, next) in rest {
                text += &format!(" {} {}", operator.text(), inner(next, level, false));
            }
            (text, level)
        }
    };
    if may_stand(level) { text } else { format!("({text})") }
}

/// An operand of an operator of `level`. Only a prefix may be followed by its like.
fn inner(expression: &Expression, level: Level, is_prefix: bool) -> String {
    operand(expression, |own| own > level || own == level && is_prefix)
}
