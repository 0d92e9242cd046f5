//! Solves each input that a command names, and prints the answers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grid_core::{Message, message, text};

use crate::input::{self, Input};

/// How many cases are parsed before any is solved, so that a typo in a file of usual length is
/// reported without waiting for the solver.
const READ_AHEAD: usize = 64;

/// The answers to one input, and the error that stopped them, if any.
#[derive(Default)]
pub struct Answers {
    /// The answers so far, in the contest's output format.
    text: String,
    count: usize,
    /// The error that stopped the reading or the solving.
    failure: Option<Message>,
}

impl Answers {
    /// Solves the instances of `input` as `parse` hands them over.
    ///
    /// The answers before an instance that cannot be solved are kept, but an input that cannot be
    /// parsed to its end gets none.
    pub fn of<I>(
        input: Input,
        is_exam: bool,
        parse: impl FnOnce(&Input, &mut dyn FnMut(I)) -> Result<(), Message>,
        mut solve: impl FnMut(I) -> Result<String, Message>,
    ) -> Self {
        let (mut answers, file) = (Self::default(), input.name.clone());
        let mut solve_all = |waiting: &mut Vec<I>| {
            for instance in waiting.drain(..) {
                if answers.failure.is_none() {
                    answers.add(solve(instance), is_exam, &file);
                }
            }
        };
        let mut waiting = Vec::new();
        let parsed = parse(&input, &mut |instance| {
            waiting.push(instance);
            if waiting.len() == READ_AHEAD {
                solve_all(&mut waiting);
            }
        });
        // Free the text before solving. It may be far larger than its instance.
        drop(input);
        match parsed {
            Ok(()) => solve_all(&mut waiting),
            Err(failure) => return Self::none(failure),
        }
        answers
    }

    fn none(failure: Message) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }

    fn add(&mut self, answer: Result<String, Message>, is_exam: bool, file: &str) {
        self.count += 1;
        let (number, file) = (self.count, || file.to_owned());
        match answer {
            Ok(answer) => text::push_answer(&mut self.text, is_exam.then_some(number), &answer),
            Err(fault) if is_exam => {
                self.failure = Some(message!("in-case", file = file(), number, fault));
            }
            Err(fault) => self.failure = Some(message!("in-file", file = file(), fault)),
        }
    }
}

/// Calls `answer` on each of `files`, or on standard input, and prints the answers. An error goes
/// to `on_error`, and the other files are still answered. Returns whether there was no error.
///
/// # Errors
///
/// If standard output cannot be written.
pub fn print_each(
    files: &[PathBuf],
    answer: impl Fn(&Path) -> Result<Answers, Message>,
    on_error: impl Fn(Message),
) -> io::Result<bool> {
    let paths = input::or_stdin(files);
    let mut has_failed = false;
    for path in &paths {
        let Answers { text, failure, .. } = answer(path).unwrap_or_else(Answers::none);
        if paths.len() > 1 && !text.is_empty() {
            writeln!(io::stdout(), "==> {} <==", input::name(path))?;
        }
        io::stdout().write_all(text.as_bytes())?;
        if let Some(failure) = failure {
            on_error(failure);
            has_failed = true;
        }
    }
    Ok(!has_failed)
}
