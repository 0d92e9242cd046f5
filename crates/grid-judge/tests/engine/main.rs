//! The whole engine, with a closure for the program: no process runs and no time passes.

mod mock;
mod plain_problem;
mod released;
mod sum;
mod time_outs;
mod warmth;

use std::time::Duration;

use grid_judge::erased::Erased;
use grid_judge::internal::Generated;
use grid_judge::{
    Batch, Crash, End, Execution, Executor, Failure, HabitKind, Halt, Hint, Judgement, Report,
    Verdict,
};
use pretty_assertions::assert_eq;

use self::mock::TIME_LIMIT;
use self::sum::{Digits, Sum};

const CASES: usize = 100;
/// The reruns of the first failure, which a report does not count.
const REPEATS: usize = 3;

fn judgement_with(executor: &mut dyn Executor, count: usize) -> Result<Judgement, Halt> {
    let problem = Generated { puzzle: &Erased::<Sum>::default(), seed: 0, count };
    let outcome = mock::conduct(&problem, executor, |_| ())?;
    outcome.trouble.map_or(Ok(outcome.judgement), |trouble| Err(Halt::Trouble(trouble)))
}

fn judge_with(executor: &mut dyn Executor) -> Result<Report, Halt> {
    Ok(judgement_with(executor, CASES)?.report)
}

fn judge(
    mut program: impl FnMut(&Digits, Duration) -> Result<Execution, Halt>,
) -> Result<Report, Halt> {
    judge_with(&mut |input: &str, limit| program(&digits(input), limit))
}

fn digits(input: &str) -> Digits {
    grid_core::text::parse(input.as_bytes()).unwrap()
}

fn failure(program: impl FnMut(&Digits, Duration) -> Result<Execution, Halt>) -> Failure {
    let Ok(Report::Failed(failure)) = judge(program) else { panic!("no failure was reported") };
    *failure
}

fn prints(stdout: String) -> Execution {
    Execution { stdout, read_input: true, ..Execution::default() }
}

/// The right answer, unless it `is_bad`.
fn ends_if(is_bad: bool, end: End, digits: &Digits) -> Execution {
    Execution { end: if is_bad { end } else { End::Finished }, ..prints(digits.sum_without(0)) }
}

#[test]
fn a_right_program_is_run_once_on_every_case() {
    let mut calls = 0;
    let report = judge(|digits, _| {
        calls += 1;
        Ok(prints(digits.sum_without(0)))
    });
    let Ok(Report::Accepted(tried)) = report else { panic!("it was not accepted") };
    assert_eq!((tried.runs(), calls), (CASES, CASES));
}

#[test]
fn a_wrong_answer_is_shrunk_and_its_mistake_named() {
    let mut calls = 0;
    let failure = failure(|digits, _| {
        calls += 1;
        Ok(prints(digits.sum_without(7)))
    });
    assert_eq!(
        (failure.shrunk.verdict, &*failure.shrunk.case.input),
        (Verdict::WrongAnswer, "1\n7\n")
    );
    assert_eq!(failure.search_runs + REPEATS + failure.shrink_runs + failure.diagnosis_runs, calls);
    let diagnosis = failure.diagnosis.unwrap();
    assert_eq!(diagnosis.mistake.unwrap().mistake.id, "skips-sevens");
    assert_eq!(diagnosis.findings[0].situation.id, "seven");
}

#[test]
fn a_crash_gets_a_situation_but_no_mistake() {
    let crash = End::Crashed(Crash::Abort);
    let failure = failure(|digits, _| Ok(ends_if(digits.0.contains(&3), crash, digits)));
    assert_eq!(
        (failure.shrunk.verdict, failure.shrunk.crash),
        (Verdict::RuntimeError, Some(Crash::Abort))
    );
    assert_eq!(failure.reasons()[0].id(), Some("finding"));
    assert_eq!(failure.diagnosis.unwrap().findings[0].situation.id, "three");
}

/// The habits that the search finds, and the report.
fn habits_of(mut program: impl FnMut(&Digits) -> String) -> (Vec<HabitKind>, Report) {
    let executor = &mut |input: &str, _| Ok(prints(program(&digits(input))));
    let Judgement { report, habits } = judgement_with(executor, CASES).unwrap();
    assert!(habits.iter().all(|habit| habit.verdict() == Some(Verdict::WrongAnswer)));
    (habits.iter().map(|habit| habit.kind).collect(), report)
}

#[test]
fn debug_prints_and_a_bom_are_noted_and_overlooked() {
    let (habits, report) = habits_of(|digits| format!("\u{feff}{}\ndone", digits.sum_without(0)));
    assert_eq!(habits, [HabitKind::DebugPrints, HabitKind::OutputBom]);
    assert_eq!(report.verdict(), Verdict::Accepted);

    let (habits, report) = habits_of(|digits| format!("1000\n{}", digits.sum_without(7)));
    let Report::Failed(failure) = report else { panic!("the bug was missed") };
    assert_eq!(habits, [HabitKind::DebugPrints]);
    assert_eq!((&*failure.shrunk.case.input, &*failure.shrunk.answer), ("1\n7\n", "0"));
}

#[test]
fn a_failure_that_does_not_repeat_is_called_that_and_left_unexplained() {
    let mut calls = 0;
    let failure = failure(|digits, _| {
        calls += 1;
        Ok(prints(if calls == 5 { "-1".into() } else { digits.sum_without(0) }))
    });
    assert_eq!(
        (failure.hints, failure.shrink_runs, failure.diagnosis_runs),
        (vec![Hint::PassesAgain], 0, 0)
    );
}

#[test]
fn varying_answers_are_noticed_but_varying_debug_prints_are_not() {
    for (debug, hints) in [("", vec![Hint::AnswersVary]), ("at ", vec![])] {
        let mut calls = 1000;
        let failure = failure(|_, _| {
            calls += 1;
            Ok(prints(format!("{debug}{calls}")))
        });
        assert_eq!(failure.hints, hints);
    }
}

#[test]
fn two_answers_are_no_debug_prints() {
    let twice = |digits: &Digits| if digits.0.contains(&3) { "\n-1" } else { "" };
    let failure = failure(|digits, _| Ok(prints(digits.sum_without(0) + twice(digits))));
    assert_eq!((failure.hints, failure.diagnosis_runs), (vec![Hint::TwoAnswers], 0));
}

#[test]
fn the_way_a_program_ends_may_name_the_cause() {
    for (stderr, is_right, hint) in [
        ("", true, Some(Hint::StrayStatus(1))),
        ("", false, None),
        ("IndexError", true, None),
        ("RecursionError: maximum recursion depth", false, Some(Hint::DeepRecursion)),
        (
            "ModuleNotFoundError: No module named 'np'",
            false,
            Some(Hint::MissingModule("np".into())),
        ),
    ] {
        let failure = failure(|digits, _| {
            let printed = prints(if is_right { digits.sum_without(0) } else { String::new() });
            Ok(Execution { end: End::Crashed(Crash::Status(1)), stderr: stderr.into(), ..printed })
        });
        assert_eq!(failure.hints, hint.as_slice(), "{stderr}");
    }
}

#[test]
fn a_halt_at_any_run_keeps_what_is_known_and_starts_no_other() {
    let whole = failure(|digits, _| Ok(prints(digits.sum_without(7))));
    let found_at = whole.search_runs + REPEATS;
    let shrunk_at = found_at + whole.shrink_runs;
    for allowed in [whole.search_runs - 1, found_at, shrunk_at, shrunk_at + 30] {
        for halt in [Halt::Interrupted, Halt::Trouble("the disk is full".into())] {
            let mut calls = 0;
            let report = judge(|digits, _| {
                calls += 1;
                if calls > allowed { Err(halt.clone()) } else { Ok(prints(digits.sum_without(7))) }
            });
            assert_eq!(calls, allowed + 1);
            if halt == Halt::Interrupted && allowed >= found_at {
                let Ok(Report::Failed(failure)) = report else { panic!("the failure was lost") };
                assert!(failure.interrupted && failure.diagnosis.is_none());
                assert_eq!(&*failure.shrunk.case.input == "1\n7\n", allowed >= shrunk_at);
            } else {
                assert_eq!(report.err(), Some(halt));
            }
        }
    }
}

#[test]
fn a_long_output_ends_its_batch_and_the_rest_is_run_later() {
    struct Padded(usize);
    impl Executor for Padded {
        fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
            let execution = prints(digits(batch.inputs[0]).sum_without(0) + &" ".repeat(1 << 20));
            assert!((batch.ends_with)(0, &execution));
            self.0 += 1;
            Ok(vec![execution])
        }
    }
    let mut executor = Padded(0);
    assert_eq!(judgement_with(&mut executor, 5).unwrap().verdict(), Verdict::Accepted);
    assert_eq!(executor.0, 5);
}

#[test]
fn an_executor_that_runs_nothing_is_trouble_and_no_verdict() {
    struct Idle;
    impl Executor for Idle {
        fn execute(&mut self, _: &Batch) -> Result<Vec<Execution>, Halt> {
            Ok(Vec::new())
        }
    }
    assert!(matches!(judge_with(&mut Idle), Err(Halt::Trouble(_))));
}
