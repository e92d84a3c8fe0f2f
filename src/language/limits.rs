//! The limits on a program and on its run. None is a time, so a verdict is the same everywhere.

/// Statements and procedures in a program, and commands in a run that is written out.
pub const COMMANDS: usize = 1_000_000;
/// Blocks and brackets inside one another. It also bounds the native stack of whatever walks a tree.
pub const NESTING: usize = 200;
/// Calls in progress.
pub const CALLS: usize = 100_000;
/// The values that those calls hold between them, at 16 bytes each.
pub const VALUES: usize = 8_000_000;
/// Steps in a run, unless the caller says otherwise.
pub const STEPS: u64 = 2_000_000_000;
/// Steps on each board of a task.
pub const TASK_STEPS: u64 = 10_000_000;
/// Printed lines.
pub const LINES: u32 = 100_000;
/// Moves of a piece that keeps them all.
pub const MOVES: u32 = 20_000_000;
