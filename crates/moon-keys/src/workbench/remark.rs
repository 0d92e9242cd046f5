//! What an answer that is too small shows about the program that printed it.
//!
//! Such an answer is the length of a route that does not exist. The maze is searched again with doors
//! left open, to find that route and the door that it passes without the key.

mod search;
#[cfg(test)]
#[path = "../../tests/unit/remarks.rs"]
mod tests;

use grid_core::{Message, message};

use self::search::{Search, Visit};
use crate::input::CONTEST_KEYS;
use crate::{Cell, Instance, Key};

pub(crate) fn remark(maze: &Instance, wrong: &str) -> Option<Message> {
    let printed: usize = wrong.trim().parse().ok()?;
    // Past the contest's limits, a plain search may never finish.
    if !maze.violations().is_empty() {
        return None;
    }
    let truth = Search::new(maze, |_, _| false);
    if truth.moves().is_some_and(|right| right <= printed) {
        return None;
    }
    let least = maze.exits().map(|exit| maze.start.distance(exit) as usize).min()?;
    if printed < least {
        return Some(message!("remark-too-few", least, printed));
    }
    through_door(&truth, printed)
}

/// Names a door that a route of exactly `moves` could pass without its key.
fn through_door(truth: &Search, moves: usize) -> Option<Message> {
    let maze = truth.maze;
    let one_kind_open = (0..CONTEST_KEYS).map(|open| Search::new(maze, |_, key| key == Key(open)));
    let searches = one_kind_open.chain([Search::new(maze, |_, _| true)]);
    let trespasses = searches.filter_map(|search| {
        let spare = moves.checked_sub(search.moves()?)?;
        let (door, key) = search.route().into_iter().find_map(|it| match maze.cell(it.pos) {
            Cell::Door(key) if !it.keys.contains(key) => Some((it, key)),
            _ => None,
        })?;
        // A route may step to and fro until another branch of the search has found the key.
        let can_wait = spare % 2 == 0 && truth.moves().is_some() && truth.nearest(key).is_some();
        (spare == 0 || can_wait).then_some((spare, door, key))
    });
    let (_, door, key) = trespasses.min_by_key(|&(spare, ..)| spare)?;

    let (pos, letter) = (door.pos, key.door());
    let detour = Search::new(maze, |other, _| other != pos).moves();
    let passes = if detour.is_some_and(|it| it <= moves) {
        message!("remark-door-may", moves, door = letter, pos, key = key.letter())
    } else {
        message!("remark-door-must", moves, door = letter, pos, key = key.letter())
    };
    Some(where_key_is(truth, door, key, passes))
}

/// Adds to `passes` where the `missing` key lies, since that points to different bugs.
fn where_key_is(truth: &Search, door: Visit, missing: Key, passes: Message) -> Message {
    let (maze, key) = (truth.maze, missing.letter());
    if let Some(found) = truth.nearest(missing) {
        message!("remark-key-elsewhere", passes, key, pos = found.pos)
    } else if !door.keys.is_empty() {
        let held =
            message!("remark-keys", count = door.keys.iter().count(), keys = door.keys.to_string());
        message!("remark-key-other", passes, key, held)
    } else if let Some(pos) = maze.bounds().cells().find(|&it| maze.cell(it) == Cell::Key(missing))
    {
        message!("remark-key-out-of-reach", passes, key, pos)
    } else {
        message!("remark-key-absent", passes, key)
    }
}
