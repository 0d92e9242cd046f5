//! Programs that behave otherwise when they share a process. Only a cold run may decide.

use grid_judge::{Batch, Execution, Executor, Halt, Report, Verdict};
use pretty_assertions::assert_eq;

use crate::sum::Digits;
use crate::{CASES, digits, judge_with, prints};

/// Leaves out the digit that its function picks for an input and whether the run is warm.
struct Skipper(fn(&Digits, bool) -> u32, usize);

impl Executor for Skipper {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        let (digits, warm) = (digits(batch.inputs[0]), batch.allows_warm);
        self.1 += usize::from(!warm);
        Ok(vec![Execution { warm, ..prints(digits.sum_without(self.0(&digits, warm))) }])
    }
}

/// The counterexample if there is one, and the number of cold runs.
fn judge(skipped: fn(&Digits, bool) -> u32) -> (Option<String>, usize) {
    let mut executor = Skipper(skipped, 0);
    let counterexample = match judge_with(&mut executor).unwrap() {
        Report::Failed(failure) => Some(failure.shrunk.case.input.to_string()),
        report => {
            assert_eq!(report.verdict(), Verdict::Accepted);
            None
        }
    };
    (counterexample, executor.1)
}

#[test]
fn a_program_that_is_the_same_either_way_needs_few_cold_runs() {
    let [right, wrong] = [judge(|_, _| 0), judge(|_, _| 7)];
    assert_eq!((right.0, wrong.0), (None, Some("1\n7\n".into())));
    assert!((1..10).contains(&right.1) && (1..10).contains(&wrong.1));
}

#[test]
fn a_failure_that_only_warmth_brings_is_no_verdict() {
    let (counterexample, cold_runs) = judge(|_, warm| if warm { 7 } else { 0 });
    assert!(counterexample.is_none() && cold_runs >= CASES);
}

#[test]
fn a_failure_that_warmth_hides_is_found() {
    let first_digit = |digits: &Digits, warm| if warm { 0 } else { digits.0[0] };
    assert!(judge(first_digit).0.is_some());
}

#[test]
fn shrinking_starts_again_if_warmth_led_it_astray() {
    // Cold, it fails only on three digits or more.
    let (counterexample, _) = judge(|digits, warm| if warm || digits.0.len() > 2 { 7 } else { 0 });
    assert_eq!(counterexample.unwrap().lines().count(), 4);
}
