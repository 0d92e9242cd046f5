//! Fallible allocation within a budget. All of the solver's memory is allocated here.

use grid_io::memory::fallibly;
use rustc_hash::FxHashMap;

use super::marks::Marks;
use crate::OverBudget;

pub(super) type Result<T> = std::result::Result<T, OverBudget>;

/// The bytes that a typical allocator adds to each block, for its header and alignment.
const BLOCK_OVERHEAD: usize = 16;

/// The bytes that may still be allocated. If the system refuses memory first, the error is the
/// same.
///
/// Freeing memory does not add to the budget. Instead, a stage that frees all it allocates takes a
/// copy of the budget, and a stage whose allocations outlive it takes `&mut Budget`.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) left: usize,
    error: OverBudget,
}

impl Budget {
    pub(super) fn new(budget: u64) -> Self {
        Self { left: budget.try_into().unwrap_or(usize::MAX), error: OverBudget { budget } }
    }

    /// As `vec![value; len]`.
    pub(super) fn filled<T: Clone>(&mut self, value: T, len: usize) -> Result<Vec<T>> {
        let mut list = Vec::new();
        self.reserve(&mut list, len)?;
        list.resize(len, value);
        Ok(list)
    }

    /// Like [`slice::to_vec`].
    pub(super) fn copied(&mut self, bitmap: &[u64]) -> Result<Vec<u64>> {
        let mut copy = self.filled(0, bitmap.len())?;
        copy.copy_from_slice(bitmap);
        Ok(copy)
    }

    /// Like [`Vec::reserve`]. The old buffer still counts, since both exist while it is copied.
    pub(super) fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<()> {
        let needed = list.len() + more;
        if needed > list.capacity() {
            let capacity = needed.max(2 * list.capacity());
            self.spend::<T>(capacity)?;
            fallibly(|| list.try_reserve_exact(capacity - list.len())).map_err(|_| self.error)?;
        }
        Ok(())
    }

    /// Like [`Vec::push`].
    pub(super) fn push<T>(&mut self, list: &mut Vec<T>, value: T) -> Result<()> {
        self.reserve(list, 1)?;
        list.push(value);
        Ok(())
    }

    /// Makes room in `map` for one more entry.
    pub(super) fn reserve_entry<V>(&mut self, map: &mut FxHashMap<Marks, V>) -> Result<()> {
        if map.len() == map.capacity() {
            // A hash table starts with 4 slots, and doubles when 7/8 full. This estimate of the new
            // table's size includes its control bytes.
            self.spend::<(Marks, V)>(5 + 5 * map.len() / 2)?;
        }
        fallibly(|| map.try_reserve(1)).map_err(|_| self.error)
    }

    fn spend<T>(&mut self, count: usize) -> Result<()> {
        let bytes = count.saturating_mul(size_of::<T>()).saturating_add(BLOCK_OVERHEAD);
        self.left = self.left.checked_sub(bytes).ok_or(self.error)?;
        Ok(())
    }
}
