//! A document as the code that follows `#` in a link.
//!
//! A code is `{kind}{version}-{length}-{packed}{checksum}`. The length counts everything after the
//! second dash, so a reader knows where the code ends however it is wrapped, and whether it is cut.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::annotated::StoredWork;
use super::stored::{Stored, first_word};
use super::{Assignment, Document, HandIn, LinkError, Task};

/// The most bytes that a code may unpack to.
const MAX_UNPACKED: usize = 8 << 20;
/// Forms and chat programs can be trusted with links under 2,000 characters, and the address before
/// the code takes up to 100.
const SHORT_CODE: usize = 1900;
const CHECKSUM_DIGITS: usize = 8;
const DEFLATE_LEVEL: u8 = 6;

/// The code for `document`. A link is any base address, `#`, and this.
///
/// A link never holds a teacher's own answer to a program task; only the teacher's file does.
/// A hand-in whose link would reach 2,000 characters leaves out its assignment's instructions
/// and written hints.
///
/// ```
/// use boardwalk::{Board, Document, KnightPuzzle, Puzzle, Size, Square};
///
/// let knight = KnightPuzzle::new(Board::open(Size::CHESS), Square::new(0, 0));
/// let document = Document::Puzzle(Puzzle::Knight(knight));
/// let link = format!("https://example.org/#{}", boardwalk::document_code(&document)?);
/// assert_eq!(boardwalk::open_document(&link)?, document);
/// # Ok::<(), boardwalk::LinkError>(())
/// ```
pub fn code(document: &Document) -> Result<String, LinkError> {
    let whole = pack(document);
    match document {
        Document::HandIn(hand_in) if !whole.as_ref().is_ok_and(|code| code.len() < SHORT_CODE) => {
            let mut brief = hand_in.clone();
            brief.assignment.forget_words();
            pack(&Document::HandIn(brief))
        }
        _ => whole,
    }
}

/// The code for all of `document`, if a link may hold that much.
pub(super) fn pack(document: &Document) -> Result<String, LinkError> {
    document.validate()?;
    let mut document = document.clone().for_pupils();
    if let Document::HandIn(hand_in) = &mut document {
        hand_in.asides.iter_mut().for_each(|aside| aside.draft = None);
    }
    let (word, version) = (first_word(&document), document.version());
    let bytes = Stored::from(document).to_bytes();
    if bytes.len() > MAX_UNPACKED {
        return Err(LinkError::LinkTooLarge { limit: MAX_UNPACKED });
    }
    Ok(seal((word, version), &bytes, DEFLATE_LEVEL))
}

/// The code in which a browser saves `document`: all of it, at any size.
///
/// It is made while the page may be closing, so a larger document is compressed less.
pub fn saved_code(document: &Document) -> Result<String, LinkError> {
    document.validate()?;
    let bytes = Stored::from(document.clone()).to_bytes();
    let level = match bytes.len() >> 10 {
        ..32 => DEFLATE_LEVEL,
        32..256 => 1,
        _ => 0,
    };
    Ok(seal((first_word(document), document.version()), &bytes, level))
}

/// The document in a code that this browser saved, which no limit on links applies to.
pub fn open_saved(code: &str) -> Result<Document, LinkError> {
    match code.splitn(3, '-').nth(2) {
        Some(body) if is_sealed(code) => unpack_within(body, MAX_UNPACKED.max(body.len())),
        _ => Err(LinkError::CodeAltered),
    }
}

/// A hand-in's attempts alone, for a school's system that knows the rest and has little room.
pub fn pack_work(hand_in: HandIn) -> String {
    let work = StoredWork::new(hand_in.attempts, hand_in.asides);
    let bytes = postcard::to_allocvec(&work).expect("every list here knows its length");
    seal(("work", 2), &bytes, DEFLATE_LEVEL)
}

/// The `blank` hand-in, with the work that [`pack_work`] has put in `code`.
pub fn unpack_work(blank: HandIn, code: &str) -> Result<HandIn, LinkError> {
    let body = code.splitn(3, '-').nth(2).filter(|_| is_sealed(code));
    let bytes = inflate(body.ok_or(LinkError::CodeAltered)?, MAX_UNPACKED)?;
    let work: StoredWork = postcard::from_bytes(&bytes).map_err(|_| LinkError::CodeAltered)?;
    let hand_in = work.into_hand_in(blank.name, blank.assignment);
    hand_in.validate().map(|()| hand_in)
}

fn seal((word, version): (&str, u32), bytes: &[u8], level: u8) -> String {
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec(bytes, level));
    let length = packed.len() + CHECKSUM_DIGITS;
    let code = format!("{word}{version}-{length}-{packed}");
    format!("{code}{}", checksum(code.as_bytes()))
}

/// The document in a sealed code, given the part after the second dash.
pub(super) fn unpack(body: &str) -> Result<Document, LinkError> {
    unpack_within(body, MAX_UNPACKED)
}

fn unpack_within(body: &str, limit: usize) -> Result<Document, LinkError> {
    Stored::from_bytes(&inflate(body, limit)?).ok_or(LinkError::CodeAltered)?.try_into()
}

fn inflate(body: &str, limit: usize) -> Result<Vec<u8>, LinkError> {
    let (packed, _) = split_checksum(body).ok_or(LinkError::CodeAltered)?;
    let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| LinkError::CodeAltered)?;
    decompress_to_vec_with_limit(&packed, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::LinkTooLarge { limit },
        _ => LinkError::CodeAltered,
    })
}

/// Whether `code` ends in the checksum of all that comes before.
pub(super) fn is_sealed(code: &str) -> bool {
    split_checksum(code)
        .is_some_and(|(rest, digits)| !rest.is_empty() && checksum(rest.as_bytes()) == digits)
}

/// Whether `code` ends in something that could be a checksum, right or wrong.
pub(super) fn ends_in_checksum(code: &str) -> bool {
    split_checksum(code).is_some_and(|(_, digits)| digits.bytes().all(|at| at.is_ascii_hexdigit()))
}

fn split_checksum(code: &str) -> Option<(&str, &str)> {
    code.split_at_checked(code.len().checked_sub(CHECKSUM_DIGITS)?)
}

impl Assignment {
    /// A fingerprint of the title, the puzzles, the goals and the questions' choices and answers.
    /// It is the same in every release.
    ///
    /// Instructions, hints, the solver and own programs do not count, so a teacher can change
    /// them without losing the hand-ins.
    pub fn id(&self) -> String {
        let bare = |task: &Task| Task {
            hints: false,
            question: task.asked().cloned(),
            ..Task::new(task.puzzle.clone(), task.goal)
        };
        let bare = Self::new(self.title.as_str(), self.tasks.iter().map(bare).collect());
        checksum(&Stored::from(Document::Assignment(bare.for_pupils())).to_bytes())
    }
}

/// The CRC-32 of zip and PNG, in hexadecimal.
fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crate::board::crc32(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size, Square};
    use crate::{KingPuzzle, Puzzle};

    fn king(lines: usize) -> Document {
        let program = "FORWARD 1;\n".repeat(lines);
        let king = KingPuzzle::new(Board::open(Size::CHESS), Square::new(7, 0), program);
        Document::Puzzle(Puzzle::King(king))
    }

    #[test]
    fn a_saved_code_holds_a_document_of_any_size() {
        assert!(code(&king(1_000_000)).is_err());
        for document in [1, 10_000, 1_000_000].map(king) {
            assert!(open_saved(&saved_code(&document).unwrap()) == Ok(document));
        }
    }

    #[test]
    fn a_small_puzzle_is_saved_as_its_link() {
        assert_eq!(saved_code(&king(3)), code(&king(3)));
    }

    #[test]
    fn a_damaged_saved_code_is_refused() {
        let damaged = saved_code(&king(3)).unwrap().replacen("king", "kong", 1);
        assert_eq!(open_saved(&damaged), Err(LinkError::CodeAltered));
    }
}
