//! Runs the real binary on the fixtures, one test a file.
//!
//! With `BLESS=1`, the expected files are rewritten: an answer if `solve` and `rules` agree on it,
//! and an error message as the binary prints it. Tests return their failures, since a panic would
//! be printed twice.

mod answers;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use grid_core::text::{self, FromText};
use libtest_mimic::{Arguments, Failed, Trial};
use similar::TextDiff;

use crate::deadline::Task;
use crate::files::{self, relative, stem};
use crate::{Binary, Fixture, Output};

/// Runs `trials`, as the `main` of a test target with `harness = false`.
pub fn run(trials: Vec<Trial>) -> ExitCode {
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Tests that `binary` and `rules` give the expected answer for each fixture of `puzzle`, and that
/// each invalid input gets its expected error message.
pub fn trials<I: FromText + Send + 'static>(
    puzzle: &'static str,
    binary: Binary,
    rules: fn(&I) -> String,
) -> Vec<Trial> {
    let mut trials = for_each_input(puzzle, "answer", "out", move |fixture| {
        Ok(answers::check(puzzle, fixture, binary, rules)?)
    });
    let refusals = format!("refusals/{puzzle}");
    trials.extend(for_each_input(&refusals, "refusal", "err", move |fixture| {
        check_refusal(&fixture.path, binary)
    }));
    trials
}

/// Tests that the work done on each recipe, as `describe` reports it, matches
/// `fixtures/work/PUZZLE.txt`.
///
/// This catches an optimisation that stops working without changing any answer.
pub fn work<I: FromText + Send + 'static>(
    puzzle: &'static str,
    describe: fn(&I) -> String,
) -> Trial {
    Trial::test("golden::work", move || {
        let mut lines = String::new();
        for fixture in Fixture::all(puzzle).into_iter().filter(Fixture::is_recipe) {
            let instance = text::parse(&fixture.input()?)?;
            let work = Task::start(move || describe(&instance)).wait(answers::SOLVE_LIMIT)?;
            lines.extend([&fixture.name(), ": ", &work, "\n"]);
        }
        let file = files::path("work").join(puzzle).with_extension("txt");
        Ok(expect(&file, &lines, "`solve`").map_err(|difference| {
            format!(
                "`solve` does other work than before, or a recipe has changed. If that is meant, run \
                 `make bless ONLY={puzzle}`.\n{difference}"
            )
        })?)
    })
}

fn check_refusal(input: &Path, binary: Binary) -> Result<(), Failed> {
    let mut command = binary.command(&[input.file_name().unwrap()]);
    let output = Output::of(command.current_dir(input.parent().unwrap()));
    if (output.status, output.stdout.as_str()) != (2, "") {
        return Err(format!("{} was not refused: {output:#?}", relative(input)).into());
    }
    Ok(expect(&input.with_extension("err"), &output.stderr, "the binary")?)
}

/// A test for each input in `folder`, and a failing test for each stray file: one that is neither
/// an input nor the expected file, with this `extension`, of exactly one input.
fn for_each_input(
    folder: &str,
    kind: &str,
    extension: &str,
    test: impl Fn(&Fixture) -> Result<(), Failed> + Copy + Send + 'static,
) -> Vec<Trial> {
    let for_file = |file: PathBuf| {
        let name = format!("golden::{kind}::{}", stem(&file));
        let has = |extension| file.with_extension(extension).exists();
        if let Some(fixture) = Fixture::at(file.clone()) {
            Some(Trial::test(name, move || test(&fixture)))
        } else if file == file.with_extension(extension) && has("in") != has("recipe") {
            None
        } else {
            let failure = format!("{} must belong to exactly one input", relative(&file));
            Some(Trial::test(name + "::orphan", || Err(failure.into())))
        }
    };
    files::files(folder).into_iter().filter_map(for_file).collect()
}

/// Checks `actual`, which `source` produced, against `file`. With `BLESS=1`, updates `file` first.
///
/// # Errors
///
/// If they differ, or the file is missing.
pub fn expect(file: &Path, actual: &str, source: &str) -> Result<(), String> {
    if is_blessing() && fs::read(file).ok().as_deref() != Some(actual.as_bytes()) {
        bless(file, actual);
    }
    let missing = |error| format!("{}: {error}; try `make bless`\n", relative(file));
    compare(file, &fs::read_to_string(file).map_err(missing)?, actual, source)
}

fn is_blessing() -> bool {
    env::var_os("BLESS").is_some_and(|it| it == "1")
}

fn bless(file: &Path, text: &str) {
    fs::write(file, text).unwrap();
    eprintln!("wrote {}", relative(file));
}

fn compare(file: &Path, expected: &str, actual: &str, source: &str) -> Result<(), String> {
    if expected == actual {
        return Ok(());
    }
    let (old, new) = (format!("expected, in {}", relative(file)), format!("actual, from {source}"));
    Err(TextDiff::from_lines(expected, actual).unified_diff().header(&old, &new).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_says_which_side_is_expected() {
        let file = files::path("knights/a.err");
        assert_eq!(compare(&file, "3\n", "3\n", "the binary"), Ok(()));
        let shown = "--- expected, in fixtures/knights/a.err\n+++ actual, from the binary\n";
        assert_eq!(
            compare(&file, "3\n", "4\n", "the binary"),
            Err(format!("{shown}@@ -1 +1 @@\n-3\n+4\n"))
        );
    }
}
