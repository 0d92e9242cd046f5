//! Where a program's variables first leave the correct run.

use std::sync::Arc;

use grid_core::{Arg, Grid, Message, message};
use itertools::Itertools;
use serde_json::Value;

use super::describe::Description;
use super::game::Game;
use super::recognise::Match;
use crate::fact::{Rival, Shape};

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
    /// A smaller input that has it too, and how.
    pub(super) smaller: Option<(Arc<str>, Message)>,
    /// The variable and its values in words.
    pub(super) sentences: Vec<Message>,
    /// What may have gone wrong, and the rule for it.
    pub(super) advice: Vec<Message>,
}

impl Difference {
    /// The difference that is described at the end of `game`, as far as that alone tells.
    pub(super) fn new(
        found: &Match,
        game: &Game,
        description: Description,
        is_untouched: bool,
        rival: Option<Rival>,
    ) -> Self {
        let Description { variable, yours, right, grids, sentence, .. } = description;
        let fact = game.fact(found.fact);
        let counts_from_zero = fact.shape != Shape::Grid && found.readings[0].offset != 0;
        let sentences = [
            Some(sentence),
            counts_from_zero.then(|| message!("counted-from-zero")),
            is_untouched.then(|| message!("untouched")),
        ];
        let advice = match rival {
            _ if game.steps() == 0 => vec![message!("check-the-reading")],
            Some(Rival { story, rule, .. }) => vec![story, message!("cited-rule", rule)],
            None => vec![message!("cited-rule", rule = fact.rule)],
        };
        Self {
            step: game.steps(),
            fact: fact.id,
            variable,
            yours,
            right,
            line: None,
            grids,
            companions: Vec::new(),
            smaller: None,
            sentences: sentences.into_iter().flatten().collect(),
            advice,
        }
    }

    /// In words, with `advice` unless other evidence gives that. The line of code comes last.
    pub(crate) fn message(&self, advises: bool) -> Message {
        let advice = self.advice.iter().filter(|_| advises || self.step == 0);
        let line = self.line.clone().map(|(line, code)| message!("last-written", line, code));
        let sentences = self.sentences.iter().chain(advice).cloned().chain(line);
        message!("sentences", all = Arg::joined(" ", sentences))
    }

    /// Offers the smaller case, if there is one.
    pub(crate) fn smaller_case(&self) -> Option<Message> {
        let (input, sentence) = self.smaller.clone()?;
        Some(message!("smaller-case", input = input.lines().join(" / "), sentence))
    }
}

/// What a program's variables show about a counterexample.
pub(crate) enum Comparison {
    Differs(Box<Difference>),
    /// These variables are right to the end, and the answer follows from them.
    RightToTheEnd(String),
    Unknown,
}
