//! A puzzle small enough to reason about: add up a list of digits.

use std::convert::Infallible;
use std::{fmt, iter};

use grid_core::text::{Field, FromText, Reader};
use grid_core::{Grid, ParseError, Violation};
use grid_judge::frame::{Frame, LegendEntry, Look};
use grid_judge::shrink::{Pass, stretches, without};
use grid_judge::{Ending, Mistake, Puzzle, Scale, Sighting, Situation, Style};

pub(crate) struct Sum;

pub(crate) struct Digits(pub Vec<u32>);

impl FromText for Digits {
    const ANSWER_LEN: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let [count] = reader.header(&[Field::new("the count", 1, 99)])?;
        let digit = |_| Ok(reader.record("a line", &[Field::new("a digit", 0, 9)])?[0]);
        (0..count).map(digit).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|digit| writeln!(f, "{digit}"))
    }
}

impl Digits {
    pub(crate) fn sum_without(&self, skipped: u32) -> String {
        self.0.iter().filter(|&&digit| digit != skipped).sum::<u32>().to_string()
    }
}

impl Puzzle for Sum {
    type Instance = Digits;
    type Step = ();
    type Error = Infallible;

    const NAME: &str = "sum";
    const VERSION: &str = "0";
    const TITLE: &str = "Sum";
    const LEGEND: &[LegendEntry] = &[];
    const STYLES: &[Style<Digits>] = &[Style {
        name: "any",
        about: "",
        scale: Scale::Small,
        build: |dice, _| Digits((0..dice.within(4..=8)).map(|_| dice.below(10) as u32).collect()),
    }];
    const SHRINKS: &[Pass<Digits>] =
        &[|all| stretches(all.0.len()).map(|stretch| Digits(without(&all.0, stretch))).collect()];
    const MISTAKES: &[Mistake<Digits>] = &[
        Mistake { id: "skips-nines", text: "", rule: "", answer: |it| it.sum_without(9) },
        Mistake { id: "skips-sevens", text: "", rule: "", answer: |it| it.sum_without(7) },
    ];

    fn solve(digits: &Digits, _: u64) -> Result<String, Infallible> {
        // The solver has a bug, on an input that is never generated.
        Ok(digits.sum_without(if digits.0 == [9; 20] { 9 } else { 0 }))
    }

    fn violations(_: &Digits) -> Vec<Violation> {
        Vec::new()
    }

    fn steps(_: &Digits, _: u64) -> Result<impl Iterator<Item = ()>, Infallible> {
        Ok(iter::once(()))
    }

    fn frames(_: &Digits, (): &()) -> Vec<Frame> {
        vec![Frame::new("Start", Grid::from_cells(1, vec![Look::Floor.tile('.')]))]
    }

    fn record(digits: &Digits, (): &()) -> serde_json::Value {
        serde_json::json!({ "digits": digits.0 })
    }

    fn ending(digits: &Digits, (): &()) -> Ending {
        Ending { answer: digits.sum_without(0), sentences: Vec::new() }
    }

    fn sightings(digits: &Digits) -> Vec<Sighting> {
        let sight = |(id, digit)| Sighting {
            situation: Situation { id, when: id, advice: "" },
            step: digits.0.contains(&digit).then_some(0),
        };
        [("three", 3), ("seven", 7), ("nine", 9)].map(sight).into()
    }
}
