//! The command line: the options of a puzzle's `judge`, and those that name a problem.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Command, CommandFactory, FromArgMatches, Parser};
use grid_core::{Arg, Locale, Message, message};
use grid_workbench::internal::{self as workbench, Common, Terminal, path_argument};
use itertools::{Itertools, chain};

use crate::NAME;
use crate::files::OUTPUT_LIMIT;

const DEFAULT_RUNS: usize = 500;
/// Shrinking without knowing the format takes more runs than a puzzle's own passes do.
const DEFAULT_SHRINK_RUNS: &str = "1000";

#[derive(Parser)]
#[command(name = NAME, version, arg_required_else_help = true)]
pub(crate) struct Args {
    #[arg(short, long, value_name = "PROBLEM")]
    pub problem: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub repository: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub reference: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub generator: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    #[arg(short, long)]
    pub dir: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroUsize>,
    #[command(flatten)]
    pub common: Common,
}

impl Args {
    pub(crate) fn parse(words: &[OsString], terminal: Terminal) -> Result<Self> {
        let explained = || explained(terminal.locale());
        Ok(Self::from_arg_matches(&workbench::parse(grammar(), explained, words, terminal))?)
    }

    /// How many inputs to generate.
    pub(crate) fn runs(&self) -> usize {
        self.runs.map_or(DEFAULT_RUNS, NonZeroUsize::get)
    }

    /// A command that judges the same program on the same cases.
    pub(crate) fn reproduce(&self) -> String {
        let paths = [
            ("--problem", self.problem.as_slice()),
            ("--reference", &self.reference),
            ("--generator", &self.generator),
            ("--validator", self.validator.as_slice()),
            ("--checker", self.checker.as_slice()),
            ("-d", self.dir.as_slice()),
        ];
        let paths = paths.into_iter().flat_map(|(flag, paths)| {
            paths.iter().flat_map(move |path| [flag.into(), path_argument(path)])
        });
        let runs = self.runs.map(|runs| format!("--runs={runs}"));
        let words = chain!(workbench::program_and_limits(&self.common), paths, runs);
        workbench::command_line(NAME, &words.collect_vec())
    }
}

fn grammar() -> Command {
    Args::command()
        .arg(workbench::lang_option())
        .mut_arg("source", |arg| arg.required_unless_present("repository"))
        .mut_arg("shrink_runs", |arg| arg.default_value(DEFAULT_SHRINK_RUNS))
}

/// The grammar with its help texts.
fn explained(locale: Locale) -> Command {
    let examples = [
        ("my.py --problem testcase-ac/testcase/boj/14503", message!("example-folder")),
        ("my.py --reference blog.cpp --generator gen.py", message!("example-own")),
        ("my.py -d tests", message!("example-cases")),
    ];
    let examples =
        examples.map(|(args, what)| format!("  {NAME} {args:<47} {}", what.render(locale)));
    let heading = message!("examples-heading").render(locale);
    let explain = |arg: clap::Arg| {
        let help = help(arg.get_id().as_str()).map(|it| it.render(locale));
        arg.help(help.unwrap_or_default())
    };
    let command = grammar().mut_args(explain).about(message!("about").render(locale));
    command.after_help(chain!([heading], examples).join("\n"))
}

fn help(arg: &str) -> Option<Message> {
    Some(match arg {
        "problem" => message!("help-problem"),
        "repository" => message!("help-repository"),
        "reference" => message!("help-reference"),
        "generator" => message!("help-generator"),
        "validator" => message!("help-validator"),
        "checker" => message!("help-checker"),
        "dir" => message!("help-dir"),
        "runs" => message!("help-runs", default = DEFAULT_RUNS),
        "save" => message!("help-save"),
        "time_limit" => message!("help-time-limit"),
        "memory_limit" => message!("help-memory-limit"),
        "output_limit" => message!("help-output-limit", default = Arg::bytes(OUTPUT_LIMIT)),
        _ => workbench::judge_help(arg)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_has_help() {
        for arg in grammar().get_arguments() {
            assert!(help(arg.get_id().as_str()).is_some(), "{arg}");
        }
    }
}
