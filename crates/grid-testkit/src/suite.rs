//! Tests that a puzzle's fixed suite is legal, and covers every limit, mistake and situation.

use std::fs;

use grid_judge::{Puzzle, SuiteCase};
use itertools::{Itertools, chain};
use libtest_mimic::Trial;
use pretty_assertions::assert_str_eq;

use crate::{fixtures, parse, solve, trial};

pub(crate) fn trials<P: Puzzle>(rules: fn(&P::Instance) -> String) -> Vec<Trial> {
    if P::SUITE.is_empty() {
        return Vec::new();
    }
    let cases = P::SUITE.iter().map(|case| {
        trial(format!("suite::case::{}", case.name), move || check_case::<P>(case, rules))
    });
    let whole = [
        trial("suite::names-are-unique", check_names::<P>),
        trial("suite::example-is-the-manuals", check_example::<P>),
        trial("suite::reaches-every-limit", check_limits::<P>),
        trial("suite::exposes-every-mistake", check_mistakes::<P>),
        trial("suite::meets-every-situation", check_situations::<P>),
    ];
    chain!(cases, whole).collect()
}

fn instances<P: Puzzle>() -> Vec<P::Instance> {
    P::SUITE.iter().map(|case| (case.build)()).collect()
}

fn check_case<P: Puzzle>(case: &SuiteCase<P::Instance>, rules: fn(&P::Instance) -> String) {
    let instance = (case.build)();
    let text = instance.to_string();
    assert_str_eq!(text, parse::<P>(&text).to_string(), "printing and parsing must round-trip");
    assert_eq!(P::violations(&instance), [], "{text}");
    assert_eq!(solve::<P>(&instance), rules(&instance), "{text}");
}

fn check_example<P: Puzzle>() {
    if let Some(example) = P::EXAMPLE {
        let file = fixtures::path(P::NAME).join("example.in");
        assert_str_eq!(example, fs::read_to_string(file).unwrap());
    }
}

fn check_names<P: Puzzle>() {
    let repeated = P::SUITE.iter().map(|case| case.name).duplicates().collect_vec();
    assert!(repeated.is_empty(), "several cases have these names: {repeated:?}");
}

fn check_limits<P: Puzzle>() {
    let instances = instances::<P>();
    for size in P::SIZES {
        let extremes = instances.iter().map(size.measure).minmax().into_option();
        assert_eq!(extremes, Some((size.limit.min(), size.limit.max())), "{}", size.limit.name);
    }
}

fn check_mistakes<P: Puzzle>() {
    let instances = instances::<P>();
    let missed = P::MISTAKES
        .iter()
        .filter(|mistake| instances.iter().all(|it| (mistake.answer)(it) == solve::<P>(it)))
        .map(|mistake| mistake.id)
        .collect_vec();
    assert!(missed.is_empty(), "these pass every case: {missed:?}");
}

fn check_situations<P: Puzzle>() {
    let sightings = instances::<P>().iter().flat_map(P::sightings).collect_vec();
    let occurs = |id| sightings.iter().any(|it| it.situation.id == id && it.step.is_some());
    let ids = sightings.iter().map(|it| it.situation.id).unique();
    let missed = ids.filter(|&id| !occurs(id)).collect_vec();
    assert!(missed.is_empty(), "these occur in no case: {missed:?}");
}
