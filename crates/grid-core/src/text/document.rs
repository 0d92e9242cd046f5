//! A whole input: one instance, or a count and that many, and then nothing more.

use super::decode::{decode, not_text, without_ctrl_z};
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
    with_reader(bytes, |reader| {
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
    with_reader(bytes, |reader| {
        let start = reader.clone();
        read_cases(reader, visit).map_err(|error| match read_one::<T>(&mut start.clone()) {
            Ok(_) => error.with_help(message!("drop-cases-help")),
            Err(_) => error,
        })
    })
}

fn with_reader<T>(
    bytes: &[u8],
    read: impl FnOnce(&mut Reader) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    let text = decode(bytes)?;
    // No input with a NUL can be read, so only a failure pays for the search.
    read(&mut Reader::new(without_ctrl_z(&text)))
        .map_err(|error| text.find('\0').map_or(error, |at| not_text(&text, at)))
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
    let Some(line) = reader.peek_line() else { return Ok(()) };
    let error = reader.error(line.clone(), message!("left-over"));
    let left = reader.tokens(line.start..reader.text.len()).map(|at| &reader.text[at]);
    let left = left.filter(|word| !word.starts_with("```")).take(T::ANSWER_LEN + 1);
    let is_number = |word: &str| numbers::value(word.trim_start_matches('-')).is_ok();
    let is_answer = left.clone().count() == T::ANSWER_LEN && left.clone().all(is_number);
    let first = &reader.text[line];
    Err(error.with_help(if is_answer || lines::names_output(first) || first.starts_with("#1 ") {
        message!("pasted-output-help")
    } else if T::read(reader).is_ok() {
        for_more_cases()
    } else if lines::is_prose(first) {
        message!("pasted-note-help")
    } else {
        message!("small-header-help")
    }))
}
