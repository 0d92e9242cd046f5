//! A learner's source as text: its language, its code apart from its comments, and edits to it.

mod draft;
mod language;
mod lexer;
mod traceback;

pub use self::draft::Draft;
pub use self::language::{Defaults, Language};
pub(crate) use self::lexer::excerpt;
pub use self::lexer::{Lexed, edited, lex, line_of, pattern};
