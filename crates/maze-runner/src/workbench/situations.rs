//! What happened in a correct run, in a learner's words.

mod moment;

use grid_core::Dir;
use grid_workbench::{Sighting, Situation};
use itertools::Itertools;

use self::moment::Moment;
use super::citations::{
    RULE_1, RULE_1_SHARING, RULE_1_VERTICAL, RULE_2, RULE_3, RULE_3_TIES, RULE_4, RULE_4_WALLS,
};
use crate::Instance;
use crate::input::{RUNNERS, SECONDS, SIDE, STRONGEST_WALL};
use crate::rules::clockwise;

pub(crate) fn sightings(game: &Instance) -> Vec<Sighting> {
    let steps = crate::trace(game).collect_vec();
    let moment = |at: usize| Moment { game, past: &steps[..at], step: &steps[at] };
    let sight = |&(id, when, advice, occurs): &Sign| Sighting {
        situation: Situation { id, when, advice },
        step: (0..steps.len()).find(|&at| occurs(&moment(at))),
    };
    SIGNS.iter().map(sight).collect()
}

/// A situation's id, words and advice, and its test.
type Sign = (&'static str, &'static str, &'static str, fn(&Moment) -> bool);

const STAYS: &str =
    "Rule 1: a runner with no open step nearer the exit stays, and that is no step.";
const AT_ONCE: &str = "Rule 1: all runners step at once, and each only once.";
const LEAVES: &str =
    "Rule 2: a runner who reaches the exit leaves, and the others go on as before.";
const SMALLEST: &str = "Rule 3: the square is the smallest that holds the exit and any one runner.";
const ONLY_INSIDE: &str = "Rule 4: only what is inside the square turns.";
const DIRECTION: &str = "Check the code for this direction.";
const RECORDS: &str = "Check what you keep from one second to the next.";
const SIZES: &str = "Check the sizes of your arrays and loops: N and M go to 10, and K to 100.";

#[rustfmt::skip]
const SIGNS: &[Sign] = &[
    ("both-steps-open", "a runner could step both vertically and horizontally", RULE_1_VERTICAL,
        |m| m.runner(|it| m.ways(it.from).1 == 2)),
    ("stuck", "a runner could not step", STAYS,
        |m| m.runner(|it| it.from == it.to)),
    ("sidestep", "a wall barred a runner's vertical step, so it stepped sideways", RULE_1,
        |m| m.stepper(|it, dir| !dir.is_vertical() && m.ways(it.from).0 == 2)),
    ("wall-further-on", "a runner stepped though walls barred its way further on", RULE_1,
        |m| m.stepper(|it, _| !m.step.halfway().has_clear_way(it.to))),
    ("step-up", "a runner stepped up, or tried to", DIRECTION, |m| m.tries(Dir::Up)),
    ("step-right", "a runner stepped right, or tried to", DIRECTION, |m| m.tries(Dir::Right)),
    ("step-down", "a runner stepped down, or tried to", DIRECTION, |m| m.tries(Dir::Down)),
    ("step-left", "a runner stepped left, or tried to", DIRECTION, |m| m.tries(Dir::Left)),
    ("follows-runner", "a runner stepped onto a cell where another had stood", AT_ONCE,
        |m| m.stepper(|it, _| m.runner(|other| other.from == it.to))),
    ("steps-on-crumbled-wall", "a runner stepped where a wall had been", RULE_4_WALLS,
        |m| m.stepper(|it, _| !it.leaves && m.past.iter().any(|step| step.state.maze[it.to] > 0))),
    ("steps-on-old-exit", "a runner stepped where the exit had been", RECORDS,
        |m| m.stepper(|it, _| !it.leaves && m.past.iter().any(|step| step.state.exit == it.to))),
    ("nobody-moves", "no runner could step in some second", "Rules 3 and 4: a square turns even then.",
        |m| m.step.number > 0 && !m.stepper(|_, _| true)),

    ("runners-stacked", "two runners shared a cell", RULE_1_SHARING,
        |m| !m.step.halfway().positions().all_unique()),
    ("stack-turned", "runners on one cell were turned", RULE_1_SHARING,
        |m| m.turn(|turn| !turn.riders().all_unique())),
    ("stacked-start", "two runners started on one cell", RULE_1_SHARING,
        |m| m.step.number == 0 && !m.game.runners.iter().all_unique()),
    ("all-escape-early", "the last runner left", RULE_2,
        |m| m.step.state.is_empty()),
    ("runner-escapes", "a runner left while others were in the maze", LEAVES,
        |m| m.step.moves.len() > 1 && m.runner(|it| it.leaves)),
    ("several-escape", "two runners left in the same second", LEAVES,
        |m| m.step.moves.iter().filter(|it| it.leaves).count() > 1),

    ("turn", "a square turned", RULE_4, |m| m.turn(|_| true)),
    ("square-tie", "several squares were the smallest", RULE_3_TIES,
        |m| m.turn(|turn| turn.smallest.len() > 1)),
    ("tie-row-against-column", "the topmost of the smallest squares was not the leftmost", RULE_3_TIES,
        |m| m.turn(|turn| turn.smallest.iter().any(|it| it.corner.col < turn.square.corner.col))),
    ("tie-in-one-row", "two of the smallest squares had the same top row", RULE_3_TIES,
        |m| m.turn(|turn| turn.smallest.get(1).is_some_and(|it| it.corner.row == turn.square.corner.row))),
    ("tie-between-runners", "two runners each gave a smallest square", RULE_3_TIES,
        |m| m.turn(|turn| turn.before.positions().any(|pos| !turn.square.contains(pos) && turn.smallest.iter().any(|it| it.contains(pos))))),
    ("square-has-slack", "the exit and the runner were not in opposite corners of the square", RULE_3_TIES,
        |m| m.turn(|turn| turn.riders().any(|pos| (pos.distance(turn.before.exit) as i32) < 2 * (turn.square.height - 1)))),
    ("nearest-runner-not-chosen", "the square left out a runner who was the fewest steps from the exit", SMALLEST,
        |m| m.turn(|turn| turn.before.positions().min_set_by_key(|pos| pos.distance(turn.before.exit))
            .iter().any(|&pos| !turn.square.contains(pos)))),
    ("square-at-last-row-or-column", "the square touched the last row or column", RULE_3,
        |m| m.turn(|turn| turn.square.last().row.max(turn.square.last().col) == m.game.maze.bounds().last().row)),
    ("square-at-first-row-or-column", "the square touched the first row or column", RULE_3,
        |m| m.turn(|turn| turn.square.corner.row.min(turn.square.corner.col) == 0)),
    ("whole-board-square", "the square was the whole maze", RULE_3,
        |m| m.turn(|turn| turn.square == m.game.maze.bounds())),
    ("square-off-diagonal", "the square's top row and left column differed", "Check the turn's offsets: rows and columns are easily swapped.",
        |m| m.turn(|turn| turn.square.corner.row != turn.square.corner.col)),
    ("smallest-square", "a 2x2 square turned", SMALLEST, |m| m.turn(|turn| turn.square.height == 2)),
    ("large-square", "a square of side 3 or more turned", RULE_4, |m| m.turn(|turn| turn.square.height > 2)),

    ("several-runners-turned", "two runners were turned together", RULE_4,
        |m| m.turn(|turn| turn.riders().count() > 1)),
    ("turned-onto-runner", "a runner was turned onto a cell where another had stood", RULE_4,
        |m| m.turn(|turn| turn.riders().any(|pos| turn.riders().contains(&clockwise(turn.square, pos))))),
    ("runner-turned-forward", "a runner was turned onto a cell later in reading order", RULE_4,
        |m| m.turn(|turn| turn.riders().any(|pos| turn.turns_forward(pos)))),
    ("exit-turned-forward", "the exit was turned onto a cell later in reading order", RULE_4,
        |m| m.turn(|turn| turn.turns_forward(turn.before.exit))),
    ("runner-outside-square", "a runner stood outside the square", ONLY_INSIDE,
        |m| m.turn(|turn| turn.before.positions().any(|pos| !turn.square.contains(pos)))),
    ("runner-beside-square", "a runner stood just outside the square", ONLY_INSIDE,
        |m| m.turn(|turn| turn.before.positions().any(|pos| !turn.square.contains(pos) && turn.surroundings().contains(pos)))),
    ("wall-turned", "a wall was turned", RULE_4_WALLS, |m| m.turn(|turn| turn.has_wall(|it| it > 0))),
    ("wall-crumbles", "a wall's strength dropped to 0", RULE_4_WALLS, |m| m.turn(|turn| turn.has_wall(|it| it == 1))),
    ("strongest-wall", "a wall of strength 9 was turned", RULE_4_WALLS,
        |m| m.turn(|turn| turn.has_wall(|it| it == STRONGEST_WALL))),

    ("several-seconds", "the game lasted more than one second", RECORDS, |m| m.step.number == 2),
    ("largest-maze", "the maze was 10x10", SIZES, |m| m.game.maze.rows() == SIDE.max()),
    ("many-runners", "there were eight or more runners", SIZES, |m| m.game.runners.len() >= 8),
    ("most-runners", "there were ten runners", SIZES, |m| m.game.runners.len() == RUNNERS.max()),
    ("longest-game", "the game lasted all 100 seconds", SIZES, |m| m.step.number == SECONDS.max()),
];
