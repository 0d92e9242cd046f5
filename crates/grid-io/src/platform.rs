//! What differs between platforms in reading an input and in getting memory for it.

use std::fs::File;

use grid_core::{Message, message};

/// The keys that end typed input.
pub(crate) fn end_of_input_keys() -> Message {
    if cfg!(windows) { message!("keys-windows") } else { message!("keys-unix") }
}

/// Standard input, if it is known to be a regular file.
pub(crate) fn stdin_file() -> Option<File> {
    cfg_select! {
        unix => {
            use std::os::fd::AsFd;
            let file = File::from(std::io::stdin().as_fd().try_clone_to_owned().ok()?);
            file.metadata().ok()?.is_file().then_some(file)
        }
        _ => None,
    }
}

/// Asks for huge pages wherever one fits in the `size` bytes at `block`.
///
/// With small pages, the page faults on a new block take longer than writing its contents.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the block is the allocator's, so no safe type owns it")]
#[inline]
pub(crate) fn prefer_huge_pages(block: *mut u8, size: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = block.addr().wrapping_neg() % HUGE_PAGE;
    if size >= skipped + HUGE_PAGE && !block.is_null() {
        let (start, len) = (block.wrapping_add(skipped), (size - skipped) / HUGE_PAGE * HUGE_PAGE);
        // SAFETY: this advice changes neither the contents of memory nor who may use it.
        unsafe { libc::madvise(start.cast(), len, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge_pages(_block: *mut u8, _size: usize) {}
