//! Recognises the line numbers that an editor, a blog or `cat -n` puts in the margin.
//!
//! They are never removed, because real data can count up too. They are looked for only to explain
//! why reading failed.

use crate::message;
use crate::text::chars::{is_digit, is_gap, is_margin, is_quote};
use crate::text::{ParseError, Span, lines, numbers};

/// Consecutive lines whose first numbers count up, as line numbers do.
struct Run {
    /// Each number with its punctuation.
    labels: Vec<Span>,
    first_line: usize,
    last_line: usize,
    last_number: u64,
}

/// If `line` starts like a numbered line, as in `12: `, the number and its length in bytes with its
/// punctuation.
pub(super) fn leading(line: &str) -> Option<(u64, usize)> {
    let rest = line.trim_start_matches(is_digit);
    let number = numbers::value(&line[..line.len() - rest.len()]).ok()?;
    let is_apart =
        |rest: &&str| rest.is_empty() || rest.starts_with(|ch| is_gap(ch) || is_quote(ch));
    let after = (rest.trim_start().strip_prefix([':', '|', '│', ')', ']', '>', '→']))
        .or_else(|| Some(rest.strip_prefix('.').unwrap_or(rest)).filter(is_apart))?;
    Some((number, line.len() - after.len()))
}

/// A better error, if line numbers caused `error`. They are taken as the cause if every line has
/// one, or if `read` gets past the numbered lines once the numbers are blanked out.
pub(crate) fn blame(
    text: &str,
    error: &ParseError,
    read: impl FnOnce(&str) -> Result<(), ParseError>,
) -> Option<ParseError> {
    let run = run_through(text, error.line()).filter(|run| run.labels.len() > 1)?;
    let (first, last) = (run.labels.first()?.clone(), run.labels.last()?);
    let is_everywhere = run.labels.len() > 2
        && text[..first.start].trim().is_empty()
        && text[lines::end(text, last.end)..].trim().is_empty();
    let reads_further = || {
        let mut bare = text.to_owned();
        for label in &run.labels {
            bare.replace_range(label.clone(), &" ".repeat(label.len()));
        }
        read(&bare).err().is_none_or(|next| next.line() > run.last_line)
    };
    (is_everywhere || reads_further()).then(|| {
        let fault = message!("line-numbers", first = run.first_line, last = run.last_line);
        ParseError::new(text, first, fault).with_help(message!("line-numbers-help"))
    })
}

/// The run of numbered lines that includes line `target`. The numbering may skip blank lines or
/// count them.
fn run_through(text: &str, target: usize) -> Option<Run> {
    let mut run: Option<Run> = None;
    for (index, line) in (1..).zip(lines::all(text)) {
        let words = text[line.clone()].trim_start_matches(is_margin);
        if words.is_empty() {
            continue;
        }
        let start = line.end - words.len();
        let label = leading(words).map(|(number, length)| (number, start..start + length));
        let follows = |run: &Run, number: u64| {
            let step = number.checked_sub(run.last_number);
            step == Some(1) || step == Some((index - run.last_line) as u64)
        };
        match (&mut run, label) {
            (Some(run), Some((number, label))) if follows(run, number) => {
                run.labels.push(label);
                (run.last_line, run.last_number) = (index, number);
            }
            _ if index > target => break,
            (_, label) => {
                run = label.map(|(last_number, label)| Run {
                    labels: vec![label],
                    first_line: index,
                    last_line: index,
                    last_number,
                });
            }
        }
    }
    run
}
