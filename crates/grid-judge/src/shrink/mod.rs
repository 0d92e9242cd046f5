//! Shrinking: from an input that fails to a small one that fails in the same way.
//!
//! A puzzle's [`Pass`]es offer smaller candidates, and the functions here help to write them. The
//! judge tries the candidates on the program until none of them still fails.

pub(crate) mod failure;
pub(crate) mod minimise;
pub(crate) mod passes;

pub use self::passes::{cleared, ladder, squeezed, stretches, without};
pub use crate::puzzle::Pass;
