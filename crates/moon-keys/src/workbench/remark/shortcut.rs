//! An answer that is too small is a route that breaks a rule. This finds such a route.

use grid_core::{Message, message};
use itertools::Itertools;

use super::holding;
use super::search::{Search, Visit};
use super::twist::Twist;
use crate::input::CONTEST_KEYS;
use crate::{Cell, Key};

/// Where a route of exactly `moves`, which the `truth` does not have, could break a rule.
pub(super) fn explain(truth: &Search, moves: usize) -> Option<Message> {
    let maze = truth.maze;
    let exact = |twist| Some(Search::new(maze, twist)).filter(|it| it.moves() == Some(moves));
    through_door(truth, moves)
        .or_else(|| {
            let route = exact(Twist::Wraps)?.route();
            let mut strides = route.iter().map(|it| it.pos).tuple_windows();
            let (from, to) = strides.find(|&(from, to)| from.dir_to(to).is_none())?;
            Some(message!("remark-wraps", moves, from, to))
        })
        .or_else(|| {
            let route = exact(Twist::NoWalls)?.route();
            let wall = route.iter().find(|it| maze.cell(it.pos) == Cell::Wall)?;
            Some(message!("remark-wall", moves, pos = wall.pos))
        })
        .or_else(|| {
            let route = exact(Twist::Margin)?.route();
            let edge = route.iter().take_while(|it| maze.bounds().contains(it.pos)).last()?;
            Some(message!("remark-outside", moves, pos = edge.pos))
        })
}

fn through_door(truth: &Search, moves: usize) -> Option<Message> {
    let maze = truth.maze;
    let twists = (0..CONTEST_KEYS).map(Key).map(Twist::Unlocked).chain([Twist::AllUnlocked(None)]);
    let trespasses = twists.filter_map(|twist| {
        let search = Search::new(maze, twist);
        let spare = moves.checked_sub(search.moves()?)?;
        let (door, key) = search.route().into_iter().find_map(|it| match maze.cell(it.pos) {
            Cell::Door(key) if !it.keys.contains(key) => Some((it, key)),
            _ => None,
        })?;
        // A route may step to and fro until another branch has found the key.
        let can_wait = spare % 2 == 0 && truth.moves().is_some() && nearest(truth, key).is_some();
        (spare == 0 || can_wait).then_some((spare, door, key))
    });
    let (_, door, key) = trespasses.min_by_key(|&(spare, ..)| spare)?;

    let (pos, letter) = (door.pos, key.door());
    let detour = Search::new(maze, Twist::AllUnlocked(Some(pos))).moves();
    let passes = if detour.is_some_and(|it| it <= moves) {
        message!("remark-door-may", moves, door = letter, pos, key = key.letter())
    } else {
        message!("remark-door-must", moves, door = letter, pos, key = key.letter())
    };
    Some(where_key_is(truth, door, key, passes))
}

/// Where the missing key lies tells one slip from another.
fn where_key_is(truth: &Search, door: Visit, missing: Key, passes: Message) -> Message {
    let maze = truth.maze;
    let key = missing.letter();
    if let Some(found) = nearest(truth, missing) {
        message!("remark-key-elsewhere", passes, key, pos = found.pos)
    } else if !door.keys.is_empty() {
        message!("remark-key-other", passes, key, held = holding(door.keys))
    } else if let Some(pos) = maze.bounds().cells().find(|&it| maze.cell(it) == Cell::Key(missing))
    {
        message!("remark-key-out-of-reach", passes, key, pos)
    } else {
        message!("remark-key-absent", passes, key)
    }
}

fn nearest(truth: &Search, key: Key) -> Option<Visit> {
    truth.visits.iter().copied().find(|it| it.keys.contains(key))
}
