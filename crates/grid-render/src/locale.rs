//! The reader's language: the one that was chosen, or else the system's.
//!
//! A message displays in English, so whatever a person is to read goes through [`tr`].

use std::error::Error;
use std::sync::{LazyLock, PoisonError, RwLock};
use std::{env, io};

use grid_core::{Catalogue, Language, Locale, Message, message};
use itertools::Itertools;

static CHOSEN: RwLock<Option<Language>> = RwLock::new(None);
/// Asked for when the first message is shown, so solving never pays for it.
static SYSTEM: LazyLock<Language> = LazyLock::new(system_language);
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
        message.or_else(|| system_error(cause.downcast_ref()?)).map_or(english, tr)
    };
    error.chain().map(translate).join(": ")
}

/// The commonest of the system's complaints, which Unix words only in English.
fn system_error(error: &io::Error) -> Option<Message> {
    if current().language == Language::English {
        return None;
    }
    Some(match error.kind() {
        io::ErrorKind::NotFound => message!("io-not-found"),
        io::ErrorKind::PermissionDenied => message!("io-denied"),
        io::ErrorKind::AlreadyExists => message!("io-exists"),
        io::ErrorKind::IsADirectory => message!("io-folder"),
        io::ErrorKind::NotADirectory => message!("io-not-a-folder"),
        io::ErrorKind::ReadOnlyFilesystem => message!("io-read-only"),
        io::ErrorKind::StorageFull => message!("io-full"),
        _ => return None,
    })
}

/// POSIX's variables come first everywhere, so that a script can set the language on any system.
fn system_language() -> Language {
    let variable = |name| env::var(name).ok().filter(|tag| !tag.is_empty());
    let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    tag.or_else(sys_locale::get_locale).and_then(|tag| Language::from_tag(&tag)).unwrap_or_default()
}
