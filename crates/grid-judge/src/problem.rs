//! What the engine needs to know of a problem.

use grid_core::Message;

use crate::case::{Case, Layout, same_tokens};
use crate::erased::AnyPuzzle;
use crate::executor::Halt;
use crate::plan::Plan;
use crate::report::Report;

/// Cases that are made lazily. The iterator's upper size hint is the total for the progress display.
pub type Cases<'a> = Box<dyn Iterator<Item = Result<Case, Message>> + 'a>;

/// The smaller cases of one shrinking pass, each with its index in that pass.
pub type Candidates<'a> = Box<dyn Iterator<Item = (usize, Case)> + 'a>;

/// A problem that a program can be judged on.
pub trait Problem: Sync {
    /// The cases to run, in order. Only a puzzle is ever asked for the exam layout.
    ///
    /// # Errors
    ///
    /// If the cases cannot be made or read.
    fn cases(&self, layout: Layout) -> Result<Cases<'_>, Message>;

    /// Whether `output` is a right answer to `case`.
    ///
    /// # Errors
    ///
    /// If the output cannot be checked, for a reason that is not the program's fault.
    fn accepts(&self, case: &Case, output: &str) -> Result<bool, Message> {
        Ok(same_tokens(output, &case.expected))
    }

    /// What is wrong with an `output` that was not accepted, if the problem can say more than that
    /// it differs from the expected one.
    fn objection(&self, _case: &Case, _output: &str) -> Option<Message> {
        None
    }

    /// Whether `case` is sound enough to blame a program with. This is asked only once a program has
    /// failed it, so it may be costly. If it is not, the run does not count.
    ///
    /// # Errors
    ///
    /// If the judging cannot go on.
    fn vouches_for(&self, _case: &Case) -> Result<bool, Message> {
        Ok(true)
    }

    /// On an input of more bytes than this, a right program may need most of its time.
    fn large_input(&self) -> usize {
        64 << 10
    }

    /// The smaller legal cases that shrinking pass number `pass` makes of `case`, smallest first,
    /// from the index `first` on. `None` means that there are no more passes.
    fn smaller(&self, case: &Case, pass: usize, first: usize) -> Option<Candidates<'_>> {
        Some(Box::new(case.smaller(pass)?.enumerate().skip(first)))
    }

    /// What the reader of `report` should know about the problem itself, such as its faults.
    ///
    /// # Errors
    ///
    /// If those faults leave the report without a verdict, as when no case could be used.
    fn notes(&self, _report: &Report) -> Result<Vec<Message>, Message> {
        Ok(Vec::new())
    }

    /// Whether the reader knows the cases by their [origins](Case::origin), as with files of their own.
    fn names_cases(&self) -> bool {
        self.puzzle().is_none()
    }

    /// The puzzle, if this problem is one. That enables the exam format, traces, comparing
    /// variables, and known mistakes.
    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        None
    }
}

/// Cases for an experiment, the small ones first. The user's own may be few or large, so a puzzle
/// generates some from `seed`.
pub(crate) fn spare_cases(
    problem: &dyn Problem,
    seed: u64,
    layout: Layout,
) -> Result<Cases<'_>, Halt> {
    match problem.puzzle().map(|puzzle| Plan::new(puzzle, seed)) {
        Some(plan) => Ok(Box::new((0..).map(move |index| plan.case(index, layout)))),
        None => problem.cases(layout).map_err(Halt::Trouble),
    }
}

/// A puzzle with generated cases, which are followed by its fixed suite.
pub struct Generated<'a> {
    /// The puzzle that generates the cases.
    pub puzzle: &'a dyn AnyPuzzle,
    /// The seed that the cases are generated from.
    pub seed: u64,
    /// How many cases to generate.
    pub count: usize,
}

impl<'a> Generated<'a> {
    /// `puzzle` as a problem, for callers that bring their own cases.
    pub(crate) fn suite_only(puzzle: &'a dyn AnyPuzzle) -> Self {
        Self { puzzle, seed: 0, count: 0 }
    }
}

impl Problem for Generated<'_> {
    fn cases(&self, layout: Layout) -> Result<Cases<'_>, Message> {
        let plan = Plan::new(self.puzzle, self.seed);
        let suite = plan.suite(layout);
        Ok(Box::new((0..self.count).map(move |index| plan.case(index, layout)).chain(suite)))
    }

    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        Some(self.puzzle)
    }
}
