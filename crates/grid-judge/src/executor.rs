//! The one way in which the engine has a program run.

use std::time::Duration;

use grid_core::{Message, message};

/// A way to run the judged program: a process for each case, say, or a closure in a test.
pub trait Executor {
    /// Runs the program on the batch's inputs, up to and including the first that ends the batch,
    /// and gives those executions in order. It may run ahead, but must drop what it ran in vain.
    ///
    /// # Errors
    ///
    /// If the user interrupts, or the program cannot be run at all. A program that crashes or
    /// passes a limit is no error, but an [`End`].
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt>;
}

/// A closure is called with each input in turn, and the time limit.
impl<F: FnMut(&str, Duration) -> Result<Execution, Halt>> Executor for F {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        let mut executions = Vec::new();
        for (index, input) in batch.inputs.iter().enumerate() {
            executions.push(self(input, batch.time_limit)?);
            if (batch.ends_with)(index, &executions[index]) {
                break;
            }
        }
        Ok(executions)
    }
}

/// Some inputs to run.
#[non_exhaustive]
pub struct Batch<'a> {
    /// At least one.
    pub inputs: Vec<&'a str>,
    /// How long each run may take.
    pub time_limit: Duration,
    /// Whether runs may share a process. Otherwise each needs its own, as on a real judge.
    pub allows_warm: bool,
    /// A variable whose last write is wanted, as `EXPRESSION@FUNCTION`. A global has no function.
    pub watched: Option<&'a str>,
    /// Whether this execution of the input with this index makes the later inputs needless.
    pub ends_with: &'a (dyn Fn(usize, &Execution) -> bool + Sync),
}

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Less any wait for a free core.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// In bytes.
    pub output: u64,
}

/// Why the judge cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The user asked it to stop.
    Interrupted,
    /// Something went wrong that is no fault of the program.
    Trouble(Message),
}

/// What the program did with one input. The default ends well and prints nothing.
#[derive(Clone, Debug, Default)]
pub struct Execution {
    /// How it ended.
    pub end: End,
    /// What it printed.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// How long it took, less any wait for a free core.
    pub time: Duration,
    /// Its peak memory in bytes, or 0 if that was too little to measure.
    pub memory: u64,
    /// Whether it read any of its standard input.
    pub read_input: bool,
    /// Whether it shared its process with other runs, so that a verdict cannot rest on it.
    pub warm: bool,
    /// Its variables at its end, from an executor that copies them.
    ///
    /// It is an object with the keys `name`, `name@function` for a local, and `function()` for a
    /// result. A value is a whole number, an array, null, or an object whose keys are the text that
    /// reaches each member, such as `.health` or `[3]`. A copy may leave out what is
    /// past the 32nd element or the fifth level, and a variable of more than 6000 numbers.
    pub variables: Option<serde_json::Value>,
    /// The line that last changed [`Batch::watched`], from an executor that can tell.
    pub last_write: Option<usize>,
}

impl Execution {
    /// The same, with the copy of its variables that a harness wrote as `json`, if that is whole.
    #[must_use]
    pub fn with_variables(self, json: &[u8]) -> Self {
        let variables = serde_json::from_slice::<serde_json::Value>(json).ok();
        let last_write = variables.as_ref().and_then(|it| it["@line"].as_u64());
        Self { variables, last_write: last_write.map(|line| line as usize), ..self }
    }
}

/// How an execution ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// By itself, and with success.
    #[default]
    Finished,
    /// By itself, and badly.
    Crashed(Crash),
    /// At the time limit.
    OutOfTime,
    /// At the memory limit.
    OutOfMemory,
    /// At the output limit.
    TooMuchOutput,
}

/// A bad end, in terms that are the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crash {
    /// An exit status other than 0.
    Status(i32),
    /// An illegal instruction or a trap.
    IllegalInstruction,
    /// A call of `abort`.
    Abort,
    /// An arithmetic fault.
    DivisionByZero,
    /// An access to memory that is not the program's.
    SegmentationFault,
    /// Any other signal.
    Signal(i32),
    /// The stack ran out, where the system tells that from a segmentation fault.
    StackOverflow,
    /// The code of any other exception on Windows.
    Exception(u32),
}

impl Crash {
    /// The sentence that tells a learner what happened to the `program` of this name.
    pub fn message(self, program: String) -> Message {
        match self {
            Self::Status(status) => message!("crash-status", program, status),
            Self::IllegalInstruction => message!("crash-illegal-instruction", program),
            Self::Abort => message!("crash-abort", program),
            Self::DivisionByZero => message!("crash-division", program),
            Self::SegmentationFault => message!("crash-segmentation", program),
            Self::Signal(signal) => message!("crash-signal", program, signal),
            Self::StackOverflow => message!("crash-stack-overflow", program),
            Self::Exception(code) => {
                message!("crash-exception", program, code = format!("{code:#010X}"))
            }
        }
    }
}
