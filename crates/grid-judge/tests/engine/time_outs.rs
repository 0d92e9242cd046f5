//! Slow programs and stuck ones. The executions only say how long they took.

use std::time::Duration;

use grid_judge::erased::Erased;
use grid_judge::{End, Execution, Halt, Hint, Layout, Plan, Report, Verdict};
use pretty_assertions::assert_eq;

use crate::sum::{Digits, Sum};
use crate::{TIME_LIMIT, judge, prints};

const QUICK: Duration = Duration::from_millis(2);
const FOREVER: Duration = Duration::MAX;

/// The report on a right program that `needs` so long, and the sum of all its runs' times.
fn timed(mut needs: impl FnMut(&Digits) -> Duration) -> (Report, Duration) {
    let mut total = Duration::ZERO;
    let report = judge(|digits, limit| -> Result<_, Halt> {
        let needed = needs(digits);
        let end = if needed > limit { End::OutOfTime } else { End::Finished };
        total += needed.min(limit);
        Ok(Execution { end, time: needed.min(limit), ..prints(digits.sum_without(0)) })
    });
    (report.unwrap(), total)
}

/// The digits of the counterexample, and the hints.
fn time_out(report: Report) -> (Vec<u32>, Vec<Hint>) {
    assert_eq!(report.verdict(), Verdict::TimeLimit);
    let Report::Failed(failure) = report else { unreachable!() };
    (crate::digits(&failure.shrunk.case.input).0, failure.hints)
}

#[test]
fn a_time_out_that_does_not_repeat_is_forgiven() {
    let mut first = Some(FOREVER);
    assert_eq!(timed(|_| first.take().unwrap_or(QUICK)).0.verdict(), Verdict::Accepted);
}

#[test]
fn a_program_that_stays_within_the_limit_is_accepted_however_close() {
    let (report, _) = timed(|digits| if digits.0.contains(&3) { TIME_LIMIT } else { QUICK });
    assert_eq!(report.verdict(), Verdict::Accepted);
}

#[test]
fn a_hang_is_shrunk_with_one_long_wait() {
    let (report, total) = timed(|digits| if digits.0.contains(&3) { FOREVER } else { QUICK });
    assert_eq!(time_out(report), (vec![3], vec![]));
    assert!(total < 3 * TIME_LIMIT, "{total:?}");
}

#[test]
fn a_slow_start_is_no_hang_and_a_hang_after_it_is_not_too_slow() {
    let start = TIME_LIMIT * 3 / 10;
    assert_eq!(timed(|_| start).0.verdict(), Verdict::Accepted);
    let (report, _) = timed(|digits| if digits.0.contains(&3) { FOREVER } else { start });
    assert_eq!(time_out(report), (vec![3], vec![]));
}

#[test]
fn a_program_that_never_ends_is_shown_the_simplest_input() {
    let (digits, hints) = time_out(timed(|_| FOREVER).0);
    assert_eq!((digits.len(), hints), (1, vec![Hint::NeverEnds]));
}

#[test]
fn a_slow_programs_counterexample_is_well_past_the_limit() {
    let needs = |digits: &[u32]| match digits.iter().filter(|&&it| it == 9).count() {
        1 if digits.len() < 4 => TIME_LIMIT / 10,
        0 | 1 => QUICK,
        _ => 2 * TIME_LIMIT,
    };
    let (digits, hints) = time_out(timed(|digits| needs(&digits.0)).0);
    assert!(needs(&digits) > TIME_LIMIT * 3 / 2, "{digits:?}");
    assert_eq!(hints, [Hint::TooSlow]);
}

#[test]
fn a_run_that_only_just_fails_gives_way_to_a_clearer_one() {
    let barely = TIME_LIMIT + QUICK;
    let [first, later] = [10, 50].map(|at| {
        let puzzle = Erased::<Sum>::default();
        let case = Plan::new(&puzzle, 0).case(at, Layout::Single);
        crate::digits(&case.unwrap().input).0
    });
    let only_first = |digits: &Digits| if digits.0 == first { barely } else { QUICK };
    assert_eq!(time_out(timed(only_first).0).0, first);
    let both = |digits: &Digits| if digits.0 == later { FOREVER } else { only_first(digits) };
    assert_eq!(time_out(timed(both).0).0, later);
}
