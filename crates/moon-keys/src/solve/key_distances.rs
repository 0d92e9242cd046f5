//! The distances among the start and the required keys, with every useful key's doors open.

use super::Moves;
use super::bfs::Bfs;
use super::budget::{Budget, Result};
use super::marks::{MARKS, START};
use super::reachability::KeyRoles;
use super::tiles::Tiles;

/// The moves between the nearest copies of two marks, or 0 if they were not measured. Either way,
/// it is a lower bound on a real route between any two copies.
pub(super) type KeyDistances = [[Moves; MARKS]; MARKS];

/// Measures the distances, with at most one breadth-first search for each required key.
pub(super) fn measure(tiles: &Tiles, keys: KeyRoles, mut budget: Budget) -> Result<KeyDistances> {
    let mut bfs = Bfs::new(tiles, &mut budget)?;
    let mut free = budget.filled(0, tiles.len())?;
    let mut distances = [[0; MARKS]; MARKS];
    // Distances are symmetric, so each search has one key fewer to find. Each starts from the
    // farthest key that the last one found, which leaves the rest close together.
    let (mut from, mut later) = (START, keys.required);
    while !later.is_empty() {
        bfs.restart(&tiles.places[from], keys.useful, &mut free);
        let (mut sought, mut moves, mut farthest) = (later, 0, from);
        while !sought.is_empty() {
            assert!(!bfs.frontier.is_empty(), "the flood fill reached every required key");
            moves += bfs.advance(&mut free, Moves::MAX);
            for (to, _) in bfs.frontier.iter().flat_map(|&board| tiles.marks_in(board)) {
                if sought.contains(to) {
                    (sought, farthest) = (sought.without(to), to);
                    (distances[from][to], distances[to][from]) = (moves, moves);
                }
            }
        }
        (from, later) = (farthest, later.without(farthest));
    }
    Ok(distances)
}
