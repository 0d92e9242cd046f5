//! What happened on the correct route, in a learner's words.

mod journey;

use std::collections::HashSet;

use grid_core::Dir;
use grid_workbench::{Sighting, Situation};

use self::journey::Journey;
use super::citations::{RULE_1, RULE_2, RULE_3, RULE_3_ORDER, RULE_4};
use crate::input::{CONTEST_KEYS, ROWS};
use crate::{Cell, Instance, Key};

pub(crate) fn sightings(maze: &Instance) -> Vec<Sighting> {
    let journey = Journey::new(maze);
    let sight = |&(id, when, advice, first_step): &Sign| Sighting {
        situation: Situation { id, when, advice },
        step: first_step(&journey),
    };
    SIGNS.iter().map(sight).collect()
}

/// A situation's id, words and advice, and the step in which it first occurs.
type Sign = (&'static str, &'static str, &'static str, fn(&Journey) -> Option<usize>);

const LETTERS: &str =
    "Keys are a to f and doors A to F, which makes 64 sets of keys: check both ends.";
const EDGES: &str = "Everything outside the maze is wall: check the bounds on all four sides.";
const DIRECTION: &str = "Check the table of directions.";
const SHAPE: &str = "The maze has N rows and M columns: check that they are not swapped.";
const LONG: &str =
    "A route can be thousands of moves long: check the type of a distance, and your infinity.";
const SIZES: &str =
    "Check the sizes of your arrays and queue: there are up to 50 x 50 x 64 states.";

#[rustfmt::skip]
const SIGNS: &[Sign] = &[
    ("backtrack", "the route entered a cell again", RULE_3,
        |j| { let mut seen = HashSet::from([j.maze.start]); j.stride(|it| !seen.insert(it.to)) }),
    ("through-start", "the route came back through the start", RULE_3,
        |j| j.stride(|it| it.cell == Cell::Start)),
    ("several-exits", "there were several exits", RULE_4,
        |j| j.overall(j.maze.exits().count() > 1)),
    ("exit-not-first", "the best exit was not the first in reading order", RULE_4,
        |j| j.stride(|it| it.cell == Cell::Exit && j.maze.exits().next() != Some(it.to))),
    ("exit-not-last", "the best exit was not the last in reading order", RULE_4,
        |j| j.stride(|it| it.cell == Cell::Exit && j.maze.exits().last() != Some(it.to))),
    ("unreachable", "no exit could be reached", RULE_4, |j| j.overall(j.moves().is_none())),
    ("one-step", "the exit was one move away", RULE_4, |j| j.overall(j.moves() == Some(1))),

    ("door-opened", "the route opened a door", RULE_2,
        |j| j.stride(|it| matches!(it.cell, Cell::Door(_)))),
    ("door-without-key", "there was a door whose key could not be had", RULE_2,
        |j| j.overall(j.maze.grid.positions(u8::is_ascii_uppercase).any(|pos| j.is_met(pos) && j.within_reach[pos].is_none()))),
    ("key-reused", "one key opened doors twice", RULE_1,
        |j| j.stride(|it| matches!(it.cell, Cell::Door(_)) && it.past.iter().any(|&pos| j.maze.cell(pos) == it.cell))),
    ("key-taken-twice", "the route stepped on a key that it already held", RULE_1,
        |j| j.stride(|it| matches!(it.cell, Cell::Key(key) if it.keys.contains(key)))),
    ("needless-key", "a key could be had that the route did not need", RULE_3_ORDER,
        |j| j.overall(j.obtainable != j.used())),
    ("key-on-the-way", "the route picked up a key that it never used", RULE_1,
        |j| { let used = j.used(); j.stride(|it| matches!(it.cell, Cell::Key(key) if !used.contains(key))) }),
    ("several-keys", "the route held two kinds of key", RULE_1,
        |j| j.stride(|it| it.keys.iter().count() > 1)),
    ("all-keys", "the route held all six keys", LETTERS,
        |j| j.stride(|it| it.keys.iter().count() == usize::from(CONTEST_KEYS))),
    ("nearest-key-not-first", "the route did not go to the nearest key first", RULE_3_ORDER,
        |j| j.passes_nearer_key().then_some(1)),
    ("locked-shortcut", "a shut door barred a shorter way", RULE_2,
        |j| j.overall(j.maze.way_out_through_doors() != j.moves())),
    ("key-not-worth-fetching", "a key that opens a shorter way was not worth fetching", RULE_2,
        |j| j.overall(j.maze.way_out_with(j.obtainable) != j.maze.way_out_with(j.used()))),
    ("key-a", "the route took key a", LETTERS, |j| j.stride(|it| it.cell == Cell::Key(Key(0)))),
    ("key-f", "key f or door F was met", LETTERS,
        |j| j.overall(j.maze.grid.positions(|it| it.to_ascii_lowercase() == b'a' + CONTEST_KEYS - 1).any(|pos| j.is_met(pos)))),

    ("several-routes", "the maze had a loop or open ground", "Search breadth first, and mark a state when you queue it.",
        |j| j.overall(j.has_loop())),
    ("wrap-around", "leaving the maze on one side to enter on the other would have been a shortcut", EDGES,
        |j| j.overall(j.could_wrap())),
    ("last-row-or-column", "the route used the last row or column", EDGES,
        |j| j.stride(|it| it.to.row == j.maze.bounds().last().row || it.to.col == j.maze.bounds().last().col)),
    ("first-row-or-column", "the route used the first row or column", EDGES,
        |j| j.stride(|it| it.to.row == 0 || it.to.col == 0)),
    ("move-up", "the route moved up", DIRECTION, |j| j.stride(|it| it.dir() == Some(Dir::Up))),
    ("move-right", "the route moved right", DIRECTION, |j| j.stride(|it| it.dir() == Some(Dir::Right))),
    ("move-down", "the route moved down", DIRECTION, |j| j.stride(|it| it.dir() == Some(Dir::Down))),
    ("move-left", "the route moved left", DIRECTION, |j| j.stride(|it| it.dir() == Some(Dir::Left))),
    ("taller-than-wide", "the maze had more rows than columns", SHAPE,
        |j| j.overall(j.maze.grid.rows() > j.maze.grid.cols())),
    ("wider-than-tall", "the maze had more columns than rows", SHAPE,
        |j| j.overall(j.maze.grid.cols() > j.maze.grid.rows())),

    ("long-route", "the route had more than 127 moves", LONG, |j| j.stride(|it| it.past.len() > 127)),
    ("longer-than-cells", "the route had as many moves as the maze has cells", LONG,
        |j| j.stride(|it| it.past.len() >= j.maze.grid.cells().len())),
    ("largest-maze", "the maze had 50 rows or columns", SIZES,
        |j| j.overall(j.maze.grid.rows().max(j.maze.grid.cols()) == ROWS.max())),
    ("many-states", "the cells within reach times the sets of keys passed 2,000", SIZES,
        |j| j.overall(j.within_reach.positions(Option::is_some).count() << j.obtainable.iter().count() > 2000)),
];
