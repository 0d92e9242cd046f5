//! SIMD vectors of sixteen coordinates.

use std::iter;

/// Sixteen rows, columns or flags. A comparison sets all the bits of each lane that it *selects*.
pub(super) type Lanes = wide::i16x16;

pub(super) const LANES: usize = 16;

pub(super) fn splat(value: i32) -> Lanes {
    Lanes::splat(value as i16)
}

/// The indexes of the bits set in `mask`, which has one bit for each lane.
pub(super) fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        // `% LANES` changes no value, but lets the compiler drop the callers' bounds checks.
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % LANES)?;
        mask &= mask - 1;
        Some(lane)
    })
}
