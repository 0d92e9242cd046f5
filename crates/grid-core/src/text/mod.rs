//! Reads puzzle inputs, however they were saved or pasted, and locates the error in a bad one.
//!
//! A puzzle implements [`FromText`] by asking a [`Reader`] for grids and *records*, which are lines
//! of data such as `3 1 2`. Each line is first tried on the *fast path*, which reads only ASCII
//! data and white space. If that fails, the *slow path* reads the line again. It also accepts
//! commas, titles, quotes, lists and comments, and it builds the errors.
//!
//! ```
//! use grid_core::text::{self, Field, FromText, ParseError, Reader};
//!
//! #[derive(Debug, PartialEq)]
//! struct Size(u32, u32);
//!
//! impl FromText for Size {
//!     const ANSWER_LEN: usize = 1;
//!
//!     fn read(reader: &mut Reader) -> Result<Self, ParseError> {
//!         let [h, w] = reader.header(&[Field::new("the height", 1, 9), Field::new("the width", 1, 9)])?;
//!         Ok(Self(h, w))
//!     }
//! }
//!
//! assert_eq!(text::parse("Input:\r\n3, 4".as_bytes()), Ok(Size(3, 4)));
//! let error = text::parse::<Size>(b"3 40").unwrap_err();
//! assert_eq!((error.line(), error.column()), (1, 3));
//! ```

mod alphabet;
mod char_grid;
mod chars;
mod decode;
mod document;
mod error;
mod fast_path;
mod lines;
mod numbers;
mod pasted;
mod reader;
mod tokens;
mod write;

pub use alphabet::Alphabet;
#[doc(hidden)]
pub use chars::counted;
pub use chars::printable;
pub use decode::{decode, decode_lossy};
pub use document::{FromText, for_each_case, for_each_instance, parse, parse_cases};
pub use error::ParseError;
pub use numbers::Field;
pub use pasted::answers::plain_answer;
pub use reader::Reader;
pub use write::{digit_line, push_answer};

/// A range of bytes in the decoded text.
type Span = std::ops::Range<usize>;

/// Returns the name of the part being read, such as "knight 3". It is called only for an error.
type PartName<'a> = &'a dyn Fn() -> crate::Message;
