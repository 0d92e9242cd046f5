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
    /// Whether the allocator's caller copes with a refusal.
    static IS_FALLIBLE: Cell<bool> = const { Cell::new(false) };
}

/// The system's allocator, for a binary's `#[global_allocator]`. If the system refuses, it says so
/// and exits with status 2. It also asks for huge pages for a large block.
pub struct Allocator;

/// Runs `allocate`, a call such as [`Vec::try_reserve`], and lets it see a refusal.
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
        let block = checked(unsafe { System.alloc(layout) });
        platform::prefer_huge_pages(block, layout.size());
        block
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() && !IS_FALLIBLE.get() {
        give_up();
    }
    block
}

#[cold]
fn give_up() -> ! {
    thread_local! {
        static HAS_GIVEN_UP: Cell<bool> = const { Cell::new(false) };
    }
    // Asking for the system's language allocates a little, and so may come back here.
    let ask = || if HAS_GIVEN_UP.replace(true) { Language::English } else { system::language() };
    let language = LANGUAGE.get().copied().unwrap_or_else(ask);
    let text = Locale { language, catalogues: &[&CATALOGUE] }.phrase(phrase!("out-of-memory"));
    let _ = writeln!(io::stderr(), "{text}");
    process::exit(2)
}
