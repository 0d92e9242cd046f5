//! Looks for a change to one line that fixes the program, and offers it only if runs prove it.
//!
//! 1. List thousands of small `edits`, missing `guards` and slips with `collections`, the likeliest first.
//! 2. `screen` them in one build: each must fix the counterexample, and then break next to nothing.
//! 3. Build the best for real, and `confirm` it on other cases.
//!
//! An edit that helps but is no fix is often on the faulty line, so that line is given as a lead.

mod collections;
mod confirm;
mod edits;
mod guards;
mod screen;

use std::collections::HashSet;

use grid_core::message;
use grid_core::text::printable;
use itertools::{Itertools, chain};

use self::confirm::{Effect, Unseen, confirm};
use self::screen::{Score, Screen};
use super::Bench;
use crate::case::Case;
use crate::executor::Halt;
use crate::probes::{self, Edit, Prober};
use crate::problem::{Problem, spare_cases};
use crate::ranking::{Evidence, Rank, joined};
use crate::report::{Failure, Fix};
use crate::runner::Runner;
use crate::source::outline::{Outline, Role};
use crate::source::{Draft, Language, edited, line_of};
use crate::submission::Submission;
use crate::time_out::short_wait;

/// How many edits a build holds. Each costs a compiler far more time than it costs Python.
const PYTHON_EDITS: usize = 3200;
const COMPILED_EDITS: usize = 600;
/// How many cases of each kind an edit is chosen on: fresh, known to pass, and known to fail.
const SCREENING_CASES: usize = 14;
/// An input of more bytes than this takes too long to run with many edits.
const LONGEST_INPUT: usize = 1500;
/// How many fresh cases confirm an edit. Those of other problems than the puzzles are slow to make.
const PUZZLE_CASES: usize = 160;
const OTHER_CASES: usize = 40;
/// How many of the best edits may get a build of their own.
const BUILDS: usize = 2;
/// A rarer edit than this is offered only if it fixes every case. If it fixes some, that is likely luck.
const MOST_PARTIAL_RARITY: usize = 2;
/// The line of an edit is a lead if it makes this many more cases pass.
const LEAST_GAIN: usize = 2;

/// An edit, and how seldom an edit of its kind is the right one, from 0 up.
struct Candidate {
    edit: Edit,
    rarity: usize,
}

pub(super) fn find<P: Submission>(
    bench: &mut Bench<P>,
    failure: &mut Failure,
) -> Result<Vec<Evidence>, Halt> {
    if !failure.is_worth_editing() {
        return Ok(Vec::new());
    }
    let Bench { program, draft, outline, runner, seed } = bench;
    let candidates = likeliest(draft, outline, failure);
    let edits = candidates.iter().map(|it| it.edit.clone()).collect_vec();
    let Some(probed) = probes::build(*program, draft, outline, &edits)? else {
        return Ok(Vec::new());
    };
    let (screening, unseen) = divide_cases(runner.problem, *seed, failure)?;

    let (problem, options) = (runner.problem, runner.options);
    let time_limit = short_wait(options.time_limit);
    let executor = &mut probed.program.executor()?;
    let mut screen = Screen::new(
        problem,
        options,
        Prober { executor, edits: &edits, time_limit },
        draft.language,
    );
    let scores = screen.best(&probed.edits, &failure.shrunk.case, &screening)?;
    failure.diagnosis_runs += screen.runs_made;

    let line = |score: &Score| line_of(&draft.text, edits[score.edit].range.start);
    // If edits to other lines do nearly as well, they all only make up for a bug that is elsewhere.
    let may_be_partial = |score: &Score| {
        let mut elsewhere = scores.iter().filter(|it| line(it) != line(score));
        let Candidate { edit, rarity } = &candidates[score.edit];
        // Another number that does better may only be nearer to the right one.
        *rarity <= MOST_PARTIAL_RARITY
            && edit.text.parse::<u64>().is_err()
            && is_fair_share(score.gain(), score.failed)
            && elsewhere.all(|it| 2 * it.gain() <= score.gain())
    };
    for score in scores.iter().filter(|it| it.is_perfect() || may_be_partial(it)).take(BUILDS) {
        let (fix, text) = apply(outline, &edits[score.edit]);
        let Some(variant) = program.variant(Some(draft.with_text(text)))? else { continue };
        let mut edited = Runner { problem, executor: &mut variant.executor()?, options };
        let effect = confirm(runner, &mut edited, failure, &unseen)?;
        if let Some(effect) =
            effect.filter(|it| matches!(it, Effect::FixesAll(_)) || may_be_partial(score))
        {
            let evidence = evidence(&fix, &effect);
            failure.fix = Some(fix);
            return Ok(vec![evidence]);
        }
    }
    let lead = |score: &Score| {
        let sentence = message!("lead", fixed = score.fixed, failed = score.failed);
        Evidence::new(Rank::Lead, sentence).at(&draft.original, Some(line(score)))
    };
    Ok(Vec::from_iter(scores.first().filter(|it| it.gain() >= LEAST_GAIN).map(lead)))
}

/// Whether an edit that fixes this many of the `failed` cases does more than chance would.
fn is_fair_share(fixed: usize, failed: usize) -> bool {
    5 * fixed >= failed
}

/// The edits to try, in order. They start near the line that the other evidence points at.
fn likeliest(draft: &Draft, outline: &Outline, failure: &Failure) -> Vec<Candidate> {
    let lines = outline.sites.iter().map(|site| outline.line(site)).collect_vec();
    let suspects = failure.lines();
    let sites_on = |line| outline.sites.iter().zip(&lines).filter(move |(_, it)| **it == line);
    let functions: HashSet<_> =
        suspects.iter().flat_map(|&it| sites_on(it)).map(|(site, _)| site.place.function).collect();
    let distance = |site: usize| match suspects.iter().map(|it| it.abs_diff(lines[site])).min() {
        Some(0..=2) => 0,
        _ if functions.contains(&outline.sites[site].place.function) => 1,
        _ => 2,
    };
    // A line on which a habit was worked around is no longer the learner's own.
    let is_own = draft.text.lines().zip(draft.original.lines()).map(|(a, b)| a == b).collect_vec();
    let is_editable = |it: &Candidate| {
        let start = it.edit.range.start;
        let starts_line = draft.text[..start].trim_end_matches([' ', '\t']).ends_with('\n');
        is_own.get(line_of(&draft.text, start) - 1) == Some(&true)
            && (starts_line || outline.sites[it.edit.site].role != Role::Gap)
    };
    let all = (0..outline.sites.len())
        .flat_map(|site| chain!(edits::of(outline, site), collections::of(outline, site)));
    let all =
        all.chain(guards::all(outline)).sorted_by_key(|it| 2 * it.rarity + distance(it.edit.site));
    let most = if draft.language == Language::Python { PYTHON_EDITS } else { COMPILED_EDITS };
    all.filter(is_editable).unique_by(|it| it.edit.clone()).take(most).collect()
}

/// The cases to choose an edit on, and those to confirm it on.
fn divide_cases(
    problem: &dyn Problem,
    seed: u64,
    failure: &Failure,
) -> Result<(Vec<Case>, Unseen), Halt> {
    let layout = failure.shrunk.case.layout;
    let cases = spare_cases(problem, seed.wrapping_add(1), layout)?;
    let count = if problem.puzzle().is_some() { PUZZLE_CASES } else { OTHER_CASES };
    let mut fresh: Vec<Case> =
        cases.take(SCREENING_CASES + count).try_collect().map_err(Halt::Trouble)?;
    let is_other = |case: &Case| case.input != failure.shrunk.case.input;
    let known = |failed: bool| {
        let runs = failure
            .runs
            .iter()
            .filter(|it| it.failed() == failed && !it.is_void && !it.verdict.is_slow());
        let cases =
            runs.map(|run| &run.case).filter(|it| is_other(it) && it.input.len() <= LONGEST_INPUT);
        cases.unique_by(|case| &case.input).cloned().collect_vec()
    };
    // Every other one of a few cases, so that some are always left.
    let spread = |cases: &[Case]| {
        let step = cases.len().div_ceil(SCREENING_CASES).max(2);
        cases.iter().skip(1).step_by(step).cloned().collect_vec()
    };
    let mut failed = known(true);
    let first = fresh.iter().take(SCREENING_CASES.min(fresh.len() / 2)).cloned();
    let screening = chain!(first, spread(&known(false)), spread(&failed));
    let screening = screening.filter(|it| is_other(it) && it.input.len() <= LONGEST_INPUT);
    let screening = screening.unique_by(|case| case.input.clone()).collect_vec();
    let is_unseen =
        |case: &Case| is_other(case) && screening.iter().all(|it| it.input != case.input);
    // A puzzle's long inputs add much time, and little that its short ones lack.
    fresh.retain(|case| {
        is_unseen(case) && (case.instances.is_empty() || case.input.len() <= LONGEST_INPUT)
    });
    failed.retain(is_unseen);
    failed.truncate(count / 4);
    Ok((screening, Unseen { fresh, failed }))
}

/// `edit` as whole lines, and the source with it.
fn apply(outline: &Outline, Edit { range, text, .. }: &Edit) -> (Fix, String) {
    let (source, line) = (outline.text, line_of(outline.text, range.start));
    let start = source[..range.start].rfind('\n').map_or(0, |it| it + 1);
    let before = source[start..].lines().next().unwrap_or_default();
    let text = if range.is_empty() {
        format!("{text}\n{}", &source[start..range.start])
    } else {
        text.clone()
    };
    let after = edited(before, [(range.start - start..range.end - start, text.clone())]);
    (Fix { line, before: before.into(), after }, edited(source, [(range.clone(), text)]))
}

fn evidence(fix: &Fix, effect: &Effect) -> Evidence {
    // The learner will copy the line, so it is never cut short.
    let whole =
        |text: &str| printable(&text.lines().next().unwrap_or_default().trim().replace('\t', " "));
    let (line, code) = (fix.line, whole(&fix.after));
    let change = match fix.after.lines().count() {
        1 if code == "pass" || code == "{}" => message!("fix-removes", code),
        1 => message!("fix-changes", code),
        _ => message!("fix-adds", code),
    };
    let lines = [message!("quoted-line", line, code = whole(&fix.before)), change];
    Evidence {
        line: Some((line, joined("\n", lines))),
        replaces: match effect {
            Effect::FixesAll(_) => &[
                Rank::Hint,
                Rank::Limit,
                Rank::Mistake,
                Rank::Situation,
                Rank::RightToTheEnd,
                Rank::Remark,
                Rank::WeakSituation,
                Rank::SecondBug,
                Rank::NotCompared,
            ],
            Effect::FixesSome { .. } => &[Rank::RightToTheEnd, Rank::Remark, Rank::WeakSituation],
        },
        ..Evidence::new(Rank::Fix, effect.message())
    }
}
