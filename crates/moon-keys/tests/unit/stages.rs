//! The test mazes reach every stage of the solver. This is a module of `solve`, as the stage is
//! private.

#[path = "mazes.rs"]
mod mazes;

use itertools::Itertools;
use proptest::strategy::Strategy;

use self::mazes::{Drawing, crowded, gated, sample, several_exits, winding};
use super::{Budget, Moves, Solution, Stage, solve_in_windows};
use crate::{DEFAULT_BUDGET, Instance, parse, rules};

/// Holds 300 of the `mazes` against the rules, and requires five to end in each of the `stages`.
#[track_caller]
fn assert_reaches(mazes: impl Strategy<Value = Drawing>, stages: &[Stage]) {
    let counts = sample(mazes, 300).counts_by(|drawing| {
        let maze = drawing.parse();
        let Solution { moves, stage, .. } =
            solve_in_windows(&maze, Budget::new(DEFAULT_BUDGET)).unwrap();
        let expected = rules::solve(&maze).unwrap().moves.unwrap_or(Moves::MAX.into());
        assert_eq!(u64::from(moves), expected, "{stage:?} on {drawing:?}");
        stage
    });
    assert!(stages.iter().all(|stage| counts.get(stage) >= Some(&5)), "{counts:?}");
}

#[test]
fn small_mazes_reach_every_stage() {
    assert_reaches(
        gated((1..20_usize, 1..20_usize), 9),
        &[Stage::PlainSearch, Stage::NoWayOut, Stage::BoundsMet, Stage::BoundedSearch],
    );
}

#[test]
fn mazes_with_several_exits_reach_the_bounded_search() {
    assert_reaches(several_exits(), &[Stage::BoundsMet, Stage::BoundedSearch]);
}

#[test]
fn winding_corridors_reach_the_bounded_search() {
    assert_reaches(winding(), &[Stage::BoundsMet, Stage::BoundedSearch]);
}

#[test]
fn crowded_mazes_reach_the_bounded_search() {
    assert_reaches(crowded(), &[Stage::BoundsMet, Stage::BoundedSearch]);
}
