//! Time, memory and output.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{BRIEFLY, TRIPS_ON_FALLEN, first_verdict, judge, judge_with_one_mishap, quoted};

#[test]
fn each_limit_has_its_verdict() {
    assert_eq!(first_verdict(&["-t", "0.2"], "hang"), "time-limit");
    assert_eq!(first_verdict(&[], "flood"), "output-limit");
}

/// Neither program ends by itself.
#[test]
fn memory_is_watched_during_a_run() {
    for steps in ["hog 200 hang", "spawn hog,200,hang hang"] {
        assert_eq!(first_verdict(&["-m", "100", "-t", "3000"], steps), "memory-limit", "{steps}");
    }
}

#[test]
fn a_time_out_that_does_not_repeat_alone_is_not_reported() {
    assert_eq!(judge_with_one_mishap(&["-t", "4"], "take 60")["verdict"], "accepted");
}

#[test]
fn a_slow_start_and_then_a_hang_is_shrunk_and_not_called_too_slow() {
    let steps = format!("take 0.15 {}", TRIPS_ON_FALLEN.replace("exit 3", "take 100"));
    let report = judge(&["-t", "1", "--no-diagnosis", "--shrink-runs", "100"], &steps);
    assert_eq!((&report["verdict"], &report["hints"]), (&json!("time-limit"), &json!([])));
    assert!(report["counterexample"]["input"].as_str().unwrap().lines().count() < 27, "{report}");
}

#[test]
fn a_debug_build_that_times_out_may_be_waiting_in_a_dialog() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("my.exe");
    for (library, is_debug) in [("ucrtbased.dll", true), ("ucrtbase.dll", false)] {
        std::fs::write(&program, format!("MZ\0{library}\0")).unwrap();
        let steps = format!("print {} take 100", quoted(&program));
        let report = judge(&[&BRIEFLY[..], &["-t", "1"]].concat(), &steps);
        assert_eq!(report["hints"][0]["id"] == "debug-dialog", is_debug, "{report}");
    }
}
