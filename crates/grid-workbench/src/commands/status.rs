//! The exit status of a command.

/// The exit status, ordered so that the worst of several is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Success = 0,
    No = 1,
    Trouble = 2,
    Interrupted = 130,
}
