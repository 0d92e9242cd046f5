//! Turns a source into a command, as online judges do. Only a copy of the source is touched.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use grid_core::{Message, message};
use grid_judge::{End, Execution};
use regex_lite::Regex;

use super::java;
use super::language::Language;
use crate::process::{Limits, Streams};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_mins(2), memory: 4 << 30, output: 8 << 20 };

/// Checks the syntax, and prints the real interpreter: `python3` may be a slow wrapper script.
const PYTHON_CHECK: &str = "import sys, traceback
try: compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')
except SyntaxError as error: sys.exit(''.join(traceback.format_exception_only(type(error), error)))
print(sys.executable)";

/// Judges offer these too. A global called `size` or `visit` compiles only before C++17.
const OTHER_STANDARDS: [&str; 2] = ["-std=gnu++14", "-std=gnu++20"];

/// What was made, or why nothing was.
pub(crate) enum Build<T> {
    Ready(T),
    /// What the compiler said.
    Failed(Message),
    Interrupted,
}

impl<T> Build<T> {
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Build<U> {
        match self {
            Self::Ready(made) => Build::Ready(convert(made)),
            Self::Failed(messages) => Build::Failed(messages),
            Self::Interrupted => Build::Interrupted,
        }
    }
}

impl Language {
    /// The copy's name, the compilers to try, and their arguments.
    fn recipe(self) -> (&'static str, &'static [&'static str], Vec<&'static str>) {
        let words = |flags: &'static str| flags.split(' ').collect();
        match self {
            Self::Python => {
                ("solution.py", &["python3", "python"], vec!["-X", "utf8", "-c", PYTHON_CHECK])
            }
            Self::Cpp => (
                "solution.cpp",
                &["g++", "clang++"],
                words("-O2 -std=gnu++17 -w -DONLINE_JUDGE solution.cpp -o solution"),
            ),
            Self::C => (
                "solution.c",
                &["gcc", "clang"],
                words("-O2 -std=gnu11 -w -DONLINE_JUDGE solution.c -o solution -lm"),
            ),
            Self::Java => (
                "Main.java",
                &["javac"],
                words("-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . Main.java"),
            ),
            Self::Rust => {
                ("solution.rs", &["rustc"], words("-O --edition=2021 -Awarnings solution.rs"))
            }
        }
    }

    /// Builds `source` in `folder`, and gives the words of the command that runs it.
    pub(super) fn build(
        self,
        source: &str,
        folder: &Path,
        memory: u64,
    ) -> Result<Build<Vec<OsString>>> {
        let (file, compilers, flags) = self.recipe();
        let copy = match self {
            Self::Java => java::as_one_file(source)?,
            // The copy is UTF-8, whatever its first lines declare.
            Self::Python => Regex::new(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+")?
                .replace(source, "${1}utf-8")
                .into(),
            _ => source.into(),
        };
        fs::write(folder.join(file), copy)?;
        let mut compiled = run_compiler(compilers, &flags, folder)?;
        for standard in OTHER_STANDARDS.iter().filter(|_| matches!(self, Self::Cpp)) {
            if let Build::Failed(_) = compiled {
                match run_compiler(compilers, &[&flags[..], &[standard]].concat(), folder)? {
                    Build::Failed(_) => {}
                    retried => compiled = retried,
                }
            }
        }
        Ok(match (self, compiled) {
            (Self::Java, Build::Ready(_)) => java::launch(source, folder, memory)?
                .map_or_else(|| Build::Failed(message!("no-main")), Build::Ready),
            (Self::Python, compiled) => compiled.map(|printed| {
                let interpreter = printed.lines().last().unwrap_or(compilers[0]);
                [interpreter, "-B", "-X", "utf8", file].map(OsString::from).into()
            }),
            (_, compiled) => {
                compiled.map(|_| vec![folder.join(format!("solution{EXE_SUFFIX}")).into()])
            }
        })
    }
}

/// Korean comments are often saved as CP949, which Python, Java and Rust refuse.
pub(super) fn decode_source(bytes: &[u8]) -> String {
    grid_core::text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes)).into_owned()
}

/// What the first compiler that exists printed.
fn run_compiler(
    compilers: &[&'static str],
    flags: &[&str],
    folder: &Path,
) -> Result<Build<String>> {
    for &compiler in compilers {
        let mut command = Command::new(compiler);
        // Java cannot name a class file in Korean under the C locale.
        command.args(flags).current_dir(folder).env("LC_ALL", "C.UTF-8").env("TMPDIR", folder);
        let execution =
            match Streams::new(folder)?.execute(command, b"", COMPILER_LIMITS, &|| false) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                execution => execution?,
            };
        let Some(Execution { end, stdout, stderr, .. }) = execution else {
            return Ok(Build::Interrupted);
        };
        return Ok(match end {
            End::Finished => Build::Ready(stdout),
            End::Crashed(_) => Build::Failed((stdout + &stderr).into()),
            _ => Build::Failed(message!("compiler-stopped", compiler)),
        });
    }
    let (first, other) = (compilers[0], compilers[compilers.len() - 1]);
    bail!(message!("no-compiler", count = compilers.len(), first, other))
}
