//! A problem that is not a puzzle: print any divisor of a number, other than 1 and itself.

use grid_core::Message;
use grid_judge::internal::{Candidates, Cases, Event, Outcome, Problem};
use grid_judge::{Case, Halt, Layout, Report, Verdict};
use pretty_assertions::assert_eq;

use crate::mock::conduct;
use crate::prints;

struct Divisor;

/// The input that the problem does not vouch for.
const UNSOUND: u32 = 150;

fn number(text: &str) -> u32 {
    text.trim().parse().unwrap()
}

fn divisors(number: u32) -> impl DoubleEndedIterator<Item = u32> {
    (2..number).filter(move |&it| number.is_multiple_of(it))
}

/// A prime is no legal input.
fn case(number: u32) -> Option<Case> {
    let expected = divisors(number).next()?.to_string();
    Some(Case::from_text("range".into(), format!("{number}\n").into(), expected.into()))
}

impl Problem for Divisor {
    fn cases(&self, _: Layout) -> Result<Cases<'_>, Message> {
        Ok(Box::new((100..200).filter_map(case).map(Ok)))
    }

    fn accepts(&self, case: &Case, output: &str) -> Result<bool, Message> {
        if output == "unreadable" {
            return Err("the checker failed".into());
        }
        Ok(divisors(number(&case.input)).any(|divisor| output == divisor.to_string()))
    }

    fn vouches_for(&self, case: &Case) -> Result<bool, Message> {
        Ok(number(&case.input) != UNSOUND)
    }

    fn smaller(&self, of: &Case, pass: usize, first: usize) -> Option<Candidates<'_>> {
        let candidates = (0..number(&of.input)).filter_map(case).enumerate().skip(first);
        (pass == 0).then(|| Box::new(candidates) as Candidates)
    }
}

fn judge(program: impl Fn(u32) -> String, tell: impl FnMut(Event)) -> Result<Outcome, Halt> {
    conduct(&Divisor, &mut |input: &str, _| Ok(prints(program(number(input)))), tell)
}

fn largest(number: u32) -> String {
    divisors(number).next_back().unwrap().to_string()
}

#[test]
fn any_output_that_the_problem_accepts_is_right() {
    let judgement = judge(largest, |_| ()).unwrap().judgement;
    assert_eq!((judgement.verdict(), judgement.habits.len()), (Verdict::Accepted, 0));
}

#[test]
fn a_failure_on_an_unsound_case_does_not_count() {
    let runs =
        |program: &dyn Fn(u32) -> String| match judge(program, |_| ()).unwrap().judgement.report {
            Report::Accepted(tried) => tried.runs(),
            _ => panic!("the program was blamed"),
        };
    assert_eq!(
        runs(&|it| if it == UNSOUND { "7".into() } else { largest(it) }),
        runs(&largest) - 1
    );
}

#[test]
fn a_failure_is_shrunk_to_a_legal_input_and_told_before_the_end() {
    let mut events = Vec::new();
    let tell = |event: Event| {
        events.push(match event {
            Event::Stage(stage) => stage.label(0).id().unwrap(),
            Event::Retried(_) => "retried",
            Event::Counterexample(_) => "counterexample",
        });
    };
    let Report::Failed(failure) = judge(|_| "2".into(), tell).unwrap().judgement.report else {
        panic!("the failure was missed")
    };
    assert_eq!((&*failure.found.case.input, &*failure.shrunk.case.input), ("105\n", "9\n"));
    assert!(failure.diagnosis.is_none());
    assert_eq!(events[..5], ["preparing", "retried", "judging", "shrinking", "counterexample"]);
}

#[test]
fn trouble_in_checking_an_output_is_no_verdict() {
    let halt = judge(|_| "unreadable".into(), |_| ()).err();
    assert_eq!(halt, Some(Halt::Trouble("the checker failed".into())));
}
