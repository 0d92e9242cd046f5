//! A crate's wording, as the text of a Fluent file for each language.

use std::fmt;

use super::Language;

/// The messages of one crate.
pub struct Catalogue {
    english: &'static str,
    korean: &'static str,
    is_overriding: bool,
}

impl Catalogue {
    /// The catalogue whose Fluent source is `english`.
    pub const fn new(english: &'static str) -> Self {
        Self { english, korean: "", is_overriding: false }
    }

    /// The same catalogue with its Korean source.
    #[must_use]
    pub const fn with_korean(self, korean: &'static str) -> Self {
        Self { korean, ..self }
    }

    /// The same catalogue, whose entries replace any others with their ids while it is among the
    /// catalogues of a [`Locale`](super::Locale).
    #[doc(hidden)]
    #[must_use]
    pub const fn overriding(self) -> Self {
        Self { is_overriding: true, ..self }
    }

    pub(super) fn overrides(&self, id: &str) -> bool {
        let defines = |line: &str| line.strip_prefix(id).is_some_and(|rest| rest.starts_with(" ="));
        self.is_overriding && self.english.lines().any(defines)
    }

    /// The English text of entry `id`. This is `const`, so a wrong id in a table does not compile.
    ///
    /// # Panics
    ///
    /// If the entry is missing, is not a single line `id = text`, or has a placeholder.
    pub const fn phrase(&self, id: &str) -> &'static str {
        let mut rest = self.english.as_bytes();
        let value = loop {
            assert!(!rest.is_empty(), "the catalogue has no such entry");
            if let Some([b' ', b'=', b' ', value @ ..]) = after(rest, id.as_bytes()) {
                break value;
            }
            rest = next_line(rest);
        };
        let below = next_line(value);
        assert!(!matches!(below, [b' ', ..]), "a phrase takes one line");
        let text = value.split_at(value.len() - below.len()).0.trim_ascii_end();
        let mut unchecked = text;
        while let [byte, tail @ ..] = unchecked {
            assert!(*byte != b'{', "a phrase has no placeholder");
            unchecked = tail;
        }
        match str::from_utf8(text) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    pub(super) fn source(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Korean => self.korean,
        }
    }

    /// The translation of the phrase `english`. Phrases are single lines, so this needs no parser.
    pub(super) fn translate(&self, english: &str, language: Language) -> Option<&'static str> {
        let entries = |language| {
            let lines = self.source(language).lines().filter(|line| !line.starts_with(['#', ' ']));
            lines.filter_map(|line| line.trim_ascii_end().split_once(" = "))
        };
        let (id, _) = entries(Language::English).find(|&(_, text)| text == english)?;
        entries(language).find_map(|(other_id, text)| (other_id == id).then_some(text))
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

/// A `const` version of `strip_prefix`.
const fn after<'a>(mut bytes: &'a [u8], mut prefix: &[u8]) -> Option<&'a [u8]> {
    loop {
        (bytes, prefix) = match (bytes, prefix) {
            (_, []) => return Some(bytes),
            ([a, bytes @ ..], [b, prefix @ ..]) if *a == *b => (bytes, prefix),
            _ => return None,
        };
    }
}

const fn next_line(mut bytes: &[u8]) -> &[u8] {
    while let [byte, rest @ ..] = bytes {
        bytes = rest;
        if *byte == b'\n' {
            break;
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: Catalogue =
        Catalogue::new("rule-10 = ten\r\n# rule-1 = no\nrule-1 = 하나\nlong = a\n  b\nof = { $x }");

    #[test]
    fn a_phrase_is_found_by_its_whole_id() {
        assert_eq!([SAMPLE.phrase("rule-1"), SAMPLE.phrase("rule-10")], ["하나", "ten"]);
    }

    #[test]
    fn other_entries_are_no_phrases() {
        for id in ["rule", "long", "of"] {
            assert!(std::panic::catch_unwind(|| SAMPLE.phrase(id)).is_err(), "{id}");
        }
    }
}
