//! Builds a copy of a program with probes in it, which count its steps and can switch on one edit.
//!
//! One build holds every edit (a *mutant schema*), since a build costs as much as a thousand runs:
//!
//! ```text
//! if (hp < 0)      becomes      if (!judge_at(7) ? hp < 0 : judge_edit == 41 ? hp <= 0 : ...)
//! ```
//!
//! `judge_at` counts a step, and says whether the edit is at its site. The front end supplies it. Before each run it is given a setting of four numbers:
//! the site and the number of the edit to switch on, the most steps to allow, and 1 to measure time.
//! It reports on standard error, in lines that start with `@@`:
//!
//! | Line | When |
//! | --- | --- |
//! | `@@steps COUNT` | Each time the count of steps has doubled |
//! | `@@site SITE COUNT MICROSECONDS` | For each site, when a measured run is stopped |
//! | `@@noted COUNT DIFFERENT` | When a run is stopped: the calls of `judge_note`, and their distinct arguments |

mod schema;

use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use self::schema::Schema;
use crate::case::Case;
use crate::executor::{Batch, Execution, Executor, Halt};
use crate::source::outline::Outline;
use crate::source::{Draft, Language};
use crate::submission::Submission;

/// A change within one line of one site.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Edit {
    /// The index of the site.
    pub site: usize,
    /// The bytes of the source to replace. For a gap there are none.
    pub range: Range<usize>,
    pub text: String,
}

/// What the probes do in one run.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    /// The index of the edit to switch on.
    pub edit: Option<usize>,
    /// The run is stopped, as if it had crashed, at about this many steps.
    pub most_steps: u64,
    /// Whether to measure each site. The run is then stopped after a third of a second.
    pub measures: bool,
}

/// A program with probes.
pub(crate) struct Probed<P> {
    pub program: P,
    /// The indexes of the edits that it holds, in order. The others did not compile.
    pub edits: Vec<usize>,
}

/// Builds `program`, whose source is `draft`, with probes and as many of `edits` as will compile.
pub(crate) fn build<P: Submission>(
    program: &P,
    draft: &Draft,
    outline: &Outline,
    edits: &[Edit],
) -> Result<Option<Probed<P>>, Halt> {
    // Python is quick to try, but names only its first error.
    let attempts = if draft.language == Language::Python { 8 } else { 3 };
    let mut schema = Schema::new(outline, edits);
    for _ in 0..attempts {
        match program.probed(draft.with_text(schema.write()))? {
            Ok(program) => return Ok(Some(Probed { program, edits: schema.edits() })),
            Err(said) if schema.leave_out(&draft.lines_of_errors(&said.to_string())) => {}
            Err(_) => break,
        }
    }
    Ok(None)
}

/// Runs a program with probes.
pub(crate) struct Prober<'a> {
    pub executor: &'a mut dyn Executor,
    /// All of the edits that it was to be built with.
    pub edits: &'a [Edit],
    pub time_limit: Duration,
}

impl Prober<'_> {
    /// Runs each case with its setting.
    pub(crate) fn run(&mut self, trials: &[(&Case, Setting)]) -> Result<Vec<Execution>, Halt> {
        if trials.is_empty() {
            return Ok(Vec::new());
        }
        let settings = trials.iter().map(|&(_, Setting { edit, most_steps, measures })| {
            let [site, edit] =
                edit.map_or([-1, -1], |at| [self.edits[at].site, at].map(usize::cast_signed));
            format!("{site} {edit} {most_steps} {}", u8::from(measures))
        });
        self.executor.execute(&Batch {
            inputs: trials.iter().map(|(case, _)| &*case.input).collect(),
            time_limit: self.time_limit,
            allows_warm: true,
            watched: None,
            settings: &settings.collect_vec(),
            ends_with: &|_, _| false,
        })
    }
}

/// The numbers of each line that the probes wrote under this `name` in `execution`.
pub(crate) fn readings<const N: usize>(execution: &Execution, name: &str) -> Vec<[u64; N]> {
    let numbers = |line: &str| {
        let words = line.split_once("@@")?.1.strip_prefix(name)?.split_whitespace();
        words.map_while(|word| word.parse().ok()).collect_array()
    };
    execution.stderr.lines().filter_map(numbers).collect()
}

/// The steps that `execution` took, rounded down to a power of two.
pub(crate) fn steps(execution: &Execution) -> u64 {
    readings(execution, "steps").last().map_or(0, |&[steps]| steps)
}

/// Whether the probes stopped `execution`.
pub(crate) fn was_stopped(execution: &Execution) -> bool {
    !readings::<2>(execution, "noted").is_empty()
}
