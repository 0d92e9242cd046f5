//! Runs the real binary on the fixtures, one test a file.
//!
//! With `BLESS=1`, expected files are first rewritten: answers from `rules`, and messages and
//! traces from the binary. A failure is returned, since a panic would be printed twice.

use std::path::{Path, PathBuf};
use std::{env, fs};

use grid_core::text;
use grid_judge::{Puzzle, Style};
use itertools::Itertools;
use libtest_mimic::{Failed, Trial};
use similar::TextDiff;

use crate::binary::{Binary, Output};
use crate::fixtures::{self, stem};

pub(crate) fn answers<P: Puzzle>(binary: Binary, rules: fn(&P::Instance) -> String) -> Vec<Trial> {
    pairs(P::NAME, "answer", "out", move |input, expected| {
        let (bytes, name) = (fs::read(input)?, relative(input));
        let instance = text::parse(&bytes).map_err(|error| error.report(&name))?;
        let by_rules = rules(&instance) + "\n";
        let Output { status, stdout, stderr } = binary.run(&[], bytes);
        let by_solver = if status == 0 { stdout } else { format!("status {status}: {stderr}") };
        let checked = expect(expected, &by_rules, "`rules`")
            .and_then(|()| compare(expected, &by_rules, &by_solver, "`solve`"));
        let trace = format!("cargo run -p {} -- trace {name}", P::NAME);
        Ok(checked.map_err(|failure| format!("{failure}To see each step: {trace}"))?)
    })
}

pub(crate) fn refusals(puzzle: &str, binary: Binary) -> Vec<Trial> {
    pairs(&format!("refusals/{puzzle}"), "refusal", "err", move |input, expected| {
        let mut command = binary.command(&[input.file_name().unwrap()]);
        let output = Output::from(command.current_dir(input.parent().unwrap()).output()?);
        if (output.status, output.stdout.as_str()) != (2, "") {
            return Err(format!("{} was not refused: {output:#?}", relative(input)).into());
        }
        Ok(expect(expected, &output.stderr, "the binary")?)
    })
}

/// `traces/<puzzle>/NAME.txt` and `NAME.jsonl` are traces of the golden input `NAME.in`, and
/// `NAME.ko.txt` is one in Korean.
pub(crate) fn traces(puzzle: &'static str, binary: Binary) -> Vec<Trial> {
    let test = |expected: PathBuf| {
        let name = format!("golden::trace::{}", expected.file_name().unwrap().display());
        Trial::test(name, move || {
            let stem = stem(&expected);
            let (name, lang) = stem.split_once('.').unwrap_or((&stem, "en"));
            let input = fixtures::path(puzzle).join(name).with_extension("in");
            let format = if expected.extension().unwrap() == "jsonl" { "jsonl" } else { "text" };
            let args = ["trace", "--lang", lang, "--format", format];
            let trace = binary.run(&args, fs::read(&input)?);
            let command = format!("{puzzle} {} {}", args.join(" "), relative(&input));
            Ok(expect(&expected, &trace.success(), &command)?)
        })
    };
    fixtures::files(&format!("traces/{puzzle}")).into_iter().map(test).collect()
}

/// A seed must give the same bytes on every platform and in every release.
pub(crate) fn seeds<P: Puzzle>(binary: Binary) -> Vec<Trial> {
    let line = move |style: &Style<P::Instance>| {
        let input = binary.run(&["gen", "1", "--style", style.name], "").success();
        let checksum =
            input.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte));
        format!("{}: {} bytes, checksum {checksum:08x}", style.name, input.len())
    };
    let file = fixtures::path("seeds").join(P::NAME).with_extension("txt");
    vec![Trial::test("golden::seeds", move || {
        Ok(expect(&file, &(P::STYLES.iter().map(line).join("\n") + "\n"), "`gen 1`")?)
    })]
}

/// A test for each `.in` in `folder`, and a failing one for each file that belongs to none.
fn pairs(
    folder: &str,
    kind: &str,
    extension: &'static str,
    test: impl Fn(&Path, &Path) -> Result<(), Failed> + Copy + Send + 'static,
) -> Vec<Trial> {
    let for_file = |file: PathBuf| {
        let name = format!("golden::{kind}::{}", stem(&file));
        let (input, expected) = (file.with_extension("in"), file.with_extension(extension));
        if file == input {
            Some(Trial::test(name, move || test(&input, &expected)))
        } else if file == expected && input.exists() {
            None
        } else {
            let failure = format!("{} belongs to no input", relative(&file));
            Some(Trial::test(name + "::orphan", || Err(failure.into())))
        }
    };
    fixtures::files(folder).into_iter().filter_map(for_file).collect()
}

/// Holds what `source` gave against `file`.
fn expect(file: &Path, actual: &str, source: &str) -> Result<(), String> {
    if env::var_os("BLESS").is_some_and(|it| it == "1")
        && fs::read(file).ok().as_deref() != Some(actual.as_bytes())
    {
        fs::write(file, actual).unwrap();
        eprintln!("wrote {}", relative(file));
    }
    let missing = |error| format!("{}: {error}; try `make bless`\n", relative(file));
    compare(file, &fs::read_to_string(file).map_err(missing)?, actual, source)
}

fn compare(file: &Path, expected: &str, actual: &str, source: &str) -> Result<(), String> {
    if expected == actual {
        return Ok(());
    }
    let (old, new) = (format!("expected, in {}", relative(file)), format!("actual, from {source}"));
    Err(TextDiff::from_lines(expected, actual).unified_diff().header(&old, &new).to_string())
}

fn relative(file: &Path) -> String {
    let file = file.strip_prefix(fixtures::workspace()).unwrap_or(file);
    file.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_says_which_side_is_expected() {
        let file = fixtures::path("knights/example.out");
        assert_eq!(compare(&file, "3\n", "3\n", "`solve`"), Ok(()));
        let shown = "--- expected, in fixtures/knights/example.out\n+++ actual, from `solve`\n";
        assert_eq!(
            compare(&file, "3\n", "4\n", "`solve`"),
            Err(format!("{shown}@@ -1 +1 @@\n-3\n+4\n"))
        );
    }
}
