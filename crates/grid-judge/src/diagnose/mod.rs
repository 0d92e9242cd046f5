//! Explains a failure by experiment.
//!
//! 1. Survey: run fresh inputs, to meet other failures and to see whether anything passes.
//! 2. Known mistakes: cross-examine any that has matched every output so far.
//! 3. Situations: rank the guesses, run the inputs most likely to refute the best, and repeat.
//! 4. Confirm what has survived on fresh inputs.

mod confirm;
mod diagnosis;
mod evidence;
mod findings;
mod lab;
mod matching;
mod offset;
mod probes;
mod ranking;

use itertools::Itertools;

pub use self::diagnosis::{Diagnosis, Finding};
pub use self::evidence::Counts;
use self::evidence::{Sample, Situations};
pub(crate) use self::lab::Lab;
pub use self::matching::NamedMistake;
use self::probes::Prober;
use self::ranking::{Guess, rank};
use crate::answer::unlabelled;
use crate::dice::Dice;
use crate::erased::{AnyPuzzle, Instance};
use crate::executor::Halt;
use crate::plan::Plan;
use crate::run::Run;

/// Inputs that are generated to measure how rare each situation is, and to choose probes from.
const POPULATION: usize = 1500;
/// One of them in this many may be large.
const LARGE_EVERY: usize = 4;
const SURVEY: usize = 24;
/// A program that passes at most one input in this many fails nearly everywhere.
const NEARLY_ALL: usize = 8;
/// Runs for shrinking one further failure.
const SHRINK_RUNS: usize = 14;
const SECOND_BUG_RUNS: usize = 24;

/// Explains a `counterexample` that holds this one `instance`.
pub(crate) fn diagnose(
    puzzle: &dyn AnyPuzzle,
    lab: &mut Lab,
    counterexample: &Run,
    instance: &Instance,
    seed: u64,
) -> Result<Diagnosis, Halt> {
    let (plan, layout) = (Plan::new(puzzle, !seed), counterexample.case.layout);
    let style = |at: usize| match at % LARGE_EVERY {
        0 => plan.style(at / LARGE_EVERY),
        _ => plan.small_style(at - at / LARGE_EVERY),
    };
    let population = (0..POPULATION).map(|at| plan.styled_case(style(at), at, layout));
    let population: Vec<Sample> =
        population.map_ok(Sample::new).try_collect().map_err(Halt::Trouble)?;

    let known = lab.runs.len();
    let fails_everywhere = survey(lab, &population)?;
    let offset = offset::find(counterexample, &lab.runs[known..]);
    let mistakes = &puzzle.info().mistakes;
    let suspect = matching::cross_examine(lab, &population, mistakes.len())?;
    let words = unlabelled(&counterexample.answer);
    let remark =
        instance.remark(&words.collect_vec().join(" ")).filter(|_| counterexample.finished());
    let mut diagnosis = Diagnosis { offset, remark, fails_everywhere, ..Diagnosis::default() };

    if !fails_everywhere {
        let dice = &mut Dice::new(seed, u64::MAX);
        let guesses = refute(lab, &population, dice.clone())?;
        let suspects = findings::select(&guesses, &lab.observations);
        lab.renew_budget();
        diagnosis.size = confirm::size(puzzle, lab, dice)?;
        let is_about_size = diagnosis.size.is_some() || counterexample.verdict.is_slow();
        let sightings = instance.sightings();
        let mut confirmed = Vec::new();
        for index in suspects.iter().sorted_by_key(|&it| sightings[it].step.is_none()) {
            let counts = confirm::situation(lab, &population, index, suspects)?;
            // Where size decides, as it does for time, what seldom fails may only go with size.
            let tells = |it: &Counts| !is_about_size || it.mostly_fails();
            confirmed
                .extend(counts.filter(tells).map(|it| (index, Finding::new(sightings[index], it))));
        }
        let (shown, others): (Vec<_>, Vec<_>) =
            confirmed.into_iter().partition(|(_, it)| it.step.is_some());
        diagnosis.findings = shown.iter().map(|&(_, finding)| finding).collect();
        if let (Some(&(first, cause)), Some(&(second, finding)), None) =
            (shown.first(), others.first(), suspect)
            && finding.situation.advice != cause.situation.advice
            && finding.counts.mostly_fails()
            && let Some(run) = second_bug(lab, first, second)?
        {
            diagnosis.findings.push(finding);
            diagnosis.second_bug = Some((finding.situation.id, run));
        }
    }
    // Every later run was one more chance to clear the suspect.
    let suspect = suspect.filter(|it| matching::suspects(lab, mistakes.len()).contains(it));
    diagnosis.mistake =
        suspect.map(|it| NamedMistake { mistake: mistakes[it], runs: lab.runs.len() });
    Ok(diagnosis)
}

/// Says whether the program fails nearly everywhere, or ignores its input.
fn survey(lab: &mut Lab, population: &[Sample]) -> Result<bool, Halt> {
    // Generated inputs are eventful, so even one narrow bug can fail them all. Dull ones decide.
    let dull = population.iter().sorted_by_key(|sample| sample.situations.iter().count());
    let dull = dull.step_by(POPULATION / SURVEY / 8).take(SURVEY).collect();
    for samples in [population[..SURVEY].iter().collect_vec(), dull] {
        let before = lab.runs.len();
        lab.run(samples.into_iter().map(|sample| sample.case.clone()))?;
        let runs = &lab.runs[before..];
        if runs.iter().filter(|run| !run.failed()).count() * NEARLY_ALL > runs.len() {
            return Ok(lab.runs.iter().map(|run| &run.answer).all_equal());
        }
    }
    Ok(true)
}

/// Attacks the best guesses until the budget is spent, and gives the final ranking.
fn refute(lab: &mut Lab, population: &[Sample], dice: Dice) -> Result<Vec<Guess>, Halt> {
    let shares = population.iter().map(|sample| sample.situations).collect_vec();
    let mut prober = Prober::new(dice);
    for round in 0..100 {
        let guesses = rank(&lab.observations, &shares);
        if guesses.is_empty() || lab.budget_left() == 0 {
            break;
        }
        // The best guess is attacked in every other round, and its two runners-up in between.
        let target = guesses[[0, 1, 0, 2][round % 4].min(guesses.len() - 1)].any_of;
        prober.learn(lab);
        let known = lab.failures().count();
        lab.run(prober.relatives(lab, &guesses, target, 3))?;
        let related = lab.failures().count();
        lab.run(prober.strangers(population, lab, &guesses, target, 3))?;

        // A stranger that fails is full of coincidences, which shrinking removes.
        let stranger = lab.failures().skip(related).map(|(run, _)| run.clone()).next();
        if let Some(stranger) = stranger.filter(|_| related == known && round % 2 == 0) {
            lab.shrink_without(target, &stranger, SHRINK_RUNS)?;
        }
    }
    Ok(rank(&lab.observations, &shares))
}

/// A small failure that has the `second` situation, and not the `first`.
fn second_bug(lab: &mut Lab, first: usize, second: usize) -> Result<Option<Run>, Halt> {
    let apart = lab.failures().filter(|(_, it)| it.has(second) && !it.has(first));
    let Some(failure) = apart.map(|(run, _)| run).min_by_key(|run| run.case.size()).cloned() else {
        return Ok(None);
    };
    let run = lab.shrink_without(Situations::from_iter([first]), &failure, SECOND_BUG_RUNS)?;
    Ok(lab.confirm(run)?.filter(|run| Situations::of(&run.case).has(second)))
}
