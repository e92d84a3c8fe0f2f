//! What the page calls on its own thread. All of it is quick.

mod canvas;
mod debugger;
mod saving;
mod stage;
mod tasks;
mod typing;
mod watched;
