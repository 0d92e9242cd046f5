//! Shows that a program adds the same states to a queue again and again.

use std::ops::{ControlFlow, Range};

use grid_core::{Message, message};
use itertools::Itertools;

use crate::case::Case;
use crate::executor::{Execution, Halt};
use crate::probes::{Edit, Prober, Setting, readings};
use crate::problem::Problem;
use crate::report::SMALL_INPUT;
use crate::shrink::minimise::minimise;
use crate::source::Language;
use crate::source::outline::{Outline, Role, Site};
use crate::source::tokens::{inside, split};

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
/// A queue repeats itself if it takes at least this many states, and each of them this many times.
pub(super) const LEAST_PUSHES: u64 = 1000;
const LEAST_REPEATS: u64 = 3;
/// The steps that a run is given while a tiny input is looked for, and the runs that this may take.
const STEPS: u64 = 1 << 16;
const SHRINK_RUNS: usize = 120;

/// How many states a site queued, and how many of them were different.
pub(super) struct Repeats([u64; 2]);

impl Repeats {
    pub(super) fn of(execution: &Execution) -> Option<Self> {
        let [count, different] = readings(execution, "noted").pop()?;
        (count >= LEAST_PUSHES.max(LEAST_REPEATS * different)).then_some(Self([count, different]))
    }

    pub(super) fn message(&self, state: String) -> Message {
        message!("queues-again", state, count = self.0[0], different = self.0[1])
    }
}

/// A tiny relative of `case` on which the site of this `edit` repeats itself too.
pub(super) fn tiny_input(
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
pub(super) fn note(outline: &Outline, index: usize) -> Option<(Edit, String)> {
    let Site { role, tokens, .. } = &outline.sites[index];
    let call = tokens
        .clone()
        .find(|&at| PUSHES.contains(&outline.word(at)) && outline.word(at + 1) == "(")?;
    // Adding the same thing to a set again is harmless.
    let receiver = outline.variable(outline.word(call.wrapping_sub(2)), call);
    let is_set =
        outline.language == Language::Python || receiver.is_some_and(|it| it.kind.contains("Set"));
    if outline.word(call) == "add" && is_set {
        return None;
    }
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
        .then_some((Edit { site: index, range: start..start, text }, state))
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
