//! What happened on the correct route, in a learner's words.

mod journey;

use std::collections::HashSet;

use grid_core::{Dir, phrase};
use grid_judge::{Sighting, Sign};

use self::journey::Journey;
use super::citations::{RULE_1, RULE_2, RULE_3, RULE_3_ORDER, RULE_4};
use crate::input::{CONTEST_KEYS, ROWS};
use crate::{Cell, Instance};

pub(crate) fn sightings(maze: &Instance) -> Vec<Sighting> {
    let journey = Journey::new(maze);
    SIGNS.iter().map(|sign| sign.sighting((sign.test)(&journey))).collect()
}

/// The step in which a situation first occurs.
type Test = fn(&Journey) -> Option<usize>;

const LETTERS: &str = phrase!("advice-letters");
const EDGES: &str = phrase!("advice-edges");
const DIRECTION: &str = phrase!("advice-direction");
const SHAPE: &str = phrase!("advice-shape");
const LONG: &str = phrase!("advice-long");
const SIZES: &str = phrase!("advice-sizes");
const BREADTH_FIRST: &str = phrase!("advice-breadth-first");

const SIGNS: &[Sign<Test>] = &[
    Sign {
        id: "backtrack",
        when: phrase!("when-backtrack"),
        advice: RULE_3,
        test: |j| {
            let mut seen = HashSet::from([j.maze.start]);
            j.stride(|it| !seen.insert(it.to))
        },
    },
    Sign {
        id: "through-start",
        when: phrase!("when-through-start"),
        advice: RULE_3,
        test: |j| j.stride(|it| it.cell == Cell::Start),
    },
    Sign {
        id: "exit-not-first",
        when: phrase!("when-exit-not-first"),
        advice: RULE_4,
        test: |j| j.stride(|it| it.cell == Cell::Exit && j.maze.exits().next() != Some(it.to)),
    },
    Sign {
        id: "exit-not-last",
        when: phrase!("when-exit-not-last"),
        advice: RULE_4,
        test: |j| j.stride(|it| it.cell == Cell::Exit && j.maze.exits().last() != Some(it.to)),
    },
    Sign {
        id: "unreachable",
        when: phrase!("when-unreachable"),
        advice: RULE_4,
        test: |j| j.overall(j.moves().is_none()),
    },
    Sign {
        id: "door-without-key",
        when: phrase!("when-door-without-key"),
        advice: RULE_2,
        test: |j| {
            j.overall(
                j.maze
                    .grid
                    .positions(u8::is_ascii_uppercase)
                    .any(|pos| j.is_met(pos) && j.within_reach[pos].is_none()),
            )
        },
    },
    Sign {
        id: "key-reused",
        when: phrase!("when-key-reused"),
        advice: RULE_1,
        test: |j| {
            j.stride(|it| {
                matches!(it.cell, Cell::Door(_))
                    && it.past.iter().any(|&pos| j.maze.cell(pos) == it.cell)
            })
        },
    },
    Sign {
        id: "key-taken-twice",
        when: phrase!("when-key-taken-twice"),
        advice: RULE_1,
        test: |j| j.stride(|it| matches!(it.cell, Cell::Key(key) if it.keys.contains(key))),
    },
    Sign {
        id: "several-keys",
        when: phrase!("when-several-keys"),
        advice: RULE_1,
        test: |j| j.stride(|it| it.keys.iter().count() > 1),
    },
    Sign {
        id: "nearest-key-not-first",
        when: phrase!("when-nearest-key-not-first"),
        advice: RULE_3_ORDER,
        test: |j| j.passes_nearer_key().then_some(1),
    },
    Sign {
        id: "locked-shortcut",
        when: phrase!("when-locked-shortcut"),
        advice: RULE_2,
        test: |j| j.overall(j.maze.way_out_through_doors() != j.moves()),
    },
    Sign {
        id: "key-f",
        when: phrase!("when-key-f"),
        advice: LETTERS,
        test: |j| {
            j.overall(
                j.maze
                    .grid
                    .positions(|it| it.to_ascii_lowercase() == b'a' + CONTEST_KEYS - 1)
                    .any(|pos| j.is_met(pos)),
            )
        },
    },
    Sign {
        id: "several-routes",
        when: phrase!("when-several-routes"),
        advice: BREADTH_FIRST,
        test: |j| j.overall(j.has_loop()),
    },
    Sign {
        id: "wrap-around",
        when: phrase!("when-wrap-around"),
        advice: EDGES,
        test: |j| j.overall(j.could_wrap()),
    },
    Sign {
        id: "last-row-or-column",
        when: phrase!("when-last-row-or-column"),
        advice: EDGES,
        test: |j| {
            j.stride(|it| {
                it.to.row == j.maze.bounds().last().row || it.to.col == j.maze.bounds().last().col
            })
        },
    },
    Sign {
        id: "first-row-or-column",
        when: phrase!("when-first-row-or-column"),
        advice: EDGES,
        test: |j| j.stride(|it| it.to.row == 0 || it.to.col == 0),
    },
    Sign {
        id: "move-up",
        when: phrase!("when-move-up"),
        advice: DIRECTION,
        test: |j| j.stride(|it| it.dir() == Some(Dir::Up)),
    },
    Sign {
        id: "move-right",
        when: phrase!("when-move-right"),
        advice: DIRECTION,
        test: |j| j.stride(|it| it.dir() == Some(Dir::Right)),
    },
    Sign {
        id: "move-down",
        when: phrase!("when-move-down"),
        advice: DIRECTION,
        test: |j| j.stride(|it| it.dir() == Some(Dir::Down)),
    },
    Sign {
        id: "move-left",
        when: phrase!("when-move-left"),
        advice: DIRECTION,
        test: |j| j.stride(|it| it.dir() == Some(Dir::Left)),
    },
    Sign {
        id: "taller-than-wide",
        when: phrase!("when-taller-than-wide"),
        advice: SHAPE,
        test: |j| j.overall(j.maze.grid.rows() > j.maze.grid.cols()),
    },
    Sign {
        id: "wider-than-tall",
        when: phrase!("when-wider-than-tall"),
        advice: SHAPE,
        test: |j| j.overall(j.maze.grid.cols() > j.maze.grid.rows()),
    },
    Sign {
        id: "long-route",
        when: phrase!("when-long-route"),
        advice: LONG,
        test: |j| j.stride(|it| it.past.len() > 127),
    },
    Sign {
        id: "largest-maze",
        when: phrase!("when-largest-maze"),
        advice: SIZES,
        test: |j| j.overall(j.maze.grid.rows().max(j.maze.grid.cols()) == ROWS.max()),
    },
    Sign {
        id: "many-states",
        when: phrase!("when-many-states"),
        advice: SIZES,
        test: |j| {
            j.overall(
                j.within_reach.positions(Option::is_some).count() << j.obtainable.iter().count()
                    > 2000,
            )
        },
    },
];
