//! A spatial index, which finds the knights on a front without looking at the others.

use grid_core::Dir;

use super::contacts::Contacts;
use super::edges::Edges;
use super::packed_rect::PackedRect;

pub(super) struct Index {
    edges: Edges,
    /// The knight whose top-left cell is in each bucket. A bucket is a square no larger than any
    /// knight, so it holds at most one such cell. It is read only when `edges` shows a corner in
    /// it, so stale entries need no clearing.
    owners: Vec<u32>,
    bucket_side_log: u32,
    buckets_per_side: usize,
    /// The longest side of any knight.
    longest: usize,
}

impl Index {
    pub(super) fn new(side: usize, rects: &[PackedRect]) -> Self {
        let standing = rects.iter().enumerate().filter(|&(_, &rect)| rect != PackedRect::FALLEN);
        let (mut shortest, mut longest) = (side, 1);
        for (_, rect) in standing.clone() {
            let (width, height) = (rect.span(Dir::Up).len(), rect.span(Dir::Left).len());
            (shortest, longest) = (shortest.min(width).min(height), longest.max(width).max(height));
        }
        let bucket_side_log = shortest.ilog2();
        let buckets_per_side = side.div_ceil(1 << bucket_side_log);
        let (edges, owners) = (Edges::new(side), vec![0; buckets_per_side.pow(2)]);
        let mut index = Self { edges, owners, bucket_side_log, buckets_per_side, longest };
        standing.for_each(|(knight, &rect)| index.insert(knight, rect));
        index
    }

    #[inline(always)]
    fn bucket(&self, [row, col]: [usize; 2]) -> usize {
        (row >> self.bucket_side_log) * self.buckets_per_side + (col >> self.bucket_side_log)
    }
}

impl Contacts for Index {
    /// The knights of a push do not overlap once all have moved, so any order of insertion works.
    #[inline(always)]
    fn insert(&mut self, knight: usize, rect: PackedRect) {
        self.edges.insert(rect);
        let bucket = self.bucket([rect.edge(Dir::Up), rect.edge(Dir::Left)]);
        self.owners[bucket] = knight as u32;
    }

    #[inline(always)]
    fn remove(&mut self, rect: PackedRect) {
        self.edges.flip(rect);
    }

    /// Finds the edges that touch the pusher's front, from its last cell to its first.
    #[inline(always)]
    fn find(&mut self, rects: &[PackedRect], pusher: usize, dir: Dir, mut add: impl FnMut(usize)) {
        let (facing, pusher) = (dir.opposite(), rects[pusher]);
        let (line, mut unseen) = (pusher.front(dir), pusher.span(dir));
        // An edge that begins before this cell is too short to reach the front.
        let earliest = (unseen.start + 1).saturating_sub(self.longest);
        // Edges on one line never overlap, so the loop ends after the first edge that begins at or
        // before the front's first cell.
        while !unseen.is_empty()
            && let Some(start) = self.edges.last_in(facing, line, earliest..unseen.end)
        {
            let corner = self.edges.corner(facing, line, start);
            let other = self.owners[self.bucket(corner)] as usize;
            let rect = rects[other];
            debug_assert_eq!((rect.edge(facing), rect.span(facing).start), (line, start));
            if rect.span(facing).end > unseen.start {
                add(other);
            }
            unseen.end = start;
        }
    }
}
