//! Finds a working Python 3, and uses it to check the source's syntax.

use std::ffi::OsString;

use super::build::{BuildError, Launch, Source, missing};
use super::other_files;
use crate::platform::TOOLS;

pub(super) const COPY: &str = "solution.py";
const HARNESS: &str = include_str!("../../support/judge_harness.py");
const RECORDER: &str = include_str!("../../support/judge_variables.py");
const PROBE: &str = include_str!("../../support/judge_probe.py");
const DEEP_STACK: &str = include_str!("../../support/judge_deep_stack.py");

/// A script that prints the real interpreter's path, since `python3` may be a slow wrapper, and
/// then checks the syntax. Python 2 and the Microsoft Store's stub never print that path.
const CHECK: &str = "import sys
sys.path = [folder for folder in sys.path if folder]
import traceback
print('interpreter', sys.executable, sep='=', flush=True)
try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))";

/// Python runs this at start-up. It puts the learner's folder last on the module path, so that a
/// `heapq.py` there cannot hide the standard library's.
const STARTUP: &str = "import os, sys\nsys.path.append(os.environ['SOURCE_FOLDER'])\n";

pub(super) fn build(source: &Source) -> Result<Launch, BuildError> {
    let copy = source.write(COPY, source.text)?;
    let mut broken = None;
    for &name in TOOLS.pythons {
        let mut command = source.tool(name);
        // A version manager such as pyenv picks the interpreter by the current folder.
        command.current_dir(source.home()).args(["-B", "-X", "utf8", "-c", CHECK]).arg(&copy);
        let output = match source.run(command) {
            Ok(Some(output)) => output,
            Ok(None) => continue,
            // The Microsoft Store's stub for Python may fail to start at all.
            Err(trouble @ BuildError::Trouble(_)) => {
                broken.get_or_insert(trouble);
                continue;
            }
            Err(other) => return Err(other),
        };
        let Some(real) = output.stdout.lines().find_map(|it| it.strip_prefix("interpreter="))
        else {
            broken = broken.or(Some(output.into_broken(name, TOOLS.install.python)));
            continue;
        };
        if !output.succeeded {
            return Err(BuildError::Compile(output.stderr.into()));
        }
        source.write("sitecustomize.py", STARTUP)?;
        source.write("judge_variables.py", RECORDER)?;
        source.write("judge_probe.py", PROBE)?;
        let python = [real, "-B", "-X", "utf8"].map(OsString::from);
        let (harness, copy) = (source.write("judge_harness.py", HARNESS)?.into(), copy.into());
        let harness = Some([&python[..], &[harness, OsString::clone(&copy)]].concat());
        let mut words = python.to_vec();
        // Only cold runs get the deep stack. If a harness overflows, its run is redone cold.
        if TOOLS.has_shallow_python {
            words.push(source.write("judge_deep_stack.py", DEEP_STACK)?.into());
        }
        words.push(copy);
        let theirs = std::env::var_os("PYTHONPATH");
        let folders = theirs.iter().flat_map(std::env::split_paths);
        let path = std::env::join_paths([source.build_folder.into()].into_iter().chain(folders))?;
        let env = vec![("PYTHONPATH".into(), path), ("SOURCE_FOLDER".into(), source.home().into())];
        let lines_using_other_files = other_files::imported(source, real)?;
        return Ok(Launch { words, harness, env, lines_using_other_files, ..Launch::default() });
    }
    Err(broken.unwrap_or_else(|| missing("python", TOOLS.install.python)))
}
