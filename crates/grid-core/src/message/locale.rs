//! The supported languages, and the settings for rendering a message.

use super::Catalogue;

/// A language that catalogues are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Language {
    /// The language of `Display`, and of any entry that has no translation.
    #[default]
    English,
    /// 한국어
    Korean,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Korean];

    /// Its ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|it| it.code().eq_ignore_ascii_case(code))
    }
}

/// The settings for rendering messages. The default is English.
#[derive(Clone, Copy, Debug, Default)]
pub struct Locale<'a> {
    /// The reader's language.
    pub language: Language,
    /// The catalogues to search for a [`phrase!`](crate::phrase!), which is a plain string and does
    /// not record its own. The catalogue of the message that contains the phrase is searched too.
    pub catalogues: &'a [&'a Catalogue],
}

impl Locale<'_> {
    /// The translation of a [`phrase!`](crate::phrase!), or `english` itself if there is none.
    pub fn phrase(self, english: &'static str) -> &'static str {
        self.phrase_within(None, english)
    }

    pub(super) fn phrase_within(
        self,
        home: Option<&Catalogue>,
        english: &'static str,
    ) -> &'static str {
        if self.language == Language::English {
            return english;
        }
        let mut catalogues = self.catalogues.iter().copied().chain(home);
        catalogues.find_map(|it| it.translate(english, self.language)).unwrap_or(english)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_part_of_a_tag_counts() {
        for tag in ["ko", "ko-KR", "ko_KR.UTF-8", "KO.euckr"] {
            assert_eq!(Language::from_tag(tag), Some(Language::Korean), "{tag}");
        }
        for tag in ["kok-IN", "C", ""] {
            assert_eq!(Language::from_tag(tag), None, "{tag}");
        }
    }
}
