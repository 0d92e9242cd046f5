//! Says which rule a difference shows to be broken, if it shows one.

use grid_core::{Message, message};
use itertools::Itertools;

use super::game::Game;
use super::recognise::Match;
use crate::answer::unlabelled;
use crate::fact::{Fact, Rival};

/// What the program did in the last step of `game`, and the rule, if the difference in the entry at
/// `index` of what was `found` shows which rule was broken.
pub(super) fn broken_rule(
    matches: &[Match],
    found: &Match,
    index: &[usize],
    game: &Game,
) -> Vec<Message> {
    if let Some(Rival { story, rule, .. }) = rival(matches, game) {
        return vec![story, message!("cited-rule", rule)];
    }
    let [before, after] = [1, 0].map(|back| &game.states[game.steps() - back].facts);
    let should_stay = |fact: usize| {
        let entries = |facts: &[Fact]| {
            facts[fact].entries.iter().filter(|it| it.index == index).cloned().collect_vec()
        };
        entries(before) == entries(after)
    };
    let should_all_stay =
        before.iter().zip(after).all(|(before, after)| before.entries == after.entries);
    // What the rules decide earlier in the step is right, so this is where it went wrong.
    let is_known_right =
        |fact: &Fact| matches.iter().any(|it| after[it.fact].id == fact.id && it.agrees(game));
    let follows_right = found.fact > 0
        && after[..found.fact].iter().all(|it| it.id == after[found.fact].id || is_known_right(it));
    let is_shown = should_all_stay || follows_right || found.fact > 0 && should_stay(found.fact);
    Vec::from_iter(is_shown.then(|| message!("cited-rule", rule = after[found.fact].rule)))
}

/// The one other way for the last step of `game` to go that would leave every variable as it is.
fn rival(matches: &[Match], game: &Game) -> Option<Rival> {
    let rivals = game.run.case.instances[0].steps(None).ok()?.last()?.rivals();
    let fitting = rivals.into_iter().filter(|rival| {
        let printed = unlabelled(&game.run.answer);
        printed.eq(rival.answer.split_whitespace())
            && matches.iter().all(|it| it.agrees_with(&game.variables, &rival.facts[it.fact]))
    });
    fitting.exactly_one().ok()
}
