//! The shrinking loop: tries a problem's smaller cases until none of them still fails.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crate::case::Case;
use crate::problem::Problem;

/// Tries cases in order, and returns the index of the first that fails. `Break` stops shrinking.
pub(crate) type Test<'a> = dyn FnMut(&[Case]) -> ControlFlow<(), Option<usize>> + 'a;

/// Candidates are prepared this many at a time, since an early one often succeeds.
const BATCH: usize = 8;

/// Shrinks `best` until no pass helps or `test` stops it, and returns the smallest failing case.
pub(crate) fn minimise(problem: &dyn Problem, mut best: Case, test: &mut Test) -> Case {
    let mut tried = HashSet::from([best.input.clone()]);
    loop {
        let before = best.input.clone();
        let mut pass = 0;
        // After a success, the pass resumes at the same index. The candidates before that index are
        // much like the ones that have just been tried without success.
        let mut resume = 0;
        while let Some(mut candidates) = problem.smaller(&best, pass, resume) {
            let found = loop {
                let fresh = candidates.by_ref().filter(|(_, case)| !tried.contains(&case.input));
                let (places, batch): (Vec<usize>, Vec<Case>) = fresh.take(BATCH).unzip();
                if batch.is_empty() {
                    break None;
                }
                let ControlFlow::Continue(hit) = test(&batch) else { return best };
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
