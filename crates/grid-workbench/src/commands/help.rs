//! What `--help` says of each command and option.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command};
use grid_core::{Locale, Message, message};
use grid_judge::erased::PuzzleInfo;
use grid_judge::source::Defaults;
use itertools::Itertools;

/// Adds the help texts to `grammar`.
pub(super) fn explained(grammar: Command, puzzle: &PuzzleInfo, locale: Locale) -> Command {
    explain(grammar, puzzle, locale).mut_subcommands(|command| explain(command, puzzle, locale))
}

fn explain(command: Command, puzzle: &PuzzleInfo, locale: Locale) -> Command {
    let name = command.get_name().to_owned();
    let command = command.mut_args(|arg| explain_arg(&name, arg, puzzle, locale));
    let command = command.about(about(&name, puzzle).render(locale));
    let examples = examples(&name);
    let mut lines = examples
        .iter()
        .map(|(args, what)| format!("  {} {args:<32} {}", puzzle.name, what.render(locale)));
    if examples.is_empty() {
        return command;
    }
    command.after_help(format!(
        "{}\n{}",
        message!("examples-heading").render(locale),
        lines.join("\n")
    ))
}

fn about(command: &str, puzzle: &PuzzleInfo) -> Message {
    match command {
        "check" => message!("about-check"),
        "trace" => message!("about-trace"),
        "gen" => message!("about-gen"),
        "judge" => message!("about-judge"),
        "shrink" => message!("about-shrink"),
        "mistakes" => message!("about-mistakes"),
        "completions" => message!("about-completions"),
        _ => message!("about", title = puzzle.title),
    }
}

/// Each example's arguments, and what it does.
fn examples(command: &str) -> Vec<(&'static str, Message)> {
    match command {
        "check" => vec![("check input.txt", message!("example-check"))],
        "trace" => vec![
            ("trace input.txt --steps 3..5", message!("example-trace-steps")),
            ("trace input.txt -o replay.html", message!("example-trace-page")),
        ],
        "gen" => vec![
            ("gen 7", message!("example-gen")),
            ("gen --count 50 --dir tests", message!("example-gen-folder")),
        ],
        "judge" => vec![
            ("judge my.py --watch", message!("example-judge-watch")),
            ("judge Main.java --save found", message!("example-judge-save")),
            (r#"judge -c "node my.js""#, message!("example-judge-command")),
            ("judge my.cpp -d tests", message!("example-judge-folder")),
        ],
        "shrink" => vec![("shrink big.in my.py", message!("example-shrink"))],
        "mistakes" | "completions" => Vec::new(),
        _ => vec![
            ("input.txt", message!("example-solve")),
            ("judge my.py", message!("example-judge")),
            ("trace input.txt", message!("example-trace")),
        ],
    }
}

fn explain_arg(command: &str, arg: Arg, puzzle: &PuzzleInfo, locale: Locale) -> Arg {
    let tr = |message: Message| message.render(locale);
    let id = arg.get_id().to_string();
    if let Some((_, limit)) = puzzle.sizes.iter().find(|(flag, _)| command == "gen" && *flag == id)
    {
        let (min, max) = (*limit.solver.start(), *limit.solver.end());
        let help = message!("help-size", name = limit.name, min, max, contest = limit.max());
        return arg.help(tr(help)).help_heading(tr(message!("sizes-heading")));
    }
    let arg = arg.help(help(command, &id, puzzle.memory_budget).map(tr).unwrap_or_default());
    let choices = |choices: Vec<(&'static str, String)>| {
        PossibleValuesParser::new(
            choices.into_iter().map(|(it, help)| PossibleValue::new(it).help(help)),
        )
    };
    match id.as_str() {
        "max_memory" => arg.hide(puzzle.memory_budget.is_none()),
        "time_limit" | "memory_limit" | "output_limit" => {
            arg.help_heading(tr(message!("limits-heading")))
        }
        "style" => arg.value_parser(choices(
            puzzle.styles.iter().map(|it| (it.name, locale.phrase(it.about).into())).collect(),
        )),
        "format" => arg.value_parser(choices(vec![
            ("text", tr(message!("help-format-text"))),
            ("jsonl", tr(message!("help-format-jsonl"))),
            ("html", tr(message!("help-format-html"))),
        ])),
        _ => arg,
    }
}

/// The help text of the option that `judge` knows by the id `arg`.
pub fn judge_help(arg: &str) -> Option<Message> {
    help("judge", arg, None)
}

fn help(command: &str, arg: &str, memory_budget: Option<u64>) -> Option<Message> {
    let bytes = grid_core::Arg::bytes;
    let defaults = [Defaults::NATIVE, Defaults::JAVA, Defaults::PYTHON, Defaults::COMMAND];
    Some(match (command, arg) {
        (_, "lang") => message!("help-lang"),
        (_, "cases") => message!("help-cases"),
        (_, "max_memory") => message!("help-max-memory", default = bytes(memory_budget?)),
        ("check", "files") => message!("help-check-files"),
        (_, "files") => message!("help-solve-files"),
        ("trace", "file") => message!("help-trace-file"),
        ("trace", "format") => message!("help-format"),
        ("trace", "output") => message!("help-output"),
        ("trace", "steps") => message!("help-steps"),
        ("trace", "case") => message!("help-case"),
        ("gen", "suite") => message!("help-suite"),
        ("gen", "seed") => message!("help-gen-seed"),
        ("gen", "style") => message!("help-style"),
        ("gen", "count") => message!("help-count"),
        ("gen", "dir") => message!("help-gen-dir"),
        ("judge", "dir") => message!("help-judge-dir"),
        ("shrink", "file") => message!("help-shrink-file"),
        ("shrink", "stdin") => message!("help-shrink-stdin"),
        ("completions", "shell") => message!("help-shell"),
        (_, "source") => message!("help-source"),
        (_, "command") => message!("help-command"),
        (_, "seed") => message!("help-judge-seed"),
        (_, "jobs") => message!("help-jobs", most = super::judge::MOST_DEFAULT_JOBS),
        (_, "shrink_runs") => message!("help-shrink-runs"),
        (_, "no_diagnosis") => message!("help-no-diagnosis"),
        (_, "cold") => message!("help-cold"),
        (_, "watch") => message!("help-watch"),
        (_, "save") => message!("help-save"),
        (_, "json") => message!("help-json"),
        (_, "runs") => {
            let [native, java, _, other] = defaults.map(|it| it.runs);
            message!("help-runs", native, java, other)
        }
        (_, "time_limit") => {
            let [native, java, _, other] = defaults.map(|it| it.seconds);
            message!("help-time-limit", native, java, other)
        }
        (_, "memory_limit") => {
            let [native, _, python, other] = defaults.map(|it| bytes(it.memory));
            message!("help-memory-limit", native, python, other)
        }
        (_, "output_limit") => message!("help-output-limit", default = bytes(Defaults::OUTPUT)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::commands::args::Args;

    #[test]
    fn every_option_has_help() {
        let root = Args::command();
        for command in root.get_subcommands().chain([&root]) {
            for arg in command.get_arguments() {
                let (command, arg) = (command.get_name(), arg.get_id().as_str());
                assert!(help(command, arg, Some(1)).is_some(), "{command} {arg}");
            }
        }
    }
}
