//! The interface through which the engine runs a judged program.

use std::time::Duration;

use grid_core::{Message, message};

/// A way to run the judged program: a process for each case, say, or a closure in a test.
pub trait Executor {
    /// Runs the program on the batch's inputs, up to and including the first that ends the batch,
    /// and returns those executions in order. Any later inputs that it ran must be left out.
    ///
    /// # Errors
    ///
    /// If the user interrupts, or the program cannot be run at all. A crash or an exceeded limit is
    /// not an error: it is reported as an [`End`].
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt>;
}

/// A closure is an executor: it is called with each input in turn, and the time limit.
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
    /// The inputs. There is at least one.
    pub inputs: Vec<&'a str>,
    /// How long each run may take.
    pub time_limit: Duration,
    /// Whether runs may share a process. Otherwise each needs its own, as on a real judge.
    pub allows_warm: bool,
    /// A variable whose last write should be located, as `EXPRESSION@FUNCTION`. The function is
    /// left out for a global.
    pub watched: Option<&'a str>,
    /// For a program with probes: the setting of each input's run.
    #[doc(hidden)]
    pub settings: &'a [String],
    /// Given an input's index and its execution, says whether to skip the rest of the batch.
    pub ends_with: &'a (dyn Fn(usize, &Execution) -> bool + Sync),
}

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time limit. Time spent waiting for a free core does not count.
    pub time: Duration,
    /// The memory limit, in bytes.
    pub memory: u64,
    /// The limit on standard output, in bytes.
    pub output: u64,
}

/// Why the judge cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The user asked the judge to stop.
    Interrupted,
    /// Something went wrong that is no fault of the program.
    Trouble(Message),
}

/// What the program did with one input. The default is a successful run with no output.
#[derive(Clone, Debug, Default)]
pub struct Execution {
    /// How it ended.
    pub end: End,
    /// What it printed.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// How long it took, not counting any wait for a free core.
    pub time: Duration,
    /// Its peak memory in bytes, or 0 if that was too little to measure.
    pub memory: u64,
    /// Whether it read any of its standard input.
    pub read_input: bool,
    /// Whether the run was *warm*: it shared a process with other runs. A verdict needs a *cold*
    /// run, in a process of its own.
    pub warm: bool,
    /// The program's variables when it ended, if the executor copies them.
    ///
    /// This is an object whose keys are `name` for a global, `name@function` for a local, and
    /// `function()` for a return value. A value is an integer, an array, null, or an object keyed
    /// by each member's accessor, such as `.health` or `[3]`. A copy may omit elements past the
    /// 32nd, levels past the fifth, and any variable with more than 6000 numbers.
    pub variables: Option<serde_json::Value>,
    /// The line that last changed [`Batch::watched`], if the executor can tell.
    pub last_write: Option<usize>,
}

impl Execution {
    /// Adds the variables that a harness wrote as `json`, unless that is not valid JSON.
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
    /// The program exited successfully.
    #[default]
    Finished,
    /// The program crashed, or exited with an error status.
    Crashed(Crash),
    /// The program exceeded the time limit.
    OutOfTime,
    /// The program exceeded the memory limit.
    OutOfMemory,
    /// The program exceeded the output limit.
    TooMuchOutput,
}

/// How a program crashed, in terms that are the same on every platform.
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
    /// A stack overflow, on systems that distinguish one from a segmentation fault.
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
