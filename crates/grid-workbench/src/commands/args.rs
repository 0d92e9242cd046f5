//! The command-line grammar, with the puzzle's own styles and size options added.
//!
//! The grammar has no help texts, so a valid command line is parsed without loading a message
//! catalogue. `help.rs` adds the texts when they are needed.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::{Arg, ArgMatches, CommandFactory, Parser, Subcommand, value_parser};
use grid_core::message;
use grid_core::text::printable;
use grid_judge::Sizes;
use grid_judge::erased::PuzzleInfo;
use itertools::Itertools;

use super::{check, generate, judge, lang, solve, trace};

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
    Check(check::Args),
    Trace(trace::Args),
    Gen(generate::Args),
    Judge(judge::JudgeArgs),
    Shrink(judge::ShrinkArgs),
    Mistakes,
    Completions { shell: clap_complete::Shell },
}

pub(super) fn grammar(puzzle: &PuzzleInfo) -> clap::Command {
    let styles = puzzle.styles.iter().map(|style| style.name).collect_vec();
    let sizes = puzzle.sizes.iter().map(|&(flag, limit)| {
        let range = i64::from(*limit.solver.start())..=i64::from(*limit.solver.end());
        Arg::new(flag).long(flag).value_name("N").value_parser(value_parser!(u32).range(range))
    });
    let root = Args::command().name(puzzle.name).version(puzzle.version).arg(lang::option());
    root.mut_subcommand("gen", |command| {
        command.mut_arg("style", |arg| arg.value_parser(styles)).args(sizes)
    })
}

/// The sizes that the user set with the options of `gen`.
pub(super) fn sizes(puzzle: &PuzzleInfo, matches: &ArgMatches) -> Sizes {
    let chosen = |flag| matches.subcommand_matches("gen")?.get_one::<u32>(flag);
    puzzle.sizes.iter().fold(Sizes::default(), |sizes, &(flag, limit)| match chosen(flag) {
        Some(&value) => sizes.with(limit, value as usize),
        None => sizes,
    })
}

/// Fails if one of `files` looks like a mistyped subcommand. Solving needs no subcommand, so the
/// parser takes any unknown word for a file name.
pub(super) fn reject_mistyped_command(binary: &'static str, files: &[PathBuf]) -> Result<()> {
    for word in files.iter().filter(|it| !it.exists()).filter_map(|it| it.to_str()) {
        ensure!(word != "solve", message!("no-solve-command", binary));
        let root = Args::command();
        let mut commands = root.get_subcommands().map(|command| command.get_name().to_owned());
        if let Some(command) = commands.find(|it| strsim::damerau_levenshtein(it, word) <= 1) {
            bail!(message!("mistyped-command", word = printable(word), binary, command));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_binary_that_only_solves_knows_every_other_command() {
        let root = Args::command();
        let commands = root.get_subcommands().map(clap::Command::get_name).collect_vec();
        assert_eq!(commands, grid_io::args::OTHER_COMMANDS);
    }
}
