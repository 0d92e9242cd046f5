//! A trace as text, as JSON Lines, or as a replay page.

mod board;
mod comparison;
mod counterexample;
mod html;
mod jsonl;
mod labels;
mod play;
mod text;

pub(crate) use self::counterexample::Counterexample;
pub(crate) use self::html::Html;
pub(crate) use self::jsonl::JsonLines;
pub(crate) use self::play::{ALL_STEPS, Sink, play};
pub(crate) use self::text::Text;
