//! The hot loop.

use crate::{Answer, Instance};

/// The total steps and the exit's last place.
pub fn solve(game: &Instance) -> Answer {
    crate::rules::solve(game)
}
