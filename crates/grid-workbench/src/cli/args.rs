//! The grammar of the command line, completed from the puzzle's catalogue.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, CommandFactory, Parser, Subcommand, value_parser};
use grid_core::text::printable;
use itertools::Itertools;

use super::{check, generate, solve};
use crate::case::Layout;
use crate::erased::Catalogue;
use crate::{Sizes, judge, trace};

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: solve::Args,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Say whether inputs are legal under the contest's limits
    Check(check::Args),
    /// Show what happens, step by step
    Trace(trace::Args),
    /// Generate inputs
    Gen(generate::Args),
    /// Find a small input that breaks your program, and explain it
    Judge(judge::JudgeArgs),
    /// Cut down an input of your own that breaks your program
    Shrink(judge::ShrinkArgs),
    /// List known misreadings of the rules, each with an input that shows it
    Mistakes,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args, Default)]
pub(crate) struct LayoutArg {
    /// Use the exam format: a count T and T instances in, `#1 answer` and so on out
    #[arg(long)]
    cases: bool,
}

impl LayoutArg {
    pub(crate) fn get(&self) -> Layout {
        if self.cases { Layout::Exam } else { Layout::Single }
    }
}

/// A size such as `512M` or `2GiB`, in powers of 1024. A bare number is in MiB, as judges give it.
pub(crate) fn parse_bytes(text: &str) -> Result<u64, String> {
    let config = parse_size::Config::new().with_binary().with_default_factor(1 << 20);
    let bytes = config.parse_size(text).ok().filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| "expected a size such as 512MiB or 2GiB".into())
}

/// Each example's command, its arguments, and what it does.
const EXAMPLES: [(&str, &str, &str); 12] = [
    ("", "input.txt", "print the answer"),
    ("", "judge my.py", "find an input that breaks my.py, and say why"),
    ("", "trace input.txt", "show each step"),
    ("check", "check input.txt", "is this a fair test?"),
    ("trace", "trace input.txt --steps 3..5", "show steps 3, 4 and 5"),
    ("trace", "trace input.txt -o replay.html", "write a page that plays the steps"),
    ("gen", "gen 7", "print one input"),
    ("gen", "gen --count 50 --dir tests", "write 50 inputs with their answers"),
    ("judge", "judge Main.java --save found", "also keep the counterexample and its replay"),
    ("judge", "judge -c 'node my.js'", "judge any command"),
    ("judge", "judge my.cpp -d tests", "judge on your own cases"),
    ("shrink", "shrink big.in my.py", "cut big.in down while my.py still fails"),
];

pub(super) fn command(catalogue: &Catalogue) -> clap::Command {
    let Catalogue { name, version, title, .. } = *catalogue;
    let finish = |command: clap::Command, topic: &str| {
        let examples = EXAMPLES.iter().filter(|example| example.0 == topic);
        let examples =
            examples.map(|(_, args, what)| format!("  {name} {args:<32} {what}")).join("\n");
        let hide = catalogue.memory_budget.is_none();
        let command = command.mut_args(|arg| match arg.get_id().as_str() {
            "max_memory" => arg.hide(hide),
            _ => arg,
        });
        if examples.is_empty() {
            command
        } else {
            command.after_help(format!("Examples:\n{examples}"))
        }
    };
    let root = Args::command().name(name).version(version).about(format!(
        "{title}: solve inputs, watch them step by step, and judge your own program"
    ));
    finish(root, "")
        .mut_subcommands(|command| {
            let topic = command.get_name().to_owned();
            finish(command, &topic)
        })
        .mut_subcommand("gen", |command| with_generators(command, catalogue))
}

fn with_generators(command: clap::Command, catalogue: &Catalogue) -> clap::Command {
    let styles = catalogue.styles.iter().map(|it| PossibleValue::new(it.name).help(it.about));
    let sizes = catalogue.sizes.iter().map(|&(flag, limit)| {
        let (min, max) = (*limit.solver.start(), *limit.solver.end());
        Arg::new(flag)
            .long(flag)
            .value_name("N")
            .value_parser(value_parser!(u32).range(i64::from(min)..=i64::from(max)))
            .help(format!(
                "Fix {} ({min}..{max}; the contest allows up to {})",
                limit.name,
                limit.max()
            ))
            .help_heading("Sizes")
    });
    command.mut_arg("style", |arg| arg.value_parser(PossibleValuesParser::new(styles))).args(sizes)
}

/// The sizes that the options of `gen` fix.
pub(super) fn sizes(catalogue: &Catalogue, matches: &ArgMatches) -> Sizes {
    let chosen = |flag| matches.subcommand_matches("gen")?.get_one::<u32>(flag);
    catalogue.sizes.iter().fold(Sizes::default(), |sizes, &(flag, limit)| match chosen(flag) {
        Some(&value) => sizes.with(limit, value as usize),
        None => sizes,
    })
}

/// Solving needs no command, so a mistyped one arrives as the name of a file.
pub(super) fn reject_mistyped_command(catalogue: &Catalogue, files: &[PathBuf]) -> Result<()> {
    let (name, root) = (catalogue.name, Args::command());
    for word in files.iter().filter(|it| !it.exists()).filter_map(|it| it.to_str()) {
        ensure!(word != "solve", "solving needs no command: use `{name} FILE`");
        let mut commands = root.get_subcommands().map(clap::Command::get_name);
        if let Some(command) = commands.find(|it| strsim::damerau_levenshtein(it, word) <= 1) {
            bail!("there is no file `{}`; did you mean `{name} {command} ...`?", printable(word));
        }
    }
    Ok(())
}
