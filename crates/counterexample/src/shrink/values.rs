//! Makes numbers and characters simpler, many at a time and then one by one.

use std::sync::Arc;

use grid_judge::shrink::stretches;
use itertools::{Itertools, chain, iproduct};

use super::text::{Edit, Place, Text, edit, first_edits};

/// At most this many stretches are tried, largest first.
const MOST_STRETCHES: usize = 400;

pub(super) fn edits(text: &Text) -> Vec<Edit> {
    first_edits(chain!(cleared_numbers(text), cleared_characters(text), lower_numbers(text)))
}

/// Sets stretches of the numbers below the first line to 0, or to 1.
fn cleared_numbers(text: &Text) -> impl Iterator<Item = Edit> {
    let is_clutter =
        |&place: &Place| place.line > 0 && text.number(place).is_some_and(|it| it != 0);
    let places: Arc<[Place]> = text.places().filter(is_clutter).collect();
    let stretches = stretches(places.len()).take(MOST_STRETCHES);
    iproduct!(stretches, ["0", "1"]).map(move |(stretch, simple)| {
        let places = places.clone();
        edit(move |text| places[stretch.clone()].iter().for_each(|&it| text[it] = simple.into()))
    })
}

/// Sets stretches of the characters of strings and grid rows to one simple character.
fn cleared_characters(text: &Text) -> impl Iterator<Item = Edit> {
    // A long word of digits may be a row of a grid, too.
    let is_string = |&place: &Place| text.number(place).is_none() || text[place].len() > 2;
    let strings = text.places().filter(is_string).filter(|&place| text[place].is_ascii());
    let cells = strings.flat_map(|place| (0..text[place].len()).map(move |at| (place, at)));
    let cells = cells.collect_vec();
    let byte = |&(place, at): &(Place, usize)| text[place].as_bytes()[at];
    let used = cells.iter().map(byte).unique().collect_vec();
    let simple =
        [b'.', b'0'].into_iter().find(|it| used.contains(it)).or(used.iter().copied().min());
    let clutter: Arc<[_]> =
        cells.iter().filter(|cell| Some(byte(cell)) != simple).copied().collect();
    iproduct!(stretches(clutter.len()).take(MOST_STRETCHES), simple).map(
        move |(stretch, simple)| {
            let (clutter, simple) = (clutter.clone(), char::from(simple).to_string());
            edit(move |text| {
                for &(place, at) in &clutter[stretch.clone()] {
                    text[place].replace_range(at..=at, &simple);
                }
            })
        },
    )
}

/// Moves each number towards 0, by ever smaller steps.
fn lower_numbers(text: &Text) -> impl Iterator<Item = Edit> {
    let numbers = text.places().filter_map(|place| Some((place, text.number(place)?)));
    numbers.flat_map(|(place, number)| {
        let near_zero = [0, 1, 2, number.saturating_abs(), number / 10];
        let steps = (1..63).map(move |halvings| number - number / (1 << halvings));
        let lower = chain!(near_zero, steps, [number - number.signum()]);
        let lower =
            lower.filter(move |it| *it != number && it.unsigned_abs() <= number.unsigned_abs());
        lower.unique().map(move |it| edit(move |text| text[place] = it.to_string()))
    })
}

#[cfg(test)]
mod tests {
    use super::super::text::proposals;
    use super::*;

    #[test]
    fn numbers_and_characters_get_simpler() {
        for (input, simpler) in [
            ("4 / 5 6 7 8", "4 / 0 0 7 8"),
            ("-900 3", "-450 3"),
            ("-9223372036854775808", "0"),
            ("#.# / ##R", "... / ##R"),
            ("cab", "aab"),
        ] {
            assert!(proposals(edits, input).contains(&simpler.into()), "{input} -> {simpler}");
        }
    }
}
