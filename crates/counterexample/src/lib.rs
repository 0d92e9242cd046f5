//! Judges a program on any problem that has a reference solution. This library is only the command's
//! body, and has no API for other programs.
//!
//! ```text
//! args, folder ──> Files ──> Jury and Cases ──> a `Problem` for the same judge as the puzzles'
//! ```

mod args;
mod cache;
mod cases;
mod files;
mod folder;
mod jury;
mod parallel;
mod problem;
mod program;
mod repository;
mod shrink;

use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use grid_core::{Catalogue, message};
use grid_judge::Layout;
use grid_workbench::internal::{self as workbench, Progress, Request, Status, Terminal, shown};

use self::args::Args;
use self::files::Files;
use self::problem::AnyProblem;

const NAME: &str = "counterexample";

static CATALOGUE: Catalogue = Catalogue::new(include_str!("../locales/en.ftl"))
    .with_korean(include_str!("../locales/ko.ftl"));

/// Runs the command line.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let introduction = || (message!("double-click"), "my.py -d tests");
    workbench::start(NAME, Terminal::default(), introduction, |words, terminal| {
        let status = run(words, terminal);
        workbench::end_strays();
        status
    })
}

fn run(words: &[OsString], terminal: Terminal) -> Result<Status> {
    let args = Args::parse(words, terminal)?;
    if let Some(folder) = &args.repository {
        let root = repository::remember(folder)?;
        terminal.say(message!("repository-remembered", path = shown(&root)));
    }
    let common = &args.common;
    if common.source.is_none() && common.command.is_none() {
        return Ok(Status::Success);
    }
    // A mistyped name is better reported before the problem's programs have been compiled.
    common.source.as_deref().map(|path| workbench::source(path, terminal)).transpose()?;
    let files = Files::named_by(&args, terminal)?;
    let limits = common.limits(files.limits_for(common.language()?));

    workbench::prepare(common)?;
    rayon::ThreadPoolBuilder::new().num_threads(common.jobs()).build_global()?;
    let progress = Progress::default().show(terminal, Duration::ZERO, |_| message!("compiling"));
    let problem = &AnyProblem::new(files, &args, terminal)?;
    drop(progress);

    let (layout, reproduce) = (Layout::Single, args.reproduce());
    workbench::run(Request { problem, args: common, layout, limits, reproduce, terminal })
}
