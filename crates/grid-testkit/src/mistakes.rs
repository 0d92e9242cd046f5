//! Tests our test inputs: they must expose each known mistake, and tell it from every other.

use grid_judge::Puzzle;
use itertools::Itertools;
use libtest_mimic::Trial;

use crate::generators::judged;
use crate::{Binary, fixtures, parse, solve, trial};

pub(crate) fn trials<P: Puzzle>(binary: Binary) -> Vec<Trial> {
    vec![
        trial("mistakes::told-apart-by-the-fixtures", || {
            let inputs = fixtures::inputs(P::NAME).into_iter().map(|(_, bytes)| parse::<P>(bytes));
            assert_told_apart::<P>(&inputs.filter(|it| P::violations(it).is_empty()).collect_vec());
        }),
        trial("mistakes::told-apart-by-the-first-30-cases", move || {
            (0..5).for_each(|seed| assert_told_apart::<P>(&judged::<P>(binary, seed, 30)));
        }),
        trial("mistakes::listed-with-examples", move || {
            let listing = binary.run(&["mistakes"], "").success();
            for (mistake, entry) in P::MISTAKES.iter().zip_eq(listing.split_terminator("\n\n")) {
                assert!(entry.starts_with(mistake.id) && entry.contains(mistake.rule), "{entry}");
                let example = parse::<P>(entry.split_once("on:\n").unwrap().1);
                assert_ne!((mistake.answer)(&example), solve::<P>(&example), "{entry}");
            }
        }),
    ]
}

/// The true rules count as one more variant.
fn assert_told_apart<P: Puzzle>(instances: &[P::Instance]) {
    let variants =
        P::MISTAKES.iter().map(|it| (it.id, it.answer)).chain([("the rules", solve::<P> as _)]);
    let answers = variants.map(|(id, answer)| (instances.iter().map(answer).collect_vec(), id));
    let alike = answers.into_group_map().into_values().filter(|ids| ids.len() > 1).collect_vec();
    assert!(alike.is_empty(), "these give the same answers: {alike:?}");
}
