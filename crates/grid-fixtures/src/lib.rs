//! The fixtures, which drive both the golden tests and the benchmarks.
//!
//! A [`Fixture`] is an input with its answer in `NAME.out`. The input is `NAME.in` or, if it is
//! large, a [`Recipe`] in `NAME.recipe`. Each puzzle's `tests/golden.rs` calls [`golden::run`].
//! Nothing here needs the judge or a puzzle's crate.

#![expect(clippy::missing_panics_doc, reason = "a panic is how a test fails")]

mod binary;
pub mod deadline;
pub mod files;
mod fixture;
pub mod golden;
mod recipe;
mod shapes;

pub use self::binary::{Binary, Output, Running};
pub use self::fixture::Fixture;
pub use self::recipe::Recipe;
