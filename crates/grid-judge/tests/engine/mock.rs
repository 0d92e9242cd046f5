//! A toolchain whose one program is an executor that a test provides.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use grid_core::Message;
use grid_judge::internal::{Event, Judge, Origin, Outcome, Problem, Stage, Toolchain};
use grid_judge::source::Draft;
use grid_judge::{Batch, Execution, Executor, Halt, Limits, OwnFiles, Submission};

pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(5);

/// The outcome of judging `executor` on `problem`. Each event is passed to `tell`.
pub(crate) fn conduct(
    problem: &dyn Problem,
    executor: &mut dyn Executor,
    mut tell: impl FnMut(Event),
) -> Result<Outcome, Halt> {
    let mock = Mock { executor: RefCell::new(executor), is_preparing: Cell::new(true) };
    Judge::default().conduct(problem, &Origin::Command("mock".into()), &&mock, &mut |event| {
        mock.is_preparing.set(matches!(event, Event::Stage(Stage::Preparing)));
        tell(event);
        Ok(())
    })
}

struct Mock<'a> {
    executor: RefCell<&'a mut dyn Executor>,
    is_preparing: Cell<bool>,
}

struct Program<'a, 'b>(&'a Mock<'b>, OwnFiles);

impl<'a, 'b> Toolchain for &'a Mock<'b> {
    type Program = Program<'a, 'b>;

    fn build(&self, _: Origin) -> Result<Result<Self::Program, Message>, Halt> {
        Ok(Ok(Program(self, OwnFiles::default())))
    }
}

impl Submission for Program<'_, '_> {
    fn limits(&self) -> Limits {
        Limits { time: TIME_LIMIT, memory: 1 << 30, output: 1 << 30 }
    }

    fn draft(&self) -> Option<&Draft> {
        None
    }

    fn files(&mut self) -> &mut OwnFiles {
        &mut self.1
    }

    fn variant(&self, _: Option<Draft>) -> Result<Option<Self>, Halt> {
        Ok(None)
    }

    fn executor(&self) -> Result<impl Executor, Halt> {
        Ok(self.0)
    }
}

impl Executor for &Mock<'_> {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        // The runs that look for habits print nothing, so that a test counts only the judged ones.
        if self.is_preparing.get() {
            return Ok(vec![Execution::default()]);
        }
        self.executor.borrow_mut().execute(batch)
    }
}
