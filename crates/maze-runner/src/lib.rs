//! Maze Runner (메이즈 러너): runners head for an exit while squares of the maze turn.
//!
//! [`parse`] an input or build an [`Instance`], then [`solve()`] it, or [`trace`] it second by
//! second.
//!
//! ```
//! let game = maze_runner::parse("3 1 1\n0 0 0\n0 0 0\n0 0 0\n3 1\n1 1\n")?;
//! let answer = maze_runner::solve(&game);
//! assert_eq!(answer.to_string(), "1\n1 2");
//!
//! let last = maze_runner::trace(&game).last().unwrap();
//! assert_eq!(last.state.exit, answer.exit);
//! # Ok::<(), maze_runner::ParseError>(())
//! ```
//!
//! The fields of a [`Pos`] count from 0; inputs, answers and `Display` count from 1.
//!
//! The default `cli` feature adds the judge and the other commands. Turn it off for the library and
//! a binary that only solves. The `puzzle` feature adds only what a judge needs of this puzzle.

mod answer;
mod input;
pub mod rules;
mod solve;
#[cfg(feature = "puzzle")]
mod workbench;

pub use answer::Answer;
pub use grid_core::{Dir, Grid, InvalidInstance, ParseError, Pos, Rect, Violation};
pub use input::{Instance, parse, parse_cases};
pub use rules::trace;
pub use solve::solve;
#[cfg(feature = "puzzle")]
pub use workbench::MazeRunner;

/// This puzzle's wording, which a [`Locale`](grid_core::Locale) needs to translate its errors.
pub static CATALOGUE: grid_core::Catalogue =
    grid_core::Catalogue::new(include_str!("../locales/en.ftl"))
        .with_korean(include_str!("../locales/ko.ftl"));
