//! One input for a judged program, with the output that it must give.

use std::sync::Arc;

use grid_core::{Message, Violation, message, text};
use itertools::Itertools;

use crate::erased::Instance;
use crate::shrink::passes::{stretches, without};

/// How the instances of one input are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One instance, answered as in the contest.
    Single,
    /// A count and that many instances, answered with `#1 answer` and so on.
    Exam,
}

impl Layout {
    /// `instances` as a judge would feed them to a program.
    pub fn input(self, instances: &[Instance]) -> String {
        let count = (self == Self::Exam).then(|| format!("{}\n", instances.len()));
        count.into_iter().chain(instances.iter().map(|instance| instance.text())).collect()
    }

    /// Every way in which `instances` break the contest's limits.
    pub fn violations(self, instances: &[Instance]) -> impl Iterator<Item = Violation> {
        let of_case = move |(number, instance): (usize, &Instance)| {
            instance.violations().into_iter().map(move |violation| match self {
                Self::Single => violation,
                Self::Exam => violation.about(message!("case", number)),
            })
        };
        (1..).zip(instances).flat_map(of_case)
    }

    /// Appends the output for the instance at `index`, with its line end.
    pub fn push_answer(self, output: &mut String, index: usize, answer: &str) {
        text::push_answer(output, (self == Self::Exam).then_some(index + 1), answer);
    }
}

/// An input with its answer.
#[derive(Clone)]
#[non_exhaustive]
pub struct Case {
    /// The name of the generator style, fixed case or file that the case came from.
    pub origin: Arc<str>,
    /// What the program reads.
    pub input: Arc<str>,
    /// What the program must print.
    pub expected: Arc<str>,
    /// The layout of the input and the expected output.
    pub layout: Layout,
    /// The puzzle's instances that `input` holds. It is empty if the problem is not a puzzle, or if
    /// the case must not be shrunk: it is illegal, or its answer file disagrees with the solver.
    pub instances: Vec<Instance>,
    pub(crate) is_in_suite: bool,
}

impl Case {
    /// The case of `instances`, with the solver's answers.
    ///
    /// # Errors
    ///
    /// If the solver gives up on an instance.
    pub fn new(
        origin: Arc<str>,
        layout: Layout,
        instances: Vec<Instance>,
    ) -> Result<Self, Message> {
        let mut expected = String::new();
        for (index, instance) in instances.iter().enumerate() {
            layout.push_answer(&mut expected, index, &instance.solve(None)?);
        }
        let (input, expected) = (layout.input(&instances).into(), expected.into());
        Ok(Self { origin, input, expected, layout, instances, is_in_suite: false })
    }

    /// A case of a problem that is not a puzzle.
    #[doc(hidden)]
    pub fn from_text(origin: Arc<str>, input: Arc<str>, expected: Arc<str>) -> Self {
        let (layout, instances) = (Layout::Single, Vec::new());
        Self { origin, input, expected, layout, instances, is_in_suite: false }
    }

    /// Checks the solver's answers against the plain rules, so that a bug of ours is never taken for
    /// the learner's.
    pub(crate) fn confirm_by_rules(&self) -> Result<(), Message> {
        let mut by_rules = String::new();
        for (index, instance) in self.instances.iter().enumerate() {
            let answer = instance.steps(None)?.last().map(|last| last.ending().answer);
            self.layout.push_answer(&mut by_rules, index, &answer.unwrap_or_default());
        }
        if self.instances.is_empty() || same_tokens(&by_rules, &self.expected) {
            return Ok(());
        }
        Err(message!("solver-disagrees", input = self.input.lines().join(" / ")))
    }

    /// A case like this one that holds other instances.
    pub(crate) fn with(&self, instances: Vec<Instance>) -> Option<Self> {
        Self::new(self.origin.clone(), self.layout, instances).ok()
    }

    /// The instance, if there is exactly one.
    pub(crate) fn only(&self) -> Option<&Instance> {
        self.instances.iter().exactly_one().ok()
    }

    /// The smaller cases of one shrinking pass. Pass 0 leaves out whole instances. The later passes
    /// are the puzzle's own, applied to each instance in turn.
    pub(crate) fn smaller(&self, pass: usize) -> Option<Box<dyn Iterator<Item = Self>>> {
        let (case, count) = (self.clone(), self.instances.len());
        let Some(pass) = pass.checked_sub(1) else {
            let all = self.instances.clone();
            let alone = all.clone().into_iter().map(|instance| vec![instance]);
            let fewer = stretches(count).map(move |stretch| without(&all, stretch));
            let subsets = alone.chain(fewer).filter(move |it| (1..count).contains(&it.len()));
            return Some(Box::new(subsets.filter_map(move |subset| case.with(subset))));
        };
        let passes: Option<Vec<_>> = self.instances.iter().map(|it| it.smaller(pass)).collect();
        let edits = passes.filter(|_| count > 0)?.into_iter().enumerate();
        let edits = edits.flat_map(|(at, smaller)| smaller.map(move |instance| (at, instance)));
        Some(Box::new(edits.filter_map(move |(at, instance)| {
            let mut instances = case.instances.clone();
            instances[at] = instance;
            case.with(instances)
        })))
    }

    /// A sort key that puts the easiest cases to read first: by the number of lines, then of bytes,
    /// and then of characters above `0` in ASCII.
    pub(crate) fn size(&self) -> (usize, usize, usize) {
        let lines = self.input.lines().count();
        (lines, self.input.len(), self.input.bytes().filter(|&byte| byte > b'0').count())
    }
}

/// Outputs are compared by tokens, so spacing and line ends do not matter.
pub fn same_tokens(left: &str, right: &str) -> bool {
    left.split_whitespace().eq(right.split_whitespace())
}
