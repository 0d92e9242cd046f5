//! Runs a C or C++ counterexample again under the compiler's sanitizers, to find the faulty line.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use grid_judge::{Fault, Limits};
use regex_lite::Regex;

use super::build::{BuildError, Source};
use crate::process::Streams;

/// Overflow and shifts are left unchecked, since correct programs often have harmless ones.
const FLAGS: [&str; 5] = [
    "-g",
    "-O0",
    "-fsanitize=address,bounds,return,null,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// The text in a sanitizer's or an assertion's report that identifies each fault.
const SIGNS: [(&str, Fault); 9] = [
    ("without returning a value", Fault::MissingReturn),
    ("stack-overflow", Fault::DeepRecursion),
    ("division by zero", Fault::DivisionByZero),
    ("out of bounds", Fault::OutOfRange),
    ("-buffer-", Fault::OutOfRange),
    ("std::out_of_range", Fault::OutOfRange),
    ("this->size()' failed", Fault::OutOfRange),
    ("this->empty()' failed", Fault::OutOfRange),
    ("", Fault::Other),
];

/// `None` means that nothing was found, or that the compiler has no sanitizers.
pub(super) fn inspect(
    source: &Source,
    copy: &str,
    recompile: &[OsString],
    input: &str,
    limits: Limits,
) -> Result<Option<(Fault, usize)>, BuildError> {
    let program = source.build_folder.join(format!("sanitized{EXE_SUFFIX}"));
    let mut compiler = source.tool(&recompile[0]);
    compiler.args(&recompile[1..]).args(FLAGS).arg("-o").arg(&program);
    if !source.run(compiler)?.is_some_and(|output| output.succeeded) {
        return Ok(None);
    }
    let mut command = source.tool(program);
    command.env("ONLINE_JUDGE", "true").env("UBSAN_OPTIONS", "print_stacktrace=1");
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    // The sanitizers need extra memory.
    let limits = Limits { memory: limits.memory.saturating_add(1 << 30), ..limits };
    let execution =
        Streams::new(source.build_folder)?.execute(command, input.as_bytes(), limits, &|| false)?;
    Ok(read_report(&execution.ok_or(BuildError::Interrupted)?.stderr, copy))
}

/// The fault in a `report`, and the innermost line of the file `copy` in its first stack trace.
fn read_report(report: &str, copy: &str) -> Option<(Fault, usize)> {
    let frame = Regex::new(&format!(r"#\d+ 0x.*[ /\\]{}:(\d+)", regex_lite::escape(copy))).ok()?;
    let found = frame.captures(report)?;
    let heading = &report[..found.get(0)?.start()];
    let (_, fault) = SIGNS.into_iter().find(|(sign, _)| heading.contains(sign))?;
    Some((fault, found[1].parse().ok()?))
}
