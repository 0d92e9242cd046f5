//! What is said of a wrong answer, and that it is true. This is a module of `remark`.

use itertools::Itertools;

use super::remark;
use crate::{Instance, parse};

/// The maze with these rows, which have spaces between them.
fn maze(rows: &str) -> Instance {
    let rows = rows.split(' ').collect_vec();
    parse(format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))).unwrap()
}

/// Each case is a maze, a wrong answer, the remark's id less its prefix, and a part of its text.
#[track_caller]
fn assert_remarks(cases: &[(&str, &str, &str, &str)]) {
    for (rows, wrong, id, part) in cases {
        let said = remark(&maze(rows), wrong).unwrap();
        assert_eq!(said.id(), Some(&*format!("remark-{id}")), "{rows}: {said}");
        assert!(said.to_string().contains(part), "{rows}: {said}");
    }
}

#[test]
fn nothing_is_said_of_words_of_a_right_or_large_answer_or_of_an_illegal_maze() {
    for (rows, output) in
        [("01", "one"), ("01", ""), ("01", "1\n"), ("0#1", "-1"), ("0z1", "1"), ("01", "3")]
    {
        assert_eq!(remark(&maze(rows), output), None, "{rows}: {output}");
    }
}

#[test]
fn a_small_answer_breaks_a_rule_or_is_a_miscount() {
    assert_remarks(&[
        ("0A1", "2", "key-absent", "must pass door A at (1, 2)"),
        ("0A1 B## 1##", "2", "key-absent", "for example"),
        ("a0A1", "2", "key-elsewhere", "key a at (1, 1)"),
        ("a.0A1", "4", "key-elsewhere", "in 4 moves"),
        ("0bA1", "3", "key-other", "with key b"),
        ("0Aa1", "3", "key-out-of-reach", "(1, 3)"),
        ("0.1", "0", "too-few", "distance 2"),
    ]);
}
