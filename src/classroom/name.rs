//! Pupils' names: which are the same, how they sort, and what shows of them.
//!
//! Two names are the same when they differ only in case, in spacing, in characters that cannot be
//! seen, or in how a keyboard spells a letter: `é` as one character or as two. An accent makes
//! another name, but counts in sorting only between names that are otherwise alike.

use crate::board::{capitals, fold, small_letters};

/// What stands for a name with nothing to see, in any language.
const STAND_IN: &str = "???";
/// A short code can unpack to a name of megabytes, so only this many characters count.
const LONGEST: usize = 200;
/// The letters of the Slavic alphabets in their common order, which is not Unicode's.
const CYRILLIC: &str = "абвгґдђеєжзѕиійјклљмнњопрстћуфхцчџшщъыьэюя";

/// A text that is equal for names that are the same, and empty for a name with nothing to see.
pub fn name_key(name: &str) -> String {
    let seen: String = name.chars().take(LONGEST).filter_map(as_seen).collect();
    // By way of the capitals, `ß` meets `ss`, and `ς` meets `σ`.
    let small = small_letters(&capitals(&small_letters(&decomposed(&seen))));
    // The Turkish `İ` leaves its dot behind.
    small.replace("i\u{307}", "i").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What to sort by, given a name's `key`. Where this is equal, the key itself decides.
pub fn sort_key(key: &str) -> String {
    let mut letters = String::new();
    for letter in key.replace("и\u{306}", "й").chars() {
        match letter {
            '\u{300}'..='\u{36f}' => {}
            'æ' => letters.push_str("ae"),
            'œ' => letters.push_str("oe"),
            'đ' | 'ð' => letters.push('d'),
            'ħ' => letters.push('h'),
            'ł' => letters.push('l'),
            'ø' => letters.push('o'),
            _ => {
                let place = CYRILLIC.chars().position(|other| other == letter);
                letters.push(place.and_then(|place| ('а'..).nth(place)).unwrap_or(letter));
            }
        }
    }
    letters
}

/// The name as a table shows it: never blank, and never endless.
pub fn shown_name(name: &str) -> String {
    if name_key(name).is_empty() { STAND_IN.into() } else { name.chars().take(LONGEST).collect() }
}

/// What a reader takes `character` for, or `None` if it leaves no trace.
fn as_seen(character: char) -> Option<char> {
    match character {
        // Hangul's fillers, and the blanks of Braille and of music, are as wide as a space.
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' | '\u{1d159}' => Some(' '),
        _ if character.is_whitespace() => Some(' '),
        _ if character.is_control() => None,
        // Unicode's default ignorable characters, beyond those that `fold` drops.
        '\u{34f}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' => None,
        '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' => None,
        '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}' => None,
        // A tablet curls the apostrophe of O'Brien, and may lengthen a hyphen.
        '\u{2010}'..='\u{201f}' => fold(character),
        // A Cyrillic letter stays itself, though it looks like a Latin one.
        _ => fold(character).map(|_| character),
    }
}

/// Unicode's form NFKD. The browser has the tables, which are too heavy to download again.
#[cfg(target_arch = "wasm32")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

/// Unicode's form NFKD.
#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}
