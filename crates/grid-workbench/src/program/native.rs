//! Compiles C, C++ and Rust, as online judges do.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use grid_judge::source::{Draft, Language};
use itertools::{Itertools, chain};

use super::build::{BuildError, Launch, Source, missing, new_build_folder};
use super::{other_files, visual_studio};
use crate::files::{create_folder, retry_while_held};
use crate::platform::{self, TOOLS};

const ALL_HEADERS: &str = include_str!("../../support/stdcpp.hpp");

pub(super) struct Recipe {
    /// The name of the source's copy.
    pub copy: &'static str,
    /// The compilers to try, in order. The first that works is used.
    compilers: &'static [&'static str],
    /// The command that installs the first of `compilers`.
    install: &'static str,
    flags: &'static str,
    link_flags: &'static [&'static str],
    /// Whether the compilers take GCC's flags, for headers and sanitizers.
    is_gnu: bool,
    /// Extra flags to try, one at a time, if the source does not compile without them.
    fallbacks: &'static [&'static str],
    trivial_program: &'static str,
}

pub(super) const CPP: Recipe = Recipe {
    copy: "solution.cpp",
    compilers: &["g++", "clang++"],
    install: TOOLS.install.cpp,
    flags: "-O2 -std=gnu++17 -w -DONLINE_JUDGE",
    link_flags: TOOLS.c_flags,
    is_gnu: true,
    // Online judges offer these standards too. With `using namespace std`, a global called `size`
    // or `visit` compiles only before C++17.
    fallbacks: &["-std=gnu++14", "-std=gnu++20", "-std=gnu++2b"],
    trivial_program: "#include <vector>\nint main() { return std::vector<int>().size(); }\n",
};

pub(super) const C: Recipe = Recipe {
    copy: "solution.c",
    compilers: &["gcc", "clang"],
    install: TOOLS.install.cpp,
    // GCC 14 and Clang 16 refuse old-style C that the judges' compilers take.
    flags: "-O2 -std=gnu11 -w -DONLINE_JUDGE -fpermissive -Wno-implicit-int \
            -Wno-implicit-function-declaration -Wno-int-conversion",
    link_flags: TOOLS.c_flags,
    is_gnu: true,
    fallbacks: &[],
    trivial_program: "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n",
};

pub(super) const RUST: Recipe = Recipe {
    copy: "solution.rs",
    compilers: &["rustc"],
    install: TOOLS.install.rust,
    flags: "-O --edition=2021 -Awarnings --cfg=ONLINE_JUDGE",
    link_flags: TOOLS.rust_flags,
    is_gnu: false,
    fallbacks: &[],
    trivial_program: "fn main() {}\n",
};

pub(super) fn build(source: &Source, recipe: &Recipe) -> Result<Launch, BuildError> {
    let program = format!("solution{EXE_SUFFIX}");
    let compile = |text: &str, words: &[OsString]| {
        source.write(recipe.copy, text)?;
        let mut command = source.tool(&words[0]);
        command.args(&words[1..]).args(["-o", &program]).env("ONLINE_JUDGE", "true");
        source.run(command)
    };
    let headers = if recipe.is_gnu { header_flags(source)? } else { Vec::new() };
    let mut broken = None;
    for &compiler in recipe.compilers {
        let words = |fallback: Option<&str>| {
            let flags = [compiler, recipe.copy].into_iter().chain(recipe.flags.split(' '));
            let flags = flags.chain(recipe.link_flags.iter().chain(source.options.flags).copied());
            flags.chain(fallback).map(OsString::from).chain(headers.clone()).collect::<Vec<_>>()
        };
        let mut complaint = None;
        let fallbacks = recipe.fallbacks.iter().copied().map(Some);
        for standard in chain!([source.options.standard, None], fallbacks).unique() {
            let words = words(standard);
            let Some(output) = compile(source.text, &words)? else { break };
            if output.succeeded {
                let program = source.build_folder.join(&program);
                retry_while_held(|| platform::deepen_stack(&program))?;
                return Ok(Launch {
                    lines_using_other_files: other_files::included(source, &words)?,
                    words: vec![program.into()],
                    recompile: recipe.is_gnu.then_some(words),
                    ..Launch::default()
                });
            }
            if source.options.has_probes {
                return Err(output.into_compile_error());
            }
            // An old compiler may only have complained of the flag for another standard.
            complaint = complaint.or(standard.is_none().then_some(output));
        }
        let Some(complaint) = complaint else { continue };
        match compile(recipe.trivial_program, &words(None))?.filter(|it| !it.succeeded) {
            Some(output) => broken = broken.or(Some(output.into_broken(compiler, recipe.install))),
            None => return Err(complaint.into_compile_error()),
        }
    }
    Err(broken.unwrap_or_else(|| missing(recipe.compilers[0], recipe.install)))
}

/// The flag for another standard than the usual one, if a program was built with one.
pub(super) fn standard_of(launch: &Launch) -> Option<&'static str> {
    let words = launch.recompile.as_ref()?;
    CPP.fallbacks.iter().copied().find(|flag| words.iter().any(|word| word == flag))
}

/// A C or C++ `draft` after preprocessing, if that succeeds.
pub(crate) fn preprocess(draft: &Draft) -> Result<Option<String>, BuildError> {
    let (recipe, build_folder) =
        (if draft.language == Language::C { &C } else { &CPP }, new_build_folder()?);
    let source = &Source::new(draft, build_folder.path());
    source.write(recipe.copy, source.text)?;
    for &compiler in recipe.compilers {
        let mut command = source.tool(compiler);
        command.args([recipe.copy, "-E", "-P"]).args(recipe.flags.split(' '));
        command.args(header_flags(source)?);
        if let Some(output) = source.run(command)?.filter(|output| output.succeeded) {
            return Ok(Some(output.stdout));
        }
    }
    Ok(None)
}

fn header_flags(source: &Source) -> anyhow::Result<Vec<OsString>> {
    // This folder is searched last, so a compiler's own header wins.
    create_folder(&source.build_folder.join("spare/bits"))?;
    source.write("spare/bits/stdc++.h", ALL_HEADERS)?;
    for (name, text) in &source.options.headers {
        source.write(&format!("spare/{name}"), text)?;
    }
    let mut flags =
        vec!["-idirafter".into(), "spare".into(), "-iquote".into(), source.home().into()];
    if source.is_for_visual_studio {
        flags.extend(visual_studio::write_stand_ins(source)?);
    }
    Ok(flags)
}
