//! Turns the engine's data into what people and scripts read: text, JSON and the replay page.
//!
//! The command line and the site both show their results through this crate, so they share all
//! wording. It opens no file or stream: the caller passes in a writer and a language. It is
//! internal to this workspace, and not meant for other programs.

#![expect(clippy::missing_errors_doc, reason = "a function that writes fails as its writer does")]

mod compat;
mod error;
mod grids;
mod json_report;
pub mod legality;
mod replay;
mod screen;
mod sections;
pub mod summary;
mod terminal;
pub mod trace;

#[expect(deprecated, reason = "they were released")]
pub use compat::{json, locale, report, stage, style};
use grid_core::Catalogue;

/// What only this workspace's front ends need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::error::describe;
    pub use crate::json_report::{Extras, json_report};
    pub use crate::screen::{BAD, BOLD, NOTICE, Screen, styled};
    pub use crate::sections::{Section, sections};
}

static CATALOGUE: Catalogue = Catalogue::new(concat!(
    include_str!("../locales/en.ftl"),
    include_str!("../locales/page/en.ftl"),
))
.with_korean(concat!(include_str!("../locales/ko.ftl"), include_str!("../locales/page/ko.ftl")));
