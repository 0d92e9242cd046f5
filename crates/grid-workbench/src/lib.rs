//! The command line that grid puzzle solvers share: solve, check, trace, generate, judge, shrink.
//!
//! A puzzle implements [`Puzzle`], and its binary calls [`main`]. This crate does the I/O for
//! [`grid_judge`]: it reads arguments and files, runs programs, and prints the results as
//! [`grid_render`] formats them.

#![expect(
    clippy::missing_errors_doc,
    reason = "the errors of `internal` are only shown to the user"
)]

mod commands;
mod compat;
mod executors;
mod files;
mod input;
mod platform;
mod process;
mod program;
mod progress;
mod replace;
mod terminal;
mod toolchain;

use std::process::ExitCode;

use grid_core::Catalogue;
pub use grid_judge::Puzzle;
use grid_judge::erased::Erased;

#[doc(hidden)]
pub use self::compat::*;
use self::terminal::Terminal;

/// What only this workspace's `counterexample` needs. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::commands::escapes::command_line;
    pub use crate::commands::help::judge_help;
    pub use crate::commands::judge::{
        Common, Request, case_files, path_argument, prepare, program_and_limits, run,
    };
    pub use crate::commands::lang::option as lang_option;
    pub use crate::commands::start::{parse, start};
    pub use crate::commands::status::Status;
    pub use crate::files::files_beside;
    pub use crate::input::source;
    pub use crate::program::{CompilerOptions, Tool, end_strays};
    pub use crate::progress::Progress;
    pub use crate::terminal::{Terminal, first_lines, shown};

    /// Whether the user has asked to stop.
    pub fn interrupted() -> bool {
        crate::platform::interrupted()
    }
}

static CATALOGUE: Catalogue = Catalogue::new(concat!(
    include_str!("../locales/en.ftl"),
    include_str!("../locales/libraries/en.ftl"),
))
.with_korean(concat!(
    include_str!("../locales/ko.ftl"),
    include_str!("../locales/libraries/ko.ftl"),
));

/// Runs the command line for `P`.
///
/// The status is 0 for success, 1 when `check` or `judge` says no, 2 for bad usage or input, and
/// 130 when the judge is interrupted before it has a verdict.
pub fn main<P: Puzzle>() -> ExitCode {
    start::<P>(compat::initial_terminal())
}

/// Like [`main`], but also translates the phrases in the puzzle's tables with `catalogue`.
pub fn main_with<P: Puzzle>(catalogue: &'static Catalogue) -> ExitCode {
    start::<P>(Terminal { catalogues: vec![catalogue].leak(), ..compat::initial_terminal() })
}

fn start<P: Puzzle>(terminal: Terminal) -> ExitCode {
    commands::main(Box::leak(Box::new(Erased::<P>::default())), terminal)
}
