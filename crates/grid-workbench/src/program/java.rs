//! Runs a Java source whatever its class and package are called.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;

use crate::platform;

/// `source` without its package and without `public` on its types, so that any file name will do.
/// Line numbers stay as they are.
pub(super) fn as_one_file(source: &str) -> Result<String> {
    let package = Regex::new(r"(?m)^[ \t]*package[ \t][^;\n]*;")?;
    let public =
        Regex::new(r"\bpublic(\s+(?:(?:final|abstract)\s+)*(?:class|enum|interface|record)\s)")?;
    Ok(public.replace_all(&package.replace(source, ""), "$1").into_owned())
}

/// The command that runs the compiled class that has a `main`, preferring the public one, then `Main`.
pub(super) fn launch(source: &str, folder: &Path, memory: u64) -> Result<Option<Vec<OsString>>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "class") && has_main(&fs::read(&path)?) {
            classes.extend(path.file_stem().map(OsString::from));
        }
    }
    let is_public = |name: &OsString| {
        let words =
            source.split(|ch: char| ch.is_whitespace() || ch == '{').filter(|it| !it.is_empty());
        words.tuple_windows().any(|(a, b, c)| (a, b) == ("public", "class") && name == c)
    };
    let Some(class) =
        classes.into_iter().min_by_key(|name| (!is_public(name), name != "Main", name.clone()))
    else {
        return Ok(None);
    };
    // The heap gets half of the limit; the rest is for the stack and the virtual machine.
    let heap = format!("-Xmx{}m", (memory >> 21).max(8));
    let flags =
        "-Xss256m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true";
    // It cannot load a class with a Korean name under the C locale either.
    let locale = if class.is_ascii() { &[] } else { platform::IN_UTF8_LOCALE };
    let words = locale.iter().copied().chain(["java", &heap]).chain(flags.split(' '));
    Ok(Some(words.chain(["-cp", "."]).map(OsString::from).chain([class]).collect()))
}

/// Looks for the method's name and signature in a class file's constant pool.
fn has_main(class: &[u8]) -> bool {
    let holds = |constant: &[u8]| class.windows(constant.len()).any(|window| window == constant);
    holds(b"\x01\x00\x04main") && holds(b"\x01\x00\x16([Ljava/lang/String;)V")
}
