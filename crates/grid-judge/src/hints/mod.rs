//! Causes of a failure that have nothing to do with the puzzle's rules.

mod detect;
mod hint;

pub(crate) use self::detect::{excerpt, prints_two_answers};
pub use self::hint::{Fault, Hint};
