//! What is really allocated, under an allocator that counts and can refuse.

#[path = "unit/mazes.rs"]
mod mazes;

use std::alloc::System;
use std::iter;

use cap::Cap;
use itertools::{Itertools, chain};
use moon_keys::{Answer, DEFAULT_BUDGET, Instance, OverBudget, parse, solve, solve_within, trace};

use self::mazes::{ALPHABET, Drawing, crowded, field, gated, sample, winding};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// The allocator is shared by the whole process, so its checks run in turn, as one test.
#[test]
fn allocations() {
    let mazes = chain!(
        sample(gated((1..40_usize, 1..40_usize), 10), 30),
        sample(winding(), 10),
        sample(crowded(), 10),
        [field(100, 6).with_gate(&ALPHABET[..6])],
    );
    let mazes = mazes.map(|drawing| drawing.parse()).collect_vec();
    a_budget_bounds_what_solve_allocates(&mazes);
    a_refusal_by_the_system_is_the_budgets_error(&mazes, solve);
    a_refusal_by_the_system_is_the_budgets_error(&mazes, |maze| {
        Ok(trace(maze)?.last().expect("a trace has a start").answer())
    });
    a_row_of_keys_needs_no_large_tour();
}

/// From 100 bytes to 4 MB, each a quarter more than the last.
fn sizes() -> impl Iterator<Item = usize> {
    iter::successors(Some(100), |size| Some(size + size / 4)).take_while(|&size| size < 4_000_000)
}

/// The result of `work`, and the most bytes that it held at once.
fn peak<T>(work: impl FnOnce() -> T) -> (T, usize) {
    // The allocator's peak cannot be reset, so untouched ballast raises the level to meet it.
    let ballast = Vec::<u8>::with_capacity(ALLOCATOR.max_allocated() - ALLOCATOR.allocated());
    let before = ALLOCATOR.allocated();
    let result = work();
    let peak = ALLOCATOR.max_allocated() - before;
    drop(std::hint::black_box(ballast));
    (result, peak)
}

fn a_budget_bounds_what_solve_allocates(mazes: &[Instance]) {
    let mut fullest = 0;
    for maze in mazes {
        for budget in sizes() {
            let (_, peak) = peak(|| solve_within(maze, budget as u64));
            assert!(peak <= budget, "{peak} bytes on a budget of {budget} for {maze}");
            fullest = fullest.max(100 * peak / budget);
        }
    }
    assert!(fullest >= 90, "no search came nearer than {fullest}% to its budget");
}

/// An allocation that cannot fail gracefully aborts this test.
fn a_refusal_by_the_system_is_the_budgets_error(
    mazes: &[Instance],
    run: fn(&Instance) -> Result<Answer, OverBudget>,
) {
    let (mut answers, mut refusals) = (0, 0);
    for maze in mazes {
        let expected = solve(maze);
        for limit in sizes() {
            ALLOCATOR.set_limit(ALLOCATOR.allocated() + limit).unwrap();
            let result = run(maze);
            ALLOCATOR.set_limit(usize::MAX).unwrap();
            if let Err(refusal) = result {
                assert_eq!(refusal.budget, DEFAULT_BUDGET);
                refusals += 1;
            } else {
                assert_eq!(result, expected, "with {limit} bytes for {maze}");
                answers += 1;
                break;
            }
        }
    }
    assert!(answers >= 40 && refusals >= 400, "{answers} answers and {refusals} refusals");
}

/// A tour of all 20 keys would take 80 MiB, though only 121 sets of them can be held.
fn a_row_of_keys_needs_no_large_tour() {
    let maze = Drawing(vec![b"abcdefghij0klmnopqrstABCDEFGHIJKLMNOPQRST1".to_vec()]).parse();
    let (answer, peak) = peak(|| solve(&maze));
    assert_eq!(answer.map(|answer| answer.moves), Ok(Some(51)));
    assert!(peak < 1 << 20, "{peak} bytes");
}
