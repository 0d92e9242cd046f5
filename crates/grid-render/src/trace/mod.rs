//! A trace as text, as JSON Lines, or as a replay page.

pub(crate) mod board;
mod comparison;
mod counterexample;
mod html;
mod jsonl;
mod labels;
mod play;
mod text;

pub use self::counterexample::Counterexample;
pub use self::html::Html;
pub use self::jsonl::JsonLines;
pub use self::play::{ALL_STEPS, Sink, play};
pub use self::text::Text;
pub(crate) use self::text::{write_legend, write_status};
