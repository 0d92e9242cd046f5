//! Inputs described by the situations in their correct runs.

use crate::case::Case;
use crate::diagnosis::Counts;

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

/// An input that has not been run yet, and its situations.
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

/// The situations of a run, and whether it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Observation {
    pub situations: Situations,
    pub failed: bool,
}

impl Counts {
    /// The counts for the runs that have `any_of` these situations.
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
}
