//! Looks for the cause of a failure: in how it ended, by experiment, and in the program's variables.

use std::{panic, thread};

use grid_judge::{Failure, Judge};
use grid_render::stage::Stage;

use super::args::Common;
use crate::executors::Pool;
use crate::program::{Program, Unready};
use crate::progress::Progress;

pub(super) fn explain(
    args: &Common,
    judge: &Judge,
    pool: &mut Pool,
    program: &Program,
    failure: &mut Failure,
    progress: &Progress,
) -> Result<(), Unready> {
    let compares = !args.no_diagnosis && failure.is_worth_comparing();
    // C and C++ need a build for each purpose, and the two are made side by side.
    let (fault, copying) = progress.during(Stage::Inspecting, || {
        thread::scope(|scope| {
            let copying = scope.spawn(|| compares.then(|| program.build_copying_variables()));
            let fault = failure.is_worth_inspecting().then(|| program.inspect(&failure.shrunk));
            (fault, copying.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    });
    // The verdict stands without either.
    match fault {
        Some(Ok(Some((fault, line)))) => failure.add_fault(fault, line, program.source()),
        Some(Err(Unready::Interrupted)) => failure.interrupted = true,
        _ => {}
    }
    let copying = copying.and_then(Result::ok).flatten();
    if args.no_diagnosis {
        return Ok(());
    }
    progress.during(Stage::Diagnosing, || {
        judge.diagnose(pool, failure, args.seed)?;
        if let Some(program) = copying.as_ref().or(program.has_harness().then_some(program)) {
            let pool = &mut Pool::new(program, args.jobs(), progress)?.copying_variables();
            judge.compare_variables(pool, failure)?;
        }
        Ok(())
    })
}
