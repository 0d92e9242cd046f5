//! What grid puzzles share: geometry, a grid, limits, messages, and a reader for inputs.
//!
//! Coordinates count from 0 in code and from 1 wherever a person sees them. This crate knows no
//! puzzle and does no I/O.
//!
//! ```
//! use grid_core::{Dir, Grid, Pos};
//!
//! let grid = Grid::from_fn(2, 3, |pos| pos.row + pos.col);
//! let corner = Pos::new(1, 2);
//! assert_eq!(grid[corner], 3);
//! assert_eq!(grid.get(corner.step(Dir::Right)), None);
//! assert_eq!(corner.to_string(), "(2, 3)");
//! ```

mod grid;
mod limit;
mod message;
mod pos;
mod rect;
pub mod text;

pub use grid::Grid;
pub use limit::{InvalidInstance, Limit, Violation};
pub use message::{Arg, Catalogue, Language, Locale, Message};
pub use pos::{Dir, Pos};
pub use rect::Rect;
pub use text::ParseError;

static CATALOGUE: Catalogue = Catalogue::new(include_str!("../locales/en.ftl"))
    .with_korean(include_str!("../locales/ko.ftl"));
