//! Backward compatibility for puzzles that were written against earlier releases.

#![expect(deprecated, reason = "a released program may share these settings with the command line")]

// Re-exported for puzzles that depend on this crate but not on `grid_judge`.
pub use grid_judge::{
    Dice, Ending, Mistake, Reshape, Scale, Sighting, Situation, SizeOption, Sizes, Style, frame,
    shrink,
};
use grid_render::locale;

use crate::terminal::Terminal;

/// A `Terminal` with any settings that the puzzle has made through `grid_render::locale`.
pub(crate) fn initial_terminal() -> Terminal {
    let (language, catalogues) = locale::settings();
    Terminal { language, catalogues }
}

/// Copies the settings to `grid_render::locale`, for a puzzle that translates its own texts there.
pub(crate) fn publish(terminal: Terminal) {
    locale::set_catalogues(terminal.catalogues);
    terminal.language.into_iter().for_each(locale::choose);
}
