//! A lower bound: the shortest tour through some required keys, the *stops*, and on to an exit.
//!
//! Every way out visits the stops that it does not yet hold in some order, and no leg of it is
//! shorter than the distance between its ends with the doors open. So no way out is shorter than
//! the best order, which the Held–Karp dynamic programme finds. This holds for any choice of stops.

use itertools::{Itertools, izip};

use super::Moves;
use super::budget::{Budget, Result};
use super::exit_distances::ExitDistances;
use super::key_distances::KeyDistances;
use super::marks::{Mark, Marks, START, set_bits};

/// The table for this many stops takes 80 MiB, and each further stop would double it.
pub(super) const MAX_STOPS: usize = 20;

/// The fewest moves that finish the tour, from each stop and for each set of stops still to visit.
pub(super) struct Tour<'a> {
    distances: &'a KeyDistances,
    stops: Vec<Mark>,
    /// One row for each set of stops still to visit, and in it the moves left from each stop.
    table: Vec<Moves>,
}

impl<'a> Tour<'a> {
    /// The bytes of the table for `count` stops.
    pub(super) const fn size(count: usize) -> usize {
        (count << count) * size_of::<Moves>()
    }

    /// A tour of `count` of the `required` keys.
    pub(super) fn new(
        mut required: Marks,
        count: usize,
        distances: &'a KeyDistances,
        exits: &ExitDistances,
        budget: &mut Budget,
    ) -> Result<Self> {
        debug_assert!(count <= required.len().min(MAX_STOPS));
        // A farthest-first traversal picks the outlying keys, which lengthen the tour the most.
        let mut stops = budget.filled(START, count)?;
        for picked in 0..count {
            let gap = |&key: &Mark| {
                let others = stops[..picked].iter().map(|&stop| distances[stop][key]);
                others.fold(distances[START][key], Moves::min)
            };
            stops[picked] = required.iter().max_by_key(gap).expect("there are enough keys");
            required = required.without(stops[picked]);
        }

        // `legs[to][from]` is the distance between two stops. It is laid out like a row of the
        // table, so that the inner loop vectorises.
        let mut legs = [[0; MAX_STOPS]; MAX_STOPS];
        for (row, &to) in izip!(&mut legs, &stops) {
            row.iter_mut().set_from(stops.iter().map(|&from| distances[from][to]));
        }
        let mut table = budget.filled(Moves::MAX, count << count)?;
        table.iter_mut().set_from(stops.iter().map(|&from| exits.by_mark[from]));
        for to_visit in 1..1 << count {
            let (smaller, row) = table.split_at_mut(to_visit * count);
            for next in set_bits(to_visit as u64) {
                let rest = smaller[(to_visit ^ (1 << next)) * count + next];
                for (best, leg) in izip!(&mut row[..count], &legs[next]) {
                    *best = (leg + rest).min(*best);
                }
            }
        }
        Ok(Self { distances, stops, table })
    }

    /// The stops that are not in `held`, as a bit for each index into `stops`.
    pub(super) fn to_visit(&self, held: Marks) -> usize {
        self.stops.iter().rfold(0, |subset, &stop| subset << 1 | usize::from(!held.contains(stop)))
    }

    /// Each stop of `to_visit`, with the fewest moves from it through the others to an exit.
    pub(super) fn next_stops(&self, to_visit: usize) -> impl Iterator<Item = (Mark, Moves)> {
        set_bits(to_visit as u64).map(move |next| {
            (self.stops[next], self.table[(to_visit ^ (1 << next)) * self.stops.len() + next])
        })
    }

    /// The fewest moves from a mark through all of `to_visit` to an exit, or 0 if `to_visit` is
    /// empty.
    pub(super) fn moves_left(&self, from: Mark, to_visit: usize) -> Moves {
        let by = |(stop, rest): (Mark, Moves)| self.distances[from][stop] + rest;
        // If `from` is itself a stop to visit, it comes first, so no other order need be tried.
        let here = self.next_stops(to_visit).find(|&(stop, _)| stop == from);
        here.map_or_else(|| self.next_stops(to_visit).map(by).min().unwrap_or(0), by)
    }
}
