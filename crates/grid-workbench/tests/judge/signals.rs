//! The signals that end the judge.

use grid_testkit::{Binary, Output};
use pretty_assertions::assert_eq;

use crate::children::Witness;

pub(crate) fn send(signal: &str, pid: u32) {
    Binary("sh").run(&["-c", &format!("kill -{signal} {pid}")], "").success();
}

/// Sends `signal` once the program has got past `first_steps`, and started a child.
fn interrupt(signal: &str, first_steps: &str) -> Output {
    let witness = Witness::new();
    let judge = witness.start_judge(&format!("{first_steps} {} hang", witness.spawn_step()));
    send(signal, judge.0.id());
    let output = judge.finish();
    witness.assert_all_ended();
    output
}

#[test]
fn ctrl_c_and_its_like_end_every_child() {
    for signal in ["INT", "QUIT", "TERM"] {
        assert_eq!(interrupt(signal, "").status, 130);
    }
}

#[test]
fn ctrl_c_while_shrinking_reports_the_best_so_far() {
    // It is wrong unless the input has few orders, and then it hangs.
    let output = interrupt("INT", r#"print -1 if-input "\A(\d+\n|\d+ \d+ ([5-9]|\d\d))" exit 0"#);
    assert_eq!(output.status, 1, "{output:#?}");
    assert!(output.stdout.contains("the best so far"), "{output:#?}");
}
