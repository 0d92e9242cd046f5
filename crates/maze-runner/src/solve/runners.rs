//! All the runners: which batches are awake, which are near the exit, and when to regroup them.

use std::mem;

use grid_core::{Pos, Rect};

use super::batch::Batch;
use super::boxes::Boxes;
use super::lanes::{LANES, set_bits};
use super::maze::{MAX_SIDE, Maze};
use super::square::Square;
use super::stack::{Stack, sort_and_merge};
use crate::Instance;

/// Regrouping a batch costs about as much as trying to step it this many times.
const REGROUP_COST: usize = 8;
/// The attempts to step, for each batch, between regroupings. Regrouping then adds about a sixth.
const REGROUP_PERIOD: usize = 6 * REGROUP_COST;

/// The batches of runners, with their bounding boxes.
///
/// If there is only one batch, as in any game of the contest's size, its box and its sleep are not
/// tracked. That saves a third of such a game's time.
pub(super) struct Runners {
    batches: Vec<Batch>,
    /// One node for every sixteen batches. They are stored apart because every second reads them
    /// all.
    nodes: Vec<Node>,
    work_until_regroup: usize,
}

/// A summary of sixteen batches, like a node of an R-tree, so that most batches need not be read.
#[derive(Clone)]
struct Node {
    boxes: Boxes,
    /// One bit for each batch in which someone may be able to step.
    awake: u32,
}

impl Runners {
    /// Puts the runners into batches. Sorting is skipped if they fit in one batch, or if the game
    /// is too short to repay it.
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
        Self { work_until_regroup: REGROUP_PERIOD * batches.len(), batches, nodes }
    }

    /// Once enough work has been done, merges the runners that share a cell, and rebuilds the
    /// batches from neighbouring stacks.
    pub(super) fn regroup_if_due(&mut self, side: usize, maze: &Maze) {
        if self.work_until_regroup == 0 {
            let mut stacks = Vec::with_capacity(self.batches.len() * LANES);
            for batch in &mem::take(&mut self.batches) {
                stacks.extend(batch.stacks());
            }
            sort_and_merge(&mut stacks, side);
            *self = Self::from_stacks(&stacks, maze);
        }
    }

    /// Steps the batches that are awake, and returns the steps taken. A batch in which nobody steps
    /// goes to sleep.
    pub(super) fn step(&mut self, exit: Pos, maze: &Maze) -> u64 {
        if let [only] = &mut self.batches[..] {
            return only.step(exit, maze);
        }
        // Each node counts as work too, so that regrouping, which drops empty batches, still comes
        // due when all are asleep.
        let (mut total, mut work) = (0, self.nodes.len());
        for (node, batches) in self.nodes.iter_mut().zip(self.batches.chunks_mut(LANES)) {
            for lane in set_bits(node.awake) {
                let steps = batches[lane].step(exit, maze);
                if steps == 0 {
                    node.awake &= !(1 << lane);
                } else {
                    node.boxes.set(lane, batches[lane].bounds());
                }
                (total, work) = (total + steps, work + 1);
            }
        }
        self.work_until_regroup = self.work_until_regroup.saturating_sub(work);
        total
    }

    /// The square to turn, or `None` if every runner has left. The search starts within `radius`
    /// rows and columns of the exit, and widens as needed.
    pub(super) fn smallest_square(&self, exit: Pos, radius: i32) -> Option<Square> {
        debug_assert!(radius > 0);
        if let [only] = &self.batches[..] {
            return only.smallest_square(exit);
        }
        let area = Square { span: 0, top: exit.row, left: exit.col }.grown(radius);
        let nodes = self.nodes.iter().zip(self.batches.chunks(LANES));
        let near = nodes.flat_map(|(node, batches)| {
            set_bits(node.boxes.overlapping(area).to_bitmask()).map(|lane| &batches[lane])
        });
        // A runner in any other batch is more than `radius` rows or columns from the exit, so its
        // square's span is above `radius`. It cannot beat or tie with a span of at most `radius`.
        match near.filter_map(|batch| batch.smallest_square(exit)).min() {
            Some(square) if square.span <= radius => Some(square),
            Some(square) => self.smallest_square(exit, square.span),
            None if radius < MAX_SIDE => self.smallest_square(exit, 4 * radius),
            None => None,
        }
    }

    /// Turns the runners in `square`. The walls of `maze` must have been turned already, and `exit`
    /// is the exit's place before the turn. Wakes each batch whose box is in or beside the square,
    /// or shares a row or a column with the exit's move.
    pub(super) fn turn(&mut self, square: Square, exit: Pos, maze: &Maze) {
        if let [only] = &mut self.batches[..] {
            return only.turn(square, maze);
        }
        let to = square.turned(exit);
        let corner = Pos::new(exit.row.min(to.row), exit.col.min(to.col));
        let swept = Rect::new(corner, (exit.row - to.row).abs() + 1, (exit.col - to.col).abs() + 1);
        for (node, batches) in self.nodes.iter_mut().zip(self.batches.chunks_mut(LANES)) {
            let turned = node.boxes.overlapping(square.grown(1)).to_bitmask();
            node.awake |= turned | node.boxes.in_line_with(swept).to_bitmask();
            for lane in set_bits(turned) {
                batches[lane].turn(square, maze);
                node.boxes.set(lane, batches[lane].bounds());
            }
        }
    }
}
