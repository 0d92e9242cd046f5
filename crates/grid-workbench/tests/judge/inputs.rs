//! Cases that the user brings.

use std::fs;

use grid_testkit::fixtures;
use pretty_assertions::assert_eq;

use crate::{judge, run};

#[test]
fn a_folder_is_judged_by_its_own_answers() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--no-diagnosis", "-d", folder.path().to_str().unwrap()];
    assert_eq!(run(&[&["judge"], &flags[..]].concat(), "solve").status, 2);
    fs::copy(fixtures::path("knights/example.in"), folder.path().join("예제 1.in")).unwrap();
    fs::write(folder.path().join("예제 1.out"), "what a program once printed").unwrap();
    fs::write(folder.path().join("._예제 1.in"), b"\0\x05\x16\x07").unwrap();
    for (answer, verdict) in
        [("예제 출력 1\r\n```\r\n３\r\n```", "accepted"), ("4\n", "wrong-answer")]
    {
        fs::write(folder.path().join("예제 1.ans"), answer).unwrap();
        assert_eq!(judge(&flags, "solve")["verdict"], verdict);
    }
}

#[test]
fn shrink_takes_the_users_input_if_it_is_legal() {
    let shrink = |name: &str, steps| {
        let file = fixtures::path("knights").join(name);
        run(&["shrink", file.to_str().unwrap(), "--json", "--no-diagnosis"], steps)
    };
    let report = shrink("limits.in", "print 0").json();
    assert_eq!(report["counterexample"]["input"].as_str().unwrap().lines().count(), 7);
    assert_eq!(shrink("limits.in", "solve").status, 0);
    assert_eq!(shrink("no-orders.in", "print 1").status, 2);
}

#[test]
fn text_for_standard_input_does_not_go_with_a_file() {
    let output = run(&["shrink", "big.in", "--stdin", "1"], "solve");
    assert!(output.status == 2 && output.stderr.contains("must be `-`"), "{output:#?}");
}
