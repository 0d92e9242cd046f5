//! The released way to judge, a stage at a time, gives what the pipeline gives.

#![expect(deprecated, reason = "it is what is tested")]

use grid_judge::erased::{AnyPuzzle, Erased};
use grid_judge::{Case, Judge, Layout, Plan, Report};
use pretty_assertions::assert_eq;

use crate::sum::Sum;
use crate::{CASES, TIME_LIMIT, digits, failure, prints};

#[test]
fn the_stages_find_the_same_counterexample_and_reasons() {
    let puzzle = Erased::<Sum>::default();
    let (judge, plan) = (Judge::new(&puzzle, TIME_LIMIT), Plan::new(&puzzle, 0));
    let right = &mut |input: &str, _| Ok(prints(digits(input).sum_without(0)));
    assert_eq!(judge.recognise_layout(right), Ok(Layout::Single));
    let executor = &mut |input: &str, _| Ok(prints(digits(input).sum_without(7)));
    let search = judge.search(executor, (0..CASES).map(|at| plan.case(at, Layout::Single)));
    let Ok(Report::Failed(mut staged)) = judge.shrink(executor, search.unwrap()) else {
        panic!("no failure was reported")
    };
    judge.diagnose(executor, &mut staged, 0).unwrap();
    judge.compare_variables(executor, &mut staged).unwrap();

    let whole = failure(|digits, _| Ok(prints(digits.sum_without(7))));
    assert_eq!(staged.shrunk.case.input, whole.shrunk.case.input);
    assert_eq!((staged.reasons(), staged.reasons().len()), (whole.reasons(), 1));
}

#[test]
fn a_bug_in_the_solver_is_no_verdict() {
    let puzzle = Erased::<Sum>::default();
    let judge = Judge::new(&puzzle, TIME_LIMIT);
    let instance = puzzle.parse(format!("20\n{}", "9\n".repeat(20)).as_bytes()).unwrap();
    let right = &mut |input: &str, _| Ok(prints(digits(input).sum_without(0)));
    let search = judge.search(right, [Case::new("".into(), Layout::Single, vec![instance])]);
    let trouble = judge.shrink(right, search.unwrap()).err().unwrap();
    assert_eq!(trouble.id(), Some("solver-disagrees"));
}
