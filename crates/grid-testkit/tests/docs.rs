//! Keeps the manual true: runs each command of each `console` block, and compares what it prints.
//!
//! A line `...` stands for any lines. This needs Python, so `make test-docs` runs it.

use std::path::Path;
use std::{env, fs};

use grid_testkit::fixtures::workspace;
use grid_testkit::{Binary, Output};
use itertools::chain;
use pretty_assertions::assert_str_eq;

#[test]
fn commands_print_what_the_manual_shows() {
    let folders = ["docs", "docs/ko"].map(|it| fs::read_dir(workspace().join(it)).unwrap());
    let docs = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = chain!(["README.md", "README.ko.md"].map(|it| workspace().join(it)), docs);
    let binaries = Path::new(Binary::build("knights").0).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    // An example builds a binary that only solves, which must not replace the full one.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("docs");
    let mut commands = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|it| it == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Binary("sh").command(&["-c", &format!("exec 2>&1; {command}")]);
            shell.current_dir(workspace()).env("PATH", &path).env("CARGO_TARGET_DIR", &target);
            shell.env("XDG_CACHE_HOME", &target);
            let printed = Output::of(&mut shell).stdout;
            if !matches(&format!("{shown}\n"), &printed) {
                assert_str_eq!(shown, printed, "{}: {command}", page.display());
            }
            commands += 1;
        }
    }
    assert!(commands > 10, "the examples were not found");
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((head, tail)) = shown.split_once("...\n") else {
        return shown.trim_end() == printed.trim_end();
    };
    printed.strip_prefix(head).is_some_and(|rest| {
        chain!([0], rest.match_indices('\n').map(|(at, _)| at + 1))
            .any(|at| matches(tail, &rest[at..]))
    })
}
