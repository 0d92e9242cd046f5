//! Sixteen stacks of runners that step together, one in each vector lane.

use grid_core::{Dir, Pos, Rect};

use super::boxes::Boxes;
use super::lanes::{LANES, Lanes, set_bits, splat};
use super::maze::{MAX_SIDE, Maze};
use super::square::Square;
use super::stack::Stack;

/// The row and column given to an empty lane. It is farther from the exit than any runner can be.
const NOWHERE: Lanes = Lanes::splat(-4 * MAX_SIDE as i16);
/// The walls given to an empty lane: all four, so that it never steps.
const WALLED_IN: Lanes = Lanes::splat(!0);

const _: () = assert!(
    5 * MAX_SIDE <= i16::MAX as i32,
    "the distance from `NOWHERE` to any cell must fit a lane"
);

pub(super) struct Batch {
    rows: Lanes,
    cols: Lanes,
    /// A cache of each lane's [`Maze::walls_around`], so that only the lanes that move read the
    /// maze.
    walls: Lanes,
    counts: [u32; LANES],
}

impl Batch {
    /// A batch of up to sixteen `stacks`.
    pub(super) fn new(stacks: &[Stack], maze: &Maze) -> Self {
        let mut batch = Self { rows: NOWHERE, cols: NOWHERE, walls: WALLED_IN, counts: [0; LANES] };
        for (lane, stack) in stacks.iter().enumerate() {
            batch.rows.as_mut_array()[lane] = stack.row;
            batch.cols.as_mut_array()[lane] = stack.col;
            batch.walls.as_mut_array()[lane] = maze.walls_around(batch.pos(lane));
            batch.counts[lane] = stack.runners;
        }
        batch
    }

    pub(super) fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.lanes().map(|lane| Stack { runners: self.counts[lane], ..self.pos(lane).into() })
    }

    /// The bounding box of the runners. If none is left, it overlaps no cell of the maze.
    pub(super) fn bounds(&self) -> Rect {
        // Clearing the sign bit makes `NOWHERE` large, so that empty lanes are never the minimum.
        let least = |lanes: Lanes| i32::from((lanes & Lanes::MAX).reduce_min());
        let extent = |lanes: Lanes| i32::from(lanes.reduce_max()) + 1 - least(lanes);
        let corner = Pos::new(least(self.rows), least(self.cols));
        Rect::new(corner, extent(self.rows), extent(self.cols))
    }

    /// Moves each runner that can step, and removes those that reach the exit. Returns the steps
    /// taken.
    pub(super) fn step(&mut self, exit: Pos, maze: &Maze) -> u64 {
        let is_current = |lane| self.walls.as_array()[lane] == maze.walls_around(self.pos(lane));
        debug_assert!(self.lanes().all(is_current));
        let (exit_row, exit_col) = (splat(exit.row), splat(exit.col));
        let is_open = |dir| (self.walls & splat(0xf << (4 * dir as u8))).simd_eq(Lanes::ZERO);
        let up = self.rows.simd_gt(exit_row) & is_open(Dir::Up);
        let down = self.rows.simd_lt(exit_row) & is_open(Dir::Down);
        let vertical = up | down;
        let left = self.cols.simd_gt(exit_col) & is_open(Dir::Left) & !vertical;
        let right = self.cols.simd_lt(exit_col) & is_open(Dir::Right) & !vertical;
        let stepping = vertical | left | right;
        if stepping.to_bitmask() == 0 {
            return 0;
        }
        // A comparison gives -1 in the lanes where it is true, so adding `up` subtracts one row.
        self.rows += up - down;
        self.cols += left - right;
        let leaving = self.rows.simd_eq(exit_row) & self.cols.simd_eq(exit_col);
        let steps = self.read_walls(stepping, maze);
        if leaving.any() {
            self.rows = leaving.select(NOWHERE, self.rows);
            self.cols = leaving.select(NOWHERE, self.cols);
            self.walls |= leaving;
        }
        steps
    }

    /// The smallest square that holds the exit and one of these runners. Ties go to the topmost,
    /// and then to the leftmost.
    pub(super) fn smallest_square(&self, exit: Pos) -> Option<Square> {
        let spans = (self.rows - splat(exit.row)).abs().max((self.cols - splat(exit.col)).abs());
        // An empty lane is farther off than any runner, so it is the nearest only if all are empty.
        let span = Some(spans.reduce_min().into()).filter(|&span| span < MAX_SIDE)?;
        let mut best = spans.simd_eq(splat(span));
        // Breaks the tie along one axis. A square starts earliest if it ends at the runner or the
        // exit, whichever is later, but it cannot start outside the maze. Only the runners with the
        // earliest start stay in `best`.
        let mut earliest = |runners: Lanes, exit: i32| {
            let starts = (runners.max(splat(exit)) - splat(span)).max(Lanes::ZERO);
            let start = best.select(starts, Lanes::MAX).reduce_min();
            best &= starts.simd_eq(Lanes::splat(start));
            start.into()
        };
        let top = earliest(self.rows, exit.row);
        Some(Square { span, top, left: earliest(self.cols, exit.col) })
    }

    /// Turns the runners in `square`. The walls of `maze` must have been turned already.
    pub(super) fn turn(&mut self, square: Square, maze: &Maze) {
        let Self { rows, cols, .. } = *self;
        let inside = Boxes::cells(rows, cols).overlapping(square.grown(0));
        // A clockwise turn takes (row, col) to `origin` + (col, -row).
        let origin = square.turned(Pos::new(0, 0));
        self.rows = inside.select(splat(origin.row) + cols, rows);
        self.cols = inside.select(splat(origin.col) - rows, cols);
        self.read_walls(Boxes::cells(rows, cols).overlapping(square.grown(1)), maze);
    }

    /// Updates the walls around the `selected` lanes, and counts the runners in them.
    fn read_walls(&mut self, selected: Lanes, maze: &Maze) -> u64 {
        let mut runners = 0;
        for lane in set_bits(selected.to_bitmask()) {
            self.walls.as_mut_array()[lane] = maze.walls_around(self.pos(lane));
            runners += u64::from(self.counts[lane]);
        }
        runners
    }

    /// The lanes that hold runners.
    fn lanes(&self) -> impl Iterator<Item = usize> {
        set_bits(self.rows.simd_gt(NOWHERE).to_bitmask())
    }

    fn pos(&self, lane: usize) -> Pos {
        Pos::new(self.rows.as_array()[lane].into(), self.cols.as_array()[lane].into())
    }
}
