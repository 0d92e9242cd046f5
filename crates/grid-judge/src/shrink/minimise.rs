//! The shrinking loop: tries a puzzle's candidates until none of them still fails.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::passes::{stretches, without};
use crate::case::Case;

/// Tries cases in order: the index of the first that still fails, or `Break` to stop shrinking.
pub(crate) type Oracle<'a> = dyn FnMut(&[Case]) -> ControlFlow<(), Option<usize>> + 'a;

/// Candidates are prepared this many at a time, since an early one often succeeds.
const BATCH: usize = 8;

/// The smallest failing case found before no pass helps or the oracle stops.
pub(crate) fn minimise(mut best: Case, oracle: &mut Oracle) -> Case {
    let mut tried = HashSet::from([best.input.clone()]);
    loop {
        let before = best.input.clone();
        let mut pass = 0;
        // After a success a pass goes on from the same place: its bolder candidates just failed.
        let mut resume = 0;
        while let Some(candidates) = candidates(&best, pass) {
            let mut candidates = candidates.enumerate().skip(resume);
            let found = loop {
                let fresh = candidates.by_ref().filter(|(_, case)| !tried.contains(&case.input));
                let (places, batch): (Vec<usize>, Vec<Case>) = fresh.take(BATCH).unzip();
                if batch.is_empty() {
                    break None;
                }
                let ControlFlow::Continue(hit) = oracle(&batch) else { return best };
                let run = hit.map_or(batch.len(), |hit| hit + 1);
                tried.extend(batch[..run].iter().map(|case| case.input.clone()));
                if let Some(hit) = hit {
                    break Some((places[hit], batch[hit].clone()));
                }
            };
            if let Some((place, case)) = found {
                (resume, best) = (place, case);
            } else {
                (resume, pass) = (0, pass + 1);
            }
        }
        if best.input == before {
            return best;
        }
    }
}

/// Pass 0 drops whole instances; the others are the puzzle's, on each instance in turn.
pub(crate) fn candidates(case: &Case, pass: usize) -> Option<Box<dyn Iterator<Item = Case>>> {
    let (case, count) = (case.clone(), case.instances.len());
    let Some(pass) = pass.checked_sub(1) else {
        let dropped = stretches(count).map(|stretch| (stretch, true));
        let edits = (0..count).map(|at| (at..at + 1, false)).chain(dropped);
        return Some(Box::new(edits.filter_map(move |(stretch, is_dropped)| {
            let all = &case.instances;
            let subset = if is_dropped { without(all, stretch) } else { all[stretch].to_vec() };
            (1..count).contains(&subset.len()).then(|| case.with(subset))?
        })));
    };
    let passes: Option<Vec<_>> = case.instances.iter().map(|it| it.smaller(pass)).collect();
    let edits = passes.filter(|_| count > 0)?.into_iter().enumerate();
    let edits = edits.flat_map(|(at, smaller)| smaller.map(move |instance| (at, instance)));
    Some(Box::new(edits.filter_map(move |(at, instance)| {
        let mut instances = case.instances.clone();
        instances[at] = instance;
        case.with(instances)
    })))
}
