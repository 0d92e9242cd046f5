//! The tests that every puzzle gets. A leaf's `tests/suite.rs` calls [`run`].

#![expect(clippy::missing_panics_doc, reason = "a panic is how a test fails")]

mod binary;
pub mod fixtures;
mod forms;
mod generators;
mod golden;
mod mistakes;
mod robustness;
mod suite;

use std::process::ExitCode;

use grid_judge::Puzzle;
use libtest_mimic::{Arguments, Trial};

pub use crate::binary::{Binary, Output};

/// Runs the suite for `P`, given the path of its binary and its `rules` as a function.
pub fn run<P: Puzzle>(binary: &'static str, rules: fn(&P::Instance) -> String) -> ExitCode {
    let binary = Binary(binary);
    let trials = [
        golden::answers::<P>(binary, rules),
        golden::refusals(P::NAME, binary),
        golden::traces(P::NAME, binary),
        golden::seeds::<P>(binary),
        forms::trials::<P>(),
        robustness::trials::<P>(rules),
        generators::trials::<P>(binary),
        mistakes::trials::<P>(binary),
        suite::trials::<P>(rules),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}

fn trial(name: impl Into<String>, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn parse<P: Puzzle>(bytes: impl AsRef<[u8]>) -> P::Instance {
    grid_core::text::parse(bytes.as_ref())
        .unwrap_or_else(|error| panic!("{}", error.report("input")))
}

fn solve<P: Puzzle>(instance: &P::Instance) -> String {
    P::solve(instance, u64::MAX).unwrap()
}
