//! The duel in progress, and one order's effect on it.

use grid_core::Dir;

use super::contacts::Contacts;
use super::packed_rect::PackedRect;
use super::terrain::Terrain;
use crate::input::{HEALTH, MAX_SIDE};
use crate::{Instance, Knight, Order};

const _: () = assert!(
    *HEALTH.solver.end() as u64 + MAX_SIDE.pow(2) <= u32::MAX as u64,
    "a knight's damage, up to its health plus the traps under it, must fit a `u32`"
);

/// For a knight up to this many cells thick, recounting its traps at each push is cheaper than
/// updating a count at each move.
const MOST_LINES_RECOUNTED: usize = 4;

/// The knights' state is in parallel vectors. All but `rects` start as zeroed memory, which costs
/// next to nothing for the knights that no order reaches.
pub(super) struct Duel<'a> {
    terrain: Terrain<'a>,
    knights: &'a [Knight],
    pub rects: Vec<PackedRect>,
    /// Each knight's damage. It is reset to 0 when the knight falls, as only survivors count.
    damages: Vec<u32>,
    /// The traps under each knight that is thicker than [`MOST_LINES_RECOUNTED`], once it has been
    /// pushed. It is updated at each move.
    traps: Vec<Option<u32>>,
    is_pushed: Vec<bool>,
    /// The knights found so far that the current order pushes. `is_pushed` is true for just these.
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

    /// Carries out `orders` until `contacts` is over its budget. Returns how many were done.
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
            // The search may have stopped early. Nobody moved, so the index can redo this order.
            if !has_moved && contacts.is_over_budget() {
                return done;
            }
        }
        orders.len()
    }

    /// Moves `ordered` and every knight that it pushes, or nobody. Returns whether they moved.
    #[inline(always)]
    fn push(&mut self, ordered: usize, dir: Dir, contacts: &mut impl Contacts) -> bool {
        let is_free = self.find_pushed(ordered, dir, contacts);
        // Each pushed knight is further along `dir` than its pusher, so a push has no cycle.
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

    /// Fills `queue` with the pushed knights, by breadth-first search. Returns whether all can
    /// move.
    ///
    /// One wall cancels the whole order, so the search stops at the first. It also returns `false`
    /// as soon as `contacts` is over its budget, which one long push could exceed many times over.
    #[inline(always)]
    fn find_pushed(&mut self, ordered: usize, dir: Dir, contacts: &mut impl Contacts) -> bool {
        let (mut pusher, mut searched) = (ordered, 0);
        loop {
            if contacts.is_over_budget() || self.terrain.is_blocked(self.rects[pusher], dir) {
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
