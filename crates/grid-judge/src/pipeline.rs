//! The one sequence of a judging, which every front end calls.
//!
//! ```text
//! habits ──> earlier counterexamples ──> search ──> shrink ──> crash line ──> evidence
//! ```

use grid_core::Message;

use crate::budget::Budget;
use crate::case::Layout;
use crate::evidence::{self, Equipment};
use crate::executor::{Executor, Halt};
use crate::habits::{self, Habit, HabitKind, Trial, locate_debug_prints, mute_debug_prints};
use crate::hint::Hint;
use crate::history::History;
use crate::problem::Problem;
use crate::report::{Failure, Judgement, Report, Tried};
use crate::run::Verdict;
use crate::runner::{RunOptions, Runner};
use crate::search::{Found, Search, search};
use crate::shrink::failure::{Shrunk, shrink_and_confirm};
use crate::stage::Stage;
use crate::submission::{Origin, Submission, Toolchain};

/// The settings of a judging.
pub struct Judge {
    /// The layout to give a program, unless it turns out to read the exam format.
    pub layout: Layout,
    /// The seed of the inputs that a diagnosis generates.
    pub seed: u64,
    /// About how many runs shrinking may take.
    pub shrink_runs: usize,
    /// Whether runs may share a process.
    pub allows_warm: bool,
    /// Whether to look for the cause of a failure with further runs.
    pub diagnoses: bool,
    /// If counterexamples are remembered: those of earlier judgings. They are run first.
    pub history: Option<History>,
}

/// What a front end is told while a judging goes on.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A stage begins.
    Stage(Stage),
    /// The earlier counterexamples have been run again. This says whether each passes now.
    Retried(&'a [bool]),
    /// A counterexample has been found and shrunk. Its cause is looked for next.
    Counterexample(&'a Outcome),
}

/// The result of a judging.
pub struct Outcome {
    /// The report, and the program's habits.
    pub judgement: Judgement,
    /// For each earlier counterexample, whether it passes now.
    pub fixed: Vec<bool>,
    /// The number under which the counterexample was added to the history, if it was.
    pub number: Option<usize>,
    /// Whether the report should say which of the problem's cases failed.
    pub names_case: bool,
    /// What went wrong on our side while the cause was looked for. The counterexample still holds.
    pub trouble: Option<Message>,
    /// What the reader should know about the problem itself, such as its faults.
    pub notes: Vec<Message>,
}

impl Outcome {
    fn new(report: Report, habits: Vec<Habit>, fixed: Vec<bool>) -> Self {
        let judgement = Judgement { report, habits };
        Self { judgement, fixed, number: None, names_case: false, trouble: None, notes: Vec::new() }
    }
}

/// A program that is ready to be judged.
struct Prepared<'a, P> {
    program: &'a P,
    /// If the debug prints of `program` have been muted: the program as it was before.
    unmuted: Option<&'a P>,
    layout: Layout,
    habits: Vec<Habit>,
}

impl Default for Judge {
    fn default() -> Self {
        Self {
            layout: Layout::Single,
            seed: 0,
            shrink_runs: Self::SHRINK_RUNS,
            allows_warm: true,
            diagnoses: true,
            history: None,
        }
    }
}

impl Judge {
    /// The default of [`shrink_runs`](Self::shrink_runs).
    pub const SHRINK_RUNS: usize = 250;

    /// Builds the program that `origin` gives, and judges it on `problem`. Each [`Event`] is passed
    /// to `tell`, which can end the judging with an error.
    ///
    /// # Errors
    ///
    /// If it halts before there is a verdict. A later interruption gives what is known by then.
    pub fn conduct(
        &mut self,
        problem: &dyn Problem,
        origin: &Origin,
        toolchain: &impl Toolchain,
        tell: &mut dyn FnMut(Event) -> Result<(), Halt>,
    ) -> Result<Outcome, Halt> {
        tell(Event::Stage(Stage::Preparing))?;
        let (trial, mut habits) = (Trial { problem, layout: self.layout }, Vec::new());
        let (program, layout) = match habits::prepare(toolchain, origin, trial, &mut habits)? {
            Ok(prepared) => prepared,
            Err(said) => return Ok(Outcome::new(Report::CompileError(said), habits, Vec::new())),
        };
        let (muted, habit) = mute_debug_prints(&program, trial)?.unzip();
        habits.extend(habit);
        let (program, unmuted) = muted.as_ref().map_or((&program, None), |it| (it, Some(&program)));
        let mut outcome =
            self.judge(problem, Prepared { program, unmuted, layout, habits }, tell)?;
        if let Report::Failed(failure) = &mut outcome.judgement.report
            && failure.shrunk.verdict == Verdict::TimeLimit
            && is_debug_build(origin, toolchain)
        {
            failure.hints = vec![Hint::DebugDialog];
        }
        outcome.notes = problem.notes(&outcome.judgement.report).map_err(Halt::Trouble)?;
        Ok(outcome)
    }

    fn judge<P: Submission>(
        &mut self,
        problem: &dyn Problem,
        Prepared { program, unmuted, layout, mut habits }: Prepared<P>,
        tell: &mut dyn FnMut(Event) -> Result<(), Halt>,
    ) -> Result<Outcome, Halt> {
        let (executor, allows_warm) = (&mut program.executor()?, self.allows_warm);
        let options = RunOptions { allows_warm, ..RunOptions::new(program.limits().time) };
        let mut runner = Runner { problem, executor, options };

        let retried = self.history.as_ref().map(|history| history.rerun(&mut runner, layout));
        let (fixed, unfixed) = retried.transpose()?.unwrap_or_default();
        tell(Event::Retried(&fixed))?;

        let cases = problem.cases(layout).map_err(Halt::Trouble)?;
        let mut cases = unfixed.into_iter().map(Ok).chain(cases);
        let (least, most) = cases.size_hint();
        tell(Event::Stage(Stage::Judging { total: most.unwrap_or(least) }))?;
        let search = search(runner, &mut cases, self.shrink_runs)?;
        habits.extend(search.habits());

        tell(Event::Stage(Stage::Shrinking))?;
        let report = shrink(problem, executor, search, self.shrink_runs, source_of(program));
        let mut report = report.map_err(Halt::Trouble)?;
        if let (Report::Failed(failure), Some(program)) = (&mut report, unmuted)
            // With its prints, a slow program could only be slower.
            && !(failure.interrupted || failure.shrunk.verdict.is_slow())
        {
            let executor = &mut program.executor()?;
            let run = Runner { problem, executor, options }.run(&failure.shrunk.case)?;
            if !failure.unmuted.insert(run).failed() {
                // A muted line prints the answer to this case, so it was no debug print.
                habits.retain(|habit| habit.kind != HabitKind::DebugPrints);
                return self.judge(
                    problem,
                    Prepared { program, unmuted: None, layout, habits },
                    tell,
                );
            }
        }

        let names_case = problem.names_cases();
        let mut outcome = Outcome { names_case, ..Outcome::new(report, habits, fixed) };
        if let Report::Failed(failure) = &outcome.judgement.report {
            outcome.number = self.history.as_mut().map(|it| it.remember(&failure.shrunk.case));
            tell(Event::Counterexample(&outcome))?;
        }
        if let Report::Failed(failure) = &mut outcome.judgement.report {
            let explained = self.explain(problem, program, executor, failure, tell);
            outcome.trouble = failure.note_halt(explained.err()).err();
            if failure.may_be_for_another_puzzle() {
                let extra_output = [HabitKind::DebugPrints, HabitKind::AnswerLabel];
                outcome.judgement.habits.retain(|habit| !extra_output.contains(&habit.kind));
            }
        }
        // If it is unclear which line prints the answer, no line may be called a debug print.
        if !matches!(&outcome.judgement.report, Report::Failed(it) if it.hints.contains(&Hint::UnclearAnswer))
        {
            locate_debug_prints(program, &mut outcome.judgement.habits);
        }
        Ok(outcome)
    }

    fn explain(
        &self,
        problem: &dyn Problem,
        program: &impl Submission,
        executor: &mut dyn Executor,
        failure: &mut Failure,
        tell: &mut dyn FnMut(Event) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (source, observes) =
            (source_of(program), self.diagnoses && failure.is_worth_comparing());
        let (options, seed) = (failure.options, self.seed);
        evidence::retest_hint(&mut Runner { problem, executor, options }, failure)?;
        if failure.is_worth_inspecting() {
            tell(Event::Stage(Stage::Inspecting))?;
            if let Some((fault, line)) = program.inspect(&failure.shrunk, observes)? {
                failure.add_fault(fault, line, source);
            }
        }
        if !self.diagnoses || failure.interrupted {
            return Ok(());
        }
        tell(Event::Stage(Stage::Diagnosing))?;
        // Experiments on a slow program take long, and say less than its profile does.
        let is_slow = failure.shrunk.verdict.is_slow();
        if is_slow {
            let runner = &mut Runner { problem, executor, options };
            evidence::examine_source(program, runner, seed, failure)?;
        }
        if failure.needs_experiments() && failure.evidence.is_empty() {
            let mut observer = if observes { program.observer()? } else { None };
            let observer = observer.as_deref_mut().map(|it| it as &mut dyn Executor);
            let runner = Runner { problem, executor, options };
            let equipment = Equipment { runner, observer, source, seed };
            evidence::diagnose(evidence::EXPERIMENTS, equipment, failure)?;
        }
        if !is_slow {
            // The fix is looked for late, since the other evidence says where to start.
            let runner = &mut Runner { problem, executor, options };
            evidence::examine_source(program, runner, seed, failure)?;
            evidence::check_example(runner, failure)?;
        }
        Ok(())
    }
}

/// Whether `origin` is a command that names a Debug build of Visual Studio's.
fn is_debug_build(origin: &Origin, toolchain: &impl Toolchain) -> bool {
    const LIBRARY: &[u8] = b"ucrtbased.dll";
    let Origin::Command(command) = origin else { return false };
    let files = toolchain.files_in_command(command);
    files.iter().any(|(_, bytes)| bytes.windows(LIBRARY.len()).any(|it| it == LIBRARY))
}

/// What the learner wrote, or nothing if the program is a command.
fn source_of(program: &impl Submission) -> &str {
    program.draft().map_or("", |draft| &draft.original)
}

/// The report on `search`, with its failure shrunk in about `most_runs` runs.
pub(crate) fn shrink(
    problem: &dyn Problem,
    executor: &mut dyn Executor,
    Search { passed: mut runs, failure, options }: Search,
    most_runs: usize,
    source: &str,
) -> Result<Report, Message> {
    let Some(Found { run: found, hint, settled }) = failure else {
        return Ok(Report::Accepted(Tried::new(&runs)));
    };
    runs.push(found.clone());
    let (search_runs, mut runner) = (runs.len(), Runner { problem, executor, options });
    let Shrunk { best, runs: tried, halt } = match settled {
        Some((best, runs)) => Shrunk { best, runs, halt: None },
        // A failure that comes and goes cannot be shrunk: a smaller case may pass only by luck.
        None if hint == Some(Hint::PassesAgain) => Shrunk::from(found.clone()),
        None => {
            let budget = Budget::by_count(most_runs, &runs, options.time_limit);
            shrink_and_confirm(&mut runner, &found, budget)
        }
    };
    best.case.confirm_by_rules()?;
    runs.extend(tried);
    let mut failure = Failure {
        search_runs,
        shrink_runs: runs.len() - search_runs,
        diagnosis_runs: 0,
        interrupted: false,
        hints: hint.or_else(|| evidence::detect_hint(&best, &runs, source)).into_iter().collect(),
        diagnosis: None,
        fix: None,
        unmuted: None,
        source: source.into(),
        evidence: Vec::new(),
        found,
        shrunk: best,
        runs,
        options: runner.options,
    };
    failure.note_halt(halt)?;
    Ok(Report::Failed(Box::new(failure)))
}
