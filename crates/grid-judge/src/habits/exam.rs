//! Recognises a program that was written for the exam format.

use crate::answer::unlabelled;
use crate::case::{Case, Layout};
use crate::executor::Halt;
use crate::plan::Plan;
use crate::run::Run;
use crate::runner::Runner;

/// Runs a few cases to find which layout the program reads. If in doubt, it is `Layout::Single`.
pub(crate) fn recognise_layout(runner: &mut Runner) -> Result<Layout, Halt> {
    let Some(puzzle) = runner.problem.puzzle() else { return Ok(Layout::Single) };
    let plan = Plan::new(puzzle, 0);
    let mut run = |case: Result<Case, _>| runner.run(&case.map_err(Halt::Trouble)?);
    if !run(plan.case(0, Layout::Single))?.strictly().failed() {
        return Ok(Layout::Single);
    }
    // A program that crashes after its first case may still pass an exam that has only one.
    let is_exam = answers_each_case(&run(plan.case(0, Layout::Exam))?)
        || !run(plan.styled_case(plan.style(0), 0, Layout::Exam))?.failed();
    Ok(if is_exam { Layout::Exam } else { Layout::Single })
}

/// Whether `run` has a labelled line for each case, or has the right answers without their labels.
fn answers_each_case(run: &Run) -> bool {
    let label =
        |line: &str| line.split_whitespace().next()?.strip_prefix('#')?.parse::<usize>().ok();
    let (labels, count) = (run.stdout.lines().filter_map(label), run.case.instances.len());
    labels.clone().eq(1..=count)
        || labels.eq(0..count)
        || unlabelled(&run.stdout).eq(unlabelled(&run.case.expected))
}
