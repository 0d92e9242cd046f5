//! Finds where a program's own variables first go wrong.
//!
//! 1. Play some hundred small games, and have the variables copied at the end of each.
//! 2. Recognise the variables that agree with the puzzle's facts.
//! 3. Cut the counterexample short after 0, 1, 2... steps, and take the first fact that differs.

mod describe;
mod finding;
mod game;
mod reading;
mod recognise;
mod variables;

use std::iter;
use std::ops::ControlFlow;
use std::sync::Arc;

use grid_core::Message;
use grid_core::text::printable;
use itertools::Itertools;

use self::describe::{describe, held};
pub(crate) use self::finding::Comparison;
pub use self::finding::Difference;
use self::game::Game;
pub(crate) use self::game::Observer;
use self::recognise::{Match, SHORT, recognise};
use crate::answer::unlabelled;
use crate::erased::AnyPuzzle;
use crate::executor::Halt;
use crate::fact::{Rival, Shape};
use crate::hints::excerpt;
use crate::plan::Plan;
use crate::run::Run;
use crate::shrink::minimise::minimise;
use crate::style::Sizes;

const GAMES: usize = 132;
/// The lengths that games are cut to, in turn. Their count is prime, so each meets every style.
const LENGTHS: [usize; 11] = [1, 2, 0, SHORT, 1, WHOLE, 2, SHORT, 1, WHOLE, WHOLE];
const SHRINK_RUNS: usize = 80;
const WHOLE: usize = usize::MAX;
/// A difference that fewer games than this have cannot be shown to be harmless.
const LEAST_GAMES: usize = 6;

pub(crate) fn compare(
    puzzle: &dyn AnyPuzzle,
    observer: &mut Observer,
    counterexample: &Run,
    source: &str,
) -> Result<Comparison, Halt> {
    let Some(instance) = counterexample.case.only() else { return Ok(Comparison::Unknown) };
    let steps = instance.steps(None).map_err(Halt::Trouble)?.count() - 1;
    let stages = observer.play((0..=steps).map_while(|step| instance.cut_short(step)).collect())?;
    let whole = stages.iter().find(|game| game.steps() == steps);
    // The build that copies variables must fail as the real one does.
    if stages.is_empty() || whole.is_some_and(|game| !game.run.agrees_with(counterexample)) {
        return Ok(Comparison::Unknown);
    }
    let plan = Plan::new(puzzle, 0);
    let instances = (0..GAMES).zip(LENGTHS.into_iter().cycle()).filter_map(|(at, length)| {
        plan.instance(plan.small_style(at), at, &Sizes::default()).cut_short(length)
    });
    let games = observer.play(instances.collect())?;
    let matches = recognise(&games);

    for (at, stage) in stages.iter().enumerate() {
        let comparable = matches.iter().filter(|it| stage.steps() > 0 || it.is_set_at_start);
        let mut wrong = comparable.filter(|it| !it.agrees(stage) && matters(it, &games));
        let Some((found, description)) = wrong.find_map(|it| Some((it, describe(it, stage)?)))
        else {
            continue;
        };
        let before = stages[..at].last().filter(|it| it.steps() + 1 == stage.steps());
        let is_untouched = stage.fact(found.fact).shape != Shape::Bag
            && before.is_some_and(|it| held(found, it, &description.index) == description.yours);
        // If nothing wrote it in this step, the line of an earlier step would mislead.
        let line =
            if is_untouched { None } else { observer.last_write(stage, &description.watched)? };
        let smaller = shrink(observer, found, stage)?;
        return Ok(Comparison::Differs(Box::new(Difference {
            line: line.map(|line| (line, excerpt(source, line))),
            companions: companions(found, &games),
            smaller: smaller
                .filter(|(input, _)| input.lines().count() < counterexample.case.size().0),
            ..Difference::new(found, stage, description, is_untouched, rival(&matches, stage))
        })));
    }
    let holders = whole.and_then(|game| holders_of_answer(&matches, game));
    Ok(holders.map_or(Comparison::Unknown, Comparison::RightToTheEnd))
}

/// The smallest input found in which `found` ends up wrong, and the sentence that says how. Its answer
/// may be right, which lets it be smaller than any counterexample.
fn shrink(
    observer: &mut Observer,
    found: &Match,
    stage: &Game,
) -> Result<Option<(Arc<str>, Message)>, Halt> {
    let (mut best, last_run) = (Ok(None), observer.runs_made + SHRINK_RUNS);
    minimise(stage.run.case.clone(), &mut |cases| {
        if observer.runs_made >= last_run {
            return ControlFlow::Break(());
        }
        let games = match observer.play(cases.iter().map(|it| it.instances[0].clone()).collect()) {
            Ok(games) => games,
            Err(halt) => {
                best = Err(halt);
                return ControlFlow::Break(());
            }
        };
        let Some(game) = games.iter().find(|game| !found.agrees(game)) else {
            return ControlFlow::Continue(None);
        };
        best = Ok(describe(found, game).map(|it| (game.run.case.input.clone(), it.sentence)));
        ControlFlow::Continue(cases.iter().position(|case| case.input == game.run.case.input))
    });
    best
}

/// Whether games in which `found` differs fail more often than the others, as far as can be told.
fn matters(found: &Match, games: &[Game]) -> bool {
    let played = games.iter().filter(|game| game.steps() > 0);
    let (same, different): (Vec<_>, Vec<_>) = played.partition(|game| found.agrees(game));
    let failures = |games: &[&Game]| games.iter().filter(|game| game.run.failed()).count();
    different.len() < LEAST_GAMES
        || failures(&different) * same.len().max(1) > failures(&same) * different.len()
}

/// The situations that occur in nearly every game in which `found` differs.
fn companions(found: &Match, games: &[Game]) -> Vec<&'static str> {
    // Nearly everything occurs in a long game.
    let short = games.iter().filter(|game| (1..=SHORT).contains(&game.steps()));
    let different = short.filter(|game| !found.agrees(game));
    let different = different.collect_vec();
    let sightings = different.iter().flat_map(|game| game.run.case.instances[0].sightings());
    let counts = sightings.filter(|it| it.step.is_some()).counts_by(|it| it.situation.id);
    counts
        .into_iter()
        .filter(|&(_, count)| count > 1 && 5 * count >= 4 * different.len())
        .map(|it| it.0)
        .collect()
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

/// The variables from which the whole answer to `game` follows, if every variable is right.
fn holders_of_answer(matches: &[Match], game: &Game) -> Option<String> {
    let parts = game.states[0].facts.iter().filter_map(|fact| fact.gives).unique();
    let holder = |part| matches.iter().find(|it| game.fact(it.fact).gives == Some(part));
    let holders: Vec<_> = parts.map(holder).collect::<Option<_>>()?;
    let names = holders
        .iter()
        .flat_map(|it| &it.readings)
        .map(|it| it.path.before_holes().expression(iter::empty()))
        .unique();
    let names = names.map(|name| format!("`{}`", printable(&name))).join(", ");
    (!holders.is_empty() && matches.iter().all(|it| it.agrees(game))).then_some(names)
}
