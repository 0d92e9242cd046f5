//! A problem's cases in order: fixed ones, then generated ones, then those of single generators.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use grid_core::message;
use grid_judge::Case;
use itertools::chain;

use crate::files::{Fixed, tidy};
use crate::jury::Jury;
use crate::parallel;
use crate::program::{Fault, Program};

/// A generator is given up on after this many useless inputs in a row.
const PATIENCE: usize = 24;
/// An input that cost a whole time limit counts as this many.
const SLOW_FAULT: usize = PATIENCE / 2;

pub(crate) struct Inputs {
    pub fixed: Vec<Fixed>,
    pub generators: Vec<Program>,
    pub single_generators: Vec<(Program, Option<String>)>,
    pub seed: u64,
    /// How many inputs the generators make between them.
    pub runs: usize,
}

/// Where one input comes from.
#[derive(Clone, Copy)]
enum Origin<'a> {
    Fixed(&'a Fixed),
    /// A generator, and its seed.
    Generated(&'a Program, u32),
    /// A single generator, and the answer if that is known.
    Single(&'a Program, Option<&'a str>),
}

/// Why a case cannot be used, and what that case is called.
pub(crate) type Unusable = (Fault, String);

impl Inputs {
    pub(crate) fn count(&self) -> usize {
        self.fixed.len() + self.generated().count() + self.single_generators.len()
    }

    /// Makes the cases as they are needed. An input that has come before is left out.
    pub(crate) fn cases<'a>(
        &'a self,
        jury: &'a Jury,
    ) -> impl Iterator<Item = Result<Case, Unusable>> {
        let origins = chain!(
            self.fixed.iter().map(Origin::Fixed),
            self.generated(),
            self.single_generators.iter().map(|(it, answer)| Origin::Single(it, answer.as_deref())),
        );
        // For each file, the cost of the faults since its last good input.
        let waste = Rc::new(RefCell::new(HashMap::<&str, usize>::new()));
        let known_waste = waste.clone();
        let is_hopeful = move |origin: &Origin| {
            known_waste.borrow().get(origin.file()).is_none_or(|&waste| waste < PATIENCE)
        };
        let mut seen = HashSet::new();
        let made = parallel::map(origins.filter(is_hopeful), |origin| (origin, origin.case(jury)));
        made.filter_map(move |(origin, case)| match case {
            Ok(case) => {
                waste.borrow_mut().remove(origin.file());
                seen.insert(case.input.clone()).then_some(Ok(case))
            }
            Err(fault) => {
                let cost = if fault.is_slow { SLOW_FAULT } else { 1 };
                *waste.borrow_mut().entry(origin.file()).or_default() += cost;
                Some(Err((fault, origin.label())))
            }
        })
    }

    /// The first `count` generated inputs with their generators' names, up to any that is slow to make.
    /// They may be illegal.
    pub(crate) fn samples(&self, count: usize) -> impl Iterator<Item = (&str, String)> {
        let made = parallel::map(self.generated().take(count), |it| (it.file(), it.input()));
        let quick = made.take_while(|(_, input)| !input.as_ref().is_err_and(|it| it.is_slow));
        quick.filter_map(|(file, input)| Some((file, input.ok()?)))
    }

    /// The generators take turns.
    fn generated(&self) -> impl Iterator<Item = Origin<'_>> {
        /// Each `--seed` has its own stretch of seeds for the generators, of this length.
        const STRIDE: u64 = 1_000_003;
        let turns = (0..).flat_map(|turn: u64| {
            // A generator may parse its seed as an `int`.
            let seed = self.seed.wrapping_mul(STRIDE).wrapping_add(turn) % (1 << 31);
            self.generators.iter().map(move |generator| Origin::Generated(generator, seed as u32))
        });
        turns.take(if self.generators.is_empty() { 0 } else { self.runs })
    }
}

impl<'a> Origin<'a> {
    fn file(self) -> &'a str {
        match self {
            Self::Fixed(case) => &case.name,
            Self::Generated(generator, _) | Self::Single(generator, _) => &generator.name,
        }
    }

    /// The file, and any argument that it takes.
    fn label(self) -> String {
        match self {
            Self::Generated(_, seed) => format!("{} {seed}", self.file()),
            _ => self.file().into(),
        }
    }

    fn input(self) -> Result<String, Fault> {
        let (generator, execution) = match self {
            Self::Fixed(case) => return Ok(case.input.clone()),
            Self::Generated(it, seed) => (it, it.run_to_end(&[&seed.to_string()], "")?),
            Self::Single(it, _) => (it, it.run_to_end(&[], "")?),
        };
        let input = tidy(&execution.stdout);
        if input.is_empty() {
            return Err(generator.fault(message!("prints-nothing", file = generator.name.clone())));
        }
        Ok(input)
    }

    fn case(self, jury: &Jury) -> Result<Case, Fault> {
        let answer = match self {
            Self::Fixed(case) => case.answer.as_deref(),
            Self::Generated(..) => None,
            Self::Single(_, answer) => answer,
        };
        jury.case(self.file(), &self.input()?, answer)
    }
}
