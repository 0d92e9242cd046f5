//! The duel in progress, and one order's effect on it.

use super::area::{Area, Axis, Heading, Segment};
use super::edges::Edges;
use super::owners::Owners;
use super::terrain::Terrain;
use crate::{Instance, Order};

struct Fighter {
    area: Area,
    /// 0 once it has fallen.
    health: u32,
    /// The number of traps under it.
    traps: u32,
    /// Whether it is in [`Field::push`].
    is_pushed: bool,
}

pub(super) struct Field {
    terrain: Terrain,
    fighters: Vec<Fighter>,
    edges: Edges,
    owners: Owners,
    /// For each axis, the longest edge that lies along one of its lines.
    longest_edge: [usize; 2],
    /// The ordered knight, and then all that it is known to push.
    push: Vec<usize>,
}

impl Field {
    pub(super) fn new(duel: &Instance) -> Self {
        let terrain = Terrain::new(&duel.board);
        let mut edges = Edges::new(duel.board.rows());
        let mut owners = Owners::new(duel.knights.len());
        let fighters: Vec<_> = (duel.knights.iter().enumerate())
            .map(|(index, knight)| {
                let area = Area::from(knight.area);
                edges.flip(&area);
                owners.insert(area.corner, index);
                let traps = terrain.traps_under(&area);
                Fighter { area, health: knight.health, traps, is_pushed: false }
            })
            .collect();
        let longest_edge = [Axis::Row, Axis::Col].map(|axis| {
            fighters
                .iter()
                .map(|fighter| fighter.area.lines(axis.other()).len())
                .fold(0, usize::max)
        });
        Self { terrain, fighters, edges, owners, longest_edge, push: Vec::new() }
    }

    /// What each knight has left, which is 0 if it has fallen.
    pub(super) fn healths(&self) -> impl Iterator<Item = u32> {
        self.fighters.iter().map(|fighter| fighter.health)
    }

    pub(super) fn give(&mut self, order: Order) {
        let (ordered, heading) = (order.knight as usize, Heading::from(order.dir));
        if self.fighters[ordered].health == 0 {
            return;
        }
        let is_free = self.gather(ordered, heading);
        while let Some(knight) = self.push.pop() {
            self.fighters[knight].is_pushed = false;
            if is_free {
                self.advance(knight, heading, knight != ordered);
            }
        }
    }

    /// Fills `push`, and says whether it is free to move. It stops at the first wall.
    fn gather(&mut self, ordered: usize, heading: Heading) -> bool {
        self.push.push(ordered);
        let mut next = 0;
        while let Some(&pusher) = self.push.get(next) {
            let front = self.fighters[pusher].area.front(heading);
            if self.terrain.blocks(&front) {
                return false;
            }
            self.gather_on(&front, heading);
            next += 1;
        }
        true
    }

    /// Adds to `push` the knights that stand on `front`, from its end backwards.
    fn gather_on(&mut self, &Segment { axis, line, ref cells }: &Segment, heading: Heading) {
        let mut unseen_end = cells.end;
        while let Some(first) = self.edges.last_facing(heading, line, unseen_end - 1) {
            // Most edges that end short of the front can be told without finding their knight.
            if first + self.longest_edge[axis as usize] <= cells.start {
                break;
            }
            let corner = self.edges.corner(heading, line, first);
            let knight = self.owners.get(corner, |knight| self.fighters[knight].area.corner);
            let fighter = &mut self.fighters[knight];
            if fighter.area.lines(axis.other()).end > cells.start && !fighter.is_pushed {
                fighter.is_pushed = true;
                self.push.push(knight);
            }
            if first <= cells.start {
                break;
            }
            unseen_end = first;
        }
    }

    fn advance(&mut self, knight: usize, heading: Heading, is_hurt: bool) {
        let Fighter { area, health, traps, .. } = &mut self.fighters[knight];
        *traps += self.terrain.traps_on(&area.front(heading));
        *traps -= self.terrain.traps_on(&area.back(heading));
        if is_hurt {
            *health = health.saturating_sub(*traps);
        }
        self.edges.flip(area);
        self.owners.remove(area.corner, knight);
        if *health > 0 {
            area.advance(heading);
            self.edges.flip(area);
            self.owners.insert(area.corner, knight);
        }
    }
}
