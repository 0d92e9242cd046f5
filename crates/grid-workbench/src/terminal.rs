//! The standard streams, and the user's language.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use grid_core::text::printable;
use grid_core::{Catalogue, Language, Locale, Message, message};
use grid_io::system;
use grid_render::internal::{BAD, Screen, describe, styled};
use itertools::Itertools;

/// Puts messages into the user's language, and writes them to standard error.
#[derive(Clone, Copy, Default)]
pub struct Terminal {
    /// The language that `--lang` chose. Without one, the system is asked when a message is shown.
    pub language: Option<Language>,
    /// The catalogues that translate the phrases in the puzzle's tables.
    pub catalogues: &'static [&'static Catalogue],
}

impl Terminal {
    /// The locale of messages.
    pub fn locale(self) -> Locale<'static> {
        Locale {
            language: self.language.unwrap_or_else(system::language),
            catalogues: self.catalogues,
        }
    }

    /// The locale for JSON output. Scripts read that, so it follows `--lang` but not the system.
    pub(crate) fn json_locale(self) -> Locale<'static> {
        Locale { language: self.language.unwrap_or_default(), catalogues: self.catalogues }
    }

    pub(crate) fn screen(self, out: &mut dyn Write) -> Screen<'_> {
        Screen { out, locale: self.locale() }
    }

    pub(crate) fn text(self, message: impl Into<Message>) -> String {
        message.into().render(self.locale())
    }

    /// Writes a line to standard error. A failure is ignored, since there is nowhere to report it.
    pub fn say(self, message: impl Into<Message>) {
        let _ = writeln!(anstream::stderr(), "{}", self.text(message));
    }

    pub(crate) fn say_error(self, error: impl Into<anyhow::Error>) {
        let label = styled(BAD, self.text(message!("error-label")));
        self.say(format!("{label} {}", self.text(describe(&error.into()))));
    }
}

/// Buffered standard output. Colour codes are stripped unless colour is enabled for it.
pub(crate) fn stdout() -> impl Write {
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => Box::new(uncoloured(io::stdout().lock())) as Box<dyn Write>,
        _ => Box::new(BufWriter::new(anstream::stdout().lock())),
    }
}

/// Strips colour codes. The buffer goes after the filter, because the filter writes in small pieces.
pub(crate) fn uncoloured(sink: impl Write + 'static) -> impl Write {
    anstream::StripStream::new(Box::new(BufWriter::new(sink)) as Box<dyn Write>)
}

/// `path` with control characters escaped, so that it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The first lines of a tool's error output, indented and safe to print.
pub fn first_lines(text: &str) -> String {
    text.lines().take(4).map(printable).join("\n    ")
}

/// Ignores a closed pipe, for commands whose exit status matters even if nobody reads the output.
pub(crate) fn allow_closed_pipe(
    result: Result<(), impl Into<anyhow::Error>>,
) -> anyhow::Result<()> {
    result
        .map_err(Into::into)
        .or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
