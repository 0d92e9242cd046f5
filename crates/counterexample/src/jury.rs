//! The programs that decide what is legal and what is right: the validator, references and checker.

use std::sync::Arc;

use grid_core::{Message, message};
use grid_judge::{Case, Crash, End, same_tokens};
use grid_workbench::internal::Tool;

use crate::files::{Fixed, tidy};
use crate::program::{Fault, Program, last_words, quote};

/// What an uncaught exception prints in Python and in Java. Its status is that of a wrong answer.
const EXCEPTIONS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

/// The exceptions that show a bug in a Python validator, where others may be its way of refusing.
const BUGS: [&str; 4] = ["NameError", "AttributeError", "ImportError", "ModuleNotFoundError"];

pub(crate) struct Jury {
    /// The first gives the answers, and the others check them.
    pub references: Vec<Program>,
    pub validator: Option<Program>,
    pub checker: Option<Program>,
    /// Whether the references have been checked against a known answer.
    pub is_proven: bool,
}

/// What the checker, or else a comparison of words, says of an output.
pub(crate) enum Ruling {
    Right,
    /// With the checker's comment, if it made one.
    Wrong(Option<String>),
}

impl Jury {
    /// What the validator says against `input`. `None` means that it is legal, or that there is no
    /// validator to ask.
    pub(crate) fn complaint(&self, input: &str) -> Result<Option<String>, Fault> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let execution = validator.run(&[], &[], input)?;
        match execution.end {
            End::Finished => Ok(None),
            End::Crashed(_) if !BUGS.iter().any(|it| execution.stderr.contains(it)) => {
                Ok(Some(last_words(&execution).unwrap_or_default()))
            }
            _ => Err(validator.failed(&execution)),
        }
    }

    /// The case of a legal `input` from the file `origin`. Unless its `answer` is known, the first
    /// reference gives it.
    pub(crate) fn case(
        &self,
        origin: &str,
        input: &str,
        answer: Option<&str>,
    ) -> Result<Case, Fault> {
        let fault = |message| Fault::new(origin, message);
        if let Some(said) = self.complaint(input)? {
            return Err(fault(message!("illegal-input", file = origin.to_owned(), said)));
        }
        // The reference is run even if the answer is known, to see that it is quick enough here.
        let computed = self.references.first().map(|it| self.answer(it, input)).transpose()?;
        let answer = answer.map(Arc::from).or(computed);
        let answer =
            answer.ok_or_else(|| fault(message!("no-answer", file = origin.to_owned())))?;
        Ok(Case::from_text(origin.into(), input.into(), answer))
    }

    fn answer(&self, reference: &Program, input: &str) -> Result<Arc<str>, Fault> {
        let execution = reference.run_to_end(&[], input)?;
        // Code from a blog may read input.txt, and print some answer when that file is missing.
        if !(self.is_proven || execution.read_input || reference.opens_stdin || input.is_empty()) {
            return Err(reference.fault(message!("reads-nothing", file = reference.name.clone())));
        }
        // Or it may write its answer to a file.
        if !self.is_proven && execution.stdout.trim().is_empty() {
            return Err(reference.fault(message!("prints-nothing", file = reference.name.clone())));
        }
        Ok(execution.stdout.as_str().into())
    }

    pub(crate) fn ruling(&self, case: &Case, output: &str) -> Result<Ruling, Fault> {
        match &self.checker {
            _ if same_tokens(output, &case.expected) => Ok(Ruling::Right),
            Some(checker) => ask(checker, case, output),
            None => Ok(Ruling::Wrong(None)),
        }
    }

    /// Fails if the checker or any reference disputes the answer to `case`.
    pub(crate) fn confirm(&self, case: &Case) -> Result<(), Fault> {
        self.confirm_checker(case)?;
        self.references.iter().try_for_each(|it| {
            let dispute = self.dispute(it, case)?;
            dispute.map_or(Ok(()), |what| Err(it.fault(message!("disputes-answer", what))))
        })
    }

    /// Fails if the checker refuses the known answer to one of `samples`.
    pub(crate) fn test_checker(&self, samples: &[Fixed]) -> Result<(), Fault> {
        known_cases(samples).try_for_each(|case| self.confirm_checker(&case))
    }

    /// Fails if `reference` does not give the known answer to one of `samples`.
    pub(crate) fn test_reference(
        &self,
        reference: &Program,
        samples: &[Fixed],
    ) -> Result<(), Fault> {
        known_cases(samples).try_for_each(|case| {
            let sample = case.origin.to_string();
            let fault = match self.dispute(reference, &case) {
                Ok(None) => return Ok(()),
                Ok(Some(what)) => reference.fault(what),
                Err(fault) => fault,
            };
            Err(Fault { message: message!("fails-sample", what = fault.message, sample), ..fault })
        })
    }

    fn confirm_checker(&self, case: &Case) -> Result<(), Fault> {
        let Some(checker) = &self.checker else { return Ok(()) };
        let Ruling::Wrong(said) = ask(checker, case, &case.expected)? else { return Ok(()) };
        let (file, said) = (checker.name.clone(), said.unwrap_or_default());
        Err(checker.fault(message!("refuses-right-answer", file, said)))
    }

    /// Says what `reference` printed for `case`, if that is not right.
    fn dispute(&self, reference: &Program, case: &Case) -> Result<Option<Message>, Fault> {
        let answer = self.answer(reference, &case.input)?;
        let is_right = matches!(self.ruling(case, &answer)?, Ruling::Right);
        let (file, answer, expected) =
            (reference.name.clone(), quote(&answer), quote(&case.expected));
        Ok((!is_right).then(|| message!("other-answer", file, answer, expected)))
    }
}

fn known_cases(samples: &[Fixed]) -> impl Iterator<Item = Case> {
    samples.iter().filter_map(|Fixed { name, input, answer }| {
        Some(Case::from_text(
            name.as_str().into(),
            input.as_str().into(),
            answer.as_deref()?.into(),
        ))
    })
}

/// Runs a checker as testlib expects. Its status is 0 for a right output, and 1 or 2 for a wrong one.
fn ask(checker: &Program, case: &Case, output: &str) -> Result<Ruling, Fault> {
    // The checkers of testcase.ac are written for outputs with no white space at any end.
    let [output, answer] = [output, &case.expected].map(tidy);
    let files = [
        ("input.txt", &*case.input),
        ("output.txt", output.trim_end()),
        ("answer.txt", answer.trim_end()),
    ];
    let args = ["input.txt", "output.txt", "answer.txt", Tool::RESULT_FILE];
    let execution = checker.run(&args, &files, "")?;
    let has_thrown = EXCEPTIONS.iter().any(|it| execution.stderr.contains(it));
    match execution.end {
        End::Finished => Ok(Ruling::Right),
        End::Crashed(Crash::Status(1 | 2)) if !has_thrown => {
            Ok(Ruling::Wrong(last_words(&execution)))
        }
        _ => Err(checker.failed(&execution)),
    }
}
