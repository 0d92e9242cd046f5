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
/// An input of at most this many bytes is quick for any right program.
const SMALL_INPUT: usize = 250;
/// On an input of more bytes than this, a right program may need seconds here.
const LARGE_INPUT: usize = 2000;

/// A puzzle's usual cases, in their usual order. Those that are left out do not count.
pub(crate) struct Rationed<'a> {
    all: Generated<'a>,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    /// The large inputs that have not been run, each with its name if it is in the suite.
    waiting: HashMap<Arc<str>, Option<String>>,
    left_out: Vec<(Arc<str>, Option<String>)>,
    spent_on_generated: Duration,
    spent_on_suite: Duration,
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

    /// Whether `input` is left out. If it is not, its run must be passed to [`spend`](Self::spend).
    pub(crate) fn leaves_out(&self, input: &str) -> bool {
        let mut ledger = self.ledger();
        let Some(is_in_suite) = ledger.waiting.get(input).map(Option::is_some) else {
            return false;
        };
        let is_left_out = *ledger.spent_on(is_in_suite) >= RATION;
        if is_left_out {
            let entry = ledger.waiting.remove_entry(input);
            ledger.left_out.extend(entry);
        }
        is_left_out
    }

    /// Counts the `time` of a run on `input`, if that is its first.
    pub(crate) fn spend(&self, input: &str, time: Duration) {
        let mut ledger = self.ledger();
        if let Some(name) = ledger.waiting.remove(input) {
            *ledger.spent_on(name.is_some()) += time;
        }
    }

    pub(crate) fn left_out(&self) -> LeftOut {
        let left_out = &self.ledger().left_out;
        let suite: Vec<String> = left_out.iter().filter_map(|(_, name)| name.clone()).collect();
        LeftOut { generated: left_out.len() - suite.len(), suite }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ledger {
    fn spent_on(&mut self, is_suite: bool) -> &mut Duration {
        if is_suite { &mut self.spent_on_suite } else { &mut self.spent_on_generated }
    }
}

impl Problem for Rationed<'_> {
    fn cases(&self, layout: Layout) -> Result<Cases<'_>, Message> {
        let cases = self.all.cases(layout)?.enumerate().map(|(index, case)| {
            let case = case?;
            if case.input.len() > SMALL_INPUT {
                let name = (index >= self.all.count).then(|| case.origin.to_string());
                self.ledger().waiting.insert(case.input.clone(), name);
            }
            Ok(case)
        });
        Ok(Box::new(cases))
    }

    fn vouches_for(&self, case: &Case) -> Result<bool, Message> {
        Ok(self.ledger().left_out.iter().all(|(input, _)| *input != case.input))
    }

    fn large_input(&self) -> usize {
        LARGE_INPUT
    }

    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        self.all.puzzle()
    }
}
