//! Describes how a variable differs from a fact, with the program's own names and indexes.

use grid_core::text::printable;
use grid_core::{Grid, Message, Pos, message};
use itertools::Itertools;
use serde_json::Value;

use super::game::Game;
use super::reading::Reading;
use super::recognise::Match;
use super::snapshot::Path;
use crate::fact::{Entry, Fact, Shape};

pub(super) struct Description {
    pub variable: String,
    pub yours: Value,
    pub right: Value,
    pub grids: Option<[Grid<Option<i64>>; 2]>,
    pub sentence: Message,
    /// The element that the step changed, in the form of [`Batch::watched`](crate::Batch::watched).
    /// There is none if the program left the whole entry as it was.
    pub watched: Option<String>,
    /// The index of the wrong element in the fact.
    pub index: Vec<usize>,
}

/// The first entry in which `found` disagrees with the end of `game`. `before` is one step shorter.
pub(super) fn describe(found: &Match, before: Option<&Game>, game: &Game) -> Option<Description> {
    let (fact, readings) = (game.fact(found.fact), &found.readings);
    let right = |entry: &Entry| {
        bundle(readings.iter().zip(&entry.numbers).map(|(it, &number)| it.as_held(number).into()))
    };
    let (index, yours, right, paths) = if fact.shape == Shape::Bag {
        let slots = readings[0].filled_slots(&game.variables).unwrap_or_default();
        let yours = slots.iter().map(|&slot| held(found, game, &[slot])).collect();
        let paths = readings.iter().map(|it| it.path.before_holes()).collect_vec();
        (Vec::new(), yours, fact.entries.iter().map(right).collect(), paths)
    } else {
        let entry = fact.entries.iter().find(|it| held(found, game, &it.index) != right(it))?;
        let paths = readings.iter().map(|it| it.path.clone()).collect_vec();
        (entry.index.clone(), held(found, game, &entry.index), right(entry), paths)
    };

    let expression = |path: &Path| path.expression(readings[0].indexes(&index));
    let variable = printable(&paths.iter().map(expression).dedup().join(", "));
    // Of a row and a column, follow one that was changed, and if possible one that is wrong too.
    let is_changed = |&at: &usize| {
        let value = |game: &Game| readings[at].held(&game.variables, &index);
        fact.shape == Shape::Bag || before.is_none_or(|before| value(before) != value(game))
    };
    let is_right = |&at: &usize| match fact.shape {
        Shape::Bag => readings[at].agrees(&game.variables, fact, at),
        _ => yours.get(at) == right.get(at),
    };
    let followed = (0..paths.len()).filter(is_changed).min_by_key(is_right).map(|at| &paths[at]);
    let function = followed.unwrap_or(&paths[0]).root().1;
    let watched = followed.map(|it| format!("{}@{}", expression(it), function.unwrap_or_default()));
    let (when, subject) = (game.states[game.steps()].when.clone(), (fact.subject)(&index));
    let name = match function {
        Some(function) => {
            message!("local", variable = variable.clone(), function = printable(function))
        }
        None => format!("`{variable}`").into(),
    };
    let sentence = match &yours {
        Value::Null => message!("difference-missing", when, name, subject, right = shown(&right)),
        _ => message!(
            "difference",
            when,
            name,
            subject,
            yours = shown(&yours),
            right = shown(&right)
        ),
    };
    let grids = (fact.shape == Shape::Grid).then(|| grids(&readings[0], fact, game));
    Some(Description { variable, yours, right, grids, sentence, watched, index })
}

/// What the program holds for the entry at `index`, or null if it has none.
fn held(found: &Match, game: &Game, index: &[usize]) -> Value {
    let numbers = found.readings.iter().map(|it| it.held(&game.variables, index).map(Value::from));
    numbers.collect::<Option<Vec<_>>>().map_or(Value::Null, bundle)
}

fn bundle(numbers: impl IntoIterator<Item = Value>) -> Value {
    numbers.into_iter().exactly_one().unwrap_or_else(Iterator::collect)
}

fn shown(value: &Value) -> String {
    match value {
        Value::Array(items) if !items.is_empty() && items.iter().all(Value::is_number) => {
            format!("({})", items.iter().join(", "))
        }
        Value::Array(items) => format!("[{}]", items.iter().map(shown).join(", ")),
        other => other.to_string(),
    }
}

fn grids(reading: &Reading, fact: &Fact, game: &Game) -> [Grid<Option<i64>>; 2] {
    let [rows, cols] = [0, 1].map(|axis| fact.entries.iter().map(|it| it.index[axis] + 1).max());
    let mut grids = [(); 2].map(|()| Grid::from_fn(rows.unwrap_or(1), cols.unwrap_or(1), |_| None));
    for Entry { index, numbers } in &fact.entries {
        let pos = Pos::new(index[0] as i32, index[1] as i32);
        grids[0][pos] = reading.held(&game.variables, index);
        grids[1][pos] = Some(reading.as_held(numbers[0]));
    }
    grids
}
