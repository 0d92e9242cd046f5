//! Recognises answers that are off by a constant.

use grid_core::{Arg, message};
use itertools::Itertools;

use super::lab::Lab;
use crate::answer::unlabelled;
use crate::executor::Halt;
use crate::ranking::{Evidence, Rank};
use crate::run::Run;

#[expect(clippy::unnecessary_wraps, reason = "every experiment has this signature")]
pub(super) fn find(lab: &mut Lab) -> Result<Vec<Evidence>, Halt> {
    let Some(offset) = offsets(&lab.counterexample) else { return Ok(Vec::new()) };
    let fresh = &lab.runs[lab.earlier_runs..];
    let runs_off = fresh.iter().filter(|run| offsets(run).as_ref() == Some(&offset)).count();
    let by = Arg::joined(" ", offset.iter().map(|number| format!("{number:+}")));
    let evidence =
        Evidence::new(Rank::Offset, message!("offset", by, runs_off, runs = fresh.len()));
    let evidence = Evidence { replaces: &[Rank::Remark], ..evidence };
    Ok(Vec::from_iter((2 * runs_off > fresh.len()).then_some(evidence)))
}

/// How far each number of the answer is from the right one.
fn offsets(run: &Run) -> Option<Vec<i64>> {
    let numbers = |text: &str| {
        let words = unlabelled(text);
        words.map(|word| word.parse::<i32>().ok().map(i64::from)).collect::<Option<Vec<_>>>()
    };
    let (yours, right) = (numbers(&run.answer)?, numbers(&run.case.expected)?);
    (run.finished() && yours.len() == right.len())
        .then(|| yours.iter().zip(right).map(|(yours, right)| yours - right).collect_vec())
}
