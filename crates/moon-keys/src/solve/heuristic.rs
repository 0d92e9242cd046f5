//! An admissible heuristic: an estimate of the moves left that is never too high.
//!
//! It is the larger of two lower bounds: the tour of required keys, and the distance to an exit.
//! The tour is usually the stronger. But there may be no required key, and the tour treats all
//! copies of a key as one place, which can make it too short.

use itertools::Itertools;

use super::Moves;
use super::bitboard::{Bitboard, SIDE};
use super::exit_distances::ExitDistances;
use super::held_karp::{MAX_STOPS, Tour};
use super::marks::{LETTERS, Mark, Marks};
use super::reachability::KeyRoles;
use super::tiles::Tiles;
use crate::input::{COLS, ROWS};

/// The lower bounds for a maze that has a way out.
pub(super) struct Heuristic<'a> {
    tiles: &'a Tiles<'a>,
    pub(super) keys: KeyRoles,
    pub(super) exits: &'a ExitDistances<'a>,
    tour: Tour<'a>,
    /// The bounding box of the copies of each required key.
    key_boxes: [BoundingBox; LETTERS],
}

impl<'a> Heuristic<'a> {
    pub(super) fn new(
        tiles: &'a Tiles,
        keys: KeyRoles,
        exits: &'a ExitDistances,
        tour: Tour<'a>,
    ) -> Self {
        let mut key_boxes = [BoundingBox::default(); LETTERS];
        for key in keys.required.iter() {
            key_boxes[key] = BoundingBox::of(tiles, &tiles.places[key]);
        }
        Self { tiles, keys, exits, tour, key_boxes }
    }

    /// The heuristic for the states that hold the keys `held`.
    pub(super) fn holding(&self, held: Marks) -> Estimate<'_> {
        let to_visit = self.tour.to_visit(held);
        let mut next_stops = [Default::default(); MAX_STOPS];
        let stops = self.tour.next_stops(to_visit).map(|(key, rest)| (self.key_boxes[key], rest));
        let count = next_stops.iter_mut().set_from(stops);
        Estimate { heuristic: self, to_visit, next_stops, count }
    }
}

/// The heuristic for the states that hold one set of keys.
pub(super) struct Estimate<'a> {
    heuristic: &'a Heuristic<'a>,
    to_visit: usize,
    /// Each of the `count` stops that could come next, with the moves of the tour after it.
    next_stops: [(BoundingBox, Moves); MAX_STOPS],
    count: usize,
}

impl Estimate<'_> {
    /// A lower bound on the moves left from any cell of `tile`. It ignores walls on the way to the
    /// next stop.
    pub(super) fn in_tile(&self, tile: usize) -> Moves {
        let Heuristic { tiles, exits, .. } = self.heuristic;
        let (corner, stops) = (tiles.corner(tile), self.next_stops[..self.count].iter());
        let tour = stops.map(|(key_box, rest)| key_box.moves_from(corner) + rest).min();
        tour.unwrap_or(0).max(exits.of_tile(tile))
    }

    /// A lower bound on the moves left from `cell`, which holds `mark`.
    pub(super) fn at_mark(&self, mark: Mark, cell: Bitboard) -> Moves {
        let Heuristic { exits, tour, .. } = self.heuristic;
        tour.moves_left(mark, self.to_visit).max(exits.of_cell(cell))
    }
}

/// The bounding box of some tiles' top-left cells: the least and greatest row, and the same for
/// columns.
#[derive(Clone, Copy, Default)]
struct BoundingBox([(u16, u16); 2]);

const _: () = assert!(*ROWS.solver.end() <= u16::MAX as u32, "a row must fit a `u16`");
const _: () = assert!(*COLS.solver.end() <= u16::MAX as u32, "a column must fit a `u16`");

impl BoundingBox {
    fn of(tiles: &Tiles, boards: &[Bitboard]) -> Self {
        Self([0, 1].map(|axis| {
            let lines = boards.iter().map(|board| tiles.corner(board.tile)[axis] as u16);
            lines.minmax().into_option().expect("a required key is in the maze")
        }))
    }

    /// The fewest moves into the box from a cell of the tile with this `corner`.
    fn moves_from(self, corner: [usize; 2]) -> Moves {
        let along = |axis: usize| {
            let ((least, most), line) = (self.0[axis], corner[axis] as u16);
            let between_corners = least.saturating_sub(line) + line.saturating_sub(most);
            Moves::from(between_corners.saturating_sub(SIDE as u16 - 1))
        };
        along(0) + along(1)
    }
}
