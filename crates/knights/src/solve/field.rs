//! The duel in progress, and one order's effect on it.

use grid_core::Dir;

use super::area::{Area, Axis};
use super::edges::Edges;
use super::owners::Owners;
use super::terrain::Terrain;
use crate::{Instance, Order};

struct Fighter {
    area: Area,
    /// 0 or less once it has fallen.
    health: i32,
    /// The number of traps under it: counted when it is first pushed, and kept up from then on.
    traps: Option<i32>,
    /// Whether it is in [`Field::push`].
    is_pushed: bool,
}

pub(super) struct Field<'a> {
    terrain: Terrain<'a>,
    fighters: Vec<Fighter>,
    edges: Edges,
    owners: Owners,
    /// For each axis, the longest edge that lies along one of its lines.
    longest_edge: [usize; 2],
    /// The ordered knight, and then all that it is known to push.
    push: Vec<usize>,
}

impl<'a> Field<'a> {
    pub(super) fn new(duel: &'a Instance) -> Self {
        let terrain = Terrain::new(&duel.board);
        let mut edges = Edges::new(duel.board.rows());
        let mut owners = Owners::new(duel.knights.len(), duel.board.rows());
        let fighters: Vec<_> = (duel.knights.iter().enumerate())
            .map(|(index, knight)| {
                let area = Area::from(knight.area);
                edges.flip(area);
                owners.insert(area.corner, index);
                Fighter { area, health: knight.health as i32, traps: None, is_pushed: false }
            })
            .collect();
        let longest_edge = [Axis::Row, Axis::Col].map(|axis| {
            fighters.iter().map(|fighter| fighter.area.breadth(axis).len()).fold(0, usize::max)
        });
        Self { terrain, fighters, edges, owners, longest_edge, push: Vec::new() }
    }

    /// What each knight has left, which is 0 if it has fallen.
    pub(super) fn healths(&self) -> impl Iterator<Item = u32> {
        self.fighters.iter().map(|fighter| fighter.health.max(0) as u32)
    }

    pub(super) fn give(&mut self, Order { knight, dir }: Order) {
        let ordered = knight as usize;
        if self.fighters[ordered].health <= 0 {
            return;
        }
        // Each direction gets its own copy of the code, so this is the only branch on it.
        match dir {
            Dir::Up => self.carry_out::<{ Dir::Up as usize }>(ordered),
            Dir::Right => self.carry_out::<{ Dir::Right as usize }>(ordered),
            Dir::Down => self.carry_out::<{ Dir::Down as usize }>(ordered),
            Dir::Left => self.carry_out::<{ Dir::Left as usize }>(ordered),
        }
    }

    fn carry_out<const DIR: usize>(&mut self, ordered: usize) {
        let is_free = self.gather::<DIR>(ordered);
        while let Some(knight) = self.push.pop() {
            self.fighters[knight].is_pushed = false;
            if is_free {
                self.advance::<DIR>(knight, knight != ordered);
            }
        }
    }

    /// Fills `push`, and says whether it is free to move. It stops at the first wall.
    fn gather<const DIR: usize>(&mut self, ordered: usize) -> bool {
        self.push.push(ordered);
        let mut next = 0;
        while let Some(&pusher) = self.push.get(next) {
            let area = self.fighters[pusher].area;
            if self.terrain.stops(area, Dir::ALL[DIR]) {
                return false;
            }
            self.gather_before::<DIR>(area);
            next += 1;
        }
        true
    }

    /// Adds to `push` the knights that stand on the front of `pusher`, from its end backwards.
    fn gather_before<const DIR: usize>(&mut self, pusher: Area) {
        let dir = Dir::ALL[DIR];
        let (axis, facing, line) = (Axis::crossed_by(dir), dir.opposite(), pusher.front(dir));
        let mut unseen = pusher.breadth(axis);
        // An edge that begins before the front does may still reach it.
        let earliest = (unseen.start + 1).saturating_sub(self.longest_edge[axis as usize]);
        while !unseen.is_empty()
            && let Some(start) = self.edges.last_start(facing, line, earliest..unseen.end)
        {
            let corner = self.edges.corner(facing, line, start);
            let knight = self.owners.get(corner, |knight| self.fighters[knight].area.corner);
            let fighter = &mut self.fighters[knight];
            if fighter.area.breadth(axis).end > unseen.start && !fighter.is_pushed {
                fighter.is_pushed = true;
                self.push.push(knight);
            }
            unseen.end = start;
        }
    }

    fn advance<const DIR: usize>(&mut self, knight: usize, is_hurt: bool) {
        let (dir, fighter) = (Dir::ALL[DIR], &mut self.fighters[knight]);
        let (from, to) = (fighter.area, fighter.area.step(dir));
        fighter.area = to;
        if let Some(traps) = &mut fighter.traps {
            *traps += self.terrain.trap_gain(from, dir);
        }
        if is_hurt {
            fighter.health -= *fighter.traps.get_or_insert_with(|| self.terrain.traps_under(to));
        }
        self.edges.flip(from);
        self.owners.remove(from.corner, knight);
        if fighter.health > 0 {
            self.edges.flip(to);
            self.owners.insert(to.corner, knight);
        }
    }
}
