//! Tests of the `boardwalk` command, run as a process.

mod archives;
mod classroom;
mod examples;
mod input;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod marking;
mod programs;
mod promises;
mod read_back;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
