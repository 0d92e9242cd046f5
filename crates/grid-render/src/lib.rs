//! Turns the engine's data into what people and scripts read: text, JSON and the replay page.
//!
//! The command line and the site both show their results through this crate, so each sentence
//! exists once. It opens no file or stream: it writes to what it is given.

#![expect(clippy::missing_errors_doc, reason = "a function that writes fails as its writer does")]

mod grids;
pub mod json;
pub mod legality;
pub mod locale;
pub mod report;
pub mod stage;
pub mod style;
pub mod summary;
pub mod trace;

use grid_core::Catalogue;

static CATALOGUE: Catalogue = Catalogue::new(concat!(
    include_str!("../locales/en.ftl"),
    include_str!("../locales/page/en.ftl"),
))
.with_korean(concat!(include_str!("../locales/ko.ftl"), include_str!("../locales/page/ko.ftl")));
