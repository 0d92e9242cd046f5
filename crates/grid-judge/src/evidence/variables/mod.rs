//! Finds where a program's own variables first go wrong.
//!
//! 1. Run the program on over a hundred small games, and copy its variables at the end of each.
//! 2. Recognise the variables that agree with the puzzle's facts.
//! 3. Cut the counterexample short after 0, 1, 2... steps, and take the first fact that differs.

mod describe;
mod game;
mod reading;
mod recognise;
mod rule;
mod snapshot;

use std::iter;

use grid_core::message;
use grid_core::text::printable;
use itertools::{Itertools, chain};

use self::describe::{Description, describe};
use self::game::{Game, Observer};
use self::recognise::{Match, SHORT, recognise};
use self::rule::broken_rule;
use super::lab::{Equipment, Lab};
use crate::diagnosis::Difference;
use crate::executor::Halt;
use crate::fact::Shape;
use crate::plan::Plan;
use crate::ranking::{Evidence, Rank};
use crate::source::excerpt;
use crate::style::Sizes;

const GAMES: usize = 132;
/// The lengths that games are cut to, in turn. Their count is prime, so that every length is
/// combined with every style.
const LENGTHS: [usize; 11] = [1, 2, 0, SHORT, 1, WHOLE, 2, SHORT, 1, WHOLE, WHOLE];
const WHOLE: usize = usize::MAX;
/// It takes this many games with a difference to show that the difference is harmless.
const LEAST_GAMES: usize = 6;

pub(crate) fn find(lab: &mut Lab) -> Result<Vec<Evidence>, Halt> {
    let is_comparable =
        lab.instance.cut_short(0).is_some() && !lab.counterexample.verdict.is_slow();
    let excuse = is_comparable.then(|| Evidence::new(Rank::NotCompared, message!("not-compared")));
    Ok(compare(lab)?.unwrap_or_else(|| Vec::from_iter(excuse)))
}

/// What the variables show, or `None` if none of them could be compared.
fn compare(lab: &mut Lab) -> Result<Option<Vec<Evidence>>, Halt> {
    let Equipment { observer: Some(executor), source, .. } = &mut lab.equipment else {
        return Ok(None);
    };
    let (instance, counterexample) = (&lab.instance, &lab.counterexample);
    let (layout, time_limit) = (counterexample.case.layout, lab.budget.time_limit);
    let observer =
        &mut Observer { executor: *executor, layout, time_limit, runs_made: &mut lab.runs_made };

    let steps = instance.steps(None).map_err(Halt::Trouble)?.count() - 1;
    let stages = observer.play((0..=steps).map_while(|step| instance.cut_short(step)).collect())?;
    let whole = stages.iter().find(|game| game.steps() == steps);
    // The build that copies variables must fail as the real one does.
    if stages.is_empty()
        || whole.is_some_and(|game| game.run.finished() && !game.run.agrees_with(counterexample))
    {
        return Ok(None);
    }
    let plan = Plan::new(lab.puzzle, 0);
    let instances = (0..GAMES).zip(LENGTHS.into_iter().cycle()).filter_map(|(at, length)| {
        plan.instance(plan.small_style(at), at, &Sizes::default()).cut_short(length)
    });
    let mut games = observer.play(instances.collect())?;
    // A crash leaves a step half done, unless the program crashes at the end of every game.
    let always_crashes = !games.iter().any(|game| game.run.finished());
    games.retain(|game| always_crashes || game.run.finished());
    let matches = recognise(&games, source);

    for (at, stage) in
        stages.iter().enumerate().filter(|(_, it)| always_crashes || it.run.finished())
    {
        let comparable = matches.iter().filter(|it| stage.steps() > 0 || it.is_set_at_start);
        let mut wrong = comparable.filter(|it| !it.agrees(stage) && matters(it, &games));
        let before =
            stages[..at].last().filter(|it| it.steps() + 1 == stage.steps() && it.run.finished());
        let Some((found, description)) =
            wrong.find_map(|it| Some((it, describe(it, before, stage)?)))
        else {
            continue;
        };
        let Description { variable, yours, right, grids, sentence, watched, index } = description;
        // If nothing wrote it in this step, the line of an earlier step would mislead.
        let line = watched.as_ref().map(|it| observer.last_write(stage, it)).transpose()?.flatten();
        let line = line.map(|line| (line, excerpt(source, line)));
        let (step, fact) = (stage.steps(), stage.fact(found.fact));
        let counts_from_zero = fact.shape != Shape::Grid && found.readings[0].offset != 0;
        let is_skipped = step > 0
            && matches
                .iter()
                .all(|it| it.agrees_with(&stage.variables, &stage.states[step - 1].facts[it.fact]));
        let sentences = chain!(
            [sentence],
            counts_from_zero.then(|| message!("counted-from-zero")),
            watched.is_none().then(|| if is_skipped {
                message!("step-skipped")
            } else {
                message!("untouched")
            }),
            (step == 0).then(|| message!("check-the-reading")),
        );
        let evidence = Evidence {
            rank: Rank::Difference,
            sentences: sentences.collect(),
            guess: if step == 0 { Vec::new() } else { broken_rule(&matches, found, &index, stage) },
            line: line.clone().map(|(line, code)| (line, message!("last-written", line, code))),
            step: Some(step),
            replaces: &[Rank::Remark, Rank::WeakSituation],
        };
        lab.diagnosis.difference = Some(Difference {
            step,
            fact: fact.id,
            variable,
            yours,
            right,
            line,
            counts_from_zero,
            grids,
        });
        return Ok(Some(vec![evidence]));
    }
    let holders = whole
        .filter(|game| always_crashes || game.run.finished())
        .and_then(|game| holders_of_answer(&matches, game));
    let evidence = holders.map(|variables| Evidence {
        replaces: &[Rank::Remark],
        ..Evidence::new(Rank::RightToTheEnd, message!("right-to-the-end", variables))
    });
    Ok((!matches.is_empty()).then(|| Vec::from_iter(evidence)))
}

/// Whether games in which `found` differs fail more often than the others, as far as can be told.
fn matters(found: &Match, games: &[Game]) -> bool {
    let played = games.iter().filter(|game| game.steps() > 0);
    let (same, different): (Vec<_>, Vec<_>) = played.partition(|game| found.agrees(game));
    let failures = |games: &[&Game]| games.iter().filter(|game| game.run.failed()).count();
    different.len() < LEAST_GAMES
        || failures(&different) * same.len().max(1) > failures(&same) * different.len()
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
