//! Chooses the class to start, among those that a Java source compiled to.

use std::fs;
use std::path::Path;

use anyhow::Result;
use cafebabe::{ClassFile, MethodAccessFlags, ParseOptions};
use itertools::Itertools;

/// The class file version of JDK 25. From then on, `main` need not be public or static, or take
/// arguments.
const SHORT_MAIN_VERSION: u16 = 69;

/// The name of the likeliest class with a `main`, for a `source` whose file is called `stem`.
pub(super) fn find(classes: &Path, source: &str, stem: &str) -> Result<Option<String>> {
    let words = source.split(|ch: char| !ch.is_alphanumeric() && ch != '_');
    let words = words.filter(|word| !word.is_empty()).collect_vec();
    let unlikeliness = |name: &String| {
        let short = name.rsplit(['.', '$']).next().unwrap_or(name);
        let place = words.windows(2).position(|pair| pair == ["class", short]);
        let is_public = words.windows(3).any(|words| words == ["public", "class", short]);
        let rank = [stem, "Main", "Solution"].iter().position(|&usual| usual == short);
        (name.contains('$'), !is_public, rank.is_none(), rank, place.is_none(), place, name.clone())
    };
    Ok(with_main(classes)?.into_iter().min_by_key(unlikeliness))
}

fn with_main(path: &Path) -> Result<Vec<String>> {
    if path.is_dir() {
        return fs::read_dir(path)?.map(|entry| with_main(&entry?.path())).flatten_ok().collect();
    }
    let (bytes, mut options) = (fs::read(path)?, ParseOptions::default());
    let class = cafebabe::parse_class_with_options(&bytes, options.parse_bytecode(false))?;
    Ok(has_main(&class).then(|| class.this_class.replace('/', ".")).into_iter().collect())
}

fn has_main(class: &ClassFile) -> bool {
    let allows_short = class.major_version >= SHORT_MAIN_VERSION;
    class.methods.iter().filter(|method| method.name == "main").any(|method| {
        let is_public_static =
            method.access_flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC);
        match method.descriptor.to_string().as_str() {
            _ if method.access_flags.contains(MethodAccessFlags::PRIVATE) => false,
            "([Ljava/lang/String;)V" => is_public_static || allows_short,
            "()V" => allows_short,
            _ => false,
        }
    })
}
