//! The tests that every puzzle gets. `tests/puzzles.rs` runs them for the three in this workspace.

mod forms;
mod generators;
mod golden;
mod mistakes;
mod robustness;
mod suite;

use std::process::ExitCode;

pub use grid_fixtures::{Binary, Output, Running, deadline, files as fixtures};
use grid_judge::Puzzle;
use libtest_mimic::Trial;

/// Runs both the golden tests and the [`trials`] of `P`, given the path of its binary and its
/// `rules` as a function.
pub fn run<P: Puzzle>(binary: &'static str, rules: fn(&P::Instance) -> String) -> ExitCode {
    let mut all = grid_fixtures::golden::trials(P::NAME, Binary(binary), rules);
    all.extend(trials::<P>(Binary(binary), rules));
    grid_fixtures::golden::run(all)
}

/// The tests of `P` that need the judge: of its traces, input forms, generators and fixed suite.
pub fn trials<P: Puzzle>(binary: Binary, rules: fn(&P::Instance) -> String) -> Vec<Trial> {
    let trials = [
        golden::traces(P::NAME, binary),
        golden::seeds::<P>(binary),
        forms::trials::<P>(),
        robustness::trials::<P>(rules),
        generators::trials::<P>(binary),
        mistakes::trials::<P>(binary),
        suite::trials::<P>(rules),
    ];
    trials.into_iter().flatten().map(|trial| trial.with_kind(P::NAME)).collect()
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
