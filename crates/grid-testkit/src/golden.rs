//! The golden files that need the full command line: traces, and what a seed generates.

use std::fs;
use std::path::PathBuf;

use grid_fixtures::golden::expect;
use grid_judge::{Puzzle, Style};
use itertools::Itertools;
use libtest_mimic::Trial;

use crate::Binary;
use crate::fixtures::{self, relative, stem};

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
