//! Finds where a program's own variables first go wrong.

mod finding;

pub use self::finding::Difference;
