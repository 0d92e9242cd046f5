//! Names a known mistake, but only one that reproduces the program's output on every run.

use itertools::Itertools;

use super::evidence::Sample;
use super::lab::Lab;
use crate::case::{Case, same_tokens};
use crate::erased::MistakeInfo;
use crate::executor::Halt;
use crate::run::Run;

/// Further inputs on which a suspect must give the program's wrong answer.
const CONFIRMATIONS: usize = 16;
/// Inputs on which it must side with the program against each rival.
const DUELS: usize = 2;

/// A known mistake that a program has been shown to make.
#[non_exhaustive]
pub struct NamedMistake {
    /// Which one.
    pub mistake: MistakeInfo,
    /// The runs on which it gave the program's output: all of them.
    pub runs: usize,
}

/// The mistakes that agree with every run so far.
pub(super) fn suspects(lab: &Lab, mistakes: usize) -> Vec<usize> {
    let agrees = |mistake: usize, run: &Run| {
        run.finished() && same_tokens(&answer(&run.case, mistake), &run.answer)
    };
    // Failures come first, as they rule a mistake out at once.
    let runs = || lab.failures().map(|(run, _)| run).chain(&lab.runs);
    (0..mistakes).filter(|&mistake| runs().all(|run| agrees(mistake, run))).collect()
}

/// Runs inputs that tell the first suspect from the truth and from its rivals, while there is one.
pub(super) fn cross_examine(
    lab: &mut Lab,
    samples: &[Sample],
    mistakes: usize,
) -> Result<Option<usize>, Halt> {
    while let Some((&suspect, rivals)) = suspects(lab, mistakes).split_first() {
        let fresh = || samples.iter().filter(|it| lab.is_new(it)).map(|it| &it.case);
        let exposing = fresh().filter(|case| !same_tokens(&answer(case, suspect), &case.expected));
        let duels = rivals.iter().flat_map(|&rival| {
            fresh().filter(move |case| answer(case, suspect) != answer(case, rival)).take(DUELS)
        });
        let cases = duels
            .chain(exposing.take(CONFIRMATIONS))
            .unique_by(|it| &it.input)
            .cloned()
            .collect_vec();
        if cases.is_empty() || cases.len() > lab.budget_left() {
            break;
        }
        lab.run(cases)?;
        if suspects(lab, mistakes) == [suspect] {
            return Ok(Some(suspect));
        }
    }
    Ok(None)
}

fn answer(case: &Case, mistake: usize) -> String {
    let mut output = String::new();
    case.layout.push_answer(&mut output, 0, &case.instances[0].mistaken_answer(mistake));
    output
}
