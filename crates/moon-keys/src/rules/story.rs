//! Turns a search into a trace: the route leg by leg, or what can be reached if there is no way
//! out.

use std::collections::VecDeque;
use std::{hint, iter};

use grid_core::{Dir, Grid, Pos};
use grid_io::memory::fallibly;
use itertools::Either;

use super::{Event, Rules, Statement, Step, is_passable, pick_up};
use crate::{Cell, DEFAULT_BUDGET, Instance, Keys, OverBudget};

/// The peak memory of [`explore`], in bytes for each cell: a distance, and the lists of positions
/// in two steps.
const EXPLORING_BYTES: u64 = 48;
/// The peak memory of a route, in bytes for each move: its position in a growing list and in a
/// step.
const ROUTE_BYTES: u64 = 32;

/// The start, and then a shortest route leg by leg, or else what can be reached round by round.
///
/// Of several shortest routes, it is always the one found first by trying up, right, down and left
/// in that order. There are at most 28 steps.
///
/// # Errors
///
/// If the search would need more than [`DEFAULT_BUDGET`], or more than the system will allocate.
pub fn trace(maze: &Instance) -> Result<impl Iterator<Item = Step>, OverBudget> {
    trace_within(maze, DEFAULT_BUDGET)
}

/// As [`trace`], with a memory budget in bytes.
///
/// # Errors
///
/// If the search would need more than `budget`, or more than the system will allocate.
pub fn trace_within(
    maze: &Instance,
    budget: u64,
) -> Result<impl Iterator<Item = Step>, OverBudget> {
    let require = |bytes| is_available(bytes).then_some(()).ok_or(OverBudget { budget });
    require(EXPLORING_BYTES * maze.grid.cells().len() as u64)?;
    // Check for a way out first. That is cheap, while searching a maze without one would try every
    // set of keys.
    let has_way_out = explore(maze).any(|step| match step.event {
        Event::Explored { reachable, .. } => {
            reachable.iter().any(|&pos| maze.cell(pos) == Cell::Exit)
        }
        _ => false,
    });
    let route = if has_way_out {
        let search =
            Statement.search(maze, affordable(maze, budget)).map_err(|_| OverBudget { budget })?;
        require(ROUTE_BYTES * search.goal.map_or(0, |(moves, ..)| moves))?;
        search.route(maze)
    } else {
        None
    };
    Ok(match route {
        Some(route) => Either::Left(follow(maze, route)),
        None => Either::Right(explore(maze)),
    })
}

/// Whether the system would allocate `bytes` now. The rules use ordinary collections, which abort
/// when memory runs out, so a trace checks first. The block is never written, and is freed at once.
fn is_available(bytes: u64) -> bool {
    let mut block = Vec::<u8>::new();
    let is_granted =
        usize::try_from(bytes).is_ok_and(|len| fallibly(|| block.try_reserve_exact(len)).is_ok());
    // The optimiser may otherwise remove the allocation, and assume that it succeeded.
    hint::black_box(block);
    is_granted
}

/// `budget`, or less if the search might use more of it than the system has.
fn affordable(maze: &Instance, mut budget: u64) -> u64 {
    let cells = maze.grid.cells().iter().map(|&byte| Cell::from_byte(byte));
    let keys = cells.fold(Keys::default(), |keys, cell| pick_up(cell, keys));
    // Roughly the memory needed if every set of keys gets a layer. A small maze need not ask for
    // more.
    let worst = (4 * maze.grid.cells().len() as u64 + 256) << keys.iter().count();
    // The search only estimates its frontier's size, so require twice its budget to be available.
    while budget > 0 && !is_available(2 * budget.min(worst)) {
        budget = budget.min(worst) * 3 / 4;
    }
    budget
}

fn start(maze: &Instance) -> Step {
    Step { number: 0, event: Event::Start, pos: maze.start, keys: Keys::default(), moves: 0 }
}

/// The steps of `route`: the start, a leg to each new key, and a last leg to the exit.
fn follow(maze: &Instance, route: Vec<Pos>) -> impl Iterator<Item = Step> {
    iter::successors(Some(start(maze)), move |before| {
        let rest = &route[before.moves as usize..];
        let keys_at = |pos: Pos| pick_up(maze.cell(pos), before.keys);
        let pickup = rest.iter().position(|&pos| keys_at(pos) != before.keys);
        let length = pickup.or((rest.len() > 1).then(|| rest.len() - 1))?;
        let path = rest[..=length].to_vec();
        Some(Step {
            number: before.number + 1,
            event: if pickup.is_some() { Event::Fetched { path } } else { Event::Escaped { path } },
            pos: rest[length],
            keys: keys_at(rest[length]),
            moves: before.moves + length as u64,
        })
    })
}

/// The start, and then rounds of flood fill, each with the keys found so far, until no key is new.
fn explore(maze: &Instance) -> impl Iterator<Item = Step> {
    iter::successors(Some(start(maze)), |before| {
        if matches!(before.event, Event::Explored { found, .. } if found.is_empty()) {
            return None;
        }
        let distances = flood(maze, maze.start, before.keys);
        let reachable: Vec<Pos> = distances.positions(Option::is_some).collect();
        let keys = reachable.iter().fold(before.keys, |keys, &pos| pick_up(maze.cell(pos), keys));
        let found = keys.iter().filter(|&key| !before.keys.contains(key)).collect();
        let is_reached = |pos: Pos| matches!(distances.get(pos), Some(Some(_)));
        let shut = (maze.grid.positions(u8::is_ascii_uppercase))
            .filter(|&door| {
                !is_reached(door) && Dir::ALL.iter().any(|&dir| is_reached(door.step(dir)))
            })
            .collect();
        let event = Event::Explored { reachable, found, shut };
        Some(Step { number: before.number + 1, event, keys, ..start(maze) })
    })
}

/// The moves to each cell for someone who holds `keys` and picks up no others.
pub(crate) fn flood(maze: &Instance, from: Pos, keys: Keys) -> Grid<Option<u32>> {
    let mut distances = maze.grid.map(|_| None);
    distances[from] = Some(0);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((from, moves)) = queue.pop_front() {
        for to in Dir::ALL.map(|dir| from.step(dir)) {
            if is_passable(maze.cell(to), keys) && distances[to].is_none() {
                distances[to] = Some(moves + 1);
                queue.push_back((to, moves + 1));
            }
        }
    }
    distances
}
