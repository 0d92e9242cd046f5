//! The ways in which a search may depart from the rules.

use grid_core::{Dir, Pos};

use super::search::{Arrivals, Visit};
use crate::rules::{is_passable, pick_up};
use crate::{Cell, Instance, Key, Keys};

/// One rule relaxed, or one ability taken away.
#[derive(Clone, Copy)]
pub(super) enum Twist<'a> {
    None,

    /// The doors of this key need no key.
    Unlocked(Key),
    /// No door needs its key, but for the one that may be given.
    AllUnlocked(Option<Pos>),
    /// A move off one edge enters at the other, as a negative index does in Python.
    Wraps,
    /// The cells just outside the maze are floor, as in an array that is larger than it.
    Margin,
    NoWalls,

    /// No cell of this kind may be entered.
    Avoids(Cell),
    /// The outermost row or column on this side may not be entered.
    AvoidsEdge(Dir),
    AvoidsHeldKeys,
    /// No cell may be entered that can be reached as soon without one of the keys held.
    AvoidsRivals(&'a Arrivals),
    NeverMoves(Dir),
    DoorSpendsKey,
    SecondCopyCancels,
    KeepsLastKey,
    OnlyExit(Pos),
    /// The key here comes before any other, and before an exit.
    FirstKey(Pos),
}

impl Twist<'_> {
    pub(super) fn is_goal(self, maze: &Instance, pos: Pos) -> bool {
        match self {
            Self::OnlyExit(exit) => pos == exit,
            _ => maze.cell(pos) == Cell::Exit,
        }
    }

    /// Where a move leads and the keys held there, if it is allowed.
    pub(super) fn step(self, maze: &Instance, from: Visit, dir: Dir) -> Option<(Pos, Keys)> {
        let (bounds, mut to) = (maze.bounds(), from.pos.step(dir));
        if let Self::Wraps = self {
            to = Pos::new(to.row.rem_euclid(bounds.height), to.col.rem_euclid(bounds.width));
        }
        let cell = maze.cell(to);
        let keys = self.keys_after(cell, from.keys);
        let is_legal = is_passable(cell, from.keys);
        let is_allowed = match self {
            Self::Unlocked(key) => is_legal || cell == Cell::Door(key),
            Self::AllUnlocked(but) => is_legal || matches!(cell, Cell::Door(_)) && Some(to) != but,
            Self::Margin if !bounds.contains(to) => {
                (-1..=bounds.height).contains(&to.row) && (-1..=bounds.width).contains(&to.col)
            }
            Self::NoWalls => is_legal || cell == Cell::Wall && bounds.contains(to),
            _ if !is_legal => false,
            Self::Avoids(kind) => cell != kind,
            Self::AvoidsEdge(side) => bounds.contains(to.step(side)),
            Self::AvoidsHeldKeys => !matches!(cell, Cell::Key(key) if from.keys.contains(key)),
            Self::AvoidsRivals(arrivals) => {
                cell == Cell::Exit || arrivals.rival(to, keys, from.moves + 1).is_none()
            }
            Self::NeverMoves(way) => dir != way,
            Self::FirstKey(first) if from.keys.is_empty() => {
                to == first || !matches!(cell, Cell::Key(_) | Cell::Exit)
            }
            _ => true,
        };
        is_allowed.then_some((to, keys))
    }

    fn keys_after(self, cell: Cell, keys: Keys) -> Keys {
        match (self, cell) {
            (Self::DoorSpendsKey, Cell::Door(key)) => keys.without(key),
            (Self::SecondCopyCancels, Cell::Key(key)) if keys.contains(key) => keys.without(key),
            (Self::KeepsLastKey, Cell::Key(key)) => Keys::default().with(key),
            _ => pick_up(cell, keys),
        }
    }
}
