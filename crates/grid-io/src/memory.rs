//! Ends the process with an error when memory runs out, where Rust would abort it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::{self, Write};
use std::process;
use std::sync::OnceLock;

use grid_core::{Language, Locale, phrase};

use crate::{CATALOGUE, platform, system};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

thread_local! {
    /// Whether the code that is allocating handles a failure itself. [`fallibly`] sets it.
    static IS_FALLIBLE: Cell<bool> = const { Cell::new(false) };
}

/// The system's allocator, for a binary's `#[global_allocator]`. If an allocation fails, it prints
/// an error and exits with status 2. It also asks for huge pages for a large block.
pub struct Allocator;

/// Runs `allocate`, a call such as [`Vec::try_reserve`], so that a failed allocation is returned to
/// it instead of ending the process.
pub fn fallibly<T>(allocate: impl FnOnce() -> T) -> T {
    IS_FALLIBLE.set(true);
    let result = allocate();
    IS_FALLIBLE.set(false);
    result
}

/// Sets the language of the [`Allocator`]'s error, in place of the system's.
pub fn complain_in(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

#[expect(unsafe_code, reason = "there is no safe way to see an allocation fail")]
// SAFETY: each call goes to `System` unchanged, and nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = exit_if_null(unsafe { System.alloc(layout) });
        platform::prefer_huge_pages(block, layout.size());
        block
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        exit_if_null(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        exit_if_null(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn exit_if_null(block: *mut u8) -> *mut u8 {
    if block.is_null() && !IS_FALLIBLE.get() {
        exit_out_of_memory();
    }
    block
}

#[cold]
fn exit_out_of_memory() -> ! {
    thread_local! {
        static IS_EXITING: Cell<bool> = const { Cell::new(false) };
    }
    // Looking up the system's language allocates. If that fails too, this function is entered
    // again, and then uses English.
    let ask = || if IS_EXITING.replace(true) { Language::English } else { system::language() };
    let language = LANGUAGE.get().copied().unwrap_or_else(ask);
    let text = Locale { language, catalogues: &[&CATALOGUE] }.phrase(phrase!("out-of-memory"));
    let _ = writeln!(io::stderr(), "{text}");
    process::exit(2)
}
