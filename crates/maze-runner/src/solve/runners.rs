//! All the runners: which batches are awake, which are near the exit, and when to regroup them.

use std::mem;

use grid_core::{Pos, Rect};

use super::batch::Batch;
use super::boxes::Boxes;
use super::lanes::{LANES, ones};
use super::maze::{MAX_SIDE, Maze};
use super::square::Square;
use super::stack::{Stack, sort_and_merge};
use crate::Instance;

/// Regrouping a batch costs about as much as trying to step it this many times.
const REGROUP_COST: usize = 8;
/// The tries for each batch between two regroupings, which then add about a sixth to the work.
const REGROUP_PERIOD: usize = 6 * REGROUP_COST;

/// A lone batch, as in any game of the contest's size, never sleeps and needs no box. Leaving its
/// node alone saves a third of the time of such a game.
pub(super) struct Runners {
    batches: Vec<Batch>,
    /// One for every sixteen batches, and stored apart because every second reads them all.
    nodes: Vec<Node>,
    tries_until_regroup: usize,
}

/// What is known of sixteen batches without looking at them, like a node of an R-tree.
#[derive(Clone)]
struct Node {
    boxes: Boxes,
    /// One bit for each batch in which someone may be able to step.
    awake: u32,
}

impl Runners {
    /// The runners keep the input's order if they fit one batch, or the game is too short to pay
    /// for sorting them.
    pub(super) fn new(game: &Instance, maze: &Maze) -> Self {
        let mut stacks: Vec<Stack> = game.runners.iter().map(|&pos| pos.into()).collect();
        if stacks.len() > LANES && game.seconds > REGROUP_COST {
            sort_and_merge(&mut stacks, game.maze.rows());
        }
        Self::from_stacks(&stacks, maze)
    }

    fn from_stacks(stacks: &[Stack], maze: &Maze) -> Self {
        let batches: Vec<_> = stacks.chunks(LANES).map(|stacks| Batch::new(stacks, maze)).collect();
        let mut nodes = vec![Node { boxes: Boxes::EMPTY, awake: 0 }; batches.len().div_ceil(LANES)];
        for (index, batch) in batches.iter().enumerate() {
            nodes[index / LANES].boxes.set(index % LANES, batch.bounds());
            nodes[index / LANES].awake |= 1 << (index % LANES);
        }
        Self { tries_until_regroup: REGROUP_PERIOD * batches.len(), batches, nodes }
    }

    /// Merges the runners that have met, and batches neighbours together, if it is time to.
    pub(super) fn regroup_if_due(&mut self, side: usize, maze: &Maze) {
        if self.tries_until_regroup == 0 {
            let mut stacks = Vec::with_capacity(self.batches.len() * LANES);
            for batch in &mem::take(&mut self.batches) {
                stacks.extend(batch.stacks());
            }
            sort_and_merge(&mut stacks, side);
            *self = Self::from_stacks(&stacks, maze);
        }
    }

    /// Steps the batches that are awake, and counts the steps. One in which nobody steps sleeps.
    pub(super) fn step(&mut self, exit: Pos, maze: &Maze) -> u64 {
        if let [lone] = &mut self.batches[..] {
            return lone.step(exit, maze);
        }
        // A node counts as a try, so that batches whose runners have all left are dropped in time.
        let (mut total, mut tries) = (0, self.nodes.len());
        for (node, batches) in self.nodes.iter_mut().zip(self.batches.chunks_mut(LANES)) {
            for lane in ones(node.awake) {
                let steps = batches[lane].step(exit, maze);
                if steps == 0 {
                    node.awake &= !(1 << lane);
                } else {
                    node.boxes.set(lane, batches[lane].bounds());
                }
                (total, tries) = (total + steps, tries + 1);
            }
        }
        self.tries_until_regroup = self.tries_until_regroup.saturating_sub(tries);
        total
    }

    /// The square to turn, or `None` if every runner has left. `reach` is a guess at its span.
    pub(super) fn smallest_square(&self, exit: Pos, reach: i32) -> Option<Square> {
        debug_assert!(reach > 0);
        if let [lone] = &self.batches[..] {
            return lone.smallest_square(exit);
        }
        let area = Square { span: 0, top: exit.row, left: exit.col }.grown(reach);
        let nodes = self.nodes.iter().zip(self.batches.chunks(LANES));
        let near = nodes.flat_map(|(node, batches)| {
            ones(node.boxes.overlapping(area).to_bitmask()).map(|lane| &batches[lane])
        });
        // A runner in any other batch is more than `reach` rows or columns from the exit, so its
        // square has a greater span than that. It cannot beat or tie with a square within reach.
        match near.filter_map(|batch| batch.smallest_square(exit)).min() {
            Some(square) if square.span <= reach => Some(square),
            Some(square) => self.smallest_square(exit, square.span),
            None if reach < MAX_SIDE => self.smallest_square(exit, 4 * reach),
            None => None,
        }
    }

    /// Turns the runners in `square`, whose walls have turned already, and wakes each batch that
    /// has a runner in or beside it, or that the exit's move from `exit` sweeps.
    pub(super) fn turn(&mut self, square: Square, exit: Pos, maze: &Maze) {
        if let [lone] = &mut self.batches[..] {
            return lone.turn(square, maze);
        }
        let to = square.turned(exit);
        let corner = Pos::new(exit.row.min(to.row), exit.col.min(to.col));
        let swept = Rect::new(corner, (exit.row - to.row).abs() + 1, (exit.col - to.col).abs() + 1);
        for (node, batches) in self.nodes.iter_mut().zip(self.batches.chunks_mut(LANES)) {
            let turned = node.boxes.overlapping(square.grown(1)).to_bitmask();
            node.awake |= turned | node.boxes.in_line_with(swept).to_bitmask();
            for lane in ones(turned) {
                batches[lane].turn(square, maze);
                node.boxes.set(lane, batches[lane].bounds());
            }
        }
    }
}
