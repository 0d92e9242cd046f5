//! What is measured: each stage of each puzzle, on the fixtures of its golden tests.
//!
//! A benchmark's name reads `PUZZLE/STAGE/INPUT`. A recipe or a large file is an input of its own,
//! and all other fixtures together are the input `small`.

use std::fmt::Display;
use std::fs;
use std::hint::black_box;

use anyhow::{Context, Error, Result, ensure};
use grid_core::text::{self, FromText};
use grid_fixtures::Fixture;
use grid_fixtures::files::relative;

/// The largest size in bytes of a `small` fixture. Every input within the contest's limits fits.
const LARGEST_SMALL: u64 = 5000;
/// The inputs on which `rules` is measured. It would take seconds a run on the others.
const INPUTS_FOR_RULES: [&str; 2] = ["small", "contest"];

/// The puzzles whose features are on.
pub const PUZZLES: &[&dyn Puzzle] = &[
    #[cfg(feature = "knights")]
    &Solver { name: "knights", solve: knights::solve, rules: knights::rules::solve },
    #[cfg(feature = "maze-runner")]
    &Solver { name: "maze-runner", solve: maze_runner::solve, rules: maze_runner::rules::solve },
    #[cfg(feature = "moon-keys")]
    &Solver {
        name: "moon-keys",
        solve: |maze| moon_keys::solve(maze).expect("a fixture is within the budget"),
        rules: |maze| moon_keys::rules::solve(maze).expect("a fixture is within the budget"),
    },
];

/// A part of a solver that is measured apart from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Stage {
    /// Text to an instance.
    Parse,
    /// The tuned solver.
    Solve,
    /// The plain reference implementation of the rules.
    Rules,
}

impl Stage {
    /// The stage's name, as it appears in a benchmark's name.
    pub fn name(self) -> &'static str {
        ["parse", "solve", "rules"][self as usize]
    }

    /// The stages that are measured on the input of this `name`.
    pub fn all_for(name: &str) -> &'static [Self] {
        let all = &[Self::Parse, Self::Solve, Self::Rules];
        if INPUTS_FOR_RULES.contains(&name) { all } else { &all[..2] }
    }
}

/// The `INPUT` in the names of the benchmarks that `fixture` is part of.
pub fn input_name(fixture: &Fixture) -> String {
    let is_large = fs::metadata(&fixture.path).is_ok_and(|file| file.len() > LARGEST_SMALL);
    if fixture.is_recipe() || is_large { fixture.name() } else { "small".into() }
}

/// A puzzle's stages, with its types erased.
pub trait Puzzle: Sync {
    /// Its crate's name.
    fn name(&self) -> &'static str;

    /// The input of `fixture`, after checking that `solve` gives the expected answer for it.
    ///
    /// # Errors
    ///
    /// If the fixture cannot be read, or the answer is wrong.
    fn checked_input(&self, fixture: &Fixture) -> Result<Vec<u8>>;

    /// A closure that runs `stage` once on a checked `input`. All set-up is done beforehand.
    fn prepare<'a>(&self, stage: Stage, input: &'a [u8]) -> Box<dyn Fn() + 'a>;
}

struct Solver<I, A> {
    name: &'static str,
    solve: fn(&I) -> A,
    rules: fn(&I) -> A,
}

impl<I: FromText + 'static, A: Display + 'static> Puzzle for Solver<I, A> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn checked_input(&self, fixture: &Fixture) -> Result<Vec<u8>> {
        let (input, name) = (fixture.input().map_err(Error::msg)?, relative(&fixture.path));
        let instance = text::parse(&input).map_err(|error| Error::msg(error.report(&name)))?;
        let expected = fs::read_to_string(fixture.answer_path());
        let expected =
            expected.with_context(|| format!("{name} has no answer; try `make bless`"))?;
        let answer = format!("{}\n", (self.solve)(&instance));
        ensure!(answer == expected, "`solve` gives {answer:?} for {name}; expected {expected:?}");
        Ok(input)
    }

    fn prepare<'a>(&self, stage: Stage, input: &'a [u8]) -> Box<dyn Fn() + 'a> {
        let parse = move || text::parse::<I>(black_box(input)).expect("the input was checked");
        let answer = match stage {
            Stage::Parse => return Box::new(move || drop(black_box(parse()))),
            Stage::Solve => self.solve,
            Stage::Rules => self.rules,
        };
        let instance = parse();
        Box::new(move || drop(black_box(answer(black_box(&instance)))))
    }
}
