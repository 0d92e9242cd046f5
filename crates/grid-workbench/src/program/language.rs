//! The languages that a source may be in, and what each is given by default.

use std::path::Path;

use anyhow::{Result, bail};
use grid_core::message;

use crate::terminal::shown;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    Cpp,
    C,
    Java,
    Rust,
}

/// What a program gets unless an option says otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Defaults {
    pub seconds: u64,
    pub memory: u64,
    /// How many cases, which is more where a run is quick.
    pub runs: usize,
}

impl Defaults {
    pub(crate) const NATIVE: Self = Self { seconds: 2, memory: 256 << 20, runs: 2000 };
    pub(crate) const JAVA: Self = Self { seconds: 4, memory: 1 << 30, runs: 300 };
    pub(crate) const PYTHON: Self = Self { seconds: 5, memory: 512 << 20, runs: 500 };
    pub(crate) const COMMAND: Self = Self { memory: 1 << 30, ..Self::PYTHON };
    pub(crate) const OUTPUT: u64 = 8 << 20;
}

impl Language {
    pub(crate) fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match extension.as_str() {
            "py" => Self::Python,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "c" => Self::C,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => bail!(message!("unknown-language", path = shown(path))),
        })
    }

    pub(crate) fn defaults(self) -> Defaults {
        match self {
            Self::C | Self::Cpp | Self::Rust => Defaults::NATIVE,
            Self::Java => Defaults::JAVA,
            Self::Python => Defaults::PYTHON,
        }
    }
}
