//! The command line that grid puzzle solvers share: solve, check, trace, generate, judge, shrink.
//!
//! A puzzle implements [`Puzzle`], and its binary calls [`main`]. This crate knows no puzzle: it
//! turns the puzzle's types into text, [`frame`]s and [`Sighting`]s at once, so that everything
//! behind [`main`] is ordinary, non-generic code.

mod case;
mod cli;
mod diagnose;
mod dice;
mod erased;
mod files;
pub mod frame;
mod judge;
mod minimise;
mod plan;
mod puzzle;
mod reshape;
pub mod shrink;
mod style;
mod terminal;
mod trace;

pub use dice::Dice;
pub use puzzle::{Ending, Mistake, Puzzle, Sighting, Situation};
pub use reshape::Reshape;
pub use style::{Scale, SizeOption, Sizes, Style};

/// Runs the command line for `P`.
///
/// The status is 0 for success, 1 when `check` or `judge` says no, 2 for bad usage or input, and
/// 130 when the judge is interrupted before it has a verdict.
pub fn main<P: Puzzle>() -> std::process::ExitCode {
    cli::main(&erased::Erased::<P>::new())
}
