//! Reads a problem folder in the format of testcase.ac, which its `testcase/FORMAT.en.md` specifies.

use std::collections::HashMap;
use std::fs;
use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use grid_core::message;
use grid_core::text::printable;
use grid_judge::source::Language;
use grid_workbench::internal::{Terminal, shown};
use itertools::Itertools;
use serde::Deserialize;

use crate::files::{Files, Fixed, Source, read_text};

pub(crate) const METADATA: &str = "metadata.yaml";

/// The parts of `metadata.yaml` that matter here. Each is optional, and so is the file.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Metadata {
    pub title: String,
    time_limit_ms: Option<NonZeroU32>,
    memory_limit_mb: Option<NonZeroU32>,
    is_special_judge: bool,
    output_only: bool,
    /// The language of a file, where its extension does not say enough.
    codes: HashMap<String, String>,
}

impl Metadata {
    pub(crate) fn of(folder: &Path) -> Result<Self> {
        let path = folder.join(METADATA);
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = read_text(&path, Terminal::default())?;
        let metadata: Result<Option<Self>, _> = yaml_serde::from_str(&text);
        let cause = |error: yaml_serde::Error| printable(&error.to_string());
        let error = |error| message!("bad-metadata", path = shown(&path), cause = cause(error));
        Ok(metadata.map_err(error)?.unwrap_or_default())
    }

    fn standard(&self, file: &str, language: Language) -> Option<&'static str> {
        match (self.codes.get(file).map(String::as_str), language) {
            (Some("cpp14"), _) => Some("-std=gnu++14"),
            (Some("cpp17"), _) => Some("-std=gnu++17"),
            (Some("cpp20"), _) => Some("-std=gnu++20"),
            (Some("c99"), _) => Some("-std=gnu99"),
            // This is C++23, under the name that older compilers know too.
            (_, Language::Cpp) => Some("-std=gnu++2b"),
            _ => None,
        }
    }
}

pub(crate) fn read(folder: &Path, terminal: Terminal) -> Result<Files> {
    let metadata = Metadata::of(folder)?;
    let mut files = Files {
        time_limit: metadata.time_limit_ms.map(|ms| Duration::from_millis(ms.get().into())),
        memory_limit: metadata.memory_limit_mb.map(|mib| u64::from(mib.get()) << 20),
        needs_checker: metadata.is_special_judge,
        ..Files::default()
    };
    let listing = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let listing = listing.with_context(|| message!("cannot-read", path = shown(folder)))?;
    let names = listing.iter().filter(|it| it.path().is_file()).map(fs::DirEntry::file_name);
    let names = names.filter_map(|it| it.into_string().ok()).filter(|it| !it.starts_with('.'));
    let answer = |name: String| {
        let path = folder.join(name);
        path.exists().then(|| read_text(&path, terminal)).transpose()
    };
    for name in names.sorted() {
        let path = folder.join(&name);
        if let Ok(language) = Language::of(&path) {
            let standard = metadata.standard(&name, language);
            let source = Source { path, name: printable(&name), standard };
            match name.split(['_', '.']).next().unwrap_or_default() {
                "validator" => files.validator = Some(source),
                "checker" => files.checker = Some(source),
                role if role.starts_with("correct") => files.references.push(source),
                role if role.starts_with("generator") => files.generators.push(source),
                role if role.starts_with("singlegen") => {
                    files.single_generators.push((source, answer(format!("{name}.out"))?));
                }
                _ => {}
            }
        } else if (name.starts_with("testcase") || name.contains(".in")) && !name.contains(".out") {
            let answer_name = name.contains(".in").then(|| name.replacen(".in", ".out", 1));
            files.fixed.push(Fixed {
                name: printable(&name),
                input: read_text(&path, terminal)?,
                answer: answer_name.map(answer).transpose()?.flatten(),
            });
        }
    }
    if metadata.output_only {
        files.fixed.push(Fixed { name: "-".into(), input: String::new(), answer: None });
    }
    files.fixed.sort_by_key(|case| (!case.name.starts_with("sample"), case.input.len()));
    // The first reference is run on every input, so it should start quickly.
    let starts_slowly =
        |it: &Source| matches!(Language::of(&it.path), Ok(Language::Python | Language::Java));
    files.references.sort_by_key(starts_slowly);
    Ok(files)
}
