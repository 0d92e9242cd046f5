//! Leaves out large cases once a program has used its ration of time on them.
//!
//! Python is several times slower in a browser, and a right program would otherwise keep its author
//! waiting. Every small case runs. The generated cases and the fixed suite each have a ration of their
//! own, so some of the suite's extremes always run too.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use grid_core::Message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::{Cases, Generated, Problem};
use grid_judge::{Case, Layout};
use serde::Serialize;

const RATION: Duration = Duration::from_millis(1500);
/// An input of at most this many bytes is quick for any right program, and is never left out.
const SMALL_INPUT: usize = 250;
/// On an input of more bytes than this, even a right program may need seconds here.
const DEMANDING_INPUT: usize = 2000;

/// A puzzle's usual cases, in their usual order. Those that are left out do not count.
pub(crate) struct Rationed<'a> {
    all: Generated<'a>,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    /// The rationed inputs that have not been run yet.
    waiting: HashMap<Arc<str>, Source>,
    left_out: Vec<(Arc<str>, Source)>,
    spent_on_generated: Duration,
    spent_on_suite: Duration,
}

enum Source {
    Generated,
    /// The case of the fixed suite that has this name.
    Suite(String),
}

/// The `LeftOut` of `site/worker/protocol.js`.
#[derive(Serialize)]
pub(crate) struct LeftOut {
    generated: usize,
    suite: Vec<String>,
}

impl<'a> Rationed<'a> {
    pub(crate) fn new(all: Generated<'a>) -> Self {
        Self { all, ledger: Mutex::default() }
    }

    /// Decides whether to run `input`. Its run must then be passed to [`spend`](Self::spend).
    pub(crate) fn admit(&self, input: &str) -> bool {
        let ledger = &mut *self.ledger();
        let spent = match ledger.waiting.get(input) {
            None => Duration::ZERO,
            Some(Source::Generated) => ledger.spent_on_generated,
            Some(Source::Suite(_)) => ledger.spent_on_suite,
        };
        if spent >= RATION {
            ledger.left_out.extend(ledger.waiting.remove_entry(input));
        }
        spent < RATION
    }

    /// Counts the `time` of a run on `input`, if that is its first.
    pub(crate) fn spend(&self, input: &str, time: Duration) {
        let mut ledger = self.ledger();
        match ledger.waiting.remove(input) {
            None => {}
            Some(Source::Generated) => ledger.spent_on_generated += time,
            Some(Source::Suite(_)) => ledger.spent_on_suite += time,
        }
    }

    pub(crate) fn left_out(&self) -> LeftOut {
        let mut left_out = LeftOut { generated: 0, suite: Vec::new() };
        for (_, source) in &self.ledger().left_out {
            match source {
                Source::Generated => left_out.generated += 1,
                Source::Suite(name) => left_out.suite.push(name.clone()),
            }
        }
        left_out
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Problem for Rationed<'_> {
    fn cases(&self, layout: Layout) -> Result<Cases<'_>, Message> {
        let cases = self.all.cases(layout)?.enumerate().map(|(index, case)| {
            let case = case?;
            if case.input.len() > SMALL_INPUT {
                let source = if index < self.all.count {
                    Source::Generated
                } else {
                    Source::Suite(case.origin.to_string())
                };
                self.ledger().waiting.insert(case.input.clone(), source);
            }
            Ok(case)
        });
        Ok(Box::new(cases))
    }

    fn vouches_for(&self, case: &Case) -> Result<bool, Message> {
        Ok(self.ledger().left_out.iter().all(|(input, _)| *input != case.input))
    }

    fn large_input(&self) -> usize {
        DEMANDING_INPUT
    }

    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        self.all.puzzle()
    }
}
