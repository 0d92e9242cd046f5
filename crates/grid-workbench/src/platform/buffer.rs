//! Memory to read a large input into.

use std::ops::DerefMut;

/// The size of standard input if that is a file and the platform tells, or else 0.
pub(crate) fn stdin_size() -> u64 {
    #[cfg(unix)]
    return rustix::fs::fstat(std::io::stdin()).map_or(0, |stat| stat.st_size as u64);
    #[cfg(not(unix))]
    0
}

/// At least `len` bytes in huge pages, if there are such and `len` is worth one.
///
/// With small pages, the faults on a fresh buffer take longer than the reading that fills it.
#[cfg(target_os = "linux")]
pub(crate) fn huge_buffer(len: usize) -> Option<impl DerefMut<Target = [u8]>> {
    const HUGE_PAGE: usize = 2 << 20;
    let len = (len >= HUGE_PAGE / 2).then(|| len.next_multiple_of(HUGE_PAGE))?;
    let buffer = memmap2::MmapMut::map_anon(len).ok()?;
    buffer.advise(memmap2::Advice::HugePage).ok().map(|()| buffer)
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn huge_buffer(_len: usize) -> Option<impl DerefMut<Target = [u8]>> {
    None::<Vec<u8>>
}
