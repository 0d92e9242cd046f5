//! A learner's source, with the changes that let the judge see past its habits.

use std::path::{self, Path, PathBuf};

use anyhow::Result;
use grid_core::text::decode;

use super::build::Source;
use super::language::Language;
use crate::terminal::shown;

#[derive(Clone)]
pub(crate) struct Draft {
    /// What the report calls it, safe to show.
    pub name: String,
    pub language: Language,
    /// What the learner wrote.
    pub original: String,
    /// What is built. Every line keeps its number.
    pub text: String,
    pub has_bom: bool,
    pub is_for_visual_studio: bool,
    pub(super) path: PathBuf,
}

impl Draft {
    /// The file at `path`, which holds `bytes`.
    pub(crate) fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        // Korean comments are often saved as CP949, which Python, Java and Rust refuse.
        let text = decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes)).into_owned();
        Ok(Self {
            name: shown(path),
            language: Language::of(path)?,
            original: text.clone(),
            text,
            has_bom: bytes.starts_with("\u{feff}".as_bytes()),
            is_for_visual_studio: false,
            path: path::absolute(path)?,
        })
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    pub(super) fn in_workshop<'a>(&'a self, workshop: &'a Path) -> Source<'a> {
        let Self { ref text, ref path, is_for_visual_studio, .. } = *self;
        Source { text, path, workshop, is_for_visual_studio }
    }
}
