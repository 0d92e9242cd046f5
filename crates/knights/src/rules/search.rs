//! Finds the knights in some rows, so that a long push does not look at every pair of knights.

use grid_core::Rect;
use itertools::Itertools;

use super::KnightState;

/// Sorting the knights costs about as much as looking at all of them this many times.
const SCANS_PER_SORT: usize = 16;

/// Searches the knights by row, while none of them moves. It scans at first, and sorts them if it
/// is used often.
pub(super) struct Search<'a> {
    knights: &'a [KnightState],
    scans: usize,
    /// Each knight's top row and index, sorted. It is empty for the first [`SCANS_PER_SORT`]
    /// searches.
    by_top: Vec<(i32, usize)>,
    greatest_height: i32,
}

impl<'a> Search<'a> {
    pub(super) fn new(knights: &'a [KnightState]) -> Self {
        Self { knights, scans: 0, by_top: Vec::new(), greatest_height: 0 }
    }

    /// The indexes of the `wanted` knights, in order. Each must share a row with `area`.
    pub(super) fn find(&mut self, area: Rect, wanted: impl Fn(&KnightState) -> bool) -> Vec<usize> {
        let knights = self.knights;
        if self.scans < SCANS_PER_SORT {
            self.scans += 1;
            return knights.iter().positions(wanted).collect();
        }
        if self.by_top.is_empty() {
            self.by_top = knights.iter().map(|it| it.area.corner.row).zip(0..).collect();
            self.by_top.sort_unstable_by_key(|&(top, _)| top);
            self.greatest_height = knights.iter().map(|it| it.area.height).fold(0, i32::max);
        }
        // Only the knights in `near` can share a row with `area`. Earlier ones end above it, and
        // later ones begin below it.
        let count_up_to = |row| self.by_top.partition_point(|&(top, _)| top <= row);
        let near =
            count_up_to(area.corner.row - self.greatest_height)..count_up_to(area.last().row);
        let near = self.by_top[near].iter().map(|&(_, index)| index);
        near.filter(|&index| wanted(&knights[index])).sorted().collect()
    }
}
