//! Sixteen coordinates at a time.

use std::iter;

/// The solver's limits keep coordinates far inside 16 bits.
pub(super) type Lanes = wide::i16x16;

pub(super) const LANES: usize = 16;

pub(super) fn splat(value: i32) -> Lanes {
    Lanes::splat(value as i16)
}

/// The indexes of the bits set in `mask`, which has one bit for each lane.
pub(super) fn ones(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        // The remainder changes nothing, but spares the callers a bounds check.
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % LANES)?;
        mask &= mask - 1;
        Some(lane)
    })
}
