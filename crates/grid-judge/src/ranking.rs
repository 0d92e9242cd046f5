//! A piece of evidence about the cause of a failure, and the one sort that orders such pieces.

use grid_core::{Arg, Message, message};
use itertools::{Itertools, chain};

use crate::source::excerpt;

/// The kinds of evidence, in the order in which a report shows them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// A change to one line that runs have shown to remove a bug.
    Fix,
    /// The line on which an edit helped most, though it was no fix.
    Lead,
    /// Where a slow program's time goes.
    Profile,
    /// A cause outside the problem's rules, such as the line of a crash.
    Hint,
    /// That the program shows no sign of solving this puzzle.
    AnotherPuzzle,
    /// General advice on running out of time or memory.
    Limit,
    /// Where a long output first differs, or what the problem's checker objects to.
    Output,
    /// A known mistake that gives the program's output on every run.
    Mistake,
    /// The first variable that is wrong.
    Difference,
    /// The variables are right, so the fault is in how the answer is printed.
    RightToTheEnd,
    /// What the puzzle infers from the wrong answer itself.
    Remark,
    /// A situation in which the program usually fails.
    Situation,
    /// A situation that failures need, but in which the program usually passes.
    WeakSituation,
    /// A failure with another cause.
    SecondBug,
    /// That no cause was found. It is shown only if there is nothing better.
    Nothing,
    /// That the program fails even the statement's example.
    FailsExample,
    /// That a slow program gave no wrong answer.
    OnlySlow,
    /// That the program's variables could not be compared with the correct state.
    NotCompared,
}

/// One paragraph of an explanation.
#[derive(Clone)]
pub(crate) struct Evidence {
    pub rank: Rank,
    /// What the runs have shown.
    pub sentences: Vec<Message>,
    /// A guess at the broken rule. It is left out if a mistake or a situation names the rule.
    pub guess: Vec<Message>,
    /// The line of the source that it points at, and the quotation that opens the paragraph.
    pub line: Option<(usize, Message)>,
    /// The step of the counterexample that it is about.
    pub step: Option<usize>,
    /// The lower ranks that it makes redundant.
    pub replaces: &'static [Rank],
}

impl Evidence {
    pub(crate) fn new(rank: Rank, sentence: Message) -> Self {
        let sentences = vec![sentence];
        Self { rank, sentences, guess: Vec::new(), line: None, step: None, replaces: &[] }
    }

    /// This evidence, pointing at `line` of `source` if there is one.
    pub(crate) fn at(self, source: &str, line: Option<usize>) -> Self {
        let quote = |line| (line, message!("quoted-line", line, code = excerpt(source, line)));
        Self { line: line.map(quote), ..self }
    }

    /// Whether showing this leaves no reason to show the `lower` ranked evidence.
    fn makes_redundant(&self, lower: &Self) -> bool {
        // What happens after the program has gone wrong cannot be the cause.
        let comes_later = self.step.is_some() && lower.step > self.step;
        self.replaces.contains(&lower.rank) || comes_later || lower.rank == Rank::Nothing
    }

    fn paragraph(self, with_guess: bool) -> Message {
        let guess = self.guess.into_iter().filter(|_| with_guess);
        let sentences = joined(" ", chain!(self.sentences, guess));
        joined("\n", chain!(self.line.map(|(_, quotation)| quotation), [sentences]))
    }
}

/// `parts` as one message, with `gap` between them.
pub(crate) fn joined(gap: &'static str, parts: impl IntoIterator<Item = Message>) -> Message {
    let joined = |parts| message!("sentences", all = Arg::joined(gap, parts));
    parts.into_iter().exactly_one().unwrap_or_else(joined)
}

/// The paragraphs that are worth showing of `all` the evidence, best first.
pub(crate) fn paragraphs(all: impl Iterator<Item = Evidence>) -> Vec<Message> {
    let shown = worth_showing(all);
    let names_rule = shown.iter().any(|it| matches!(it.rank, Rank::Mistake | Rank::Situation));
    // A line or a wrong value says where to look, and needs what follows to say what to look for.
    let leading = shown
        .iter()
        .take_while_inclusive(|it| it.line.is_some() || it.rank == Rank::Difference)
        .count();
    let mut paragraphs = shown.into_iter().map(|evidence| evidence.paragraph(!names_rule));
    let first = (leading > 0).then(|| joined("\n", paragraphs.by_ref().take(leading)));
    chain!(first, paragraphs).collect()
}

/// The lines of the source that those paragraphs point at.
pub(crate) fn lines(all: impl Iterator<Item = Evidence>) -> Vec<usize> {
    worth_showing(all).into_iter().filter_map(|it| Some(it.line?.0)).unique().collect()
}

fn worth_showing(all: impl Iterator<Item = Evidence>) -> Vec<Evidence> {
    let mut shown: Vec<Evidence> = Vec::new();
    for mut evidence in all.sorted_by_key(|it| it.rank) {
        // The line that wrote a wrong value is often right, so an edit's line replaces it.
        if evidence.rank == Rank::Difference
            && shown.first().is_some_and(|it| it.rank <= Rank::Lead)
        {
            evidence.line = None;
        }
        if !shown.iter().any(|better| better.makes_redundant(&evidence)) {
            shown.push(evidence);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(all: impl IntoIterator<Item = Evidence>) -> Vec<String> {
        paragraphs(all.into_iter()).iter().map(Message::to_string).collect()
    }

    fn difference() -> Evidence {
        Evidence {
            guess: vec!["Rule 4.".into()],
            line: Some((9, "Line 9".into())),
            step: Some(2),
            replaces: &[Rank::Remark],
            ..Evidence::new(Rank::Difference, "`hp` is 3.".into())
        }
    }

    #[test]
    fn evidence_is_sorted_and_what_it_replaces_is_left_out() {
        let [remark, nothing, hint] = [Rank::Remark, Rank::Nothing, Rank::Hint]
            .map(|rank| Evidence::new(rank, "other".into()));
        assert_eq!(shown([nothing.clone()]), ["other"]);
        assert_eq!(
            shown([remark, nothing, difference(), hint]),
            ["other", "Line 9\n`hp` is 3. Rule 4."]
        );
    }

    #[test]
    fn a_situation_names_the_rule_unless_it_comes_after_the_difference() {
        let situation = |step| Evidence {
            step: Some(step),
            ..Evidence::new(Rank::Situation, "Rule 1.".into())
        };
        assert_eq!(shown([situation(2), difference()]), ["Line 9\n`hp` is 3.\nRule 1."]);
        assert_eq!(shown([situation(3), difference()]), ["Line 9\n`hp` is 3. Rule 4."]);
    }
}
