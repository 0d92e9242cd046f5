//! The files that make up a problem, whether a folder or the options name them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grid_core::{Arg, Message, message, text};
use grid_judge::Limits;
use grid_judge::source::{Defaults, Language};
use grid_workbench::internal::{self as workbench, Terminal, case_files, shown};
use itertools::{Itertools, chain};

use crate::args::Args;
use crate::{folder, repository};

/// In bytes. Some problems ask for millions of lines.
pub(crate) const OUTPUT_LIMIT: u64 = 64 << 20;

#[derive(Default)]
pub(crate) struct Files {
    /// The first gives the answers, and the others check them.
    pub references: Vec<Source>,
    /// Each takes a seed, and prints an input.
    pub generators: Vec<Source>,
    /// Each prints one input, and may have its answer.
    pub single_generators: Vec<(Source, Option<String>)>,
    pub validator: Option<Source>,
    pub checker: Option<Source>,
    pub fixed: Vec<Fixed>,
    /// The problem's own limits, for C and C++.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// The text of `testlib.h`.
    pub testlib: Option<String>,
    /// Whether several answers to one input can be right.
    pub needs_checker: bool,
}

/// The source file of one of the problem's programs.
#[derive(Clone)]
pub(crate) struct Source {
    pub path: PathBuf,
    /// What messages call it.
    pub name: String,
    /// The `-std=` flag to try first.
    pub standard: Option<&'static str>,
}

/// A case that is stored in files.
pub(crate) struct Fixed {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

impl Files {
    /// The files of `--problem`, and those that the other options add or replace.
    pub(crate) fn named_by(args: &Args, terminal: Terminal) -> Result<Self> {
        let mut paths = chain!(&args.reference, &args.generator, &args.validator, &args.checker);
        // A mistyped path is an error, where a broken file of a folder is only left out.
        paths.try_for_each(|path| workbench::source(path, terminal).map(drop))?;
        let folder = args.problem.as_deref().map(repository::find).transpose()?;
        let mut files = match &folder {
            Some(folder) => folder::read(folder, terminal)?,
            None => Self::default(),
        };
        let source =
            |path: &PathBuf| Source { path: path.clone(), name: shown(path), standard: None };
        files.references.splice(..0, args.reference.iter().map(source));
        files.generators.splice(..0, args.generator.iter().map(source));
        files.validator = args.validator.as_ref().map(source).or(files.validator);
        files.checker = args.checker.as_ref().map(source).or(files.checker);
        if let Some(folder) = &args.dir {
            files.fixed.splice(..0, own_cases(folder, terminal)?);
        }
        let testlib = repository::testlib(folder.as_deref());
        files.testlib = testlib.map(|path| read_text(&path, terminal)).transpose()?;
        files.check(folder.as_deref())?;
        Ok(files)
    }

    /// Fails with what is missing, if the problem cannot be run.
    fn check(&self, folder: Option<&Path>) -> Result<()> {
        let generates = !self.generators.is_empty() || !self.single_generators.is_empty();
        let has_inputs = generates || !self.fixed.is_empty();
        let has_answers = !self.references.is_empty()
            || !generates && self.fixed.iter().any(|case| case.answer.is_some());
        let Some(folder) = folder.map(shown) else {
            ensure!(has_inputs, message!("needs-inputs"));
            ensure!(has_answers, message!("needs-reference"));
            return Ok(());
        };
        let lacking = chain!(
            self.references.is_empty().then(|| message!("lacks-reference")),
            (!has_inputs).then(|| message!("lacks-inputs")),
            (self.needs_checker && self.checker.is_none()).then(|| message!("lacks-checker")),
        );
        let lacking = lacking.collect_vec();
        let all = || Arg::joined(" ", lacking.iter().cloned());
        ensure!(lacking.is_empty(), message!("folder-lacks", folder, all = all()));
        Ok(())
    }

    /// The limits of a program in `language`, where `None` is a command. Python and Java get
    /// Baekjoon's extra time and memory.
    pub(crate) fn limits_for(&self, language: Option<Language>) -> Limits {
        const MIB: u64 = 1 << 20;
        let usual = language.map_or(Defaults::COMMAND, Language::defaults).limits();
        let time = self.time_limit.map(|time| match language {
            Some(Language::C | Language::Cpp | Language::Rust) => time,
            Some(Language::Java) => 2 * time + Duration::from_secs(1),
            Some(Language::Python) | None => 3 * time + Duration::from_secs(2),
        });
        let memory = self.memory_limit.map(|memory| match language {
            Some(Language::C | Language::Cpp) => memory,
            Some(Language::Rust) => memory + 16 * MIB,
            Some(Language::Python) => 2 * memory + 32 * MIB,
            // The judge gives the heap half of the limit, and the virtual machine needs the rest.
            Some(Language::Java) | None => (2 * (2 * memory + 16 * MIB)).max(256 * MIB),
        });
        Limits {
            time: time.unwrap_or(usual.time),
            memory: memory.unwrap_or(usual.memory),
            output: OUTPUT_LIMIT,
        }
    }
}

/// The cases of `-d`, smallest first.
fn own_cases(folder: &Path, terminal: Terminal) -> Result<Vec<Fixed>> {
    let read = |(input, answer): (PathBuf, Option<PathBuf>)| {
        Ok(Fixed {
            name: shown(&input),
            input: tidy(&read_text(&input, terminal)?),
            answer: answer.map(|path| read_text(&path, terminal)).transpose()?,
        })
    };
    let mut cases = case_files(folder)?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// The text of a file, with each line ended by LF.
pub(crate) fn read_text(path: &Path, terminal: Terminal) -> Result<String> {
    let bytes = fs::read(path).with_context(|| message!("cannot-read", path = shown(path)))?;
    let text = text::decode(&bytes).map_err(|it| it.report_in(&shown(path), terminal.locale()));
    let text = text.map_err(Message::from)?.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}

/// `input` without white space at the end of a line or of the text, as a real judge gives it.
pub(crate) fn tidy(input: &str) -> String {
    input.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_and_java_get_baekjoons_extra_time() {
        let files = Files { time_limit: Some(Duration::from_secs(2)), ..Files::default() };
        let seconds = [Language::Cpp, Language::Java, Language::Python]
            .map(|language| files.limits_for(Some(language)).time.as_secs());
        assert_eq!(seconds, [2, 5, 8]);
    }
}
