//! Text for people to read, stored as an id with arguments so that it can be shown in any language.
//!
//! Each crate keeps its wording in [Fluent](https://projectfluent.org) files, `locales/en.ftl` and
//! `locales/ko.ftl`, and declares them as `static CATALOGUE` at its root, where
//! [`message!`](crate::message!) and [`phrase!`](crate::phrase!) look for it. Creating a message
//! parses no catalogue. Rendering one does, and so does comparing messages or creating a
//! [`ParseError`](crate::text::ParseError), since both render the English text.

mod arg;
mod catalogue;
mod locale;
mod macros;
mod render;

use std::fmt;

pub use self::arg::Arg;
pub use self::catalogue::Catalogue;
pub use self::locale::{Language, Locale};

/// A sentence or a label. `Display` gives its English, and [`render`](Self::render) any language.
///
/// Any string converts into a message that is never translated, such as a program's own output.
#[derive(Clone, Debug)]
pub struct Message(Content);

#[derive(Clone, Debug)]
enum Content {
    Entry { catalogue: &'static Catalogue, id: &'static str, args: Box<[(&'static str, Arg)]> },
    Verbatim(String),
}

impl Message {
    /// The entry `id` of `catalogue`. [`message!`](crate::message!) is shorthand for this.
    pub fn new<const N: usize>(
        catalogue: &'static Catalogue,
        id: &'static str,
        args: [(&'static str, Arg); N],
    ) -> Self {
        Self(Content::Entry { catalogue, id, args: args.into() })
    }

    /// The message's id in its catalogue, or `None` if it was made from a string.
    pub fn id(&self) -> Option<&'static str> {
        match self.0 {
            Content::Entry { id, .. } => Some(id),
            Content::Verbatim(_) => None,
        }
    }

    /// The message's text in the language of `locale`.
    pub fn render(&self, locale: Locale) -> String {
        match &self.0 {
            Content::Entry { catalogue, id, args } => {
                let args =
                    args.iter().map(|(name, arg)| (*name, arg.value(locale, Some(catalogue))));
                match locale.catalogues.iter().find(|it| it.overrides(id)) {
                    Some(other) => render::rare_entry(other, locale.language, id, &args.collect()),
                    None => render::entry(catalogue, locale.language, id, &args.collect()),
                }
            }
            Content::Verbatim(text) => text.clone(),
        }
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self(Content::Verbatim(text.into()))
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.render(Locale::default()))
    }
}

/// Messages are equal when their English texts are.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Message {}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dir, message};

    static PUZZLE: Catalogue =
        Catalogue::new("side = the side\nnew = New {$dir}").with_korean("side = 한 변");
    const KOREAN: Locale = Locale { language: Language::Korean, catalogues: &[&PUZZLE] };

    #[test]
    fn phrases_are_translated_and_other_text_is_not() {
        let typed = String::from("the side");
        let message = message!("list", rest = PUZZLE.phrase("side"), last = typed.clone());
        assert_eq!(message.render(KOREAN), "한 변, the side");
        assert_eq!(message.to_string(), "the side and the side");
        assert_eq!(Message::from(typed).render(KOREAN), "the side");
    }

    #[test]
    fn an_entry_with_no_translation_stays_english() {
        let message = Message::new(&PUZZLE, "new", [("dir", Dir::Up.into())]);
        assert_eq!(message.render(KOREAN), "New 위로");
    }

    #[test]
    fn only_an_overriding_catalogue_rewords_another_ones_entry() {
        let [plain, overriding] =
            [Catalogue::new("list = a"), Catalogue::new("list = b").overriding()];
        let locale = Locale { language: Language::English, catalogues: &[&plain, &overriding] };
        assert_eq!(message!("list", rest = 1, last = 2).render(locale), "b");
    }

    #[test]
    fn lists_of_every_length_read_well() {
        let lists = [0, 1, 2, 3].map(|length| Arg::list(1..=length).to_string());
        assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
    }

    #[test]
    fn arguments_stay_exact_and_stay_text() {
        let message = message!("list", rest = i64::MAX - 1, last = "{ $rest }\n");
        assert_eq!(message.to_string(), "9223372036854775806 and { $rest }\n");
    }
}
