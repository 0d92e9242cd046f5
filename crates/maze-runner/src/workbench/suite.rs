//! The fixed cases: one rule at a time, then the extremes, and last the longest games.

use grid_core::{Grid, Pos};
use grid_judge::SuiteCase;

use crate::Instance;
use crate::input::STRONGEST_WALL;

/// A row and a column, counted from 1 as in the input.
type Place = (u32, u32);

/// The example of `docs/maze-runner.md`.
pub(crate) const EXAMPLE: &str = "\
5 3 8
0 0 0 0 1
0 3 0 2 0
2 0 0 0 0
0 0 4 0 1
0 1 0 0 0
1 1
5 5
1 4
3 3
";

pub(crate) const CASES: &[SuiteCase<Instance>] = &[
    case("smallest", || game(4, open, &[(3, 2)], (3, 1), 1)),
    case("vertical-step-first", || game(4, open, &[(3, 3)], (4, 2), 1)),
    case("walls-further-on-play-no-part", || game(5, stripes, &[(5, 5), (5, 1)], (1, 3), 2)),
    case("runner-follows-runner", || game(5, open, &[(1, 3), (2, 3), (5, 1), (5, 2)], (5, 3), 2)),
    case("no-turn-after-the-last-runner", || game(4, open, &[(3, 2)], (2, 3), 100)),
    case("upper-square-before-left-square", || game(4, open, &[(2, 4), (4, 2)], (2, 2), 1)),
    case("ties-on-every-side", || game(7, open, &[(7, 2), (5, 1), (3, 7), (1, 6)], (4, 4), 2)),
    case("square-on-the-last-row-and-column", || game(10, open, &[(7, 10)], (10, 8), 1)),
    case("whole-maze-turns", || game(10, solid, &[(1, 1)], (10, 10), 11)),
    case("weakest-walls", || game(10, |_| 1, SCATTERED, (7, 4), 100)),
    case("walls-of-every-strength", || game(10, mixed, SCATTERED, (7, 4), 100)),
    case("time-runs-out-in-a-crowd", || game(10, mixed, SCATTERED, (2, 7), 17)),
    case("most-runners-in-the-smallest-maze", || game(4, solid, CRAMPED, (4, 4), 100)),
    case("all-start-on-one-cell", || game(10, mixed, &[(9, 2); 10], (3, 8), 100)),
    case("all-turn-on-one-cell", || game(4, solid, &[(4, 4); 10], (2, 2), 11)),
    case("all-cross-the-maze-on-one-cell", || game(10, open, &[(10, 10); 10], (1, 1), 100)),
    case("all-merge-on-one-cell", || game(6, open, &[(1, 2), (2, 1)].repeat(5), (2, 6), 100)),
    case("all-leave-at-once", || game(10, open, AROUND, (9, 9), 100)),
    case("all-on-the-last-row-and-column", || game(10, stripes, LAST_LINES, (10, 10), 100)),
    case("most-steps", || game(10, solid, MOST_STEPS, (2, 1), 100)),
    case("longest-game-with-large-squares", || game(10, solid, LONGEST, (8, 2), 100)),
];

const SCATTERED: &[Place] =
    &[(1, 1), (1, 10), (10, 1), (10, 10), (2, 5), (5, 9), (4, 2), (9, 7), (5, 5), (3, 8)];
const CRAMPED: &[Place] =
    &[(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 2), (2, 3), (3, 1), (3, 2), (4, 1)];
const AROUND: &[Place] =
    &[(8, 9), (9, 10), (10, 9), (9, 8), (8, 9), (9, 10), (10, 9), (9, 8), (8, 9), (9, 10)];
const LAST_LINES: &[Place] =
    &[(10, 1), (10, 2), (10, 4), (10, 6), (10, 7), (1, 10), (2, 10), (3, 10), (5, 10), (7, 10)];

/// The runners' places with the most steps (371) that a hill climb found. Rotations keep moving the
/// exit away from the runners.
const MOST_STEPS: &[Place] =
    &[(7, 4), (7, 2), (7, 2), (6, 10), (7, 5), (7, 1), (3, 4), (10, 1), (10, 10), (7, 3)];
/// Also from a hill climb: a rotation in every second, and the most cells rotated.
const LONGEST: &[Place] =
    &[(2, 9), (4, 6), (5, 4), (3, 9), (5, 10), (4, 5), (1, 3), (9, 9), (10, 10), (7, 8)];

const fn case(name: &'static str, build: fn() -> Instance) -> SuiteCase<Instance> {
    SuiteCase { name, build }
}

/// A game with `walls` wherever there is no runner and no exit.
fn game(
    side: usize,
    walls: fn(Pos) -> u8,
    runners: &[Place],
    exit: Place,
    seconds: usize,
) -> Instance {
    let at = |(row, col)| Pos::from_one_based(row, col);
    let (runners, exit): (Vec<_>, _) = (runners.iter().copied().map(at).collect(), at(exit));
    let is_taken = |pos| pos == exit || runners.contains(&pos);
    let maze = Grid::from_fn(side, side, |pos| if is_taken(pos) { 0 } else { walls(pos) });
    Instance::new(maze, runners, exit, seconds).expect("the suite's cases are valid")
}

fn open(_: Pos) -> u8 {
    0
}

fn solid(_: Pos) -> u8 {
    STRONGEST_WALL
}

fn stripes(pos: Pos) -> u8 {
    if pos.row % 3 == 1 { 2 } else { 0 }
}

/// Walls of every strength, with no symmetry that could hide a wrong rotation.
fn mixed(pos: Pos) -> u8 {
    ((pos.row * 7 + pos.col * 3 + pos.row * pos.col) % 13 - 3).max(0) as u8
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::input::{RUNNERS, SECONDS};

    fn named(name: &str) -> Instance {
        (CASES.iter().find(|case| case.name == name).unwrap().build)()
    }

    #[test]
    fn walls_have_every_strength() {
        let game = named("walls-of-every-strength");
        itertools::assert_equal(game.maze.cells().iter().copied().sorted().dedup(), 0..=9);
    }

    #[test]
    fn all_runners_merge_before_they_leave() {
        let second = crate::trace(&named("all-merge-on-one-cell")).nth(1).unwrap();
        assert_eq!(
            second.state.runners.iter().flatten().counts().into_values().max(),
            Some(RUNNERS.max())
        );
    }

    #[test]
    fn the_searched_games_keep_their_records() {
        assert_eq!(crate::solve(&named("most-steps")).steps, 371);
        let steps = crate::trace(&named("longest-game-with-large-squares")).collect_vec();
        assert_eq!(steps.iter().filter(|step| step.turn.is_some()).count(), SECONDS.max());
    }
}
