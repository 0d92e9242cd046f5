//! The standard streams.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use grid_core::text::printable;
use grid_core::{Message, message};
use grid_render::locale::{tr, tr_error};
use grid_render::style::{BAD, paint};
use itertools::Itertools;

/// Buffered standard output, which drops colour unless it is a terminal that wants it.
pub(crate) fn stdout() -> impl Write {
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => Box::new(uncoloured(io::stdout().lock())) as Box<dyn Write>,
        _ => Box::new(BufWriter::new(anstream::stdout().lock())),
    }
}

/// Buffers below the filter, which writes in small pieces.
pub(crate) fn uncoloured(sink: impl Write + 'static) -> impl Write {
    anstream::StripStream::new(Box::new(BufWriter::new(sink)) as Box<dyn Write>)
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub(crate) fn say(message: impl Into<Message>) {
    let _ = writeln!(anstream::stderr(), "{}", tr(message));
}

pub(crate) fn say_error(error: &anyhow::Error) {
    say(format!("{} {}", paint(BAD, message!("error-label")), tr_error(error)));
}

/// A path as it can be shown.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The start of what a tool complained of, safe to show as part of an error.
pub(crate) fn first_lines(text: &str) -> String {
    text.lines().take(4).map(printable).join("\n    ")
}

/// For output after which an exit status still has something to say.
pub(crate) fn allow_closed_pipe(result: io::Result<()>) -> io::Result<()> {
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
