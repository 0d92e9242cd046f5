//! Finds the places where a program names a file.

use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use grid_core::text::decode_lossy;
use itertools::Itertools;

use super::openings::computed_paths;
use crate::answer::BOM;
use crate::source::{Draft, Language, Lexed, edited, lex, line_of, pattern};

const DATA_EXTENSIONS: [&str; 7] = ["txt", "in", "out", "inp", "dat", "ans", "csv"];
/// The code that comes just before the name of a file that is being opened, such as `open("`.
const OPENING: &str =
    r"(?i)(open|file\w*|fstream(\s+\w+)?|path|paths\.get|path\.of|read_to_string)\s*\(\s*\w?.$";
const MOST_MENTIONS: usize = 12;

/// The files that a program may use, and how to make it take them from the judge.
pub struct NamedFiles {
    pub(super) mentions: Vec<Mention>,
    /// The source that the line numbers of `mentions` refer to.
    pub(super) source: String,
    /// The source with its file names replaced by ours, if the program has a source.
    pub(super) renamed: Option<Draft>,
}

/// A place where the program names a file.
pub(super) struct Mention {
    /// The name as the learner wrote it.
    pub name: String,
    /// The file that replaces it, relative to a run's working folder.
    pub path: PathBuf,
    pub line: Option<usize>,
}

impl NamedFiles {
    /// The files that `draft` names. Each mention is renamed to a file of its own in the working folder.
    pub fn in_source(draft: &Draft) -> Self {
        let (text, lexed) = (&draft.text, lex(&draft.text, draft.language));
        let (mut edits, mut mentions) = (Vec::new(), Vec::new());
        let computed = computed_paths(&lexed.code, draft.language);
        let is_free = |place: &Range<usize>| computed.iter().all(|it| !it.0.contains(&place.start));
        let literal = file_names(text, &lexed).into_iter().filter(is_free).map(|place| {
            let follows_a_folder = text[place.clone()].starts_with(['/', '\\'])
                && lexed.code[..place.start - 1].trim_end().ends_with('+');
            (place, if follows_a_folder { "/FILE" } else { "FILE" })
        });
        let places = literal.chain(computed.iter().cloned()).sorted_by_key(|it| it.0.start);
        for (number, (place, replacement)) in places.take(MOST_MENTIONS).enumerate() {
            let (name, path) = (&text[place.clone()], format!("judge-file-{number}.txt"));
            // Every line keeps its number.
            let line_ends = "\n".repeat(name.matches('\n').count());
            edits.push((place.clone(), replacement.replace("FILE", &path) + &line_ends));
            let line = Some(line_of(text, place.start));
            mentions.push(Mention { name: name.into(), path: path.into(), line });
        }
        if draft.language == Language::Python {
            // Rewrite `__file__`, so that paths built from it point into the working folder too.
            let uses = lexed.code.match_indices("__file__");
            let uses = uses.map(|(at, word)| at..at + word.len()).filter(is_free);
            edits.extend(uses.map(|place| (place, "'./solution.py'".into())));
        }
        let renamed = Some(draft.with_text(edited(text, edits)));
        Self { mentions, source: draft.original.clone(), renamed }
    }

    /// The files that are named in `command`, or in the `programs` that it runs.
    pub fn in_command(command: &str, programs: impl Iterator<Item = (PathBuf, Vec<u8>)>) -> Self {
        let (mut names, mut source) = (Vec::new(), String::new());
        let loose_name = pattern(&format!(r"[\w./-]+{}\b", data_extension()));
        let loose_names = |text: &str| {
            let names = likely_names(text).flat_map(|word| loose_name.find_iter(word));
            names.map(|name| (name.as_str().to_owned(), None)).collect_vec()
        };
        for (file, bytes) in programs {
            match Language::of(&file) {
                Ok(language) if source.is_empty() => {
                    let text = decode_lossy(&bytes);
                    let places = file_names(&text, &lex(&text, language)).into_iter();
                    names.extend(
                        places.map(|it| (text[it.clone()].into(), Some(line_of(&text, it.start)))),
                    );
                    source = text.trim_start_matches(BOM).into();
                }
                // This may be a compiled program, of which only the ASCII matters.
                _ => names.extend(loose_names(&String::from_utf8_lossy(&bytes))),
            }
        }
        // In a command, `a.out` is the program and not an output file.
        let is_program = |name: &str| Path::new(name).extension().is_some_and(|it| it == "out");
        names.extend(loose_names(command).into_iter().filter(|(name, _)| !is_program(name)));
        let mentions = names.into_iter().filter_map(|(name, line)| {
            let parts = Path::new(&name).components().filter(|part| *part != Component::CurDir);
            let path: PathBuf = parts.collect();
            let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
            (stays_inside && path.file_name().is_some()).then_some(Mention { name, path, line })
        });
        Self { mentions: mentions.take(MOST_MENTIONS).collect(), source, renamed: None }
    }
}

/// The words of `text` that contain a data file's extension. This is a quick filter, since a
/// regular expression would take seconds on the megabytes of a compiled program.
fn likely_names(text: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |ch: char| ch.is_ascii_alphanumeric() || "_./-".contains(ch);
    let has_extension = |&dot: &usize| {
        let after = |length| text.as_bytes()[dot + 1..].get(..length).unwrap_or_default();
        DATA_EXTENSIONS.iter().any(|it| after(it.len()).eq_ignore_ascii_case(it.as_bytes()))
    };
    let word = move |dot: usize| {
        let start = text[..dot].trim_end_matches(is_in_name).len();
        start..text.len() - text[dot..].trim_start_matches(is_in_name).len()
    };
    let dots = text.match_indices('.').map(|(dot, _)| dot);
    dots.filter(has_extension).map(word).dedup().map(|word| &text[word])
}

/// The pattern of a data file's extension, with its dot.
fn data_extension() -> String {
    format!(r"(?i:\.(?:{}))", DATA_EXTENSIONS.join("|"))
}

/// The strings of a source that look like the name of a file.
fn file_names(text: &str, lexed: &Lexed) -> Vec<Range<usize>> {
    let (data_file, opening) = (pattern(&format!(".{}$", data_extension())), pattern(OPENING));
    let names = lexed.strings.iter().filter(|&string| {
        let (name, before) = (&text[string.clone()], &lexed.code[..string.start]);
        let before = before.rsplit('\n').next().unwrap_or(before);
        let is_special = name.starts_with("/dev/") || before.trim_start().starts_with('#');
        !is_special && (data_file.is_match(name) || opening.is_match(before))
    });
    names.take(MOST_MENTIONS).cloned().collect()
}
