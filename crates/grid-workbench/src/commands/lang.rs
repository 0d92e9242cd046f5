//! `--lang`. It is read before the other arguments, since it also applies to help and usage errors.

use std::ffi::OsString;

use grid_core::Language;
use itertools::Itertools;

/// The option is given to the parser too, so that help lists it and a bad value is refused.
pub fn option() -> clap::Arg {
    let codes = Language::ALL.iter().map(|it| it.code()).collect_vec();
    let option = clap::Arg::new("lang").long("lang").value_name("LANG").value_parser(codes);
    option.global(true).overrides_with("lang")
}

/// The language that the last `--lang` in the command line `words` names.
///
/// A leading `--lang` is removed, because after any option the parser would take a subcommand for a
/// file name.
pub(super) fn take(words: &mut Vec<OsString>) -> Option<Language> {
    let options = words.iter().take_while(|&word| word != "--").count();
    let (language, _) = (1..options).rev().find_map(|at| read(&words[at..]))?;
    while let Some((_, length)) = read(&words[1..]) {
        words.drain(1..=length);
    }
    Some(language)
}

/// If `words` starts with a valid `--lang`, returns its language and how many words it takes up.
fn read(words: &[OsString]) -> Option<(Language, usize)> {
    let (code, length) = match words {
        [flag, code, ..] if flag == "--lang" => (code.to_str()?, 2),
        _ => (words.first()?.to_str()?.strip_prefix("--lang=")?, 1),
    };
    Language::ALL.iter().find(|it| it.code() == code).map(|&language| (language, length))
}
