//! Turns a source into a command, as online judges do. Only a copy of the source is touched.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use regex_lite::Regex;

use super::process::{End, Limits, Streams};
use super::{Interrupted, java};
use crate::terminal::shown;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_mins(2), memory: 4 << 30, output: 8 << 20 };

/// Checks the syntax, and prints the real interpreter: `python3` may be a slow wrapper script.
const PYTHON_CHECK: &str = "import sys, traceback
try: compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')
except SyntaxError as error: sys.exit(''.join(traceback.format_exception_only(type(error), error)))
print(sys.executable)";

/// Judges offer these too. A global called `size` or `visit` compiles only before C++17.
const OTHER_STANDARDS: [&str; 2] = ["-std=gnu++14", "-std=gnu++20"];

#[derive(Clone, Copy)]
pub(crate) enum Language {
    Python,
    Cpp,
    C,
    Java,
    Rust,
}

pub(super) enum Build {
    /// The words of the command that runs the program.
    Ready(Vec<OsString>),
    /// What the compiler said.
    Failed(String),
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
            _ => bail!(
                "{}: expected a .py, .cpp, .c, .java or .rs file; use -c to judge any command",
                shown(path)
            ),
        })
    }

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

    pub(super) fn build(self, source: &str, folder: &Path, memory: u64) -> Result<Build> {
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
            if compiled.is_err() {
                let retried = run_compiler(compilers, &[&flags[..], &[standard]].concat(), folder)?;
                compiled = if retried.is_ok() { retried } else { compiled };
            }
        }
        let printed = match compiled {
            Ok(printed) => printed,
            Err(messages) => return Ok(Build::Failed(messages)),
        };
        Ok(match self {
            Self::Python => {
                let interpreter = printed.lines().last().unwrap_or(compilers[0]);
                Build::Ready([interpreter, "-B", "-X", "utf8", file].map(OsString::from).into())
            }
            Self::Java => java::launch(source, folder, memory)?,
            _ => Build::Ready(vec![folder.join(format!("solution{EXE_SUFFIX}")).into()]),
        })
    }
}

/// Korean comments are often saved as CP949, which Python, Java and Rust refuse.
pub(super) fn decode_source(bytes: &[u8]) -> String {
    grid_core::text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes)).into_owned()
}

/// What the first compiler that exists printed: its output, or its complaints.
fn run_compiler(
    compilers: &[&str],
    flags: &[&str],
    folder: &Path,
) -> Result<Result<String, String>> {
    for compiler in compilers {
        let mut command = Command::new(compiler);
        // Java cannot name a class file in Korean under the C locale.
        command.args(flags).current_dir(folder).env("LC_ALL", "C.UTF-8").env("TMPDIR", folder);
        let execution =
            match Streams::new(folder)?.execute(command, b"", COMPILER_LIMITS, &|| false) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                execution => execution?.ok_or(Interrupted)?,
            };
        return Ok(match execution.end {
            End::Exited(status) if status.success() => Ok(execution.stdout),
            End::Exited(_) => Err(execution.stdout + &execution.stderr),
            _ => Err(format!("{compiler} took too much time or memory, and was stopped")),
        });
    }
    bail!(
        "cannot find {} on the PATH; install it, or build the program yourself and use -c",
        compilers.join(" or ")
    )
}
