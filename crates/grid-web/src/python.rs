//! A learner's program, run by the worker's Python.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use grid_core::Message;
use grid_judge::internal::{Origin, Toolchain};
use grid_judge::source::{Defaults, Draft};
use grid_judge::{Batch, Crash, End, Execution, Executor, Halt, Limits, OwnFiles, Submission};
use serde::Deserialize;
use serde_json::json;

use crate::host::Host;
use crate::ration::Rationed;

/// The worker's Python.
#[derive(Clone, Copy)]
pub(crate) struct Python<'a> {
    pub host: &'a Host,
    pub problem: &'a Rationed<'a>,
    /// Called before each run.
    pub on_run: &'a dyn Fn(),
}

pub(crate) struct Program<'a> {
    python: Python<'a>,
    draft: Draft,
    files: OwnFiles,
}

/// The `PythonOutcome` of `site/worker/protocol.js`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    passed_limit: Option<Limit>,
    status: i32,
    stdout: String,
    stderr: String,
    seconds: f64,
    read_input: bool,
    files: BTreeMap<PathBuf, String>,
    variables: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Limit {
    Time,
    Output,
}

impl<'a> Toolchain for Python<'a> {
    type Program = Program<'a>;

    fn build(&self, origin: Origin) -> Result<Result<Program<'a>, Message>, Halt> {
        let Origin::File(draft) = origin else { unreachable!("the site judges only sources") };
        let error =
            self.host.syntax_error(&draft.text, &draft.name).map_err(|_| Halt::Interrupted)?;
        let program = Program { python: *self, draft, files: OwnFiles::default() };
        Ok(if error.is_empty() { Ok(program) } else { Err(error.into()) })
    }
}

impl Submission for Program<'_> {
    fn limits(&self) -> Limits {
        Defaults::PYTHON.limits()
    }

    fn draft(&self) -> Option<&Draft> {
        Some(&self.draft)
    }

    fn files(&mut self) -> &mut OwnFiles {
        &mut self.files
    }

    fn variant(&self, draft: Option<Draft>) -> Result<Option<Self>, Halt> {
        Ok(self.probed(draft.unwrap_or_else(|| self.draft.clone()))?.ok())
    }

    fn probed(&self, draft: Draft) -> Result<Result<Self, Message>, Halt> {
        let built = self.python.build(Origin::File(draft))?;
        Ok(built.map(|program| Self { files: self.files.clone(), ..program }))
    }

    fn executor(&self) -> Result<impl Executor, Halt> {
        Ok(Runs { program: self, copies_variables: false, is_first: true })
    }

    fn observer(&self) -> Result<Option<Box<dyn Executor + '_>>, Halt> {
        Ok(Some(Box::new(Runs { program: self, copies_variables: true, is_first: true })))
    }
}

/// Runs a program in the worker's interpreter. The worker resets that after each run, so every run
/// counts as cold, as if it had a process of its own.
struct Runs<'a> {
    program: &'a Program<'a>,
    copies_variables: bool,
    /// Whether the worker has run nothing of the current batch.
    is_first: bool,
}

impl Runs<'_> {
    fn run(&mut self, batch: &Batch, at: usize) -> Result<Execution, Halt> {
        let (Program { python, draft, files }, limits) = (self.program, self.program.limits());
        let input = batch.inputs[at];
        (python.on_run)();
        if !python.problem.admit(input) {
            // This prints no answer, and the problem then declares the case void.
            return Ok(Execution::default());
        }
        let run = json!({
            // A source with probes is long, so it is sent only with the first run of a batch.
            "source": std::mem::take(&mut self.is_first).then_some(&draft.text),
            "file": draft.name,
            "input": input,
            "supplied": files.supplied,
            "reserved": files.reserved,
            "watched": self.copies_variables.then(|| batch.watched.unwrap_or_default()),
            "setting": batch.settings.get(at),
            "seconds": batch.time_limit.as_secs_f64(),
            "memory": limits.memory,
            "output": limits.output,
        });
        // If the interpreter dies, that is not a verdict. The judging stops with what it has found.
        let outcome = python.host.run(&run.to_string()).map_err(|_| Halt::Interrupted)?;
        let outcome: Outcome =
            serde_json::from_str(&outcome).map_err(|it| Halt::Trouble(it.to_string().into()))?;
        let end = match (outcome.passed_limit, outcome.status) {
            (Some(Limit::Time), _) => End::OutOfTime,
            (Some(Limit::Output), _) => End::TooMuchOutput,
            (None, 0) => End::Finished,
            (None, status) => End::Crashed(Crash::Status(status)),
        };
        let read = |file: &Path| outcome.files.get(file).cloned();
        let execution = Execution {
            end,
            stdout: files.output(input, outcome.stdout, read),
            stderr: outcome.stderr,
            time: Duration::from_secs_f64(outcome.seconds),
            read_input: outcome.read_input,
            ..Execution::default()
        };
        python.problem.spend(input, execution.time);
        Ok(execution.with_variables(outcome.variables.as_bytes()))
    }
}

impl Executor for Runs<'_> {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        self.is_first = true;
        // A closure is an executor too, which goes through the batch in order and knows when to stop.
        let mut indexes = 0..;
        (|_: &str, _| self.run(batch, indexes.next().unwrap_or_default())).execute(batch)
    }
}
