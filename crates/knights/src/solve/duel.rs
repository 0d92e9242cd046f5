//! The duel in progress, and one order's effect on it.

use grid_core::Dir;

use super::contacts::Contacts;
use super::packed_rect::PackedRect;
use super::terrain::Terrain;
use crate::{Instance, Knight, Order};

/// Recounting the traps under so few lines at each push is cheaper than keeping up at each move.
const MOST_LINES_RECOUNTED: usize = 4;

/// The knights' state is in parallel vectors. All but `rects` start as zeroed memory, which costs
/// next to nothing for the knights that no order reaches.
pub(super) struct Duel<'a> {
    terrain: Terrain<'a>,
    knights: &'a [Knight],
    pub rects: Vec<PackedRect>,
    /// The damage that counts towards the answer, which is 0 again once a knight has fallen.
    damages: Vec<u32>,
    /// A running count of the traps under a thicker knight, from the first time that it is pushed.
    traps: Vec<Option<u32>>,
    is_pushed: Vec<bool>,
    /// The knights that the current order is known to push, and for whom `is_pushed` is set.
    queue: Vec<usize>,
}

impl<'a> Duel<'a> {
    pub(super) fn new(Instance { board, knights, .. }: &'a Instance) -> Self {
        Self {
            terrain: Terrain::new(board),
            knights,
            rects: knights.iter().map(|knight| knight.area.into()).collect(),
            damages: vec![0; knights.len()],
            traps: vec![None; knights.len()],
            is_pushed: vec![false; knights.len()],
            queue: Vec::new(),
        }
    }

    pub(super) fn total_damage(&self) -> u64 {
        self.damages.iter().copied().map(u64::from).sum()
    }

    /// Carries out `orders` until `contacts` is over its budget, and says how many are done.
    #[inline(never)]
    pub(super) fn play(&mut self, orders: &[Order], mut contacts: impl Contacts) -> usize {
        for (done, order) in orders.iter().enumerate() {
            // Each arm is inlined with a constant direction, so this is the only branch on it.
            let has_moved = match order.dir() {
                Dir::Up => self.push(order.knight(), Dir::Up, &mut contacts),
                Dir::Right => self.push(order.knight(), Dir::Right, &mut contacts),
                Dir::Down => self.push(order.knight(), Dir::Down, &mut contacts),
                Dir::Left => self.push(order.knight(), Dir::Left, &mut contacts),
            };
            // An order that moved nobody has changed nothing, so it can be given again.
            if !has_moved && contacts.is_over_budget() {
                return done;
            }
        }
        orders.len()
    }

    /// Moves `ordered` and everyone that it pushes, or else nobody, and says which.
    #[inline(always)]
    fn push(&mut self, ordered: usize, dir: Dir, contacts: &mut impl Contacts) -> bool {
        let is_free = self.gather(ordered, dir, contacts);
        // A pushed knight's front lies beyond its pusher's, so a push never comes back.
        debug_assert!(!self.is_pushed[ordered]);
        if is_free {
            self.step(ordered, dir, contacts);
        }
        while let Some(knight) = self.queue.pop() {
            self.is_pushed[knight] = false;
            if is_free {
                self.step(knight, dir, contacts);
                self.hurt(knight, contacts);
            }
        }
        is_free
    }

    /// Fills `queue` by breadth-first search, and says whether all in it are free to move. One
    /// wall cancels the whole order, so the search stops at the first. It gives up in the same way
    /// when `contacts` is over its budget, because one long push could overspend it many times.
    #[inline(always)]
    fn gather(&mut self, ordered: usize, dir: Dir, contacts: &mut impl Contacts) -> bool {
        let (mut pusher, mut searched) = (ordered, 0);
        loop {
            if contacts.is_over_budget() || self.terrain.stops(self.rects[pusher], dir) {
                return false;
            }
            contacts.find(&self.rects, pusher, dir, |knight| {
                if !self.is_pushed[knight] {
                    self.is_pushed[knight] = true;
                    self.queue.push(knight);
                }
            });
            let Some(&next) = self.queue.get(searched) else { return true };
            (pusher, searched) = (next, searched + 1);
        }
    }

    #[inline(always)]
    fn step(&mut self, knight: usize, dir: Dir, contacts: &mut impl Contacts) {
        let rect = self.rects[knight];
        self.rects[knight] = rect.step(dir);
        contacts.remove(rect);
        contacts.insert(knight, rect.step(dir));
        if let Some(traps) = &mut self.traps[knight] {
            *traps = traps.wrapping_add_signed(self.terrain.trap_gain(rect, dir));
        }
    }

    #[inline(always)]
    fn hurt(&mut self, knight: usize, contacts: &mut impl Contacts) {
        let rect = self.rects[knight];
        let traps = self.traps[knight].unwrap_or_else(|| self.terrain.traps_under(rect));
        if rect.span(Dir::Up).len().min(rect.span(Dir::Left).len()) > MOST_LINES_RECOUNTED {
            self.traps[knight] = Some(traps);
        }
        debug_assert_eq!(traps, self.terrain.traps_under(rect));
        self.damages[knight] += traps;
        if self.damages[knight] >= self.knights[knight].health {
            (self.rects[knight], self.damages[knight]) = (PackedRect::FALLEN, 0);
            contacts.remove(rect);
        }
    }
}
