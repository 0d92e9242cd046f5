//! Runs the real binary on the fixtures, one test a file.
//!
//! With `BLESS=1`, expected files are first rewritten: answers from `rules`, and messages and
//! traces from the binary.

use std::path::{Path, PathBuf};
use std::{env, fs};

use grid_workbench::{Puzzle, Style};
use itertools::Itertools;
use libtest_mimic::Trial;
use pretty_assertions::assert_str_eq;

use crate::fixtures::{self, stem};
use crate::{Binary, Output, parse, trial};

pub(crate) fn answers<P: Puzzle>(binary: Binary, rules: fn(&P::Instance) -> String) -> Vec<Trial> {
    pairs(P::NAME, "answer", "out", move |input, expected| {
        let bytes = fs::read(input).unwrap();
        let by_rules = rules(&parse::<P>(&bytes)) + "\n";
        expect(expected, &by_rules);
        assert_str_eq!(by_rules, binary.run(&[], bytes).success());
    })
}

pub(crate) fn refusals(puzzle: &str, binary: Binary) -> Vec<Trial> {
    pairs(&format!("refusals/{puzzle}"), "refusal", "err", move |input, expected| {
        let mut command = binary.command(&[input.file_name().unwrap()]);
        let output = Output::from(command.current_dir(input.parent().unwrap()).output().unwrap());
        assert_eq!((output.status, output.stdout.as_str()), (2, ""));
        expect(expected, &output.stderr);
    })
}

/// `traces/<puzzle>/NAME.txt` and `NAME.jsonl` are traces of the golden input `NAME.in`.
pub(crate) fn traces(puzzle: &'static str, binary: Binary) -> Vec<Trial> {
    let test = |expected: PathBuf| {
        trial(format!("golden::trace::{}", expected.file_name().unwrap().display()), move || {
            let input = fixtures::path(puzzle).join(stem(&expected) + ".in");
            let format = if expected.extension().unwrap() == "jsonl" { "jsonl" } else { "text" };
            let args = ["trace", "--format", format, input.to_str().unwrap()];
            expect(&expected, &binary.run(&args, "").success());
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
    vec![trial("golden::seeds", move || {
        expect(&file, &(P::STYLES.iter().map(line).join("\n") + "\n"));
    })]
}

/// A test for each `.in` in `folder`, and a failing one for each file that belongs to none.
fn pairs(
    folder: &str,
    kind: &str,
    extension: &'static str,
    test: impl Fn(&Path, &Path) + Copy + Send + 'static,
) -> Vec<Trial> {
    let for_file = |file: PathBuf| {
        let name = format!("golden::{kind}::{}", stem(&file));
        let (input, expected) = (file.with_extension("in"), file.with_extension(extension));
        if file == input {
            Some(trial(name, move || test(&input, &expected)))
        } else if file == expected && input.exists() {
            None
        } else {
            Some(trial(name + "::orphan", move || panic!("{} belongs to no input", file.display())))
        }
    };
    fixtures::files(folder).into_iter().filter_map(for_file).collect()
}

fn expect(file: &Path, actual: &str) {
    if env::var_os("BLESS").is_some_and(|it| it == "1")
        && fs::read(file).ok().as_deref() != Some(actual.as_bytes())
    {
        fs::write(file, actual).unwrap();
        eprintln!("wrote {}", file.display());
    }
    let expected = fs::read_to_string(file);
    let expected =
        expected.unwrap_or_else(|error| panic!("{}: {error}; try `make bless`", file.display()));
    assert_str_eq!(expected, actual, "{} differs", file.display());
}
