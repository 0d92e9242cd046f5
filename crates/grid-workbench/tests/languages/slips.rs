//! Judges a right program of `fixtures/programs` with slips put into it.

use std::fs;
use std::sync::LazyLock;

use grid_testkit::{Binary, Output, fixtures};
use serde_json::Value;

pub(crate) static KNIGHTS: LazyLock<Binary> = LazyLock::new(|| Binary::build("knights"));
pub(crate) static MAZE_RUNNER: LazyLock<Binary> = LazyLock::new(|| Binary::build("maze-runner"));

pub(crate) const KNIGHTS_PY: &str = "knights/correct/solution.py";
pub(crate) const MAZE_PY: &str = "maze-runner/correct/solution.py";

pub(crate) struct Explained {
    pub report: Value,
    pub difference: Value,
    /// All that the report says of the cause, a paragraph on each line.
    pub reasons: String,
    /// The line that has the first slip.
    pub line: usize,
    /// The source that was judged.
    pub source: String,
}

/// Judges `file` with the right text of each of these `slips` replaced by the wrong one.
pub(crate) fn explain(binary: Binary, file: &str, slips: &[(&str, &str)]) -> Explained {
    let mut source = fs::read_to_string(fixtures::path("programs").join(file)).unwrap();
    let line = 1 + source[..source.find(slips[0].0).unwrap()].matches('\n').count();
    for (right, wrong) in slips {
        assert!(source.contains(right), "{file} has no `{right}`");
        source = source.replacen(right, wrong, 1);
    }
    let report = judge(binary, file, &source, &[]);
    let reasons = report["reasons"].as_array().unwrap_or_else(|| panic!("{report:#}"));
    let reasons: Vec<_> =
        reasons.iter().map(|it| it.as_str().unwrap().replace('\n', " ")).collect();
    let difference = report["diagnosis"]["difference"].clone();
    Explained { difference, reasons: reasons.join("\n"), line, source, report }
}

/// Judges `source` under the name of `file`, and checks that it is left as it was.
pub(crate) fn judge(binary: Binary, file: &str, source: &str, flags: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file.rsplit('/').next().unwrap());
    fs::write(&path, source).unwrap();
    let report = Output::of(binary.command(&["judge", "--json"]).args(flags).arg(&path)).json();
    assert_eq!(fs::read_to_string(path).unwrap(), source);
    report
}
