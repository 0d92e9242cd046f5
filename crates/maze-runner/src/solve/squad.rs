//! Sixteen runners that step together, one in each vector lane.

use grid_core::{Dir, Pos};

use super::Runners;
use super::bounds::{Bounds, Boxes};
use super::lanes::{Lanes, ones, splat};
use super::maze::{MAX_SIDE, Maze};
use super::square::Square;

/// The row and column of a lane with no runner: farther from the maze than the maze is wide.
const NOWHERE: Lanes = Lanes::splat(-16_384);
/// The walls around a lane with no runner, which therefore never steps.
const WALLED_IN: Lanes = Lanes::splat(!0);

#[derive(Clone)]
pub(super) struct Squad {
    rows: Lanes,
    cols: Lanes,
    /// Each runner's [`Maze::walls_around`], so that only those who step need look at the maze.
    walls_around: Lanes,
}

impl Squad {
    pub(super) const EMPTY: Self = Self { rows: NOWHERE, cols: NOWHERE, walls_around: WALLED_IN };

    /// A squad of up to sixteen `runners`.
    pub(super) fn new(runners: &[Pos], maze: &Maze) -> Self {
        let mut squad = Self::EMPTY;
        for (lane, &pos) in runners.iter().enumerate() {
            squad.enlist(lane, pos);
        }
        squad.look_around_in(squad.bounds(), maze);
        squad
    }

    /// Puts a runner in `lane`. It counts as walled in until it looks around.
    pub(super) fn enlist(&mut self, lane: usize, pos: Pos) {
        self.rows.as_mut_array()[lane] = pos.row as i16;
        self.cols.as_mut_array()[lane] = pos.col as i16;
    }

    /// Updates the walls around the runners in `area`.
    pub(super) fn look_around_in(&mut self, area: Bounds, maze: &Maze) {
        self.look_around(Boxes::cells(self.rows, self.cols).overlapping(area).to_bitmask(), maze);
    }

    /// The smallest box that holds the runners. If none is left, it meets nothing in the maze.
    pub(super) fn bounds(&self) -> Bounds {
        // Without its sign bit, `NOWHERE` lies beyond the other end of the maze.
        let least = |lanes: Lanes| (lanes & Lanes::MAX).reduce_min().into();
        let most = |lanes: Lanes| lanes.reduce_max().into();
        let Self { rows, cols, .. } = *self;
        Bounds { top: least(rows), bottom: most(rows), left: least(cols), right: most(cols) }
    }

    fn look_around(&mut self, lanes: u32, maze: &Maze) {
        for lane in ones(lanes) {
            self.walls_around.as_mut_array()[lane] = maze.walls_around(self.pos(lane));
        }
    }

    fn is_open(&self, dir: Dir) -> Lanes {
        (self.walls_around & splat(0xf << (4 * dir as u8))).simd_eq(Lanes::ZERO)
    }

    fn pos(&self, lane: usize) -> Pos {
        Pos::new(self.rows.as_array()[lane].into(), self.cols.as_array()[lane].into())
    }
}

impl Runners for Squad {
    fn step(&mut self, exit: Pos, maze: &Maze) -> u64 {
        let (exit_row, exit_col) = (splat(exit.row), splat(exit.col));
        let up = self.rows.simd_gt(exit_row) & self.is_open(Dir::Up);
        let down = self.rows.simd_lt(exit_row) & self.is_open(Dir::Down);
        let vertical = up | down;
        let left = self.cols.simd_gt(exit_col) & self.is_open(Dir::Left) & !vertical;
        let right = self.cols.simd_lt(exit_col) & self.is_open(Dir::Right) & !vertical;
        let stepping = (vertical | left | right).to_bitmask();
        if stepping == 0 {
            return 0;
        }
        // A selected lane holds -1.
        self.rows += up - down;
        self.cols += left - right;
        self.look_around(stepping, maze);

        let leaving = self.rows.simd_eq(exit_row) & self.cols.simd_eq(exit_col);
        if leaving.any() {
            self.rows = leaving.select(NOWHERE, self.rows);
            self.cols = leaving.select(NOWHERE, self.cols);
            self.walls_around |= leaving;
        }
        stepping.count_ones().into()
    }

    fn smallest_square(&self, exit: Pos) -> Option<Square> {
        let spans = (self.rows - splat(exit.row)).abs().max((self.cols - splat(exit.col)).abs());
        let span = i32::from(spans.reduce_min());
        if span >= MAX_SIDE {
            return None;
        }
        let mut best = spans.simd_eq(splat(span));
        // Keeps the runners whose square can begin first along one axis.
        let mut earliest = |runners: Lanes, exit: i32| {
            let starts = (runners.max(splat(exit)) - splat(span)).max(Lanes::ZERO);
            let start = best.select(starts, Lanes::MAX).reduce_min();
            best &= starts.simd_eq(Lanes::splat(start));
            start.into()
        };
        Some(Square {
            span,
            top: earliest(self.rows, exit.row),
            left: earliest(self.cols, exit.col),
        })
    }

    fn turn(&mut self, square: Square, _exit: Pos, maze: &Maze) {
        let Self { rows, cols, .. } = *self;
        let inside = Boxes::cells(rows, cols).overlapping(square.bounds());
        // A turn takes (row, col) to (col, -row), counted from where it takes the origin.
        let origin = square.turned(Pos::new(0, 0));
        self.rows = inside.select(splat(origin.row) + cols, rows);
        self.cols = inside.select(splat(origin.col) - rows, cols);
        self.look_around_in(square.bounds().grown(1), maze);
    }
}
