//! Looks for a change to one line that fixes the program, and offers it only if runs prove it.
//!
//! 1. List thousands of small `edits` and missing `guards`, the likeliest first.
//! 2. `screen` them in one build: each must fix the counterexample, and then break next to nothing.
//! 3. Build the best for real, and `confirm` it on other cases.

mod confirm;
mod edits;
mod guards;
mod screen;

use std::collections::HashSet;

use grid_core::message;
use itertools::{Itertools, chain};

use self::confirm::{Effect, Unseen, confirm};
use self::screen::Screen;
use super::Bench;
use crate::budget::Budget;
use crate::case::Case;
use crate::executor::Halt;
use crate::probes::{self, Edit, Prober};
use crate::ranking::{Evidence, Rank, joined};
use crate::report::{Failure, Fix};
use crate::runner::Runner;
use crate::source::outline::{Outline, Role};
use crate::source::{Draft, Language, edited, excerpt, line_of};
use crate::submission::Submission;

/// How many edits a build holds. Each costs a compiler far more time than it costs Python.
const PYTHON_EDITS: usize = 3200;
const COMPILED_EDITS: usize = 800;
/// How many cases of each kind an edit is chosen on: fresh, known to pass, and known to fail.
const SCREENING_CASES: usize = 14;
/// An input of more bytes than this takes too long to run with many edits.
const LONGEST_INPUT: usize = 1500;
/// How many fresh cases confirm an edit. Those of other problems than the puzzles are slow to make.
const PUZZLE_CASES: usize = 160;
const OTHER_CASES: usize = 40;
/// How many of the best edits may get a build of their own.
const BUILDS: usize = 2;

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
    let Bench { program, draft, outline, runner } = bench;
    let edits = likeliest_edits(draft, outline, failure);
    let Some(probed) = probes::build(*program, draft, outline, &edits)? else { return Ok(Vec::new()) };
    let (screening, unseen) = divide_cases(runner, failure)?;

    let (problem, options) = (runner.problem, runner.options);
    let Budget { time_limit, .. } = Budget::by_count(0, &failure.runs, options.time_limit);
    let executor = &mut probed.program.executor()?;
    let mut screen = Screen::new(problem, options, Prober { executor, edits: &edits, time_limit });
    let best = screen.best(&probed.edits, &failure.shrunk.case, &screening)?;
    failure.diagnosis_runs += screen.runs_made;

    for edit in best.into_iter().take(BUILDS).map(|at| &edits[at]) {
        let (fix, text) = apply(outline, edit);
        let Some(variant) = program.variant(Some(draft.with_text(text)))? else { continue };
        let mut edited = Runner { problem, executor: &mut variant.executor()?, options };
        if let Some(effect) = confirm(runner, &mut edited, failure, &unseen)? {
            let evidence = evidence(&fix, &effect);
            failure.fix = Some(fix);
            return Ok(vec![evidence]);
        }
    }
    Ok(Vec::new())
}

/// Whether an edit that fixes this many of the `failed` cases does more than chance would.
fn is_fair_share(fixed: usize, failed: usize) -> bool {
    5 * fixed >= failed
}

/// The edits to try, in order. They start near the line that the other evidence points at.
fn likeliest_edits(draft: &Draft, outline: &Outline, failure: &Failure) -> Vec<Edit> {
    let lines = outline.sites.iter().map(|site| outline.line(site)).collect_vec();
    let suspects = failure.lines();
    let sites_on = |line| outline.sites.iter().zip(&lines).filter(move |(_, it)| **it == line);
    let functions: HashSet<_> = suspects.iter().flat_map(|&it| sites_on(it)).map(|(site, _)| site.place.function).collect();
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
    let all = (0..outline.sites.len()).flat_map(|site| edits::of(outline, site));
    let all = all.chain(guards::all(outline)).sorted_by_key(|it| 2 * it.rarity + distance(it.edit.site));
    let most = if draft.language == Language::Python { PYTHON_EDITS } else { COMPILED_EDITS };
    all.filter(is_editable).map(|it| it.edit).unique().take(most).collect()
}

/// The cases to choose an edit on, and those to confirm it on.
fn divide_cases(runner: &Runner, failure: &Failure) -> Result<(Vec<Case>, Unseen), Halt> {
    let count = if runner.problem.puzzle().is_some() { PUZZLE_CASES } else { OTHER_CASES };
    let cases = runner.problem.cases(failure.shrunk.case.layout).map_err(Halt::Trouble)?;
    let mut fresh: Vec<Case> = cases.take(SCREENING_CASES + count).try_collect().map_err(Halt::Trouble)?;
    let is_other = |case: &Case| case.input != failure.shrunk.case.input;
    let known = |failed: bool| {
        let runs = failure.runs.iter().filter(|it| it.failed() == failed && !it.is_void && !it.verdict.is_slow());
        let cases = runs.map(|run| &run.case).filter(|it| is_other(it) && it.input.len() <= LONGEST_INPUT);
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
    let is_unseen = |case: &Case| is_other(case) && screening.iter().all(|it| it.input != case.input);
    fresh.retain(is_unseen);
    failed.retain(is_unseen);
    failed.truncate(count / 4);
    Ok((screening, Unseen { fresh, failed }))
}

/// `edit` as whole lines, and the source with it.
fn apply(outline: &Outline, Edit { range, text, .. }: &Edit) -> (Fix, String) {
    let (source, line) = (outline.text, line_of(outline.text, range.start));
    let start = source[..range.start].rfind('\n').map_or(0, |it| it + 1);
    let before = source[start..].lines().next().unwrap_or_default();
    let text = match range.is_empty() {
        true => format!("{text}\n{}", &source[start..range.start]),
        false => text.clone(),
    };
    let after = edited(before, [(range.start - start..range.end - start, text.clone())]);
    (Fix { line, before: before.into(), after }, edited(source, [(range.clone(), text)]))
}

fn evidence(fix: &Fix, effect: &Effect) -> Evidence {
    let (line, code) = (fix.line, excerpt(&fix.after, 1));
    let change = match fix.after.lines().count() {
        1 if code == "pass" || code == "{}" => message!("fix-removes", code),
        1 => message!("fix-changes", code),
        _ => message!("fix-adds", code),
    };
    let lines = [message!("quoted-line", line, code = excerpt(&fix.before, 1)), change];
    Evidence {
        line: Some((line, joined("\n", lines))),
        replaces: match effect {
            Effect::FixesAll(_) => &[Rank::RightToTheEnd, Rank::Remark, Rank::WeakSituation, Rank::SecondBug, Rank::Limit],
            Effect::FixesSome { .. } => &[Rank::RightToTheEnd, Rank::Remark, Rank::WeakSituation],
        },
        ..Evidence::new(Rank::Fix, effect.message())
    }
}
