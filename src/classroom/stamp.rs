//! The e-mail address and the time that a form has put in the same row as a hand-in.

use std::borrow::Cow;

use crate::board::Span;

/// A row is looked through for this many bytes on either side of its code.
const NEARBY: usize = 2000;

/// As the form wrote them. Each is empty if the row has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub email: String,
    pub time: String,
}

/// Follows the rows of a text, in which a quoted cell may hold line ends.
pub struct Rows<'a> {
    text: &'a str,
    /// Where the last code ended, where its row began, and whether it was inside quotes.
    at: usize,
    start: usize,
    is_quoted: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, start: 0, is_quoted: false }
    }

    /// Goes on to the code at `span`, which comes after every earlier one.
    pub fn reach(&mut self, span: &Span) {
        // A stray quotation mark must not join two codes' rows.
        let mut is_new = self.at == 0;
        for (offset, byte) in self.text[self.at..span.start].bytes().enumerate() {
            self.is_quoted ^= byte == b'"';
            if matches!(byte, b'\n' | b'\r') && (!self.is_quoted || !is_new) {
                (self.start, is_new) = (self.at + offset + 1, true);
            }
        }
        self.at = span.end;
    }

    /// The stamp of the code at `span`, which has just been reached.
    pub fn stamp(&self, span: &Span) -> Stamp {
        let from = self.text.ceil_char_boundary(span.start.saturating_sub(NEARBY)).max(self.start);
        let after = &self.text[span.end..self.text.floor_char_boundary(span.end + NEARBY)];
        let sides = [&self.text[from..span.start], after.split(['\n', '\r']).next().unwrap_or("")];
        let find =
            |what: fn(&str) -> Option<&str>| sides.into_iter().find_map(what).unwrap_or("").into();
        Stamp { email: find(email_in), time: find(time_in) }
    }
}

fn email_in(text: &str) -> Option<&str> {
    let words = text.split(|it: char| it.is_whitespace() || ",;:\"<>()[]|".contains(it));
    words.map(|word| word.trim_end_matches('.')).find(|word| {
        word.split_once('@').is_some_and(|(user, host)| {
            !user.is_empty() && host.contains('.') && !host.contains('@') && !word.contains('/')
        })
    })
}

/// The last date with a time of day after it. Microsoft Forms gives the start before the end.
fn time_in(text: &str) -> Option<&str> {
    let mut starts = text.char_indices().rev().filter(|&(at, first)| {
        first.is_ascii_digit() && !text[..at].ends_with(|it: char| it.is_ascii_digit())
    });
    starts.find_map(|(at, _)| {
        let mut rest = &text[at..];
        for separators in ["/.-", "/.-", " T,.г", ":"] {
            rest = after_number(rest)?.strip_prefix(|it| separators.contains(it))?;
            rest = rest.trim_start_matches([' ', 'г', '.']);
        }
        rest = after_number(rest)?;
        rest = rest.strip_prefix(':').and_then(after_number).unwrap_or(rest);
        Some(&text[at..text.len() - after_half_of_day(rest).unwrap_or(rest).len()])
    })
}

/// What follows `PM`, Spanish `p. m.` or Arabic `م`, or their like for the morning.
fn after_half_of_day(text: &str) -> Option<&str> {
    const GAPS: [char; 4] = [' ', '\u{a0}', '\u{202f}', '.'];
    let text = text.trim_start_matches(GAPS);
    let latin = || {
        let second = text.strip_prefix(['a', 'p', 'A', 'P'])?.trim_start_matches(GAPS);
        second.strip_prefix(['m', 'M'])
    };
    let rest = text.strip_prefix(['ص', 'م']).or_else(latin)?;
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    (!rest.starts_with(|next: char| next.is_alphanumeric() || next == '@')).then_some(rest)
}

fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    (1..=4).contains(&(text.len() - rest.len())).then_some(rest)
}

/// The text with each link as it was before a school's mail filter rewrote it.
///
/// Proofpoint's version 2 writes `%XX` as `-XX`, and `/` as `_`.
pub fn unfiltered(text: &str) -> Cow<'_, str> {
    let mut parts = text.split("proofpoint.com/v2/url?u=");
    let first = parts.next().unwrap_or_default();
    parts.fold(Cow::Borrowed(first), |whole, part| {
        let end = part.find(|it: char| it == '&' || it.is_whitespace()).unwrap_or(part.len());
        let link = part[..end].replace('_', "/").replace('-', "%");
        whole
            + Cow::Owned(link.replace("%23", "#").replace("%2D", "-").replace("%5F", "_"))
            + &part[end..]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamps(text: &str) -> Vec<String> {
        let mut rows = Rows::new(text);
        let stamp = |(at, code): (usize, &str)| {
            rows.reach(&(at..at + code.len()));
            rows.stamp(&(at..at + code.len()))
        };
        text.match_indices("CODE")
            .map(stamp)
            .map(|it| format!("{}|{}", it.email, it.time))
            .collect()
    }

    #[test]
    fn each_code_gets_the_address_and_the_time_of_its_own_row() {
        let google = "\"Timestamp\",\"Username\"\n\"2027/01/05 9:03:07 PM EET\",\"owl@example.org\",\"Here:\nCODE\"\n\
            \"2027/01/06 8:00:00 AM EET\",\"lost@example.org\",\"I forgot\"\r\n\"\",\"\",\"CODE\"";
        assert_eq!(stamps(google), ["owl@example.org|2027/01/05 9:03:07 PM", "|"]);
        let sheet = "1\t2027-01-05 10:00:00\t2027-01-05 10:41:30\tCODE\to'wl@example.org\n2\t6.1.2027 г. 9:15\tCODE";
        assert_eq!(stamps(sheet), ["o'wl@example.org|2027-01-05 10:41:30", "|6.1.2027 г. 9:15"]);
        assert_eq!(
            stamps("a@example.org 5\" CODE\nhttps://me@example.org/#CODE"),
            ["a@example.org|", "|"]
        );
    }

    #[test]
    fn the_half_of_the_day_is_kept_in_each_language_and_is_no_part_of_a_name() {
        for half in ["pm", " p. m.", "\u{a0}a.\u{a0}m.", " م"] {
            let time = format!("5/1/2027 9:03{half}");
            assert_eq!(stamps(&format!("{time} CET,CODE")), [format!("|{time}")]);
        }
        for name in ["\tam", " amy", " محمد"] {
            assert_eq!(stamps(&format!("5/1/2027 13:03{name} CODE")), ["|5/1/2027 13:03"]);
        }
    }

    #[test]
    fn a_filtered_link_is_as_it_was_sent() {
        let mail =
            "see urldefense.proofpoint.com/v2/url?u=example.org_b_-23handin1-2D9-2Da-5Fb&d=x-y";
        assert_eq!(unfiltered(mail), "see urldefense.example.org/b/#handin1-9-a_b&d=x-y");
    }
}
