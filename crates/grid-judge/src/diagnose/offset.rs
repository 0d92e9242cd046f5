//! Recognises answers that are off by a constant.

use itertools::Itertools;

use crate::answer::unlabelled;
use crate::run::Run;

/// How far each number of an answer is from the right one, in most runs.
pub(crate) struct Offset {
    pub by: Vec<i64>,
    pub runs_off: usize,
    pub runs: usize,
}

/// The offset of `counterexample`, if most of the `runs` have it too.
pub(super) fn find(counterexample: &Run, runs: &[Run]) -> Option<Offset> {
    let by = offsets(counterexample)?;
    let runs_off = runs.iter().filter(|run| offsets(run).as_ref() == Some(&by)).count();
    (2 * runs_off > runs.len()).then_some(Offset { by, runs_off, runs: runs.len() })
}

fn offsets(run: &Run) -> Option<Vec<i64>> {
    let numbers = |text: &str| {
        let words = unlabelled(text);
        words.map(|word| word.parse::<i32>().ok().map(i64::from)).collect::<Option<Vec<_>>>()
    };
    let (yours, right) = (numbers(&run.answer)?, numbers(&run.case.expected)?);
    (run.finished() && yours.len() == right.len())
        .then(|| yours.iter().zip(right).map(|(yours, right)| yours - right).collect_vec())
}
