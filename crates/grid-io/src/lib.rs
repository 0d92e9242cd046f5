//! A solver's I/O: reads its input, and prints its answers and errors.
//!
//! A binary that only solves calls [`Solver::main`]. The full command line solves with the same
//! parts, so both give the same answers and statuses. This crate is for the workspace's own
//! binaries, and is not meant for other programs.

#[doc(hidden)]
pub mod answers;
#[doc(hidden)]
pub mod args;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod memory;
mod platform;
mod solver;
#[doc(hidden)]
pub mod system;

use grid_core::Catalogue;

pub use self::memory::Allocator;
pub use self::solver::Solver;

static CATALOGUE: Catalogue = Catalogue::new(include_str!("../locales/en.ftl"))
    .with_korean(include_str!("../locales/ko.ftl"));
