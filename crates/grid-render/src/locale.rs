//! The reader's language: the one that was chosen, or else the system's.
//!
//! A message displays in English, so whatever a person is to read goes through [`tr`].

use std::error::Error;
use std::sync::{LazyLock, PoisonError, RwLock};

use grid_core::{Catalogue, Language, Locale, Message};
use grid_io::system;
use itertools::Itertools;

static CHOSEN: RwLock<Option<Language>> = RwLock::new(None);
/// Asked for when the first message is shown, so solving never pays for it.
static SYSTEM: LazyLock<Language> = LazyLock::new(system::language);
static CATALOGUES: RwLock<&[&Catalogue]> = RwLock::new(&[]);

/// Words everything in `language` from now on.
pub fn choose(language: Language) {
    *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(language);
}

/// Names the catalogues in which a phrase is looked for, such as the puzzle's.
pub fn set_catalogues(catalogues: &'static [&'static Catalogue]) {
    *CATALOGUES.write().unwrap_or_else(PoisonError::into_inner) = catalogues;
}

/// The reader's language, and those catalogues.
pub fn current() -> Locale<'static> {
    Locale { language: read(&CHOSEN).unwrap_or_else(|| *SYSTEM), catalogues: read(&CATALOGUES) }
}

/// Scripts read JSON, so its text does not follow the system.
pub(crate) fn for_json() -> Locale<'static> {
    if read(&CHOSEN).is_some() { current() } else { Locale::default() }
}

fn read<T: Copy>(setting: &RwLock<T>) -> T {
    *setting.read().unwrap_or_else(PoisonError::into_inner)
}

/// `message` in the reader's language. A string stays as it is.
pub fn tr(message: impl Into<Message>) -> String {
    message.into().render(current())
}

/// A text from a puzzle's tables in the reader's language.
pub fn tr_phrase(english: &'static str) -> &'static str {
    current().phrase(english)
}

/// `error` and its causes in the reader's language.
pub fn tr_error(error: &anyhow::Error) -> String {
    // The chain hides the type of a context, and `anyhow` gives back only the outermost one.
    let context = error.downcast_ref::<Message>();
    let translate = |cause: &(dyn Error + 'static)| {
        let english = cause.to_string();
        let context = context.filter(|it| it.to_string() == english);
        let message = cause.downcast_ref().or(context).cloned();
        message.or_else(|| cause.downcast_ref().map(system::describe)).map_or(english, tr)
    };
    error.chain().map(translate).join(": ")
}
