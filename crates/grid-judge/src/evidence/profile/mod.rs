//! Says where a slow program's time goes, and whether it queues the same state again and again.

mod repeats;

use std::time::Duration;

use grid_core::text::printable;
use grid_core::{Message, message};
use itertools::{Itertools, chain};

use self::repeats::{LEAST_PUSHES, Repeats, note, tiny_input};
use super::Bench;
use crate::executor::Halt;
use crate::probes::{self, Prober, Setting, readings};
use crate::ranking::{Evidence, Rank};
use crate::report::Failure;
use crate::source::outline::{Outline, Site};
use crate::submission::Submission;

/// What goes through a list in the course of one step.
const SEARCHES: [&str; 7] = ["in", "index", "count", "remove", "contains", "indexOf", "find"];
/// A step this slow does far more than the others. They take under a microsecond, even in Python.
const SLOW_STEP: Duration = Duration::from_micros(5);
/// The most steps that an inner loop is taken to make for each turn of the loop that is to blame.
const INNER_STEPS: u64 = 500;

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
