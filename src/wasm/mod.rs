//! What the page and its worker call. It converts values and errors, and holds no rules.
//!
//! The crate is built twice. With the feature `page` it edits and draws, and is small enough to
//! load at once. With `solver` it holds every search, and loads when the first one is asked for.

#[cfg(feature = "page")]
mod page;
mod shared;
#[cfg(feature = "solver")]
mod solver;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Notation, Size, Spelling};
use crate::game::{self, Defect, Programmed};
use crate::list::Puzzle;
use crate::message::Spelled;

/// A call's value, or what it throws: a [`Refusal`], and an `Error` for a bug.
type Reply<T> = Result<T, JsValue>;

/// Why the core does not take its input.
#[derive(Serialize, Tsify)]
struct Refusal {
    message: Spelled,
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl Serialize) -> Reply<JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

fn give<T: Tsify + Serialize>(value: &T) -> Reply<Ts<T>> {
    to_js(value).map(Ts::new_unchecked)
}

fn take<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Reply<T> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

fn spelling(size: Size, notation: &Ts<Notation>) -> Reply<Spelling> {
    Ok(Spelling::new(size, take(notation)?))
}

fn programmed(puzzle: &Puzzle) -> Reply<&dyn Programmed> {
    puzzle.programmed().ok_or_else(|| refuse(Defect::NoSuchGame))
}

fn throw(reason: impl Into<game::Refusal>, spelling: Spelling) -> JsValue {
    to_js(&Refusal { message: reason.into().0.spelled(spelling) }).unwrap_or_else(|error| error)
}

/// Throws an error that names its own squares, or none.
fn refuse(reason: impl Into<game::Refusal>) -> JsValue {
    throw(reason, Spelling::default())
}
