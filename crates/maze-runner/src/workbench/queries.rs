//! Questions about one second of a game, shared by traces and diagnosis.

use grid_core::{Dir, Pos};
use itertools::Itertools;

use crate::rules::{State, Step};

impl Step {
    /// The state after the runners have moved, but before the square rotates.
    pub(crate) fn halfway(&self) -> &State {
        self.turn.as_ref().map_or(&self.state, |turn| &turn.before)
    }
}

impl State {
    /// The directions that lead nearer to the exit, ignoring walls.
    pub(crate) fn ways_out(&self, from: Pos) -> impl Iterator<Item = Dir> {
        let is_nearer =
            move |dir: &Dir| from.step(*dir).distance(self.exit) < from.distance(self.exit);
        Dir::ALL.into_iter().filter(is_nearer)
    }

    /// Whether a runner at `from` could reach the exit if no square rotated.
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
