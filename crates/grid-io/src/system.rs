//! The system's language, and its errors as messages.

use std::{env, io};

use grid_core::{Language, Message, message};

/// The user's language. `LC_ALL`, `LC_MESSAGES` and `LANG` override the system's setting on every
/// platform, so that a script can choose it.
pub fn language() -> Language {
    let variable = |name| env::var(name).ok().filter(|tag| !tag.is_empty());
    let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    tag.or_else(sys_locale::get_locale).and_then(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// `error` as a message. We translate the commonest errors, since Unix gives them only in English.
pub fn describe(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => message!("io-not-found"),
        io::ErrorKind::PermissionDenied => message!("io-denied"),
        io::ErrorKind::AlreadyExists => message!("io-exists"),
        io::ErrorKind::IsADirectory => message!("io-folder"),
        io::ErrorKind::NotADirectory => message!("io-not-a-folder"),
        io::ErrorKind::ReadOnlyFilesystem => message!("io-read-only"),
        io::ErrorKind::StorageFull => message!("io-full"),
        _ => error.to_string().into(),
    }
}
