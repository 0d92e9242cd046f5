//! What happened in a correct run, in a learner's words.

mod moment;

use grid_core::{Dir, phrase};
use grid_judge::{Sighting, Sign, Situation};
use itertools::Itertools;

use self::moment::Moment;
use super::citations::{
    RULE_1, RULE_1_SHARING, RULE_1_VERTICAL, RULE_2, RULE_3, RULE_3_TIES, RULE_4, RULE_4_WALLS,
};
use crate::Instance;
use crate::input::SIDE;
use crate::rules::clockwise;

pub(crate) fn sightings(game: &Instance) -> Vec<Sighting> {
    let steps = crate::trace(game).collect_vec();
    let first = |test: Test| steps.iter().position(|step| test(&Moment { game, step }));
    SIGNS.iter().map(|sign| sign.sighting(first(sign.test))).collect()
}

/// Whether `situation` concerns the square that turns, rather than the runners' steps before it.
pub(crate) fn is_about_the_turn(situation: &Situation) -> bool {
    let advice = [RULE_3, RULE_3_TIES, SMALLEST, RULE_4, RULE_4_WALLS, ONLY_INSIDE, OFFSETS];
    advice.contains(&situation.advice) || situation.id == "stack-turned"
}

/// Whether a situation occurs in this step.
type Test = fn(&Moment) -> bool;

const AT_ONCE: &str = phrase!("advice-at-once");
const LEAVES: &str = phrase!("advice-leaves");
const SMALLEST: &str = phrase!("advice-smallest");
const ONLY_INSIDE: &str = phrase!("advice-only-inside");
const DIRECTION: &str = phrase!("advice-direction");
const SIZES: &str = phrase!("advice-sizes");
const OFFSETS: &str = phrase!("advice-offsets");

const SIGNS: &[Sign<Test>] = &[
    Sign {
        id: "both-steps-open",
        when: phrase!("when-both-steps-open"),
        advice: RULE_1_VERTICAL,
        test: |m| m.runner(|it| m.ways(it.from).1 == 2),
    },
    Sign {
        id: "sidestep",
        when: phrase!("when-sidestep"),
        advice: RULE_1,
        test: |m| m.stepper(|it, dir| !dir.is_vertical() && m.ways(it.from).0 == 2),
    },
    Sign {
        id: "wall-further-on",
        when: phrase!("when-wall-further-on"),
        advice: RULE_1,
        test: |m| m.stepper(|it, _| !m.step.halfway().has_clear_way(it.to)),
    },
    Sign {
        id: "step-up",
        when: phrase!("when-step-up"),
        advice: DIRECTION,
        test: |m| m.tries(Dir::Up),
    },
    Sign {
        id: "step-right",
        when: phrase!("when-step-right"),
        advice: DIRECTION,
        test: |m| m.tries(Dir::Right),
    },
    Sign {
        id: "step-down",
        when: phrase!("when-step-down"),
        advice: DIRECTION,
        test: |m| m.tries(Dir::Down),
    },
    Sign {
        id: "step-left",
        when: phrase!("when-step-left"),
        advice: DIRECTION,
        test: |m| m.tries(Dir::Left),
    },
    Sign {
        id: "follows-runner",
        when: phrase!("when-follows-runner"),
        advice: AT_ONCE,
        test: |m| m.stepper(|it, _| m.runner(|other| other.from == it.to)),
    },
    Sign {
        id: "runners-stacked",
        when: phrase!("when-runners-stacked"),
        advice: RULE_1_SHARING,
        test: |m| !m.step.halfway().positions().all_unique(),
    },
    Sign {
        id: "stack-turned",
        when: phrase!("when-stack-turned"),
        advice: RULE_1_SHARING,
        test: |m| m.turn(|turn| !turn.riders().all_unique()),
    },
    Sign {
        id: "stacked-start",
        when: phrase!("when-stacked-start"),
        advice: RULE_1_SHARING,
        test: |m| m.step.number == 0 && !m.game.runners.iter().all_unique(),
    },
    Sign {
        id: "all-escape-early",
        when: phrase!("when-all-escape-early"),
        advice: RULE_2,
        test: |m| m.step.state.is_empty(),
    },
    Sign {
        id: "runner-escapes",
        when: phrase!("when-runner-escapes"),
        advice: LEAVES,
        test: |m| m.step.moves.len() > 1 && m.runner(|it| it.leaves),
    },
    Sign {
        id: "several-escape",
        when: phrase!("when-several-escape"),
        advice: LEAVES,
        test: |m| m.step.moves.iter().filter(|it| it.leaves).count() > 1,
    },
    Sign {
        id: "square-tie",
        when: phrase!("when-square-tie"),
        advice: RULE_3_TIES,
        test: |m| m.turn(|turn| turn.smallest.len() > 1),
    },
    Sign {
        id: "tie-row-against-column",
        when: phrase!("when-tie-row-against-column"),
        advice: RULE_3_TIES,
        test: |m| {
            m.turn(|turn| turn.smallest.iter().any(|it| it.corner.col < turn.square.corner.col))
        },
    },
    Sign {
        id: "tie-between-runners",
        when: phrase!("when-tie-between-runners"),
        advice: RULE_3_TIES,
        test: |m| {
            m.turn(|turn| {
                turn.before.positions().any(|pos| {
                    !turn.square.contains(pos) && turn.smallest.iter().any(|it| it.contains(pos))
                })
            })
        },
    },
    Sign {
        id: "nearest-runner-not-chosen",
        when: phrase!("when-nearest-runner-not-chosen"),
        advice: SMALLEST,
        test: |m| {
            m.turn(|turn| {
                turn.before
                    .positions()
                    .min_set_by_key(|pos| pos.distance(turn.before.exit))
                    .iter()
                    .any(|&pos| !turn.square.contains(pos))
            })
        },
    },
    Sign {
        id: "square-at-last-row-or-column",
        when: phrase!("when-square-at-last-row-or-column"),
        advice: RULE_3,
        test: |m| {
            m.turn(|turn| {
                turn.square.last().row.max(turn.square.last().col)
                    == m.game.maze.bounds().last().row
            })
        },
    },
    Sign {
        id: "whole-board-square",
        when: phrase!("when-whole-board-square"),
        advice: RULE_3,
        test: |m| m.turn(|turn| turn.square == m.game.maze.bounds()),
    },
    Sign {
        id: "square-off-diagonal",
        when: phrase!("when-square-off-diagonal"),
        advice: OFFSETS,
        test: |m| m.turn(|turn| turn.square.corner.row != turn.square.corner.col),
    },
    Sign {
        id: "turned-onto-runner",
        when: phrase!("when-turned-onto-runner"),
        advice: RULE_4,
        test: |m| {
            m.turn(|turn| {
                turn.riders().any(|pos| turn.riders().contains(&clockwise(turn.square, pos)))
            })
        },
    },
    Sign {
        id: "runner-turned-forward",
        when: phrase!("when-runner-turned-forward"),
        advice: RULE_4,
        test: |m| m.turn(|turn| turn.riders().any(|pos| turn.turns_forward(pos))),
    },
    Sign {
        id: "exit-turned-forward",
        when: phrase!("when-exit-turned-forward"),
        advice: RULE_4,
        test: |m| m.turn(|turn| turn.turns_forward(turn.before.exit)),
    },
    Sign {
        id: "runner-beside-square",
        when: phrase!("when-runner-beside-square"),
        advice: ONLY_INSIDE,
        test: |m| {
            m.turn(|turn| {
                turn.before
                    .positions()
                    .any(|pos| !turn.square.contains(pos) && turn.surroundings().contains(pos))
            })
        },
    },
    Sign {
        id: "wall-crumbles",
        when: phrase!("when-wall-crumbles"),
        advice: RULE_4_WALLS,
        test: |m| m.turn(|turn| turn.has_wall(|it| it == 1)),
    },
    Sign {
        id: "largest-maze",
        when: phrase!("when-largest-maze"),
        advice: SIZES,
        test: |m| m.game.maze.rows() == SIDE.max(),
    },
];
