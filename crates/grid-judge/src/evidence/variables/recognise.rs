//! Learns which variables hold which facts, by how often they agree over many games.
//!
//! A wrong program's variable is still right in most short games. A variable that is usually wrong
//! can be recognised too, if it is right before the first step and changes whenever the fact does.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::game::Game;
use super::reading::Reading;
use super::snapshot::{Path, Variable};
use crate::fact::{Fact, Shape};
use crate::source::pattern;

/// In a game of more steps than this, a bug has usually made the variables wrong.
pub(super) const SHORT: usize = 3;
/// The shares of games, beyond chance, that a variable must agree in.
const USUALLY: f64 = 0.6;
const NEARLY_ALWAYS: f64 = 0.85;
const SOMETIMES: f64 = 0.1;
/// A share is not computed from fewer games than this.
const LEAST_GAMES: usize = 5;
/// The paths to try are collected from this many games, since most games have the same ones.
const GAMES_LISTED: usize = 8;

/// The variables that hold one fact.
pub(super) struct Match {
    /// The fact's place in each state.
    pub fact: usize,
    /// One for each component.
    pub readings: Vec<Reading>,
    /// Whether they hold it from the start, and not only once a step has been made.
    pub is_set_at_start: bool,
    score: f64,
}

impl Match {
    pub(super) fn agrees(&self, game: &Game) -> bool {
        self.agrees_with(&game.variables, game.fact(self.fact))
    }

    pub(super) fn agrees_with(&self, variables: &Variable, fact: &Fact) -> bool {
        self.readings.iter().enumerate().all(|(at, reading)| reading.agrees(variables, fact, at))
    }
}

/// The best match of each fact that has one, in the order of the rules.
pub(super) fn recognise(games: &[Game], source: &str) -> Vec<Match> {
    let Some(first) = games.first() else { return Vec::new() };
    let mut paths = BTreeSet::new();
    for game in games.iter().filter(|game| game.steps() > 0).take(GAMES_LISTED) {
        game.variables.list_paths(&mut Path(Vec::new()), &mut paths);
    }
    // A counter is often left on the place that its loop looked for, but is not kept up to date.
    let counters = loop_counters(source);
    paths.retain(|path| path.0.len() > 1 || !counters.contains(path.root().0));
    let matches = (0..first.states[0].facts.len()).filter_map(|fact| {
        let components = games.iter().find_map(|it| it.fact(fact).entries.first())?.numbers.len();
        let candidates = (0..components).map(|at| Test::new(games, fact, at).best(&paths));
        // A row and a column are kept in one variable, or in two with much the same name.
        let best = candidates.multi_cartesian_product().min_by_key(|readings| {
            let pairs = readings.iter().tuple_windows();
            pairs.map(|((a, _), (b, _))| a.path.distance(&b.path)).sum::<usize>()
        })?;
        let score = best.iter().map(|(_, score)| score).sum::<f64>() / components as f64;
        let readings = best.into_iter().map(|(reading, _)| reading).collect();
        let mut found = Match { fact, readings, is_set_at_start: false, score };
        let starts = games.iter().filter(|game| game.steps() == 0).collect_vec();
        found.is_set_at_start = share(&starts, |game| found.agrees(game)) >= Some(0.5);
        Some(found)
    });
    // Facts with one id are ways to store the same thing, and a program has at most one of them.
    let better_form = |a: Match, b: Match| {
        let (fact, other) = (first.fact(a.fact), first.fact(b.fact));
        if fact.id == other.id {
            // Of two forms with one shape the first has more entries, so a bug lowers its score more.
            let share = if fact.shape == other.shape { USUALLY } else { 1.0 };
            Ok(if b.score * share > a.score { b } else { a })
        } else {
            Err((a, b))
        }
    };
    matches.coalesce(better_form).collect()
}

/// The names that the `for` loops of `source` give values to.
fn loop_counters(source: &str) -> BTreeSet<&str> {
    let (head, name) = (pattern(r"\bfor\b([\w\s,()]*?)(?:\bin\b|=|:)"), pattern(r"\w+"));
    let heads = head.captures_iter(source).filter_map(|found| found.get(1));
    heads.flat_map(|head| name.find_iter(head.as_str())).map(|it| it.as_str()).collect()
}

fn share(games: &[&Game], holds: impl Fn(&Game) -> bool) -> Option<f64> {
    let count = games.iter().filter(|game| holds(game)).count();
    (games.len() >= LEAST_GAMES).then(|| count as f64 / games.len() as f64)
}

/// The games that test a reading of one component of one fact.
struct Test<'a> {
    fact: usize,
    component: usize,
    /// The games with no steps.
    starts: Sample<'a>,
    /// The short games whose last step changed the fact. A variable that lags behind fails in these.
    eventful: Sample<'a>,
    all: Sample<'a>,
    /// The games of any length in which the fact changed.
    changed: Sample<'a>,
    /// The games with a right answer: first those in which the fact changed, then the others.
    answered: [Sample<'a>; 2],
}

struct Sample<'a> {
    games: Vec<&'a Game>,
    /// The share in which the best constant would agree.
    chance: f64,
}

impl<'a> Test<'a> {
    fn new(games: &'a [Game], fact: usize, component: usize) -> Self {
        let sample = |keeps: &dyn Fn(&Game) -> bool| {
            let games = games.iter().filter(|it| !it.fact(fact).entries.is_empty() && keeps(it));
            let games = games.collect_vec();
            let values = games.iter().map(|game| {
                let numbers = game.fact(fact).entries.iter().map(|it| it.numbers[component]);
                // A list of zeros is the same constant whatever its length.
                if numbers.clone().all_equal() {
                    numbers.take(1).collect()
                } else {
                    numbers.collect_vec()
                }
            });
            let commonest = values.counts().into_values().max().unwrap_or_default();
            Sample { chance: commonest as f64 / (games.len() + 1) as f64, games }
        };
        let changed = |game: &Game| game.has_changed(fact, component, 0);
        Self {
            fact,
            component,
            starts: sample(&|game| game.steps() == 0),
            eventful: sample(&|game| {
                (1..=SHORT).contains(&game.steps())
                    && game.has_changed(fact, component, game.steps() - 1)
            }),
            all: sample(&|_| true),
            changed: sample(&changed),
            answered: [true, false].map(|it| {
                sample(&|game| game.steps() > 0 && changed(game) == it && !game.run.failed())
            }),
        }
    }

    /// The readings that agree most often. Globals and short paths come first, as the clearest to name.
    fn best(&self, paths: &BTreeSet<Path>) -> Vec<(Reading, f64)> {
        let Some(fact) = self.eventful.games.first().map(|game| game.fact(self.fact)) else {
            return Vec::new();
        };
        let rank = |path: &Path| {
            let (name, function) = path.root();
            (
                function.is_some(),
                name.ends_with("()") != (fact.shape == Shape::Single),
                path.0.len(),
            )
        };
        let readings =
            paths.iter().sorted_by_key(|path| rank(path)).flat_map(|it| Reading::all(it, fact));
        let plausible = readings.filter(|reading| self.is_plausible(reading, fact.gives.is_some()));
        let scored = plausible.filter_map(|it| Some((self.beyond_chance(&it, &self.all)?, it)));
        scored
            .max_set_by(|a, b| a.0.total_cmp(&b.0))
            .into_iter()
            .map(|(score, it)| (it, score))
            .collect()
    }

    fn is_plausible(&self, reading: &Reading, gives_answer: bool) -> bool {
        let agrees = |sample, least| self.beyond_chance(reading, sample) >= Some(least);
        // Any counter starts at 0, so only a start that follows the input identifies a variable.
        if self.starts.chance < 0.5 && agrees(&self.starts, USUALLY) {
            return agrees(&self.eventful, SOMETIMES) || self.is_updated_wrongly(reading);
        }
        // A variable that holds the answer must be right whenever the answer is. That rules out a
        // flag, or a count for one step, which agree with the total only in short games.
        let strays =
            |sample: &Sample| self.agreement(reading, sample).is_some_and(|it| it < NEARLY_ALWAYS);
        agrees(&self.eventful, USUALLY) && !(gives_answer && self.answered.iter().any(strays))
    }

    /// Whether the variable changes whenever the fact does, and the program fails in some of those
    /// games. It then holds the fact, but is updated wrongly.
    fn is_updated_wrongly(&self, reading: &Reading) -> bool {
        let is_stale = |game: &Game| {
            let before = &game.states[game.steps() - 1].facts[self.fact];
            reading.agrees(&game.variables, before, self.component)
        };
        share(&self.eventful.games, is_stale).is_some_and(|share| share < SOMETIMES)
            && share(&self.changed.games, |game| game.run.failed()) >= Some(SOMETIMES)
    }

    /// How much more often `reading` agrees than the best constant would, from 0 to 1 (Cohen's kappa).
    fn beyond_chance(&self, reading: &Reading, sample: &Sample) -> Option<f64> {
        Some((self.agreement(reading, sample)? - sample.chance) / (1.0 - sample.chance))
    }

    fn agreement(&self, reading: &Reading, sample: &Sample) -> Option<f64> {
        share(&sample.games, |game| {
            reading.agrees(&game.variables, game.fact(self.fact), self.component)
        })
    }
}
