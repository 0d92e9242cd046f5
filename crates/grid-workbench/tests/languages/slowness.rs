//! Why a program is slow.

use pretty_assertions::assert_eq;

use crate::MOON_KEYS;
use crate::slips::{Explained, explain};

const PYTHON: &str = "moon-keys/correct/solution.py";

/// The number of the line of `source` that has `text`.
fn line_with(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

#[test]
fn a_search_of_a_list_is_named_and_no_stock_advice_is_given() {
    let slips = [
        ("if not seen[held][to]:", "if (to, held) not in seen:"),
        ("seen[held][to] = 1", "seen.append((to, held))"),
    ];
    let Explained { report, reasons, line, .. } = explain(*MOON_KEYS, PYTHON, &slips);
    assert_eq!((&report["verdict"], &report["line"]), (&"time-limit".into(), &line.into()));
    assert!(reasons.contains("Use a set") && !reasons.contains("visited"), "{reasons}");
    assert!(reasons.contains("in time were right"), "{reasons}");
}

#[test]
fn a_state_that_is_queued_again_is_counted_in_every_language() {
    for (file, mark, push) in [
        (PYTHON, "seen[held][to] = 1", "following.append"),
        ("moon-keys/correct/Solution.java", "seen[r][c][keys] = true;", "s[3] + 1})"),
        ("moon-keys/correct/solution.cpp", "seen[(r * m + c) * 64 + keys] = true;", "s.moves + 1"),
    ] {
        let Explained { report, reasons, source, .. } = explain(*MOON_KEYS, file, &[(mark, "")]);
        assert!(reasons.contains("handled again and again"), "{file}: {reasons}");
        assert_eq!(report["line"], line_with(&source, push), "{file}");
    }
}

#[test]
fn a_wrong_answer_is_reported_in_place_of_an_earlier_time_out() {
    let hang_first = "import sys\nimport io\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n\
                      while len(text) % 5 != 0: pass\n";
    let slips = [("import sys\n", hang_first), ("return moves", "return moves + 1")];
    assert_eq!(explain(*MOON_KEYS, PYTHON, &slips).report["verdict"], "wrong-answer");
}
