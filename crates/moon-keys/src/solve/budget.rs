//! Memory is paid for before it is allocated.

use crate::OverBudget;

/// The bytes that may still be allocated.
///
/// Nothing is ever refunded. A stage whose allocations outlive it borrows the budget; a stage that
/// frees all it allocates spends a copy.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    total: u64,
    left: u64,
}

impl Budget {
    pub(super) const fn new(total: u64) -> Self {
        Self { total, left: total }
    }

    pub(super) const fn left(self) -> u64 {
        self.left
    }

    /// A copy that runs out after `bytes` at the latest.
    pub(super) fn at_most(self, bytes: usize) -> Self {
        Self { left: self.left.min(bytes as u64), ..self }
    }

    /// Pays for `count` values of `T`.
    pub(super) fn spend<T>(&mut self, count: usize) -> Result<(), OverBudget> {
        let bytes = count as u64 * size_of::<T>() as u64;
        self.left = self.left.checked_sub(bytes).ok_or(OverBudget { budget: self.total })?;
        Ok(())
    }

    /// As `vec![value; len]`.
    pub(super) fn filled<T: Clone>(&mut self, value: T, len: usize) -> Result<Vec<T>, OverBudget> {
        self.spend::<T>(len)?;
        Ok(vec![value; len])
    }

    /// As [`Vec::reserve`]. The old buffer stays paid for, since both exist while it is copied.
    pub(super) fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), OverBudget> {
        let needed = list.len() + more;
        if needed > list.capacity() {
            let capacity = needed.max(2 * list.capacity());
            self.spend::<T>(capacity)?;
            list.reserve_exact(capacity - list.len());
        }
        Ok(())
    }

    /// As [`Vec::push`].
    pub(super) fn push<T>(&mut self, list: &mut Vec<T>, value: T) -> Result<(), OverBudget> {
        self.reserve(list, 1)?;
        list.push(value);
        Ok(())
    }
}
