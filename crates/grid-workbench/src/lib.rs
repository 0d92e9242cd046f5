//! The command line that the solvers share.

use std::io::Read;
use std::process::ExitCode;

use grid_core::text::{self, FromText};

/// A puzzle, as the command line sees it.
pub trait Puzzle {
    /// A valid input.
    type Instance: FromText;

    /// The contest's output.
    ///
    /// # Errors
    ///
    /// If the instance cannot be solved.
    fn solve(instance: &Self::Instance) -> anyhow::Result<String>;
}

/// Solves standard input.
pub fn main<P: Puzzle>() -> ExitCode {
    let run = || {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes)?;
        let instance = text::parse(&bytes)?;
        drop(bytes);
        P::solve(&instance)
    };
    match run() {
        Ok(answer) => {
            println!("{answer}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
pub use anyhow::Result;
