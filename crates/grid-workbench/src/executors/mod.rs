//! Runs a judged program either *cold*, in a new process for each case, or *warm*, in a harness
//! process that is reused for many cases.
//!
//! The `pool` is the [`grid_judge::Executor`]. It divides a batch among its jobs, and each `job`
//! chooses between cold and warm for each run.

mod job;
mod mock_clock;
mod observing;
mod pool;
mod warm;

pub(crate) use self::pool::Pool;
