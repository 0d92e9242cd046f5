//! Where a program's variables first leave the correct run.

use grid_core::{Grid, Message, message};
use serde_json::Value;

/// The first step of a counterexample after which one of the program's variables is wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// That step of the trace.
    pub step: usize,
    /// The id of the [`Fact`](crate::Fact) that the variable holds.
    pub fact: &'static str,
    /// As the source would name it, such as `health[1]`. It is safe to show.
    pub variable: String,
    /// What it holds: a number, a list, or null if it has no such element.
    pub yours: Value,
    /// What it should hold, counted as the program counts.
    pub right: Value,
    /// The line that last wrote it in that step, with its start, if that is known.
    pub line: Option<(usize, String)>,
    /// If it is a grid: the program's, and the right one. A cell that does not matter is `None`.
    pub grids: Option<[Grid<Option<i64>>; 2]>,
    /// The situations that it seldom comes without.
    pub(crate) companions: Vec<&'static str>,
    /// All of that in words, but for the grids and the line.
    pub(super) sentences: Vec<Message>,
    /// The rule that decides the fact in that step, or nothing at the start.
    pub(super) rule: &'static str,
}

impl Difference {
    /// In words. The line of code comes last, since it is no sentence.
    pub(crate) fn message(&self, cites_rule: bool) -> Message {
        let rule = match self.rule {
            "" => Some(message!("check-the-reading")),
            rule => cites_rule.then(|| message!("cited-rule", rule)),
        };
        let line = self.line.clone().map(|(line, code)| message!("last-written", line, code));
        let sentences = self.sentences.iter().cloned().chain(rule).chain(line);
        sentences
            .reduce(|first, second| message!("two-sentences", first, second))
            .unwrap_or("".into())
    }
}

/// What a program's variables show about a counterexample.
pub(crate) enum Comparison {
    Differs(Box<Difference>),
    /// These variables are right to the end, and the answer follows from them.
    RightToTheEnd(String),
    Unknown,
}
