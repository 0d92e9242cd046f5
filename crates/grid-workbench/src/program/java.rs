//! Compiles and starts a Java source, whatever its classes and package are called.

mod main_class;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use grid_core::message;
use regex_lite::Regex;

use super::build::{Launch, Output, Source, Unready, missing};

pub(super) const COPY: &str = "Main.java";
const TRIVIAL_CLASS: &str = "JudgeProbe";
const TRIVIAL_PROGRAM: &str =
    r#"class JudgeProbe { public static void main(String[] args) { System.out.print("ready"); } }"#;

const JVM_FLAGS: [&str; 10] = [
    // JDK 8 lacks some of these.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xss256m",
    // With reserved pages, reporting an overflow of so deep a stack takes a gigabyte.
    "-XX:StackReservedPages=0",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // The JVM's own warnings would go to standard output, and count as the program's.
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=true",
];

pub(super) fn build(source: &Source, memory: u64) -> Result<Launch, Unready> {
    // Without `public` on its types, a source may have any file name.
    let public = Regex::new(
        r"\bpublic(\s+(?:(?:final|abstract|sealed)\s+)*(?:class|enum|interface|record)\s)",
    )?;
    source.write(COPY, &public.replace_all(source.text, "$1"))?;
    let trivial = format!("{TRIVIAL_CLASS}.java");
    source.write(&trivial, TRIVIAL_PROGRAM)?;
    let classes = source.workshop.join("classes");
    fs::create_dir(&classes)?;

    let alone = javac(source, &[COPY, &trivial], None)?;
    // The learner's folder is the last resort, since a `Queue.java` in it would hide the library's.
    if !alone.succeeded && !javac(source, &[COPY, &trivial], Some(source_root(source)?))?.succeeded
    {
        let output = javac(source, &[&trivial], None)?;
        return Err(if output.succeeded {
            alone.into_compile_error()
        } else {
            output.into_broken("javac")
        });
    }

    let launch = |class: &str| {
        // The heap gets half of the limit; the rest is for the stack and the virtual machine.
        let heap = format!("-Xmx{}m", (memory >> 21).max(8));
        let mut words = vec![java_beside_javac(), heap.into()];
        words.extend(JVM_FLAGS.map(OsString::from));
        words.extend(["-cp".into(), classes.clone().into(), class.into()]);
        // It cannot open a path with Korean in it under the C locale.
        Launch { words, env: vec![("LC_ALL", "C.UTF-8".into())], recompile: None }
    };
    let output = source.run(launch(TRIVIAL_CLASS).command())?.ok_or_else(|| missing(&["java"]))?;
    if !output.succeeded || output.stdout != "ready" {
        return Err(output.into_broken("java"));
    }
    fs::remove_file(classes.join(format!("{TRIVIAL_CLASS}.class")))?;
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let class = main_class::find(&classes, source.text, &stem)?;
    Ok(launch(&class.ok_or_else(|| Unready::CompileError(message!("no-main")))?))
}

fn javac(source: &Source, files: &[&str], source_root: Option<&Path>) -> Result<Output, Unready> {
    let mut command = source.tool("javac");
    command.args("-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d classes".split(' '));
    if let Some(root) = source_root {
        command.arg("-sourcepath").arg(root);
    }
    command.args(files);
    source.run(command)?.ok_or_else(|| missing(&["javac"]))
}

/// The folder that the source's package starts from.
fn source_root<'a>(source: &'a Source) -> anyhow::Result<&'a Path> {
    let package = Regex::new(r"\bpackage\s+([^\s;]+)\s*;")?.captures(source.text);
    let depth = package.map_or(0, |package| package[1].split('.').count());
    Ok(source.home().ancestors().nth(depth).unwrap_or(source.home()))
}

/// The first `java` on the PATH may be too old for what `javac` writes.
fn java_beside_javac() -> OsString {
    let javac = which::which("javac").ok().and_then(|javac| fs::canonicalize(javac).ok());
    let java = javac.and_then(|javac| which::which(javac.with_file_name("java")).ok());
    java.map_or("java".into(), Into::into)
}
