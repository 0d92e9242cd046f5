//! All the runners: which squads are awake, and which are near the exit.

use grid_core::Pos;

use super::Runners;
use super::bounds::{Bounds, Boxes};
use super::lanes::{LANES, ones};
use super::maze::{MAX_SIDE, Maze};
use super::squad::Squad;
use super::square::Square;

/// How far from the exit to seek a runner, try after try. The last reach covers any maze.
const REACHES: [i32; 5] = [12, 48, 192, 768, MAX_SIDE];

pub(super) struct Crowd {
    squads: Vec<[Squad; LANES]>,
    /// One for each group in `squads`, and stored apart because every second reads them all.
    rosters: Vec<Roster>,
}

/// What is known of sixteen squads without looking at them.
struct Roster {
    boxes: Boxes,
    /// One bit for each squad in which someone may be able to step.
    awake: u32,
    /// The awake squads that have been turned, whose boxes are wrong until they next try to step.
    turned: u32,
}

impl Crowd {
    pub(super) fn new(runners: &[Pos], maze: &Maze) -> Self {
        let groups = runners.len().div_ceil(LANES * LANES);
        let mut squads = vec![[Squad::EMPTY; LANES]; groups];
        for (rank, pos) in ranked_by_neighbourhood(runners, maze.side()) {
            squads.as_flattened_mut()[rank / LANES].enlist(rank % LANES, pos);
        }
        let mut rosters: Vec<_> =
            (0..groups).map(|_| Roster { boxes: Boxes::EMPTY, awake: 0, turned: 0 }).collect();
        let manned = &mut squads.as_flattened_mut()[..runners.len().div_ceil(LANES)];
        for (index, squad) in manned.iter_mut().enumerate() {
            let (roster, lane, bounds) =
                (&mut rosters[index / LANES], index % LANES, squad.bounds());
            squad.look_around_in(bounds, maze);
            roster.boxes.set(lane, bounds);
            roster.awake |= 1 << lane;
        }
        Self { squads, rosters }
    }
}

impl Runners for Crowd {
    /// A squad in which nobody steps falls asleep.
    fn step(&mut self, exit: Pos, maze: &Maze) -> u64 {
        let mut total = 0;
        for (roster, squads) in self.rosters.iter_mut().zip(&mut self.squads) {
            for lane in ones(roster.awake) {
                let steps = squads[lane].step(exit, maze);
                total += steps;
                if steps == 0 {
                    roster.awake &= !(1 << lane);
                }
                if (roster.awake | roster.turned) & (1 << lane) != 0 {
                    roster.boxes.set(lane, squads[lane].bounds());
                }
            }
        }
        total
    }

    fn smallest_square(&self, exit: Pos) -> Option<Square> {
        REACHES.into_iter().find_map(|reach| {
            let area = Bounds::spanning(exit, exit).grown(reach);
            let near = self.rosters.iter().zip(&self.squads).flat_map(|(roster, squads)| {
                ones(roster.boxes.overlapping(area).to_bitmask()).map(|lane| &squads[lane])
            });
            // Past the reach, a squad that was not asked may be nearer.
            near.filter_map(|squad| squad.smallest_square(exit))
                .min()
                .filter(|square| square.span <= reach)
        })
    }

    /// Wakes those whose walls may have changed, and those who may want to go another way now.
    fn turn(&mut self, square: Square, exit: Pos, maze: &Maze) {
        let (area, swept) = (square.bounds().grown(1), Bounds::spanning(exit, square.turned(exit)));
        for (roster, squads) in self.rosters.iter_mut().zip(&mut self.squads) {
            roster.turned = roster.boxes.overlapping(area).to_bitmask();
            roster.awake |= roster.turned | roster.boxes.in_line_with(swept).to_bitmask();
            for lane in ones(roster.turned) {
                squads[lane].turn(square, exit, maze);
            }
        }
    }
}

/// Numbers the runners so that any sixteen in a row tend to fit a small box.
///
/// This is a counting sort: by horizontal strip, and from left to right in each strip.
fn ranked_by_neighbourhood(runners: &[Pos], side: usize) -> impl Iterator<Item = (usize, Pos)> {
    // A strip is about as high as a square that holds one squad, and a bin a quarter as wide.
    let height_log = (side * side * LANES / runners.len()).max(LANES).ilog2().div_ceil(2);
    let width_log = height_log - 2;
    let (strips, bins_per_strip) = ((side >> height_log) + 1, (side >> width_log) + 1);
    let bin = move |pos: Pos| {
        (pos.row as usize >> height_log) * bins_per_strip + (pos.col as usize >> width_log)
    };

    let mut ends = vec![0_u32; strips * bins_per_strip];
    for &pos in runners {
        ends[bin(pos)] += 1;
    }
    let mut total = 0;
    for end in &mut ends {
        total += *end;
        *end = total;
    }
    runners.iter().map(move |&pos| {
        let end = &mut ends[bin(pos)];
        *end -= 1;
        (*end as usize, pos)
    })
}
