//! Translates `clap`'s built-in help and error texts, which exist only in English.

use std::error::Error as _;
use std::io::Write;
use std::num::{IntErrorKind, ParseIntError};
use std::process;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use grid_core::{Language, Message, message};
use grid_render::internal::{BAD, styled};
use itertools::{Itertools, chain};

use crate::terminal::Terminal;

/// As [`Error::exit`]: shows help, the version or a usage error, and ends the process.
pub(super) fn exit(error: &Error, terminal: Terminal) -> ! {
    if terminal.locale().language == Language::English {
        error.exit();
    }
    if error.use_stderr() {
        terminal.say(complaint(error, terminal));
    } else {
        let _ =
            write!(anstream::stdout(), "{}", reword(error.render().ansi().to_string(), terminal));
    }
    process::exit(error.exit_code())
}

/// Translates `clap`'s built-in words in the rendered `help`, since some cannot be configured.
fn reword(help: String, terminal: Terminal) -> String {
    let words = [
        message!("clap-usage"),
        message!("clap-commands"),
        message!("clap-arguments"),
        message!("clap-options"),
        message!("clap-default"),
        message!("clap-values"),
        message!("clap-values-heading"),
        message!("clap-help-short"),
        message!("clap-help-long"),
        message!("clap-help"),
        message!("clap-version"),
    ];
    words.iter().fold(help, |help, word| help.replace(&word.to_string(), &terminal.text(word)))
}

fn complaint(error: &Error, terminal: Terminal) -> String {
    let get = |kind| error.get(kind).map(ContextValue::to_string).filter(|it| !it.is_empty());
    let choices = get(ContextKind::ValidValue).map(|values| message!("usage-choices", values));
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let similar = similar.into_iter().find_map(get).map(|word| message!("usage-similar", word));
    let details = chain!(cause(error), choices, similar)
        .map(|it| format!("\n  {}", terminal.text(it)))
        .join("");
    let headline = format!(
        "{} {}",
        styled(BAD, terminal.text(message!("error-label"))),
        terminal.text(fault(error))
    );
    let usage = get(ContextKind::Usage).map(|usage| reword(usage, terminal));
    chain!([headline + &details], usage, [terminal.text(message!("usage-more"))]).join("\n\n")
}

fn fault(error: &Error) -> Message {
    let get = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    // An error names either an argument or a subcommand, so at most one of these is non-empty.
    let arg = get(ContextKind::InvalidArg) + &get(ContextKind::InvalidSubcommand);
    let (value, other) = (get(ContextKind::InvalidValue), get(ContextKind::PriorArg));
    match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => message!("usage-unknown", arg),
        ErrorKind::MissingRequiredArgument => message!("usage-missing", arg),
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-no-value", arg),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            message!("usage-bad-value", arg, value)
        }
        ErrorKind::ArgumentConflict if arg == other => message!("usage-repeated", arg),
        ErrorKind::ArgumentConflict => message!("usage-conflict", arg, other),
        _ => message!("usage-unreadable"),
    }
}

/// Why a value was refused.
fn cause(error: &Error) -> Option<Message> {
    let cause = error.source()?;
    if let Some(number) = cause.downcast_ref::<ParseIntError>() {
        return Some(match number.kind() {
            IntErrorKind::PosOverflow => message!("usage-too-large"),
            IntErrorKind::Zero => message!("usage-zero"),
            _ => message!("usage-not-a-number"),
        });
    }
    // `clap` reports a number out of range only as text: "0 is not in 1..=64".
    cause.downcast_ref().cloned().or_else(|| {
        let range = cause.to_string().split_once(" is not in ")?.1.replace('=', "");
        Some(message!("usage-range", range))
    })
}
