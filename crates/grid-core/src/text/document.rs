//! Reads a whole input: one instance, or a count and that many instances. Nothing may follow.

use super::decode::{decode, not_text, without_ctrl_z};
use super::pasted::{answers, line_numbers, titles};
use super::{Field, ParseError, Reader, lines, numbers};
use crate::{Message, message, phrase};

const CASE_COUNT: Field = Field::new(phrase!("case-count"), 1, 1_000_000);

/// A puzzle instance that can be read from text.
pub trait FromText: Sized {
    /// How many numbers an answer has, so that one pasted below its input is recognised.
    const ANSWER_LEN: usize;

    /// Reads one instance, and leaves `reader` after it.
    ///
    /// # Errors
    ///
    /// If the text is not a valid instance.
    fn read(reader: &mut Reader) -> Result<Self, ParseError>;
}

/// Reads an input that holds exactly one instance.
///
/// # Errors
///
/// If `bytes` is not text, is not a valid instance, or goes on after it.
pub fn parse<T: FromText>(bytes: &[u8]) -> Result<T, ParseError> {
    parse_with_note(bytes).map(|(instance, _)| instance)
}

fn parse_with_note<T: FromText>(bytes: &[u8]) -> Result<(T, Option<Message>), ParseError> {
    let retry = |reader: &mut Reader| read_one::<T>(reader).map(drop);
    with_reader(bytes, retry, |reader| {
        let start = reader.clone();
        read_one(reader).map_err(|error| match read_cases::<T>(&mut start.clone(), drop) {
            Ok(()) => error.with_help(message!("use-cases-help")),
            Err(_) => error,
        })
    })
}

/// Reads the exam format: a count T, and then T instances.
///
/// # Errors
///
/// As [`parse`], for the count and for each instance.
pub fn parse_cases<T: FromText>(bytes: &[u8]) -> Result<Vec<T>, ParseError> {
    let mut cases = Vec::new();
    for_each_case(bytes, |case| cases.push(case)).map(|()| cases)
}

/// As [`parse_cases`], but hands each instance to `visit` as it is read, and so holds only one.
///
/// # Errors
///
/// As [`parse_cases`]. The instances before the fault have been visited by then.
pub fn for_each_case<T: FromText>(bytes: &[u8], visit: impl FnMut(T)) -> Result<(), ParseError> {
    for_each_instance(bytes, true, visit).map(drop)
}

/// Like [`for_each_case`] if `is_exam`, and otherwise like [`parse`]. If the reader had to guess,
/// as for a grid without sizes, it returns a note that tells the user what was read.
#[doc(hidden)]
pub fn for_each_instance<T: FromText>(
    bytes: &[u8],
    is_exam: bool,
    mut visit: impl FnMut(T),
) -> Result<Option<Message>, ParseError> {
    if !is_exam {
        let (instance, note) = parse_with_note(bytes)?;
        visit(instance);
        return Ok(note);
    }
    let retry = |reader: &mut Reader| read_cases::<T>(reader, drop);
    let ((), note) = with_reader(bytes, retry, |reader| {
        let start = reader.clone();
        read_cases(reader, visit).map_err(|error| match read_one::<T>(&mut start.clone()) {
            Ok(_) => error.with_help(message!("drop-cases-help")),
            Err(_) => error,
        })
    })?;
    Ok(note)
}

/// Decodes `bytes` and runs `read` on the text. Returns its result with the reader's note, or its
/// error with a likely cause. `retry` must read the same format as `read`, with no side effects.
fn with_reader<T>(
    bytes: &[u8],
    retry: fn(&mut Reader) -> Result<(), ParseError>,
    read: impl FnOnce(&mut Reader) -> Result<T, ParseError>,
) -> Result<(T, Option<Message>), ParseError> {
    let text = decode(bytes)?;
    let text = without_ctrl_z(lines::without_long_blank_end(&text));
    let mut reader = Reader::new(text);
    reader.skip_white_space();
    match read(&mut reader) {
        Ok(value) => Ok((value, reader.note)),
        Err(error) => Err(explain(lines::within_reach(text, error.offset()), error, retry)),
    }
}

/// Improves `error` if it comes from a binary file, line numbers or a pasted answer. These always
/// make reading fail, so a good input is never searched for them.
#[cold]
fn explain(
    text: &str,
    error: ParseError,
    retry: fn(&mut Reader) -> Result<(), ParseError>,
) -> ParseError {
    if let Some(at) = text.find('\0') {
        return not_text(text, at);
    }
    if error.fault().id() == Some("left-over") {
        return error;
    }
    let line = lines::all(text).nth(error.line() - 1).unwrap_or_default();
    match line_numbers::blame(text, &error, |bare| retry(&mut Reader::new(bare))) {
        Some(numbered) => numbered,
        None if error.help().is_none() && holds_answer(&text[line]) => {
            error.with_help(message!("pasted-output-help"))
        }
        None => error,
    }
}

/// Whether `line`, without its comment, is labelled as an answer.
fn holds_answer(line: &str) -> bool {
    answers::has_answer_label(line.split(['#', '/']).next().unwrap_or_default())
}

fn read_one<T: FromText>(reader: &mut Reader) -> Result<T, ParseError> {
    let instance = T::read(reader)?;
    expect_end::<T>(reader, || message!("uncounted-cases-help"))?;
    Ok(instance)
}

fn read_cases<T: FromText>(
    reader: &mut Reader,
    mut visit: impl FnMut(T),
) -> Result<(), ParseError> {
    let [count] = reader.header(&[CASE_COUNT])?;
    for _ in 0..count {
        visit(T::read(reader)?);
    }
    expect_end::<T>(reader, || message!("more-cases-help"))
}

fn expect_end<T: FromText>(
    reader: &mut Reader,
    for_more_cases: fn() -> Message,
) -> Result<(), ParseError> {
    let Some(line) = reader.peek_line() else { return reader.check_reach() };
    let error = reader.error(line.clone(), message!("left-over"));
    let left = reader.records_from(line.start).flat_map(|record| reader.tokens(record));
    let left: Vec<_> = left.take(T::ANSWER_LEN + 1).map(|at| &reader.text[at]).collect();
    let is_answer = left.len() == T::ANSWER_LEN && left.iter().all(|it| numbers::is_integer(it));
    let first = &reader.text[line];
    Err(error.with_help(if is_answer || answers::has_any_label(first) {
        message!("pasted-output-help")
    } else if T::read(reader).is_ok() {
        for_more_cases()
    } else if titles::is_prose(first) {
        message!("pasted-note-help")
    } else {
        message!("small-header-help")
    }))
}
