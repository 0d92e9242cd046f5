//! The languages that a source may be in, and the default limits for each.

use std::path::Path;
use std::time::Duration;

use grid_core::text::printable;
use grid_core::{Message, message};

use crate::executor::Limits;

/// A language that the judge can read.
#[expect(missing_docs, reason = "each is its name")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Cpp,
    C,
    Java,
    Rust,
}

/// The limits and the number of cases that apply unless an option says otherwise.
#[derive(Clone, Copy)]
pub struct Defaults {
    /// The time limit of one run.
    pub seconds: u64,
    /// The memory limit, in bytes.
    pub memory: u64,
    /// How many cases to generate. A quicker language gets more.
    pub runs: usize,
}

impl Defaults {
    /// For C, C++ and Rust.
    pub const NATIVE: Self = Self { seconds: 2, memory: 256 << 20, runs: 2000 };
    /// For Java.
    pub const JAVA: Self = Self { seconds: 4, memory: 1 << 30, runs: 300 };
    /// For Python.
    pub const PYTHON: Self = Self { seconds: 5, memory: 512 << 20, runs: 500 };
    /// For a command, which may be in any language.
    pub const COMMAND: Self = Self { memory: 1 << 30, ..Self::PYTHON };
    /// The bytes that any program may print.
    pub const OUTPUT: u64 = 8 << 20;

    /// These defaults as the limits of a run.
    pub fn limits(self) -> Limits {
        Limits {
            time: Duration::from_secs(self.seconds),
            memory: self.memory,
            output: Self::OUTPUT,
        }
    }
}

impl Language {
    /// The language that the extension of `path` names.
    ///
    /// # Errors
    ///
    /// If its extension is not known.
    pub fn of(path: &Path) -> Result<Self, Message> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match extension.as_str() {
            "py" => Self::Python,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "c" => Self::C,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => {
                return Err(message!(
                    "unknown-language",
                    path = printable(&path.to_string_lossy())
                ));
            }
        })
    }

    /// The default limits and number of cases for programs in this language.
    pub fn defaults(self) -> Defaults {
        match self {
            Self::C | Self::Cpp | Self::Rust => Defaults::NATIVE,
            Self::Java => Defaults::JAVA,
            Self::Python => Defaults::PYTHON,
        }
    }
}
