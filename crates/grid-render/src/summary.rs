//! The sentences of a report, which a terminal and a page each lay out in their own way.

use grid_core::{Message, message};
use grid_judge::{Failure, Habit, Limits, Run, Tried, Verdict};
use itertools::{Itertools, chain};

const MAX_HABIT_LINES: usize = 6;
/// An input with more lines than this is too long to read.
pub(crate) const MAX_INPUT_LINES: usize = 30;

/// The program that a report is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Its name, safe to show.
    pub name: &'a str,
    /// What each of its runs was allowed.
    pub limits: Limits,
}

impl Subject<'_> {
    /// Says how the program failed `run`.
    pub fn failed(self, run: &Run) -> Message {
        let (program, limits) = (self.name.to_owned(), self.limits);
        match (run.verdict, run.crash) {
            (Verdict::TimeLimit, _) => message!("out-of-time", program, seconds = seconds(limits)),
            (Verdict::MemoryLimit, _) => {
                message!("out-of-memory", program, size = rounded(limits.memory))
            }
            (Verdict::OutputLimit, _) => {
                message!("too-much-output", program, size = rounded(limits.output))
            }
            (_, Some(crash)) => crash.message(program),
            (_, None) => message!("wrong-output", program),
        }
    }

    /// Says that the program passed every case that was `tried`.
    pub fn passed(self, tried: &Tried) -> Message {
        message!("passed", program = self.name.to_owned(), cases = tried.runs() + tried.suite_runs)
    }

    /// Says that a real judge would fail the program for a habit, but that it is otherwise correct.
    pub fn failed_by_habit(self, tried: &Tried) -> [Message; 2] {
        [
            message!("fails-by-habit", program = self.name.to_owned()),
            message!("passed-without-habits", cases = tried.runs() + tried.suite_runs),
        ]
    }

    /// Says how close the program came to its time and memory limits.
    pub(crate) fn used(self, tried: &Tried) -> Message {
        let slowest = format!("{:.3}", tried.slowest.as_secs_f64());
        let (seconds, memory) = (seconds(self.limits), rounded(self.limits.memory));
        match tried.peak_memory {
            0 => message!("used-little", slowest, seconds, memory),
            peak => message!("used", slowest, seconds, peak = rounded(peak), memory),
        }
    }
}

/// The name of `verdict`.
pub fn title(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Accepted => message!("accepted"),
        Verdict::CompileError => message!("compile-error"),
        Verdict::TimeLimit => message!("time-limit"),
        Verdict::MemoryLimit => message!("memory-limit"),
        Verdict::OutputLimit => message!("output-limit"),
        Verdict::RuntimeError => message!("runtime-error"),
        _ => message!("wrong-answer"),
    }
}

/// Whether the earlier counterexample with this `number` passes now.
pub fn retried(number: usize, is_fixed: bool) -> Message {
    if is_fixed { message!("fixed", number) } else { message!("not-fixed", number) }
}

/// Where the counterexample came from.
#[deprecated = "a report no longer says this"]
pub fn how_found(failure: &Failure) -> impl Iterator<Item = Message> {
    let (case, origin) = (failure.search_runs, failure.found.case.origin.to_string());
    let lines = |run: &Run| run.case.input.lines().count();
    let (before, after) = (lines(&failure.found), lines(&failure.shrunk));
    let found = match failure.shrink_runs {
        _ if before == after => message!("found", case, origin),
        runs => message!("found-and-shrunk", case, origin, before, after, runs),
    };
    chain!([found], failure.interrupted.then(|| message!("best-so-far")))
}

/// The heading of a counterexample's input, which has a `number` if it will be run again.
pub fn input_heading(number: Option<usize>) -> Message {
    number.map_or(message!("input-heading"), |number| message!("numbered-heading", number))
}

/// The heading of what the program answered in `run`.
pub(crate) fn output_heading(run: &Run) -> Message {
    if run.answer == run.stdout { message!("output-heading") } else { message!("answer-heading") }
}

/// The outputs of `run` that are worth showing: the expected one, the program's, and any error.
pub fn outputs(run: &Run) -> Vec<(Message, &str)> {
    if run.verdict == Verdict::TimeLimit {
        return Vec::new();
    }
    let mut outputs = vec![
        (message!("expected-heading"), &*run.case.expected),
        (output_heading(run), &run.answer),
    ];
    // Python programs often use a thread for a deep stack. An exception there still exits with 0.
    if (run.crash.is_some() || run.stdout.trim().is_empty()) && !run.stderr.trim().is_empty() {
        outputs.push((message!("stderr-heading"), &run.stderr));
    }
    outputs
}

/// The [`outputs`] of a counterexample, and then all else that the learner's program printed on it.
#[doc(hidden)]
pub fn all_outputs(failure: &Failure) -> Vec<(Message, &str)> {
    let (run, mut outputs) =
        (failure.unmuted.as_ref().unwrap_or(&failure.shrunk), outputs(&failure.shrunk));
    outputs.truncate(2);
    if run.crash.is_some() && run.stdout.trim().is_empty() {
        outputs.truncate(1);
    }
    let has_more = run.verdict != Verdict::TimeLimit && run.stdout != failure.shrunk.answer;
    let others =
        [(message!("prints-heading"), &*run.stdout), (message!("stderr-heading"), &run.stderr)];
    outputs.extend(
        others.into_iter().skip(usize::from(!has_more)).filter(|(_, text)| !text.trim().is_empty()),
    );
    outputs
}

/// The heading of the habits.
pub fn habits_heading() -> Message {
    message!("habits-heading")
}

/// The first few source lines that have `habit`.
pub fn habit_lines(habit: &Habit) -> impl Iterator<Item = Message> {
    let count = habit.lines.len().saturating_sub(MAX_HABIT_LINES);
    chain!(
        habit.line_messages().take(MAX_HABIT_LINES),
        (count > 0).then(|| message!("and-more", count))
    )
}

/// A heading, and the paragraphs under it.
pub type Section = (Message, Vec<Message>);

/// Why the program fails.
pub fn why(failure: &Failure) -> Section {
    let second_bug = failure.diagnosis.as_ref().and_then(|it| it.second_bug.as_ref());
    let second = second_bug.filter(|(_, run)| !is_long(run)).map(|(_, run)| {
        let [input, expected] =
            [&run.case.input, &run.case.expected].map(|it| it.lines().join(" / "));
        message!("second-counterexample", input, expected)
    });
    (message!("why-heading"), chain!(failure.reasons(), second).collect())
}

/// What to do about a habit that would fail a program.
pub fn after_habits() -> Section {
    (message!("next-heading"), vec![message!("next-habits")])
}

pub(crate) fn is_long(run: &Run) -> bool {
    run.case.input.lines().count() > MAX_INPUT_LINES
}

fn seconds(limits: Limits) -> String {
    limits.time.as_secs_f64().to_string()
}

fn rounded(bytes: u64) -> String {
    if bytes < 1 << 20 { format!("{} KiB", bytes >> 10) } else { format!("{} MiB", bytes >> 20) }
}
