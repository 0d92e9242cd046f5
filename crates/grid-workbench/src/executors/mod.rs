//! The ways to run a judged program. Each is a [`grid_judge::Executor`] in a file of its own.

mod process_per_case;

pub(crate) use self::process_per_case::ProcessPerCase;
