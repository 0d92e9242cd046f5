//! The arguments of a binary that only solves.

use std::path::PathBuf;

use grid_core::text::printable;
use grid_core::{Language, Message, message};
use lexopt::Arg::{Long, Short, Value};
use lexopt::{Parser, ValueExt};

/// The commands that only the full build has.
pub const OTHER_COMMANDS: [&str; 7] =
    ["check", "trace", "gen", "judge", "shrink", "mistakes", "completions"];

#[derive(Default)]
pub(crate) struct Args {
    pub request: Request,
    pub files: Vec<PathBuf>,
    pub is_exam: bool,
    pub language: Option<Language>,
    pub max_memory: Option<u64>,
}

/// What the user asked for.
#[derive(Default)]
pub(crate) enum Request {
    #[default]
    Solve,
    Help,
    Version,
    /// One of [`OTHER_COMMANDS`].
    Command(&'static str),
    /// The arguments cannot be understood, for this reason.
    UsageError(Message),
}

impl Args {
    /// Parses the process's arguments. The first request other than solving wins, but the later
    /// arguments are still read, because `--lang` may be among them.
    pub(crate) fn from_env() -> Self {
        let (mut args, mut parser) = (Self::default(), Parser::from_env());
        while let Some(request) = args.read_one(&mut parser).transpose() {
            if matches!(args.request, Request::Solve) {
                args.request = request.unwrap_or_else(Request::UsageError);
            }
        }
        args
    }

    /// Reads the next argument, if there is one.
    fn read_one(&mut self, parser: &mut Parser) -> Result<Option<Request>, Message> {
        let Some(arg) = parser.next().map_err(usage_error)? else { return Ok(None) };
        let value =
            |parser: &mut Parser| parser.value().and_then(ValueExt::string).map_err(usage_error);
        match arg {
            Short('h') | Long("help") => return Ok(Some(Request::Help)),
            Short('V') | Long("version") => return Ok(Some(Request::Version)),
            Long("cases") => self.is_exam = true,
            Long("lang") => self.language = Some(parse_language(&value(parser)?)?),
            Long("max-memory") => self.max_memory = Some(parse_bytes(&value(parser)?)?),
            Value(word) => match OTHER_COMMANDS.into_iter().find(|&command| word == command) {
                Some(command) if self.files.is_empty() => {
                    return Ok(Some(Request::Command(command)));
                }
                _ => self.files.push(word.into()),
            },
            Short(_) | Long(_) => return Err(usage_error(arg.unexpected())),
        }
        Ok(Some(Request::Solve))
    }
}

fn usage_error(error: lexopt::Error) -> Message {
    match error {
        lexopt::Error::UnexpectedOption(option) => {
            message!("unknown-option", option = printable(&option))
        }
        lexopt::Error::MissingValue { option: Some(option) } => message!("no-value", option),
        _ => message!("unreadable-arguments"),
    }
}

fn parse_language(code: &str) -> Result<Language, Message> {
    let language = Language::ALL.iter().find(|language| language.code() == code);
    language.copied().ok_or_else(|| message!("expected-language"))
}

/// A size such as `512M` or `2GiB`, in powers of 1024. A bare number is in MiB, as judges give it.
///
/// # Errors
///
/// If `text` is not a size, or is zero.
pub fn parse_bytes(text: &str) -> Result<u64, Message> {
    let config = parse_size::Config::new().with_binary().with_default_factor(1 << 20);
    let bytes = config.parse_size(text).ok().filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| message!("expected-size"))
}
