//! What a wrong answer shows about the program that printed it.
//!
//! The maze is searched again with one rule twisted at a time. A remark states only what those
//! searches prove, and then points at the code that is likely to be at fault.

mod missed;
mod search;
mod shortcut;
#[cfg(test)]
#[path = "../../tests/unit/remarks.rs"]
mod tests;
mod twist;

use grid_core::{Message, message};

use self::search::Search;
use self::twist::Twist;
use crate::input::{COLS, CONTEST_KEYS, ROWS};
use crate::{Instance, Keys};

pub(crate) fn remark(maze: &Instance, wrong: &str) -> Option<Message> {
    let printed: i64 = wrong.trim().parse().ok()?;
    // Past the contest's limits, a plain search may never finish.
    if !maze.violations().is_empty() {
        return None;
    }
    let truth = Search::new(maze, Twist::None);
    // No shortest route repeats a state, so a larger number stands for infinity.
    let most_states = (ROWS.max() * COLS.max()) << CONTEST_KEYS;
    let claimed = usize::try_from(printed).ok().filter(|&it| it <= most_states);
    let shortcut = || shortcut::explain(&truth, claimed?);

    let Some(right) = truth.moves() else {
        return (printed != -1).then(|| shortcut().unwrap_or_else(|| message!("remark-no-route")));
    };
    if printed == right as i64 {
        None
    } else if printed == -1 || printed > right as i64 {
        Some(missed::explain(&truth, right, claimed))
    } else {
        let explained = overflow(right, printed).or_else(shortcut);
        Some(explained.unwrap_or_else(|| miscount(maze, right, printed)))
    }
}

fn overflow(right: usize, printed: i64) -> Option<Message> {
    let narrowed =
        [(8, (right as i8).into()), (8, (right as u8).into()), (16, (right as i16).into())];
    let (bits, _): (i32, i64) = narrowed.into_iter().find(|&(_, kept)| kept == printed)?;
    Some(message!("remark-overflow", right, bits, printed))
}

/// For an answer that is too small, and that no shortcut gives.
fn miscount(maze: &Instance, right: usize, printed: i64) -> Message {
    match maze.exits().map(|exit| maze.start.distance(exit)).min() {
        Some(least) if printed < least.into() => message!("remark-too-few", least, printed),
        _ => message!("remark-too-short", right, printed),
    }
}

/// `keys` as a noun phrase.
fn holding(keys: Keys) -> Message {
    message!("remark-keys", count = keys.iter().count(), keys = keys.to_string())
}
