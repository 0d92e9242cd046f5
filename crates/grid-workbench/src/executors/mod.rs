//! The ways to run a judged program: in a process for each case, or warm in one for many.
//!
//! The `pool` is the [`grid_judge::Executor`]. It shares a batch out among its jobs, and each `job`
//! chooses the way for each run.

mod job;
mod mock_clock;
mod observing;
mod pool;
mod warm;

pub(crate) use self::pool::Pool;
