//! Compiles and starts a Java source, whatever its classes and package are called.

mod main_class;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use grid_core::message;
use grid_judge::source::{Language, edited, lex};
use itertools::{Itertools, chain};
use regex_lite::Regex;

use super::build::{BuildError, Launch, Output, Source, missing};
use super::other_files;
use crate::files::retry_while_held;
use crate::platform::TOOLS;

pub(super) const COPY: &str = "Main.java";
/// The harness's sources. They double as the trivial program that checks whether the JDK works.
const HARNESS: [(&str, &str); 4] = [
    ("JudgeHarness.java", include_str!("../../support/JudgeHarness.java")),
    ("JudgeJson.java", include_str!("../../support/JudgeJson.java")),
    ("JudgeProbe.java", include_str!("../../support/JudgeProbe.java")),
    ("JudgeVariables.java", include_str!("../../support/JudgeVariables.java")),
];
const HARNESS_PACKAGE: &str = "judgeharness";
const HARNESS_CLASS: &str = "judgeharness.JudgeHarness";

/// The `stringConcat` flag spares each warm run the linking of every `+` on strings.
const JAVAC_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -proc:none -encoding UTF-8 \
                           -nowarn -Xmaxerrs 1000 -d classes";
/// Flags that make a JVM print UTF-8, not the system's code page. The last two are for JDK 19 on.
const UTF_8_FLAGS: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const JVM_FLAGS: [&str; 9] = [
    // JDK 8 lacks some of the flags below.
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
    "-DONLINE_JUDGE=true",
];
/// A program with probes is loaded afresh for each of many short runs, so loading is what counts.
const QUICK_FLAGS: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];

pub(super) fn build(source: &Source, memory: u64) -> Result<Launch, BuildError> {
    // Without `public` on its types, a source may have any file name.
    let public = Regex::new(
        r"\bpublic(\s+(?:(?:final|abstract|sealed)\s+)*(?:class|enum|interface|record)\s)",
    )?;
    let code = &lex(source.text, Language::Java).code;
    let keywords =
        public.find_iter(code).map(|it| (it.start()..it.start() + "public".len(), String::new()));
    let exit = Regex::new(r"\bSystem\.exit\b")?;
    let exits = exit.find_iter(code).filter(|_| source.options.has_probes);
    let exits = exits.map(|it| (it.range(), "judgeharness.JudgeProbe.exit".into()));
    source.write(COPY, &edited(source.text, keywords.chain(exits)))?;
    let classes = source.build_folder.join("classes");
    fs::create_dir_all(classes.join(HARNESS_PACKAGE))?;
    if let Some(earlier) = &source.options.earlier_build {
        for class in fs::read_dir(earlier.join(HARNESS_PACKAGE))? {
            let class = class?;
            fs::copy(class.path(), classes.join(HARNESS_PACKAGE).join(class.file_name()))?;
        }
    }

    let alone = javac(source, &[COPY], None)?;
    if !alone.succeeded && source.options.has_probes {
        return Err(alone.into_compile_error());
    }
    // Search the learner's folder only if the source does not compile alone, since a `Queue.java`
    // there would hide the standard library's class.
    if !alone.succeeded && !javac(source, &[COPY], Some(source_root(source, code)?))?.succeeded {
        let output = javac(source, &[], None)?;
        return Err(if output.succeeded {
            alone.into_compile_error()
        } else {
            output.into_broken("javac", TOOLS.install.java)
        });
    }

    // The heap gets half of the limit; the rest is for the stack and the virtual machine.
    let (java, heap) = (java_beside_javac(), format!("-Xmx{}m", (memory >> 21).max(8)));
    let start = |class_path: &Path, class: &str| {
        let quick = QUICK_FLAGS.into_iter().filter(|_| source.options.has_probes);
        let flags = chain!([heap.as_str()], JVM_FLAGS, quick, UTF_8_FLAGS, ["-cp"]);
        [java.clone()]
            .into_iter()
            .chain(flags.map(OsString::from))
            .chain([class_path.into(), class.into()])
            .collect_vec()
    };
    // The JVM cannot open a path with Korean in it under the C locale.
    let launch = Launch { env: vec![("LC_ALL".into(), "C.UTF-8".into())], ..Launch::default() };

    let [compiled, apart] = [&classes, source.build_folder].map(|it| it.join(HARNESS_PACKAGE));
    retry_while_held(|| fs::rename(&compiled, &apart))?;
    let mut harness = start(source.build_folder, HARNESS_CLASS);
    let output =
        source.run(launch.command(&harness))?.ok_or_else(|| missing("java", TOOLS.install.java))?;
    if !output.succeeded || output.stdout.trim() != "ready" {
        return Err(output.into_broken("java", TOOLS.install.java));
    }
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let class = main_class::find(&classes, code, &stem)?;
    let class = class.ok_or_else(|| BuildError::Compile(message!("no-main")))?;
    harness.extend([classes.clone().into(), class.clone().into()]);
    let lines_using_other_files = other_files::unresolved(&alone);
    Ok(Launch {
        words: start(&classes, &class),
        harness: Some(harness),
        lines_using_other_files,
        ..launch
    })
}

/// Compiles `files`, and the harness unless it is ready-made.
fn javac(
    source: &Source,
    files: &[&str],
    source_root: Option<&Path>,
) -> Result<Output, BuildError> {
    let mut command = source.tool(find_javac().unwrap_or("javac".into()));
    command.args(UTF_8_FLAGS.map(|flag| format!("-J{flag}")));
    command.args(JAVAC_FLAGS.split(' '));
    if let Some(root) = source_root {
        command.arg("-sourcepath").arg(root);
    }
    command.args(files);
    if source.options.earlier_build.is_some() && !files.is_empty() {
        command.args(["-cp", "classes"]);
    } else {
        for (name, text) in HARNESS {
            source.write(name, text)?;
            command.arg(name);
        }
    }
    source.run(command)?.ok_or_else(|| missing("javac", TOOLS.install.java))
}

/// The folder that the source's package starts from.
fn source_root<'a>(source: &'a Source, code: &str) -> anyhow::Result<&'a Path> {
    let package = Regex::new(r"\bpackage\s+([^\s;]+)\s*;")?.captures(code);
    let depth = package.map_or(0, |package| package[1].split('.').count());
    Ok(source.home().ancestors().nth(depth).unwrap_or(source.home()))
}

/// Finds `javac` on the PATH or in `JAVA_HOME`. A JDK set up for an IDE is often not on the PATH.
fn find_javac() -> Option<PathBuf> {
    let at_home = || which::which(Path::new(&env::var_os("JAVA_HOME")?).join("bin/javac")).ok();
    which::which("javac").ok().or_else(at_home)
}

/// The `java` from the same JDK as `javac`. The first on the PATH may be too old for its classes.
fn java_beside_javac() -> OsString {
    let javac = find_javac().and_then(|javac| dunce::canonicalize(javac).ok());
    let java = javac.and_then(|javac| which::which(javac.with_file_name("java")).ok());
    java.map_or("java".into(), Into::into)
}
