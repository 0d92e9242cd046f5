//! What released programs may rely on, and new ones do not need.

#![expect(deprecated, reason = "a released program may share these settings with the command line")]

// Puzzles that were written against this crate alone find these here.
pub use grid_judge::{
    Dice, Ending, Mistake, Reshape, Scale, Sighting, Situation, SizeOption, Sizes, Style, frame,
    shrink,
};
use grid_render::locale;

use crate::terminal::Terminal;

/// The terminal as a program has set it up through `grid_render::locale`, if it has.
pub(crate) fn initial_terminal() -> Terminal {
    let (language, catalogues) = locale::settings();
    Terminal { language, catalogues }
}

/// Keeps `grid_render::locale` up to date, for a puzzle that words its own texts with it.
pub(crate) fn publish(terminal: Terminal) {
    locale::set_catalogues(terminal.catalogues);
    terminal.language.into_iter().for_each(locale::choose);
}
