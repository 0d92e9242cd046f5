//! One of a problem's own programs: how it is built, and how its failures are described.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use grid_core::text::printable;
use grid_core::{Message, message};
use grid_judge::source::{Draft, Language};
use grid_judge::{Case, End, Execution, Halt, Limits, Run, with_plain_spaces};
use grid_render::internal::describe;
use grid_render::summary::Subject;
use grid_workbench::internal::{self as workbench, CompilerOptions, Terminal, Tool};
use itertools::Itertools;

use crate::cache::Cache;
use crate::files::{Files, OUTPUT_LIMIT, Source};

/// The limits of every program but a reference.
const AMPLE_LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory: 2 << 30, output: OUTPUT_LIMIT };
/// `testlib.h` compiles in half the time without optimisation. On Windows it would want CRLF.
const TESTLIB_FLAGS: &[&str] = &["-O0", "-DFOR_LINUX"];
/// At most this many characters of what a program said are quoted.
const QUOTED: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
}

/// Something that is wrong with the problem, and not with the learner's program.
#[derive(Clone)]
pub(crate) struct Fault {
    /// The name of the file that is at fault.
    pub file: String,
    pub message: Message,
    /// Whether it took a whole time limit to find.
    pub is_slow: bool,
}

impl Fault {
    /// A fault of `file` that was quick to find.
    pub(crate) fn new(file: &str, message: Message) -> Self {
        Self { file: file.into(), message, is_slow: false }
    }
}

pub(crate) struct Program {
    pub name: String,
    role: Role,
    /// Whether it opens standard input by name. We then cannot see whether it reads any.
    pub opens_stdin: bool,
    limits: Limits,
    tool: Tool,
    /// Its runs so far, by the hash of all that each was given.
    runs: Mutex<HashMap<u64, Arc<Execution>>>,
}

/// Builds the programs of one problem.
pub(crate) struct Builder<'a> {
    pub files: &'a Files,
    /// The limit of `-t`. A reference gets it too, if it is more than the problem's own.
    pub time_limit: Option<Duration>,
    pub terminal: Terminal,
}

impl Builder<'_> {
    pub(crate) fn build(&self, role: Role, source: &Source) -> Result<Program, Fault> {
        let fault = |message| Fault::new(&source.name, message);
        let draft = workbench::source(&source.path, self.terminal);
        let draft = draft.map_err(|error| fault(describe(&error)))?;
        let mut limits = AMPLE_LIMITS;
        if role == Role::Reference {
            limits.time = self.files.limits_for(Some(draft.language)).time;
            limits.time = limits.time.max(self.time_limit.unwrap_or_default());
        }
        let mut options =
            CompilerOptions { standard: source.standard, ..CompilerOptions::default() };
        let uses_testlib = draft.language == Language::Cpp && draft.text.contains("testlib.h");
        if uses_testlib {
            options.flags = TESTLIB_FLAGS;
            options.headers.extend(self.files.testlib.clone().map(|text| ("testlib.h", text)));
        }
        let tool = match build_or_restore(&draft, &options, limits) {
            Ok(Ok(tool)) => Ok(tool),
            Ok(Err(said)) => {
                let (file, said) = (source.name.clone(), said.to_string());
                let lacks_testlib = uses_testlib
                    && options.headers.is_empty()
                    && !draft.path.with_file_name("testlib.h").exists();
                Err(if lacks_testlib {
                    message!("lacks-testlib", file)
                } else {
                    let said = format!("\n    {}", workbench::first_lines(&said));
                    role.failed(message!("does-not-compile", file, said))
                })
            }
            Err(Halt::Trouble(trouble)) => {
                Err(message!("cannot-build", file = source.name.clone(), trouble))
            }
            Err(Halt::Interrupted) => Err(message!("interrupted")),
        };
        let (name, opens_stdin) = (source.name.clone(), draft.text.contains("/dev/stdin"));
        Ok(Program {
            name,
            role,
            opens_stdin,
            limits,
            tool: tool.map_err(fault)?,
            runs: Mutex::default(),
        })
    }
}

fn build_or_restore(
    draft: &Draft,
    options: &CompilerOptions,
    limits: Limits,
) -> Result<Result<Tool, Message>, Halt> {
    let cache = Cache::of_user().filter(|_| draft.language != Language::Python);
    let parts = workbench::files_beside(&draft.path).into_iter().map(|it| fs::read(it).ok());
    let key = hash((
        env!("CARGO_PKG_VERSION"),
        draft.file_name(),
        &draft.text,
        options,
        parts.collect_vec(),
    ));
    if let Some(cache) = &cache
        && let Ok(tool) = Tool::restore(draft, limits, |folder| cache.unpack(key, folder))
    {
        return Ok(Ok(tool));
    }
    let mut built = Tool::build(draft, options, limits)?;
    // Code that is copied from a blog often has no-break spaces.
    if built.is_err()
        && let Some((plain, _)) = with_plain_spaces(draft)
    {
        built = Tool::build(&plain, options, limits)?;
    }
    if let (Some(cache), Ok(tool)) = (cache, &built) {
        let _ = cache.store(key, tool.folder());
    }
    Ok(built)
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

impl Program {
    /// Runs it, unless it has been given exactly this before. `files` are names with their texts.
    pub(crate) fn run(
        &self,
        args: &[&str],
        files: &[(&str, &str)],
        input: &str,
    ) -> Result<Arc<Execution>, Fault> {
        let runs = || self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        let key = hash((args, files, input));
        if let Some(execution) = runs().get(&key) {
            return Ok(execution.clone());
        }
        let execution = self.tool.run(args, files, input).map_err(|error| {
            self.fault(message!("cannot-run", file = self.name.clone(), cause = describe(&error)))
        })?;
        Ok(runs().entry(key).or_insert(execution.into()).clone())
    }

    /// Runs it, and requires that it ends well.
    pub(crate) fn run_to_end(&self, args: &[&str], input: &str) -> Result<Arc<Execution>, Fault> {
        let execution = self.run(args, &[], input)?;
        if execution.end == End::Finished { Ok(execution) } else { Err(self.failed(&execution)) }
    }

    /// The fault of having ended badly in `execution`.
    pub(crate) fn failed(&self, execution: &Execution) -> Fault {
        let run = Run::new(Case::from_text("".into(), "".into(), "".into()), execution);
        let mut what = Subject { name: &self.name, limits: self.limits }.failed(&run);
        if let Some(said) = last_words(execution) {
            what = message!("and-said", what, said);
        }
        Fault { is_slow: execution.end == End::OutOfTime, ..self.fault(what) }
    }

    /// The fault that `what` describes.
    pub(crate) fn fault(&self, what: Message) -> Fault {
        Fault::new(&self.name, self.role.failed(what))
    }
}

impl Role {
    fn failed(self, what: Message) -> Message {
        match self {
            Self::Reference => message!("reference-failed", what),
            Self::Generator => message!("generator-failed", what),
            Self::Validator => message!("validator-failed", what),
            Self::Checker => message!("checker-failed", what),
        }
    }
}

/// The last line of its standard error, or else of its output, that is not part of a stack trace.
pub(crate) fn last_words(execution: &Execution) -> Option<String> {
    let mut lines = execution.stdout.lines().chain(execution.stderr.lines()).map(str::trim);
    lines.rfind(|line| !line.is_empty() && !line.starts_with("at ")).map(quote)
}

/// The start of `text` on one line, safe to show.
pub(crate) fn quote(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(QUOTED)];
    let more = if start.len() < text.len() { "..." } else { "" };
    printable(&start.trim().lines().join(" / ")) + more
}
