//! Questions about a second that traces and diagnosis share.

use grid_core::{Dir, Pos};
use itertools::Itertools;

use crate::rules::{State, Step};

impl Step {
    /// The game after the runners have stepped.
    pub(crate) fn halfway(&self) -> &State {
        self.turn.as_ref().map_or(&self.state, |turn| &turn.before)
    }
}

impl State {
    /// The directions that lead nearer the exit, walled or not.
    pub(crate) fn ways_out(&self, from: Pos) -> impl Iterator<Item = Dir> {
        let is_nearer =
            move |dir: &Dir| from.step(*dir).distance(self.exit) < from.distance(self.exit);
        Dir::ALL.into_iter().filter(is_nearer)
    }

    /// Whether a runner could get to the exit if nothing turned.
    pub(crate) fn has_clear_way(&self, from: Pos) -> bool {
        let mut front = vec![from];
        for _ in 0..from.distance(self.exit) {
            let next =
                front.iter().flat_map(|&pos| self.ways_out(pos).map(move |dir| pos.step(dir)));
            front = next.filter(|&pos| self.maze[pos] == 0).sorted().dedup().collect();
        }
        !front.is_empty()
    }
}
