//! The exit status of a command.

/// The exit status, ordered so that the worst of several is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// The command did its work, or the program was accepted.
    Success = 0,
    /// The input is not legal, or the program was rejected.
    No = 1,
    /// Bad usage, bad input, or a fault that is not the program's.
    Trouble = 2,
    /// The user stopped it before there was a verdict.
    Interrupted = 130,
}
