//! Inputs described by the situations in their correct runs.

use crate::case::Case;

/// A set of situations, as bits in the order of the puzzle's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Situations(u128);

impl Situations {
    pub(super) fn of(case: &Case) -> Self {
        let sightings = case.instances.iter().flat_map(|it| it.sightings().into_iter().enumerate());
        sightings.filter(|(_, sighting)| sighting.step.is_some()).map(|(index, _)| index).collect()
    }

    pub(super) fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..u128::BITS as usize).filter(move |&index| self.has(index))
    }
}

impl FromIterator<usize> for Situations {
    fn from_iter<I: IntoIterator<Item = usize>>(indexes: I) -> Self {
        Self(indexes.into_iter().fold(0, |bits, index| bits | 1 << index))
    }
}

/// An input that could be run.
#[derive(Clone)]
pub(super) struct Sample {
    pub case: Case,
    pub situations: Situations,
}

impl Sample {
    pub(super) fn new(case: Case) -> Self {
        Self { situations: Situations::of(&case), case }
    }
}

/// A run, as far as situations go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Observation {
    pub situations: Situations,
    pub failed: bool,
}

/// How runs split by whether any of some situations occurred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The failures among `runs_with`.
    pub failed_with: usize,
    /// The runs in which one occurred.
    pub runs_with: usize,
    /// The failures among `runs_without`.
    pub failed_without: usize,
    /// The other runs.
    pub runs_without: usize,
}

impl Counts {
    pub(super) fn new(observations: &[Observation], any_of: Situations) -> Self {
        let mut counts = Self::default();
        for &Observation { situations, failed } in observations {
            if situations.meets(any_of) {
                counts.runs_with += 1;
                counts.failed_with += usize::from(failed);
            } else {
                counts.runs_without += 1;
                counts.failed_without += usize::from(failed);
            }
        }
        counts
    }

    /// Whether at least half of the runs that had one failed.
    pub(super) fn mostly_fails(self) -> bool {
        2 * self.failed_with >= self.runs_with
    }

    /// The log-likelihood that two failure rates gain over one; 0 if failures avoid the situation.
    pub(super) fn strength(self) -> f64 {
        let fit = |failed: usize, runs: usize| {
            let term = |part: usize| match part {
                0 => 0.0,
                _ => part as f64 * libm::log(part as f64 / runs as f64),
            };
            term(failed) + term(runs - failed)
        };
        let Self { failed_with, runs_with, failed_without, runs_without } = self;
        if failed_with * runs_without <= failed_without * runs_with {
            return 0.0;
        }
        fit(failed_with, runs_with) + fit(failed_without, runs_without)
            - fit(failed_with + failed_without, runs_with + runs_without)
    }
}
