//! A learner's source as text: detecting its language, finding its comments, and editing it.

mod draft;
mod language;
mod lexer;
pub(crate) mod outline;
pub(crate) mod tokens;
mod traceback;

pub use self::draft::Draft;
pub use self::language::{Defaults, Language};
pub(crate) use self::lexer::excerpt;
pub use self::lexer::{Lexed, edited, lex, line_of, pattern};
