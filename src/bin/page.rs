//! The page's half of the wasm. All that it exports is in the library's `wasm` module.

use boardwalk as _;

fn main() {}
