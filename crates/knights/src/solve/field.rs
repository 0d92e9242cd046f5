//! The duel in progress, and one order's effect on it.

use grid_core::Dir;

use super::area::{Area, Axis};
use super::edges::Edges;
use super::owners::Owners;
use super::terrain::Terrain;
use crate::{Instance, Order};

/// [`Fighter::traps`] before the first wound. An `Option` would spill a fighter past 16 bytes.
const UNCOUNTED: i32 = -1;

/// Up to this many lines, counting traps at each wound is cheaper than keeping up at each move.
const THIN: usize = 4;

struct Fighter {
    area: Area,
    /// 0 or less once it has fallen.
    health: i32,
    /// The number of traps under it: counted when it is first pushed, and kept up from then on
    /// unless it is thin.
    traps: i32,
}

pub(super) struct Field<'a> {
    terrain: Terrain<'a>,
    fighters: Vec<Fighter>,
    edges: Edges,
    owners: Owners,
    /// For each axis, the longest edge that lies along one of its lines.
    longest_edge: [usize; 2],
    /// The knights that the current order is known to push.
    pushed: Vec<usize>,
    /// For each knight, whether it is in `pushed`.
    is_pushed: Vec<bool>,
}

impl<'a> Field<'a> {
    pub(super) fn new(duel: &'a Instance) -> Self {
        let terrain = Terrain::new(&duel.board);
        let mut edges = Edges::new(duel.board.rows());
        let shortest = duel.knights.iter().map(|it| Area::from(it.area).shorter_edge()).min();
        let mut owners = Owners::new(duel.board.rows(), shortest.unwrap_or(1));
        let fighters: Vec<_> = (duel.knights.iter().enumerate())
            .map(|(index, knight)| {
                let area = Area::from(knight.area);
                edges.flip(area);
                owners.claim(area.corner(), index);
                Fighter { area, health: knight.health as i32, traps: UNCOUNTED }
            })
            .collect();
        let longest_edge = [Axis::Row, Axis::Col].map(|axis| {
            fighters.iter().map(|fighter| fighter.area.breadth(axis).len()).fold(0, usize::max)
        });
        let is_pushed = vec![false; fighters.len()];
        Self { terrain, fighters, edges, owners, longest_edge, pushed: Vec::new(), is_pushed }
    }

    /// What each knight has left, which is 0 if it has fallen.
    pub(super) fn healths(&self) -> impl Iterator<Item = u32> {
        self.fighters.iter().map(|fighter| fighter.health.max(0) as u32)
    }

    pub(super) fn give(&mut self, order: Order) {
        let ordered = order.knight();
        if self.fighters[ordered].health <= 0 {
            return;
        }
        // Each direction gets its own copy of the code, so this is the only branch on it.
        match order.dir() {
            Dir::Up => self.carry_out::<{ Dir::Up as usize }>(ordered),
            Dir::Right => self.carry_out::<{ Dir::Right as usize }>(ordered),
            Dir::Down => self.carry_out::<{ Dir::Down as usize }>(ordered),
            Dir::Left => self.carry_out::<{ Dir::Left as usize }>(ordered),
        }
    }

    fn carry_out<const DIR: usize>(&mut self, ordered: usize) {
        let dir = Dir::ALL[DIR];
        let is_free = self.gather(ordered, dir);
        if is_free {
            self.advance(ordered, dir);
        }
        while let Some(knight) = self.pushed.pop() {
            self.is_pushed[knight] = false;
            if is_free {
                self.advance(knight, dir);
                self.wound(knight);
            }
        }
    }

    /// Fills `pushed`, and says whether all are free to move. It stops at the first wall.
    #[inline(always)]
    fn gather(&mut self, ordered: usize, dir: Dir) -> bool {
        let (mut pusher, mut done) = (ordered, 0);
        loop {
            let area = self.fighters[pusher].area;
            if self.terrain.stops(area, dir) {
                return false;
            }
            self.gather_before(area, dir);
            let Some(&next) = self.pushed.get(done) else { return true };
            (pusher, done) = (next, done + 1);
        }
    }

    /// Adds to `pushed` the knights that stand on the front of `pusher`, from its end backwards.
    #[inline(always)]
    fn gather_before(&mut self, pusher: Area, dir: Dir) {
        let (axis, facing, line) = (Axis::crossed_by(dir), dir.opposite(), pusher.front(dir));
        let mut unseen = pusher.breadth(axis);
        // An edge that begins before the front does may still reach it.
        let earliest = (unseen.start + 1).saturating_sub(self.longest_edge[axis as usize]);
        while !unseen.is_empty()
            && let Some(start) = self.edges.last_start(facing, line, earliest..unseen.end)
        {
            let knight = self.owners.get(self.edges.corner(facing, line, start));
            if self.fighters[knight].area.breadth(axis).end > unseen.start
                && !self.is_pushed[knight]
            {
                self.is_pushed[knight] = true;
                self.pushed.push(knight);
            }
            unseen.end = start;
        }
    }

    #[inline(always)]
    fn advance(&mut self, knight: usize, dir: Dir) {
        let fighter = &mut self.fighters[knight];
        let (from, to) = (fighter.area, fighter.area.step(dir));
        fighter.area = to;
        if fighter.traps != UNCOUNTED {
            fighter.traps += self.terrain.trap_gain(from, dir);
        }
        self.edges.flip(from);
        self.edges.flip(to);
        self.owners.claim(to.corner(), knight);
    }

    #[inline(always)]
    fn wound(&mut self, knight: usize) {
        let Fighter { area, health, traps } = &mut self.fighters[knight];
        let damage = if *traps == UNCOUNTED { self.terrain.traps_under(*area) } else { *traps };
        if area.shorter_edge() > THIN {
            *traps = damage;
        }
        *health -= damage;
        if *health <= 0 {
            self.edges.flip(*area);
        }
    }
}
