//! Says where a slow program's time goes, and whether it queues the same state again and again.

use std::ops::{ControlFlow, Range};
use std::time::Duration;

use grid_core::text::printable;
use grid_core::{Message, message};
use itertools::{Itertools, chain};

use super::Bench;
use crate::case::Case;
use crate::executor::{Execution, Halt};
use crate::probes::{self, Edit, Prober, Setting, readings};
use crate::problem::Problem;
use crate::ranking::{Evidence, Rank};
use crate::report::{Failure, SMALL_INPUT};
use crate::shrink::minimise::minimise;
use crate::source::Language;
use crate::source::outline::{Outline, Role, Site};
use crate::source::tokens::{inside, split};
use crate::submission::Submission;

const PUSHES: [&str; 11] = [
    "append",
    "appendleft",
    "heappush",
    "put",
    "add",
    "addLast",
    "offer",
    "push",
    "push_back",
    "emplace",
    "emplace_back",
];
/// What goes through a list in the course of one step.
const SEARCHES: [&str; 7] = ["in", "index", "count", "remove", "contains", "indexOf", "find"];
/// A step this slow does far more than the others. They take under a microsecond, even in Python.
const SLOW_STEP: Duration = Duration::from_micros(5);
/// The most steps that an inner loop is taken to make for each turn of the loop that is to blame.
const INNER_STEPS: u64 = 500;
/// A queue repeats itself if it takes at least this many states, and each of them this many times.
const LEAST_PUSHES: u64 = 1000;
const LEAST_REPEATS: u64 = 3;
/// The steps that a run is given while a tiny input is looked for, and the runs that this may take.
const STEPS: u64 = 1 << 16;
const SHRINK_RUNS: usize = 120;

/// What a measured run did at one site.
struct Load {
    site: usize,
    count: u64,
    time: Duration,
}

pub(super) fn find<P: Submission>(
    Bench { program, draft, outline, runner, .. }: &mut Bench<P>,
    failure: &mut Failure,
) -> Result<Vec<Evidence>, Halt> {
    if !failure.shrunk.verdict.is_slow() {
        return Ok(Vec::new());
    }
    let (notes, states): (Vec<_>, Vec<_>) =
        (0..outline.sites.len()).filter_map(|site| note(outline, site)).unzip();
    let Some(probed) = probes::build(*program, draft, outline, &notes)? else {
        return Ok(Vec::new());
    };
    let (executor, time_limit) = (&mut probed.program.executor()?, runner.options.time_limit);
    let (prober, case) =
        (&mut Prober { executor, edits: &notes, time_limit }, &failure.shrunk.case);
    let measured = |edit| Setting { edit, most_steps: i32::MAX as u64, measures: true };
    let loads = prober
        .run(&[(case, measured(None))])?
        .iter()
        .flat_map(|it| readings::<3>(it, "site"))
        .collect_vec();
    let loads = loads.into_iter().filter(|&[site, ..]| site < outline.sites.len() as u64);
    let loads = loads
        .map(|[site, count, time]| Load {
            site: site as usize,
            count,
            time: Duration::from_micros(time),
        })
        .collect_vec();
    let quote = |site: usize| Some(outline.line(&outline.sites[site]));

    let count_of =
        |edit: usize| loads.iter().find(|it| it.site == notes[edit].site).map(|it| it.count);
    let busy = probed.edits.iter().copied().filter(|&it| count_of(it) >= Some(LEAST_PUSHES));
    for edit in busy.sorted_by_key(|&it| std::cmp::Reverse(count_of(it))).take(2) {
        let Some(repeats) =
            prober.run(&[(case, measured(Some(edit)))])?.iter().find_map(Repeats::of)
        else {
            continue;
        };
        let tiny = tiny_input(runner.problem, prober, case, edit)?;
        let state = printable(&states[edit]);
        let sentences = match tiny {
            Some((tiny, repeats)) if tiny.input != case.input => {
                let input = printable(&tiny.input.lines().join(" / "));
                vec![message!("on-tiny-input", input), repeats.message(state)]
            }
            _ => vec![repeats.message(state)],
        };
        return Ok(vec![evidence(sentences).at(&draft.original, quote(notes[edit].site))]);
    }
    let found = where_time_goes(outline, &loads);
    Ok(Vec::from_iter(
        found.map(|(site, sentences)| evidence(sentences).at(&draft.original, quote(site))),
    ))
}

fn evidence(sentences: Vec<Message>) -> Evidence {
    Evidence { sentences, replaces: &[Rank::Limit], ..Evidence::new(Rank::Profile, "".into()) }
}

/// The site that takes most of the time by itself, or else the one that keeps the program busy.
fn where_time_goes(outline: &Outline, loads: &[Load]) -> Option<(usize, Vec<Message>)> {
    let total: Duration = loads.iter().map(|it| it.time).sum();
    let slowest = loads.iter().max_by_key(|it| it.time)?;
    if 2 * slowest.time > total && slowest.time > SLOW_STEP.mul_f64(slowest.count as f64) {
        let percent = (100.0 * slowest.time.div_duration_f64(total)) as u64;
        let tokens = outline.sites[slowest.site].tokens.clone();
        let words = tokens.map(|at| outline.word(at)).collect_vec();
        let searches = !words.contains(&"for") && words.iter().any(|it| SEARCHES.contains(it));
        let sentences = chain!(
            [message!("slow-line", percent, count = slowest.count)],
            searches.then(|| message!("searches-list"))
        );
        return Some((slowest.site, sentences.collect()));
    }
    // An inner loop runs most often, but only because a recursion or a `while` keeps coming back to it.
    let most = loads.iter().map(|it| it.count).max()?;
    let busy = loads.iter().filter(|it| it.count * INNER_STEPS >= most);
    let busiest =
        busy.max_by_key(|it| (is_open_ended(outline, &outline.sites[it.site]), it.count))?;
    Some((busiest.site, vec![message!("busy-line", count = busiest.count)]))
}

/// Whether `site` calls its own function, or is the condition of a `while`.
fn is_open_ended(outline: &Outline, Site { tokens, place, .. }: &Site) -> bool {
    let own_name = place.function.map(|it| outline.functions[it].name);
    let heads_loop =
        [1, 2].iter().any(|back| outline.word(tokens.start.wrapping_sub(*back)) == "while");
    heads_loop
        || tokens
            .clone()
            .any(|at| Some(outline.word(at)) == own_name && outline.word(at + 1) == "(")
}

/// How many states a site queued, and how many of them were different.
struct Repeats([u64; 2]);

impl Repeats {
    fn of(execution: &Execution) -> Option<Self> {
        let [count, different] = readings(execution, "noted").pop()?;
        (count >= LEAST_PUSHES.max(LEAST_REPEATS * different)).then_some(Self([count, different]))
    }

    fn message(&self, state: String) -> Message {
        message!("queues-again", state, count = self.0[0], different = self.0[1])
    }
}

/// A tiny relative of `case` on which the site of this `edit` repeats itself too.
fn tiny_input(
    problem: &dyn Problem,
    prober: &mut Prober,
    case: &Case,
    edit: usize,
) -> Result<Option<(Case, Repeats)>, Halt> {
    let setting = Setting { edit: Some(edit), most_steps: STEPS, measures: false };
    let (mut best, mut runs) = (Ok(None), 0);
    minimise(problem, case.clone(), &mut |cases| {
        for (at, case) in cases.iter().enumerate() {
            runs += 1;
            match prober.run(&[(case, setting)]).map(|it| it.iter().find_map(Repeats::of)) {
                Ok(None) if runs < SHRINK_RUNS => continue,
                Ok(None) => {}
                Ok(Some(repeats)) => best = Ok(Some((case.clone(), repeats))),
                Err(halt) => best = Err(halt),
            }
            let goes_on = runs < SHRINK_RUNS && best.is_ok();
            return if goes_on { ControlFlow::Continue(Some(at)) } else { ControlFlow::Break(()) };
        }
        ControlFlow::Continue(None)
    });
    Ok(best?.filter(|(case, _)| case.input.len() <= SMALL_INPUT))
}

/// If the site with this `index` queues a state: the edit that notes each state first, and its parts.
fn note(outline: &Outline, index: usize) -> Option<(Edit, String)> {
    let Site { role, tokens, .. } = &outline.sites[index];
    let call = tokens
        .clone()
        .find(|&at| PUSHES.contains(&outline.word(at)) && outline.word(at + 1) == "(")?;
    let mut parts = arguments(outline, call + 1);
    // A tuple, a list or a constructor that holds the state is the last argument.
    while let Some(open) = parts.last().and_then(|last| wrapper(outline, last.clone())) {
        parts = arguments(outline, open);
    }
    // The count of steps differs each time, and is no part of the state. A call may change something.
    let is_count = |it: &Range<usize>| {
        parts.len() > 1 && outline.code(it.clone()).replace(' ', "").ends_with("+1")
    };
    let calls = |it: &Range<usize>| {
        outline.tokens[it.clone()].iter().any(|it| it.text == "(" || it.assigns())
    };
    let state =
        parts.iter().filter(|it| !is_count(it)).map(|it| outline.code(it.clone())).join(", ");
    let (start, is_plain) =
        (outline.tokens[tokens.start].start, !state.is_empty() && !parts.iter().any(calls));
    let text = match outline.language {
        Language::C => return None,
        _ => format!("judge_note({state}); "),
    };
    (*role == Role::Statement && is_plain)
        .then(|| (Edit { site: index, range: start..start, text }, state))
}

fn arguments(outline: &Outline, open: usize) -> Vec<Range<usize>> {
    let parts = split(&outline.tokens, inside(&outline.tokens, open), &[","]);
    parts.into_iter().filter(|it| !it.is_empty()).collect()
}

/// The opening bracket of `code`, if it only gathers several values, as `new int[] { row, col }` does.
fn wrapper(outline: &Outline, code: Range<usize>) -> Option<usize> {
    let open = code.clone().find(|&at| outline.tokens[at].next == code.end && at + 1 < code.end)?;
    let is_index = outline.word(open) == "[" && open > code.start;
    (!is_index && arguments(outline, open).len() > 1).then_some(open)
}
