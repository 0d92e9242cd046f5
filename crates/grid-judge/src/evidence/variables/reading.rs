//! One way to read a program's variables as one component of a fact, such as each knight's row.

use itertools::{Itertools, iproduct};

use super::snapshot::{Path, Variable};
use crate::fact::{Fact, Shape};

#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub path: Path,
    /// 1 for a list with an unused first slot, or a grid with a border.
    pub first_index: usize,
    /// -1 for a program that counts rows from 0.
    pub offset: i64,
    /// -1 for one that marks runners in its maze with negative numbers.
    pub sign: i64,
}

impl Reading {
    /// Every way in which `path` might hold a component of `fact`.
    pub(super) fn all(path: &Path, fact: &Fact) -> impl Iterator<Item = Self> {
        let (holes, first_indexes): (usize, &[usize]) = match fact.shape {
            Shape::Single => (0, &[0]),
            Shape::Bag => (1, &[0]),
            Shape::List => (1, &[0, 1]),
            Shape::Grid => (2, &[0, 1]),
        };
        let offsets: &[i64] = if fact.is_ordinal { &[0, -1] } else { &[0] };
        let signs: &[i64] = if fact.shape == Shape::Grid { &[1, -1] } else { &[1] };
        let fits = path.holes() == holes;
        iproduct!(first_indexes, offsets, signs).filter(move |_| fits).map(
            |(&first_index, &offset, &sign)| Self { path: path.clone(), first_index, offset, sign },
        )
    }

    /// What the program should hold for the correct `number`.
    pub(super) fn as_held(&self, number: i64) -> i64 {
        self.sign * (number + self.offset)
    }

    /// What it does hold for the entry at `index`.
    pub(super) fn held(&self, all: &Variable, index: &[usize]) -> Option<i64> {
        self.path.number(all, self.indexes(index))
    }

    pub(super) fn indexes(&self, index: &[usize]) -> impl Iterator<Item = usize> {
        index.iter().map(|at| at + self.first_index)
    }

    /// The slots of a bag that are in use. The others hold a number below any in the bag.
    pub(super) fn filled_slots(&self, all: &Variable) -> Option<Vec<usize>> {
        let is_filled = |&slot: &usize| self.held(all, &[slot]).is_some_and(|it| it > self.offset);
        Some((0..self.path.span(all)?).filter(is_filled).collect())
    }

    pub(super) fn agrees(&self, all: &Variable, fact: &Fact, component: usize) -> bool {
        let right = fact.entries.iter().map(|entry| Some(self.as_held(entry.numbers[component])));
        if fact.shape == Shape::Bag {
            let Some(slots) = self.filled_slots(all) else { return false };
            slots.into_iter().map(|slot| self.held(all, &[slot])).sorted().eq(right.sorted())
        } else {
            fact.entries.iter().map(|entry| self.held(all, &entry.index)).eq(right)
        }
    }
}
