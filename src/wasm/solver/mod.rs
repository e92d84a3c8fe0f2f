//! What the worker calls. Any of it may take long.

mod budget;
mod classroom;
mod experiments;
mod library;
mod mending;
mod puzzles;
mod texts;
