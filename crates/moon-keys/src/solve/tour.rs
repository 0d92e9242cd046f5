//! A lower bound: the shortest tour from the start, by every required key, to an exit.
//!
//! Each leg is measured with all doors open that ever can be, and between the nearest copies of
//! its two ends, so no real route is shorter. The order is Held and Karp's dynamic programme.

use itertools::{Itertools, izip};

use super::Moves;
use super::budget::Budget;
use super::exits::ExitDistances;
use super::marks::{MARKS, Mark, Marks, START, ones};
use super::reach::KeyRoles;
use super::tiles::Tiles;
use super::wave::Wave;
use crate::OverBudget;

/// The table for this many keys takes 84 MiB. A tour that leaves keys out is still a lower bound.
const MAX_STOPS: usize = 20;

/// The shortest ways to finish a tour.
pub(super) struct Tour {
    /// The keys on the tour.
    stops: Marks,
    /// A row for each subset of the stops that is still to visit. It holds the moves left from each
    /// stop, and then from the start.
    table: Vec<Moves>,
}

impl Tour {
    pub(super) fn new(
        tiles: &Tiles,
        keys: KeyRoles,
        exits: &ExitDistances,
        budget: &mut Budget,
    ) -> Result<Self, OverBudget> {
        let entries = |count: usize| (count + 1) << count;
        let fits =
            |&count: &usize| (entries(count) * size_of::<Moves>()) as u64 <= budget.left() / 2;
        let count = (0..=keys.required.len().min(MAX_STOPS)).rfind(fits).unwrap_or(0);
        let stops: Marks = keys.required.iter().take(count).collect();
        let legs = measure_legs(tiles, stops, keys.useful, *budget)?;

        // The legs to each stop, in the order of a row, so that the inner loop runs in vector lanes.
        let places = || stops.with(START).iter();
        let mut to_stop = [[0; MAX_STOPS + 1]; MAX_STOPS];
        for (row, stop) in izip!(&mut to_stop, stops.iter()) {
            row.iter_mut().set_from(places().map(|from| legs[from][stop]));
        }

        let width = count + 1;
        let mut table = budget.filled(Moves::MAX, entries(count))?;
        table.iter_mut().set_from(places().map(|from| exits.of_mark(from)));
        for to_visit in 1..1 << count {
            let (smaller, row) = table.split_at_mut(to_visit * width);
            for next in ones(to_visit as u64) {
                let rest = smaller[(to_visit ^ (1 << next)) * width + next];
                for (best, leg) in izip!(&mut row[..width], &to_stop[next]) {
                    *best = (leg + rest).min(*best);
                }
            }
        }
        Ok(Self { stops, table })
    }

    pub(super) const fn stops(&self) -> Marks {
        self.stops
    }

    /// The moves of the whole tour.
    pub(super) fn length(&self) -> Moves {
        self.table[self.table.len() - 1]
    }

    /// At least the moves left for one who stands on `key` and holds `held`, if `key` is a stop.
    pub(super) fn after(&self, key: Mark, held: Marks) -> Option<Moves> {
        let column = self.stops.iter().position(|stop| stop == key)?;
        let to_visit: usize = (self.stops.iter().enumerate())
            .map(|(bit, stop)| usize::from(!held.with(key).contains(stop)) << bit)
            .sum();
        Some(self.table[to_visit * (self.stops.len() + 1) + column])
    }
}

/// The distances between the start and `stops`, with the doors of `keys` open.
fn measure_legs(
    tiles: &Tiles,
    stops: Marks,
    keys: Marks,
    mut budget: Budget,
) -> Result<[[Moves; MARKS]; MARKS], OverBudget> {
    let mut wave = Wave::new(tiles, &mut budget)?;
    let mut free = budget.filled(0, tiles.len())?;
    let mut legs = [[0; MARKS]; MARKS];
    // A leg is as long in both directions, so each search has one place fewer to find. Each starts
    // from the farthest place that the last one found, which leaves the rest close together.
    let (mut from, mut later) = (START, stops);
    while !later.is_empty() {
        wave.restart(&tiles.places[from], keys, &mut free);
        let (mut sought, mut moves, mut farthest) = (later, 0, from);
        while !sought.is_empty() {
            assert!(!wave.front.is_empty(), "the survey reached all of these places");
            moves += wave.advance(&mut free, Moves::MAX);
            for (to, _) in wave.front.iter().flat_map(|&patch| tiles.marks_in(patch)) {
                if sought.contains(to) {
                    (sought, farthest) = (sought.without(to), to);
                    (legs[from][to], legs[to][from]) = (moves, moves);
                }
            }
        }
        (from, later) = (farthest, later.without(farthest));
    }
    Ok(legs)
}
