//! Finds the places where a program names a file.

use std::fs;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use grid_core::text::decode;
use itertools::Itertools;

use crate::program::lexer::{Lexed, edited, lex, line_of, pattern};
use crate::program::{Draft, Language, files_named_in};

const DATA_FILE: &str = r"(?i:\.(?:txt|in|out|inp|dat|ans|csv))";
/// What stands before the name of a file that is being opened.
const OPENING: &str =
    r"(?i)(open|file\w*|fstream(\s+\w+)?|path|paths\.get|path\.of|read_to_string)\s*\(\s*\w?.$";
const MOST_MENTIONS: usize = 12;
/// A larger file that a command names is no learner's program.
const LARGEST_PROGRAM: u64 = 16 << 20;

/// A place where the program names a file.
pub(super) struct Mention {
    /// The name as the learner wrote it.
    pub name: String,
    /// What stands in for it, in a job's folder.
    pub path: PathBuf,
    pub line: Option<usize>,
}

/// The strings of a source that look like the name of a file.
fn file_names(text: &str, lexed: &Lexed) -> Vec<Range<usize>> {
    let (data_file, opening) = (pattern(&format!(".{DATA_FILE}$")), pattern(OPENING));
    let names = lexed.strings.iter().filter(|&string| {
        let (name, before) = (&text[string.clone()], &lexed.code[..string.start]);
        let before = before.rsplit('\n').next().unwrap_or(before);
        let is_special = name.starts_with("/dev/") || before.trim_start().starts_with('#');
        !is_special && (data_file.is_match(name) || opening.is_match(before))
    });
    names.take(MOST_MENTIONS).cloned().collect()
}

/// `draft` with a file of its own, in the working folder, for each place that names one.
pub(super) fn rename_files(draft: &Draft) -> (Draft, Vec<Mention>) {
    let (text, lexed) = (&draft.text, lex(&draft.text, draft.language));
    let (mut edits, mut mentions) = (Vec::new(), Vec::new());
    for (number, place) in file_names(text, &lexed).into_iter().enumerate() {
        let (name, path) = (&text[place.clone()], format!("judge-file-{number}.txt"));
        let follows_a_folder = name.starts_with(['/', '\\'])
            && lexed.code[..place.start - 1].trim_end().ends_with('+');
        edits.push((
            place.clone(),
            if follows_a_folder { format!("/{path}") } else { path.clone() },
        ));
        let line = Some(line_of(text, place.start));
        mentions.push(Mention { name: name.into(), path: path.into(), line });
    }
    if draft.language == Language::Python {
        // A file beside the script is then looked for in the working folder too.
        let uses = lexed.code.match_indices("__file__");
        edits.extend(uses.map(|(at, word)| (at..at + word.len(), "'./solution.py'".into())));
    }
    (draft.with_text(edited(text, edits)), mentions)
}

/// The files that `command` or its program may name, and that program's source if it has one.
pub(super) fn mentions_in_command(command: &str) -> (Vec<Mention>, String) {
    let (mut names, mut source) = (Vec::new(), String::new());
    let loose_name = pattern(&format!(r"[\w./-]+{DATA_FILE}\b"));
    let loose_names = |text: &str| {
        loose_name.find_iter(text).map(|name| (name.as_str().to_owned(), None)).collect_vec()
    };
    let is_small = |file: &PathBuf| file.metadata().is_ok_and(|it| it.len() <= LARGEST_PROGRAM);
    for file in files_named_in(command).into_iter().filter(is_small) {
        let bytes = fs::read(&file).unwrap_or_default();
        match (Language::of(&file), decode(&bytes)) {
            (Ok(language), Ok(text)) if source.is_empty() => {
                let places = file_names(&text, &lex(&text, language)).into_iter();
                names.extend(
                    places.map(|it| (text[it.clone()].into(), Some(line_of(&text, it.start)))),
                );
                source = text.into();
            }
            _ => names.extend(loose_names(&String::from_utf8_lossy(&bytes))),
        }
    }
    // `a.out` is a program, and no output.
    let is_program = |name: &str| Path::new(name).extension().is_some_and(|it| it == "out");
    names.extend(loose_names(command).into_iter().filter(|(name, _)| !is_program(name)));
    let mentions = names.into_iter().filter_map(|(name, line)| {
        let parts = Path::new(&name).components().filter(|part| *part != Component::CurDir);
        let path: PathBuf = parts.collect();
        let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        (stays_inside && path.file_name().is_some()).then_some(Mention { name, path, line })
    });
    (mentions.take(MOST_MENTIONS).collect(), source)
}
