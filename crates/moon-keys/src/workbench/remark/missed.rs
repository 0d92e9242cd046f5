//! An answer that is too large has missed the shortest routes. This finds what they all need.
//!
//! They all need an ability if the answer grows when it is taken away.

use grid_core::{Arg, Dir, Message, message};
use itertools::{Itertools, chain};

use super::holding;
use super::search::{Arrivals, Search};
use super::twist::Twist;
use crate::input::{COLS, CONTEST_KEYS, ROWS};
use crate::workbench::queries::letters;
use crate::{Cell, Instance, Key};

/// A twist that takes an ability away, and what to say if that makes the answer grow.
type Need<'a> = (Twist<'a>, Message);

/// `claimed` is more than `right`, or `None` from a program that found no route.
pub(super) fn explain(truth: &Search, right: usize, claimed: Option<usize>) -> Message {
    let maze = truth.maze;
    let certain = match claimed {
        Some(printed) => wrong_parity(maze, printed),
        None => too_big(truth, right),
    };
    if let Some(remark) = certain {
        return remark;
    }

    let arrivals = Arrivals::new(truth);
    let mut inexact = None;
    for (twist, remark) in needs(truth, &arrivals, right) {
        let without = moves_without(truth, twist);
        if without == claimed {
            return remark;
        }
        // A program cannot lack an ability if it did better than is possible without it. Rivals
        // are the exception, since the order of its moves decides which of them wins a tie.
        let is_possible = without.unwrap_or(usize::MAX) <= claimed.unwrap_or(usize::MAX)
            || matches!(twist, Twist::AvoidsRivals(_));
        if without != Some(right) && is_possible {
            inexact.get_or_insert(remark);
        }
    }
    inexact.or_else(|| borders(truth, claimed)).unwrap_or_else(|| match claimed {
        Some(printed) => message!("remark-not-shortest", right, printed),
        None => message!("remark-not-found", right),
    })
}

/// The answer without an ability. Mostly the known route does without it, which saves a search.
fn moves_without(truth: &Search, twist: Twist) -> Option<usize> {
    let (maze, route) = (truth.maze, truth.route());
    let survives = twist.is_goal(maze, route.last()?.pos)
        && route.iter().tuple_windows().all(|(&from, to)| {
            Dir::ALL.into_iter().any(|dir| twist.step(maze, from, dir) == Some((to.pos, to.keys)))
        });
    if survives { truth.moves() } else { Search::new(maze, twist).moves() }
}

/// The rarest first: shrinking would have removed a rare need that the bug did not depend on.
fn needs<'a>(truth: &Search, arrivals: &'a Arrivals, right: usize) -> Vec<Need<'a>> {
    let maze = truth.maze;
    let letter = |key: Key| {
        let (door, letter) = (key.door(), key.letter());
        [
            (Twist::Avoids(Cell::Door(key)), message!("remark-needs-door", door, key = letter)),
            (Twist::Avoids(Cell::Key(key)), message!("remark-needs-key", key = letter)),
        ]
    };
    // Shrinking renames keys to the first letters, so one that stays late is suspect.
    let kinds = letters(maze).map(|it| Key(it - b'a')).collect_vec();
    let is_late = |key: &Key| usize::from(key.0) >= kinds.len() || key.0 == CONTEST_KEYS - 1;
    let (late, early): (Vec<_>, Vec<_>) = kinds.iter().copied().rev().partition(is_late);

    let cells = maze.grid.cells().len();
    let start = if right > cells {
        message!("remark-needs-start-long", pos = maze.start, right, cells)
    } else {
        message!("remark-needs-start", pos = maze.start)
    };
    chain!(
        late.into_iter().flat_map(letter),
        other_exit(maze),
        farther_key(truth),
        [
            (Twist::SecondCopyCancels, message!("remark-needs-held-key")),
            (Twist::DoorSpendsKey, message!("remark-needs-key-twice")),
            (Twist::AvoidsHeldKeys, message!("remark-needs-held-key")),
            (Twist::KeepsLastKey, message!("remark-needs-several-keys")),
            (Twist::Avoids(Cell::Start), start),
        ],
        rivalled(truth, arrivals),
        early.into_iter().flat_map(letter),
    )
    .collect()
}

fn other_exit(maze: &Instance) -> Vec<Need<'static>> {
    let Some((first, last)) = maze.exits().minmax().into_option().filter(|(a, b)| a != b) else {
        return Vec::new();
    };
    vec![
        (Twist::OnlyExit(first), message!("remark-not-first-exit", pos = first)),
        (Twist::OnlyExit(last), message!("remark-not-last-exit", pos = last)),
    ]
}

fn farther_key(truth: &Search) -> Vec<Need<'static>> {
    let nearest =
        truth.visits.iter().filter(|it| !it.keys.is_empty()).min_set_by_key(|it| it.moves);
    let need = |pos| (Twist::FirstKey(pos), message!("remark-not-nearest-key", pos));
    nearest.into_iter().map(|it| need(it.pos)).collect()
}

/// The example is a cell that the route itself crosses twice, if there is one.
fn rivalled<'a>(truth: &Search, arrivals: &'a Arrivals) -> Option<Need<'a>> {
    let route = truth.route();
    let again = route.iter().duplicates_by(|it| it.pos).next().and_then(|later| {
        let earlier = route.iter().find(|it| it.pos == later.pos)?;
        let (before, after) = (holding(earlier.keys), holding(later.keys));
        Some(message!("remark-needs-recrossing", pos = later.pos, before, after))
    });
    let remark = again.or_else(|| {
        route.iter().find_map(|it| {
            let other = holding(arrivals.rival(it.pos, it.keys, it.moves)?.keys);
            Some(message!(
                "remark-needs-rivalled-cell",
                pos = it.pos,
                held = holding(it.keys),
                other
            ))
        })
    })?;
    Some((Twist::AvoidsRivals(arrivals), remark))
}

/// The edges and directions whose loss gives `claimed`. A tiny maze cannot tell them apart, so all
/// are named.
fn borders(truth: &Search, claimed: Option<usize>) -> Option<Message> {
    let explains = |twist| moves_without(truth, twist) == claimed;
    let edges = Dir::ALL.into_iter().filter(|&it| explains(Twist::AvoidsEdge(it)));
    let edges = edges.map(|side| match side {
        Dir::Up => message!("remark-first-row"),
        Dir::Right => message!("remark-last-column"),
        Dir::Down => message!("remark-last-row"),
        Dir::Left => message!("remark-first-column"),
    });
    let edges = edges.collect_vec();
    let dirs = Dir::ALL.into_iter().filter(|&it| explains(Twist::NeverMoves(it))).collect_vec();
    match (edges.is_empty(), dirs.is_empty()) {
        (true, true) => None,
        (true, false) => Some(message!("remark-needs-moves", dirs = Arg::list(dirs))),
        (false, true) => Some(message!("remark-needs-edges", edges = Arg::list(edges))),
        (false, false) => Some(message!(
            "remark-needs-edges-and-moves",
            edges = Arg::list(edges),
            dirs = Arg::list(dirs)
        )),
    }
}

/// Each move changes colour on a chessboard, so the routes to one exit are all odd or all even.
fn wrong_parity(maze: &Instance, printed: usize) -> Option<Message> {
    let is_possible = maze.exits().any(|it| maze.start.distance(it) as usize % 2 == printed % 2);
    (!is_possible).then(|| message!("remark-no-such-length", printed))
}

/// A maze that shrinking left large needs nearly every ability, so its size says more.
fn too_big(truth: &Search, right: usize) -> Option<Message> {
    let states = truth.visits.partition_point(|it| it.moves < right);
    if states > ROWS.max() * COLS.max() {
        return Some(message!("remark-many-states", states, right));
    }
    let limit = [32_767, 255, 127].into_iter().find(|&limit| right > limit)?;
    Some(message!("remark-long", right, limit))
}
