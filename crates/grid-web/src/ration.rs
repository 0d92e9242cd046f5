//! Leaves out the larger generated cases once a program has used its ration of time.
//!
//! Python is several times slower in a browser, and a right program would otherwise keep its author
//! waiting. The small cases and the fixed suite, which has the largest inputs of all, always run.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use grid_core::Message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::{Cases, Generated, Problem};
use grid_judge::{Case, Layout};

/// The time that the runs of a judging may take before any case is left out.
const RATION: Duration = Duration::from_secs(2);
/// An input of at most this many bytes is quick for any right program.
const SMALL_INPUT: usize = 250;

/// A puzzle's usual cases, in their usual order, less those that there is no time for.
pub(crate) struct Rationed<'a> {
    all: Generated<'a>,
    microseconds_spent: AtomicU64,
    left_out: AtomicUsize,
}

impl<'a> Rationed<'a> {
    pub(crate) fn new(all: Generated<'a>) -> Self {
        Self { all, microseconds_spent: 0.into(), left_out: 0.into() }
    }

    /// Counts the `time` of a run.
    pub(crate) fn spend(&self, time: Duration) {
        self.microseconds_spent.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// How many cases have been left out.
    pub(crate) fn left_out(&self) -> usize {
        self.left_out.load(Relaxed)
    }

    /// Whether to run `case`, which is at `index` among all the cases.
    fn admits(&self, index: usize, case: &Case) -> bool {
        let spent = Duration::from_micros(self.microseconds_spent.load(Relaxed));
        let is_admitted =
            spent < RATION || index >= self.all.count || case.input.len() <= SMALL_INPUT;
        self.left_out.fetch_add(usize::from(!is_admitted), Relaxed);
        is_admitted
    }
}

impl Problem for Rationed<'_> {
    fn cases(&self, layout: Layout) -> Result<Cases<'_>, Message> {
        self.left_out.store(0, Relaxed);
        let cases = self.all.cases(layout)?.enumerate();
        let cases =
            cases.filter(|(at, case)| case.as_ref().map_or(true, |it| self.admits(*at, it)));
        Ok(Box::new(cases.map(|(_, case)| case)))
    }

    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        self.all.puzzle()
    }
}
