//! Lazy parallel work.

use itertools::Itertools;
use rayon::prelude::*;

/// `work` on each of `items`, in order. A few are worked on at once, and only when they are needed.
///
/// The chunks start small, for a quick first result. Their sizes do not depend on the number of
/// threads, so neither does the report.
pub(crate) fn map<T: Send, U: Send>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> impl Iterator<Item = U> {
    const LARGEST_CHUNK: usize = 16;
    let mut size = 1;
    let chunks = items.batching(move |items| {
        size = LARGEST_CHUNK.min(2 * size);
        let chunk = items.take(size).collect_vec();
        (!chunk.is_empty()).then(|| chunk.into_par_iter().map(&work).collect::<Vec<_>>())
    });
    chunks.flatten()
}
