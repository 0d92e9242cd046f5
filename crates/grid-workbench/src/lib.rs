//! The command line that grid puzzle solvers share: solve, check, trace, generate, judge, shrink.
//!
//! A puzzle implements [`Puzzle`], and its binary calls [`main`]. This crate is the edge around
//! [`grid_judge`]: it reads arguments and files, runs programs, and prints what
//! [`grid_render`] makes of the results.

mod commands;
mod executors;
mod files;
mod habits;
mod input;
mod platform;
mod process;
mod program;
mod progress;
mod replace;
mod terminal;

use grid_core::Catalogue;
pub use grid_judge::Puzzle;
// Puzzles that were written against this crate alone find these here.
#[doc(hidden)]
pub use grid_judge::{
    Dice, Ending, Mistake, Reshape, Scale, Sighting, Situation, SizeOption, Sizes, Style, frame,
    shrink,
};

static CATALOGUE: Catalogue = Catalogue::new(concat!(
    include_str!("../locales/en.ftl"),
    include_str!("../locales/libraries/en.ftl"),
))
.with_korean(concat!(
    include_str!("../locales/ko.ftl"),
    include_str!("../locales/libraries/ko.ftl"),
));

/// Runs the command line for `P`.
///
/// The status is 0 for success, 1 when `check` or `judge` says no, 2 for bad usage or input, and
/// 130 when the judge is interrupted before it has a verdict.
pub fn main<P: Puzzle>() -> std::process::ExitCode {
    commands::main(&grid_judge::erased::Erased::<P>::default())
}

/// As [`main`], for a puzzle whose tables hold phrases of `catalogue`, so that they are translated.
pub fn main_with<P: Puzzle>(catalogue: &'static Catalogue) -> std::process::ExitCode {
    grid_render::locale::set_catalogues(vec![catalogue, &CATALOGUE].leak());
    main::<P>()
}
