//! The forms that an input takes when it is copied from a web page, a program or a spreadsheet.
//!
//! [`records`] finds the data among titles, comments and list syntax, and [`bare_grid`] measures a
//! grid that was pasted without its sizes. [`answers`], [`empty_cells`] and [`line_numbers`]
//! recognise common mistakes in pasting, so that an error can name them.

pub(super) mod answers;
mod bare_grid;
mod code;
pub(super) mod empty_cells;
mod first_row;
pub(super) mod line_numbers;
pub(super) mod records;
mod spelling;
pub(super) mod titles;
