//! Tests that any bytes parse either to an error or to an instance that is solved correctly.

use grid_core::text;
use grid_judge::{Dice, Puzzle};
use libtest_mimic::Trial;

use crate::{fixtures, parse, solve, trial};

const ROUNDS: u64 = 4000;
/// The snippets that are spliced into inputs, separated by `|`.
const SNIPPETS: &str = " |\n|\r|\t|0|1|2|9|-|.|,|:|#|a|Z|\0|\x1a|\u{200b}|１|입력|```|4294967296|\
    \"|'|“|[|]|{|)|], [|;|/|//|=|a = [|답: |Maze|1. ";

pub(crate) fn trials<P: Puzzle>(rules: fn(&P::Instance) -> String) -> Vec<Trial> {
    let mutated = trial("robustness::mutated-fixtures", move || {
        let inputs: Vec<_> =
            fixtures::inputs(P::NAME).into_iter().filter(|(_, it)| it.len() < 400).collect();
        let readable = (0..ROUNDS).filter(|&seed| {
            let mut dice = Dice::new(seed, 0);
            let original = &inputs[dice.below(inputs.len())].1;
            survives::<P>(&mutate(original.clone(), &mut dice), rules)
        });
        assert!(
            (1..ROUNDS as usize).contains(&readable.count()),
            "both outcomes must be exercised"
        );
    });
    let random = trial("robustness::random-bytes", move || {
        for seed in 0..ROUNDS {
            let mut dice = Dice::new(seed, 1);
            let bytes: Vec<u8> = (0..dice.below(40)).map(|_| dice.below(256) as u8).collect();
            survives::<P>(&mutate(bytes, &mut dice), rules);
        }
    });
    vec![mutated, random]
}

fn mutate(mut bytes: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    let snippets: Vec<&str> = SNIPPETS.split('|').collect();
    for _ in 0..=dice.below(3) {
        let start = dice.below(bytes.len() + 1);
        let end = bytes.len().min(start + dice.pick(&[0, 0, 1, 1, 2, 9, 999]));
        let insert = if dice.percent(80) { dice.pick(&snippets) } else { "" };
        bytes.splice(start..end, insert.bytes());
    }
    bytes
}

/// Checks what the parser makes of `bytes`, and says whether they were readable.
fn survives<P: Puzzle>(bytes: &[u8], rules: fn(&P::Instance) -> String) -> bool {
    let _ = text::parse_cases::<P::Instance>(bytes);
    match text::parse::<P::Instance>(bytes) {
        Ok(instance) => {
            let printed = instance.to_string();
            assert_eq!(parse::<P>(&printed).to_string(), printed);
            assert_eq!(solve::<P>(&instance), rules(&instance), "{printed}");
            true
        }
        Err(error) => {
            let report = error.report("input");
            assert!(!report.contains(|ch: char| ch.is_control() && ch != '\n'), "{report:?}");
            false
        }
    }
}
