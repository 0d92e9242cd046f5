//! The shapes that a recipe can name. Each writes an input from its settings and a seed.
//!
//! They know only the puzzles' input formats, so no change to a solver can change an input.

mod knights;
mod maze_runner;
mod moon_keys;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::str::FromStr;

use itertools::Itertools;

type Result<T> = std::result::Result<T, String>;
type Shape = (&'static str, fn(&mut Settings, &mut Random) -> Result<String>);

pub(crate) fn make(puzzle: &str, mut settings: Settings) -> Result<String> {
    let shapes = match puzzle {
        "knights" => knights::SHAPES,
        "maze-runner" => maze_runner::SHAPES,
        "moon-keys" => moon_keys::SHAPES,
        _ => return Err(format!("{puzzle} has no shapes")),
    };
    let wanted: String = settings.take("shape")?;
    let (_, shape) = shapes.iter().find(|(name, _)| *name == wanted).ok_or_else(|| {
        format!("no shape `{wanted}`; {puzzle} has {}", shapes.iter().map(|it| it.0).join(", "))
    })?;
    let mut random = Random(oorandom::Rand32::new(settings.take_or("seed", 0)?));
    let input = shape(&mut settings, &mut random)?;
    let input = match settings.take_or("spacing", String::new())?.as_str() {
        "" => input,
        "tabs" => input.replace(' ', "\t"),
        "one-line" => input.replace('\n', " "),
        other => return Err(format!("`{other}` is no value for `spacing`")),
    };
    match settings.0.keys().next() {
        Some(name) => Err(format!("this shape has no setting `{name}`")),
        None => Ok(input),
    }
}

/// A recipe's settings. A shape removes each one as it reads it.
pub(crate) struct Settings(pub BTreeMap<String, String>);

impl Settings {
    fn take<T: FromStr>(&mut self, name: &str) -> Result<T> {
        let value = self.0.remove(name).ok_or_else(|| format!("`{name}` is not set"))?;
        value.parse().map_err(|_| format!("`{value}` is no value for `{name}`"))
    }

    fn take_or<T: FromStr>(&mut self, name: &str, default: T) -> Result<T> {
        if self.0.contains_key(name) { self.take(name) } else { Ok(default) }
    }
}

/// A setting such as `2..8`, with both ends included, or a single number.
#[derive(Clone, Copy)]
struct Between(usize, usize);

impl FromStr for Between {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.parse(), most.parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self(least, most)),
            _ => Err(()),
        }
    }
}

struct Random(oorandom::Rand32);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u32) as usize
    }

    fn within(&mut self, Between(least, most): Between) -> usize {
        least + self.below(most + 1 - least)
    }

    /// True with a probability of `share`.
    fn chance(&mut self, share: f32) -> bool {
        share > 0.0 && self.0.rand_float() < share
    }

    /// Calls `draw` until it returns a value. If it never does, the error says `what` had no room.
    fn retry<T>(&mut self, what: &str, mut draw: impl FnMut(&mut Self) -> Option<T>) -> Result<T> {
        (0..100_000).find_map(|_| draw(self)).ok_or_else(|| format!("there is no room for {what}"))
    }
}

fn push_line(text: &mut String, numbers: &[usize]) {
    // Writing to a string cannot fail.
    let _ = writeln!(text, "{}", numbers.iter().format(" "));
}

/// Appends a square board of `digits`.
fn push_board(text: &mut String, side: usize, digits: &[u8]) {
    for row in digits.chunks(side) {
        text.extend([&grid_core::text::digit_line(row.iter().copied()), "\n"]);
    }
}
