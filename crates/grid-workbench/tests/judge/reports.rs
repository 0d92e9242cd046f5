//! What is found, and what is said of it.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{BRIEFLY, KNIGHTS, TRIPS_ON_FALLEN, TWO_BUGS, judge, run};

#[test]
fn spacing_line_ends_and_standard_error_do_not_matter() {
    let steps = "warn x 300000 print \" \" solve replace \"\\n\" \"  \r\" print \"\"";
    let report = judge(&["--runs", "40"], steps);
    assert_eq!((&report["verdict"], &report["runs"]), (&json!("accepted"), &json!(40)));
    assert_eq!(report["tried"]["planks"], 1);
}

#[test]
fn the_fixed_suite_is_always_run() {
    let braid = r#"if-input "^29 21 2 20 100" exit 3 solve"#;
    let report = judge(&["--runs", "1", "--shrink-runs", "0", "--no-diagnosis"], braid);
    assert_eq!(report["counterexample"]["origin"], "braid-down");
}

#[test]
fn a_failure_is_shrunk_and_explained_whatever_the_number_of_jobs() {
    let report = judge(&["-j", "1"], TRIPS_ON_FALLEN);
    assert_eq!(report, judge(&["-j", "3"], TRIPS_ON_FALLEN));
    assert_eq!(report["verdict"], "runtime-error");
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(input.lines().count() <= 9, "{input}");
    KNIGHTS.run(&["check"], input).success();

    let best = &report["diagnosis"]["situations"][0];
    assert_eq!((&best["id"], &best["failed_without"]), (&json!("order-to-fallen"), &json!(0)));
    assert_eq!(best["failed_with"], best["runs_with"]);
    assert!(best["runs_with"].as_u64() >= Some(12) && best["runs_without"].as_u64() >= Some(12));
    assert_eq!(report["diagnosis"]["mistakes"], json!([]));
    assert!(report["diagnosis_runs"].as_u64().unwrap() <= 352);
}

#[test]
fn a_second_bug_gets_a_counterexample_of_its_own() {
    let diagnosis = judge(&[], TWO_BUGS)["diagnosis"].take();
    let mut ids = [0, 1].map(|rank| diagnosis["situations"][rank]["id"].as_str().unwrap());
    assert_eq!(diagnosis["second_bug"]["situation"], ids[1]);
    ids.sort_unstable();
    assert_eq!(ids, ["blocked-by-wall", "order-to-fallen"]);
}

#[test]
fn no_pattern_is_claimed_where_there_is_none() {
    for steps in ["print 0", "solve add-one", "solve if-checksum replace .+ 77777"] {
        let diagnosis = judge(&[], steps)["diagnosis"].take();
        assert_eq!(
            diagnosis,
            json!({ "mistakes": [], "situations": [], "second_bug": null, "difference": null }),
            "{steps}"
        );
    }
}

#[test]
fn a_short_game_is_shown_side_by_side_after_its_cause_and_fits_a_screen() {
    let report = run(&["judge"], TRIPS_ON_FALLEN).stdout;
    assert!(report.contains("Order 2") && report.contains("an order went to a fallen"), "{report}");
    assert!(report.lines().any(|it| it.contains("Order 1") && it.contains("Order 2")), "{report}");
    assert!(report.lines().count() <= 32, "{report}");
    let headings =
        report.lines().filter(|line| ["Why", "What should happen", "Next"].contains(line));
    assert_eq!(headings.collect::<Vec<_>>(), ["Why", "What should happen"]);
}

#[test]
fn a_silent_failure_shows_standard_error() {
    let report = run(&["judge", "--no-diagnosis"], "read warn oops 1").stdout;
    assert!(report.contains("Standard error\n    oops"), "{report}");
}

#[test]
fn a_crash_is_named_in_words() {
    let report = run(&[&["judge"][..], &BRIEFLY].concat(), "abort").stdout;
    assert!(report.contains("crashed with an abort"), "{report}");
}

#[test]
fn what_a_program_prints_stays_text() {
    let json = run(&["judge", "--json", "--no-diagnosis"], "print \u{9b}").stdout;
    assert!(json.contains(r#""\u009b\n""#) && !json.contains('\u{9b}'), "{json}");
    let steps = "print \"\x1b[2Jout\" warn \"\x1b]0;err\x07\" 1 exit 1";
    let report = run(&["judge", "--no-diagnosis"], steps).stdout;
    let shown = [r"\u{1b}[2Jout", r"\u{1b}]0;err\u{7}"];
    assert!(shown.iter().all(|it| report.contains(&format!(" {it}"))), "{report}");
    assert!(!report.contains(['\x1b', '\x07']), "{report}");
}
