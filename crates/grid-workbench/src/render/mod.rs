//! Turns the engine's data into what people and scripts read.

mod grids;
pub(crate) mod json;
pub(crate) mod report;
pub(crate) mod trace;
