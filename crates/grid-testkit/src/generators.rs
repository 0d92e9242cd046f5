//! Properties of generated instances, which also exercise traces and shrinking.

use grid_judge::{Dice, Puzzle, Scale, SizeOption, Sizes, Style};
use itertools::{Itertools, iproduct};
use libtest_mimic::Trial;
use pretty_assertions::assert_str_eq;

use crate::{Binary, fixtures, parse, solve, trial};

pub(crate) fn trials<P: Puzzle>(binary: Binary) -> Vec<Trial> {
    let mut trials = Vec::new();
    for style in P::STYLES {
        trials.push(trial(format!("style::{}", style.name), move || check_style::<P>(style)));
        trials.push(trial(format!("sizes::{}", style.name), move || check_sizes::<P>(style)));
    }
    trials
        .push(trial("judge::meets-every-situation-and-limit", move || check_coverage::<P>(binary)));
    trials
}

/// The inputs that the judge runs first.
pub(crate) fn judged<P: Puzzle>(binary: Binary, seed: u64, count: usize) -> Vec<P::Instance> {
    let folder = tempfile::tempdir().unwrap();
    let (seed, count, path) =
        (seed.to_string(), count.to_string(), folder.path().to_str().unwrap());
    binary.run(&["gen", &seed, "--count", &count, "--dir", path], "").success();
    // `path` is absolute, so it is used as it is rather than looked up under `fixtures/`.
    fixtures::inputs(path).into_iter().map(|(_, bytes)| parse::<P>(bytes)).collect()
}

fn check_style<P: Puzzle>(style: &Style<P::Instance>) {
    for seed in 0..if style.scale == Scale::Small { 100 } else { 8 } {
        let instance = (style.build)(&mut Dice::new(seed, 0), &Sizes::default());
        let text = instance.to_string();
        assert_str_eq!(text, parse::<P>(&text).to_string(), "printing and parsing must round-trip");
        assert_eq!(P::violations(&instance), [], "{text}");

        let steps = P::steps(&instance, u64::MAX).unwrap().collect_vec();
        assert_eq!(
            P::ending(&instance, steps.last().unwrap()).answer,
            solve::<P>(&instance),
            "{text}"
        );
        let frames = steps.iter().map(|step| P::frames(&instance, step));
        assert!(
            frames.into_iter().all(|it| !it.is_empty() && !it[0].sentences.is_empty()),
            "each step needs a frame with a sentence:\n{text}"
        );
    }
}

/// Checks that any requested sizes give a valid instance, and that sizes which fit are met exactly.
fn check_sizes<P: Puzzle>(style: &Style<P::Instance>) {
    let choices = P::SIZES.iter().map(|size| [*size.limit.solver.start() as usize, 2, 3, 7]);
    for (values, seed) in iproduct!(choices.multi_cartesian_product(), 0..3) {
        let fixed = P::SIZES.iter().zip(values);
        let sizes =
            fixed.fold(Sizes::default(), |sizes, (size, value)| sizes.with(&size.limit, value));
        parse::<P>((style.build)(&mut Dice::new(seed, 0), &sizes).to_string());
    }
    let roomy = |size: &SizeOption<_>| size.limit.max() + 1;
    let sizes =
        P::SIZES.iter().fold(Sizes::default(), |sizes, size| sizes.with(&size.limit, roomy(size)));
    let instance = parse::<P>((style.build)(&mut Dice::new(0, 0), &sizes).to_string());
    for size in P::SIZES {
        assert_eq!((size.measure)(&instance), roomy(size), "--{}", size.flag);
    }
}

fn check_coverage<P: Puzzle>(binary: Binary) {
    let instances = judged::<P>(binary, 0, 300);
    let sightings = instances.iter().flat_map(P::sightings);
    let by_id = sightings.map(|it| (it.situation.id, it.step.is_some())).into_group_map();
    let constant = by_id.iter().filter(|(_, occurred)| occurred.iter().all_equal());
    let constant = constant.map(|(id, _)| id).sorted().collect_vec();
    assert!(constant.is_empty(), "these occur always or never: {constant:?}");
    for size in P::SIZES {
        let extremes = instances.iter().map(size.measure).minmax().into_option();
        assert_eq!(extremes, Some((size.limit.min(), size.limit.max())), "{}", size.limit.name);
    }
}
