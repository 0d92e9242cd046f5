//! Compiles C, C++ and Rust, as online judges do.

use std::env::consts::EXE_SUFFIX;

use super::build::{Launch, Source, Unready, missing};

pub(super) struct Recipe {
    /// The name of the source's copy.
    pub copy: &'static str,
    /// The first that works is used.
    compilers: &'static [&'static str],
    flags: &'static str,
    /// The flag before a folder of the learner's own headers.
    headers: Option<&'static str>,
    /// Each is tried if the source does not compile without it.
    fallbacks: &'static [&'static str],
    trivial_program: &'static str,
}

pub(super) const CPP: Recipe = Recipe {
    copy: "solution.cpp",
    compilers: &["g++", "clang++"],
    flags: "-O2 -std=gnu++17 -w -DONLINE_JUDGE -o solution",
    headers: Some("-iquote"),
    // Judges offer these too. A global called `size` or `visit` compiles only before C++17.
    fallbacks: &["-std=gnu++14", "-std=gnu++20"],
    trivial_program: "#include <vector>\nint main() { return std::vector<int>().size(); }\n",
};

pub(super) const C: Recipe = Recipe {
    copy: "solution.c",
    compilers: &["gcc", "clang"],
    // GCC 14 and Clang 16 refuse old-style C that the judges' compilers take.
    flags: "-O2 -std=gnu11 -w -DONLINE_JUDGE -o solution -lm -fpermissive -Wno-implicit-int \
            -Wno-implicit-function-declaration -Wno-int-conversion",
    headers: Some("-iquote"),
    fallbacks: &[],
    trivial_program: "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n",
};

pub(super) const RUST: Recipe = Recipe {
    copy: "solution.rs",
    compilers: &["rustc"],
    flags: "-O --edition=2021 -Awarnings --cfg=ONLINE_JUDGE",
    headers: None,
    fallbacks: &[],
    trivial_program: "fn main() {}\n",
};

pub(super) fn build(source: &Source, recipe: &Recipe) -> Result<Launch, Unready> {
    let mut broken = None;
    for &compiler in recipe.compilers {
        let compile = |text: &str, fallback: Option<&str>| {
            source.write(recipe.copy, text)?;
            let mut command = source.tool(compiler);
            command.arg(recipe.copy).args(recipe.flags.split(' ')).args(fallback);
            if let Some(flag) = recipe.headers {
                command.arg(flag).arg(source.home());
            }
            command.env("ONLINE_JUDGE", "true");
            source.run(command)
        };
        let Some(first) = compile(source.text, None)? else { continue };
        let mut succeeded = first.succeeded;
        for fallback in recipe.fallbacks {
            succeeded =
                succeeded || compile(source.text, Some(fallback))?.is_some_and(|it| it.succeeded);
        }
        if succeeded {
            let program = source.workshop.join(format!("solution{EXE_SUFFIX}"));
            return Ok(Launch { words: vec![program.into()], env: Vec::new() });
        }
        match compile(recipe.trivial_program, None)? {
            Some(trivial) if !trivial.succeeded => {
                broken = broken.or(Some(trivial.into_broken(compiler)));
            }
            _ => return Err(first.into_compile_error()),
        }
    }
    Err(broken.unwrap_or_else(|| missing(recipe.compilers)))
}
