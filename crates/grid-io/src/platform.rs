//! What differs between platforms in reading an input.

use std::ops::DerefMut;

use grid_core::{Message, message};

/// The keys that end typed input.
pub(crate) fn end_of_input_keys() -> Message {
    if cfg!(windows) { message!("keys-windows") } else { message!("keys-unix") }
}

/// The size of standard input if it is known to be a file, or else 0.
pub(crate) fn stdin_size() -> u64 {
    cfg_select! {
        unix => {
            use std::os::fd::AsFd;
            let file = std::io::stdin().as_fd().try_clone_to_owned().map(std::fs::File::from);
            file.and_then(|file| file.metadata()).map_or(0, |metadata| metadata.len())
        }
        _ => 0,
    }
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

/// Only Linux gives huge pages to a process with no privilege.
#[cfg(not(target_os = "linux"))]
pub(crate) fn huge_buffer(_len: usize) -> Option<impl DerefMut<Target = [u8]>> {
    None::<Vec<u8>>
}
