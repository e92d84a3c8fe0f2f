//! What running a program has in common for both pieces.

use std::io::{self, Write};

use boardwalk::Describe;
use boardwalk::board::Spelling;
use boardwalk::language::{DEFAULT_STEPS, Halt};
use clap::Args;

use crate::console::{Console, Out};

/// The calls that are listed under a stop.
const MOST_CALLS: usize = 10;

#[derive(Args)]
pub struct Seed {
    /// The seed of RANDOM
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u32,
}

#[derive(Args)]
pub struct Steps {
    /// Give up after this many steps, with the answer unknown
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STEPS)]
    pub steps: u64,
}

pub fn write_printed(printed: &[String], out: &mut Out) -> io::Result<()> {
    printed.iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// Says why a run has stopped, and which calls led there.
pub fn remark_on_stop(summary: &str, halt: Option<&Halt>, console: &Console) {
    console.remark(summary);
    let Some(Halt { calls, depth, .. }) = halt else { return };
    for call in calls.iter().take(MOST_CALLS) {
        console.remark(call.describe(Spelling::default()));
    }
    if *depth > MOST_CALLS {
        console.remark(format_args!("Calls in progress, in all: {depth}."));
    }
}
