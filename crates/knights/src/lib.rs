//! Royal Knights' Duel (왕실의 기사 대결): rectangular knights push each other over traps.
//!
//! [`parse`] an input or build an [`Instance`], then [`solve()`] it, or [`trace`] it order by
//! order.
//!
//! ```
//! let duel = knights::parse("3 2 1\n0 0 0\n0 0 1\n0 0 0\n2 1 1 1 1\n2 2 1 1 5\n1 1\n")?;
//! assert_eq!(knights::solve(&duel), 1);
//!
//! let last = knights::trace(&duel).last().unwrap();
//! assert_eq!(last.knights[1].health, 4);
//! # Ok::<(), knights::ParseError>(())
//! ```
//!
//! The fields of a [`Pos`] count from 0; inputs, answers and `Display` count from 1.
//!
//! The default `cli` feature adds the judge and the other commands. Turn it off for the library and
//! a binary that only solves. The `puzzle` feature adds only what a judge needs of this puzzle.

mod input;
pub mod rules;
mod solve;
#[cfg(feature = "puzzle")]
mod workbench;

pub use grid_core::{Dir, Grid, InvalidInstance, ParseError, Pos, Rect, Violation};
pub use input::{Cell, Instance, Knight, Order, parse, parse_cases};
pub use rules::trace;
pub use solve::solve;
#[cfg(feature = "puzzle")]
pub use workbench::Knights;

/// This puzzle's wording, which a [`Locale`](grid_core::Locale) needs to translate its errors.
pub static CATALOGUE: grid_core::Catalogue =
    grid_core::Catalogue::new(include_str!("../locales/en.ftl"))
        .with_korean(include_str!("../locales/ko.ftl"));
