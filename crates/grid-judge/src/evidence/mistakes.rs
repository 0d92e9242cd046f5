//! Names a known mistake, but only one that reproduces the program's output on every run.

use grid_core::message;
use itertools::Itertools;

use super::lab::Lab;
use crate::case::{Case, same_tokens};
use crate::diagnosis::NamedMistake;
use crate::erased::MistakeInfo;
use crate::executor::Halt;
use crate::ranking::{Evidence, Rank};
use crate::run::Run;

/// A suspect is tested on this many further inputs, on each of which it gives a wrong answer.
const CONFIRMATIONS: usize = 16;
/// It is named only if it has given the program's wrong answer on at least this many inputs.
const LEAST_FAILURES: usize = 8;
/// It is also tested on this many inputs that tell it from each other suspect.
const TIE_BREAKS: usize = 2;

pub(super) fn find(lab: &mut Lab) -> Result<Vec<Evidence>, Halt> {
    lab.renew_budget();
    let Some(index) = narrow_down(lab)? else { return Ok(Vec::new()) };
    let (mistake, runs) = (lab.puzzle.info().mistakes[index], lab.runs.len());
    lab.diagnosis.mistake = Some(NamedMistake { mistake, runs });
    let MistakeInfo { id, text, rule } = mistake;
    let evidence = Evidence::new(Rank::Mistake, message!("known-mistake", runs, id, text, rule));
    Ok(vec![Evidence { replaces: &[Rank::Situation, Rank::WeakSituation], ..evidence }])
}

/// The mistakes that agree with every run so far.
pub(super) fn suspects(lab: &Lab) -> Vec<usize> {
    let mistakes = lab.puzzle.info().mistakes.len();
    let agrees = |mistake: usize, run: &Run| {
        run.finished() && same_tokens(&answer(&run.case, mistake), &run.answer)
    };
    // Failures come first, as they rule a mistake out at once.
    let runs = || lab.failures().map(|(run, _)| run).chain(&lab.runs);
    (0..mistakes).filter(|&mistake| runs().all(|run| agrees(mistake, run))).collect()
}

/// Runs inputs that tell the first suspect from the true rules and from the other suspects, until
/// one suspect is left or none.
fn narrow_down(lab: &mut Lab) -> Result<Option<usize>, Halt> {
    while let Some((&suspect, others)) = suspects(lab).split_first() {
        let fresh = || lab.population.iter().filter(|it| lab.is_new(it)).map(|it| &it.case);
        let exposing = fresh().filter(|case| !same_tokens(&answer(case, suspect), &case.expected));
        let tie_breaks = others.iter().flat_map(|&other| {
            fresh()
                .filter(move |case| answer(case, suspect) != answer(case, other))
                .take(TIE_BREAKS)
        });
        let cases = tie_breaks
            .chain(exposing.take(CONFIRMATIONS))
            .unique_by(|it| &it.input)
            .cloned()
            .collect_vec();
        if cases.is_empty() || cases.len() > lab.budget_left() {
            break;
        }
        lab.run(cases)?;
        if suspects(lab) == [suspect] {
            return Ok((lab.failures().count() >= LEAST_FAILURES).then_some(suspect));
        }
    }
    Ok(None)
}

fn answer(case: &Case, mistake: usize) -> String {
    let mut output = String::new();
    case.layout.push_answer(&mut output, 0, &case.instances[0].mistaken_answer(mistake));
    output
}
