//! Draws some values of a smaller input again, at random.
//!
//! Cutting stops where every cut loses the failure, often well above the smallest failing input. A cut
//! input with a few other values may fail again.

use std::sync::Arc;

use grid_judge::Dice;
use itertools::Itertools;

use super::text::{Edit, Place, Text, edit};

const VARIATIONS: u64 = 300;

/// Edits that replace a text with a variation of one of `cuts`. New values come from `samples`.
pub(super) fn edits(cuts: Vec<Text>, samples: Vec<Text>) -> Vec<Edit> {
    let count = if cuts.is_empty() { 0 } else { VARIATIONS };
    let shared = Arc::new((cuts, samples));
    let variation = |index| {
        let shared = shared.clone();
        edit(move |text| {
            let ((cuts, samples), dice) = (&*shared, &mut Dice::new(0, index));
            *text = vary(cuts[dice.below(cuts.len())].clone(), samples, dice);
        })
    };
    (0..count).map(variation).collect()
}

fn vary(mut text: Text, samples: &[Text], dice: &mut Dice) -> Text {
    // The first line and lone numbers are mostly counts, which must match the data.
    let is_header = |place: &Place| {
        place.line == 0 || text.lines[place.line].len() == 1 && text[*place].len() <= 2
    };
    let (header, body): (Vec<Place>, Vec<Place>) = text.places().partition(is_header);
    let changes = if body.is_empty() { 0 } else { dice.within(1..=body.len()) };
    for _ in 0..changes {
        let (place, other) = (dice.pick(&body), dice.pick(&body));
        if text.lines[place.line].len() == 1 && text[place].len() > 2 {
            vary_characters(&mut text, place, other, dice);
        } else if dice.percent(20) && text.lines[place.line].len() == text.lines[other.line].len() {
            (text[place], text[other]) = (text[other].clone(), text[place].clone());
        } else {
            redraw(&mut text, place, samples, dice);
        }
    }
    if !header.is_empty() && dice.percent(30) {
        redraw(&mut text, dice.pick(&header), samples, dice);
    }
    text
}

/// Takes a word from about the same place in a sample, or else a small number.
fn redraw(text: &mut Text, place: Place, samples: &[Text], dice: &mut Dice) {
    let (sample, width) = (&samples[dice.below(samples.len())], text.lines[place.line].len());
    let is_number = text.number(place).is_some();
    let alike = sample.lines.iter().skip(1).filter(|line| line.len() == width).collect_vec();
    let line = match (place.line, &alike[..]) {
        (0, _) => sample.lines.first(),
        (_, []) => sample.lines.get(1 + dice.below(sample.lines.len().max(2) - 1)),
        _ => Some(dice.pick(&alike)),
    };
    let word = line
        .filter(|it| !it.is_empty())
        .map(|line| &line[if line.len() == width { place.word } else { dice.below(line.len()) }]);
    match word.filter(|it| it.parse::<i64>().is_ok() == is_number) {
        Some(word) if !is_number || dice.percent(70) => text[place].clone_from(word),
        _ if is_number => text[place] = dice.below(5).to_string(),
        _ => {}
    }
}

/// Copies a character from the word at `other` to the word at `place`, or swaps the two.
fn vary_characters(text: &mut Text, place: Place, other: Place, dice: &mut Dice) {
    if !(text[place].is_ascii() && text[other].is_ascii()) || text[other].is_empty() {
        return;
    }
    // The outermost characters are often a fixed border.
    let mut inner = |word: &str| match word.len() {
        length @ 3.. if dice.percent(80) => dice.within(1..=length - 2),
        length => dice.below(length),
    };
    let (at, other_at) = (inner(&text[place]), inner(&text[other]));
    let (old, new) = (text[place][at..=at].to_owned(), text[other][other_at..=other_at].to_owned());
    text[place].replace_range(at..=at, &new);
    if dice.percent(50) {
        text[other].replace_range(other_at..=other_at, &old);
    }
}
