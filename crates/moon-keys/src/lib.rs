//! The Moon Is Rising, Let's Go (달이 차오른다, 가자., Baekjoon 1194): the shortest way out of a maze
//! with keys and doors.
//!
//! [`parse`] an input or build an [`Instance`], then [`solve()`] it, or [`trace`] its route
//! from key to key.
//!
//! ```
//! let maze = moon_keys::parse("1 7\nf0.F..1\n")?;
//! assert_eq!(moon_keys::solve(&maze)?.moves, Some(7));
//!
//! let moves: Vec<u64> = moon_keys::trace(&maze)?.map(|step| step.moves).collect();
//! assert_eq!(moves, [0, 1, 7]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The fields of a [`Pos`] count from 0; inputs, answers and `Display` count from 1.
//!
//! The default `cli` feature adds the judge and the other commands. Turn it off for the library and
//! a binary that only solves. The `puzzle` feature adds only what a judge needs of this puzzle.

mod answer;
mod cell;
mod input;
pub mod rules;
mod solve;
#[cfg(feature = "puzzle")]
mod workbench;

pub use answer::{Answer, DEFAULT_BUDGET, OverBudget};
pub use cell::{Cell, Key, Keys};
pub use grid_core::{Dir, Grid, InvalidInstance, ParseError, Pos, Rect, Violation};
pub use input::{Instance, parse, parse_cases};
pub use rules::{trace, trace_within};
pub use solve::{describe_work, solve, solve_within};
#[cfg(feature = "puzzle")]
pub use workbench::MoonKeys;

/// This puzzle's wording, which a [`Locale`](grid_core::Locale) needs to translate its errors.
pub static CATALOGUE: grid_core::Catalogue =
    grid_core::Catalogue::new(include_str!("../locales/en.ftl"))
        .with_korean(include_str!("../locales/ko.ftl"));
