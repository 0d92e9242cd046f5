//! The sources of evidence about the cause of a failure.
//!
//! A source is one function, in a file of its own, that returns [`Evidence`]. To add one, name it in
//! one of the three lists here, and give it a [`Rank`](ranking::Rank). [`ranking`] then decides what a report shows.

mod example;
mod fix;
mod hints;
mod lab;
mod limits;
mod mistakes;
mod output;
mod profile;
mod remark;
mod sample;
mod situations;
mod spot_check;
mod survey;
pub(crate) mod variables;

use grid_core::{Message, message};

pub(crate) use self::example::check_example;
pub(crate) use self::hints::{detect_hint, retest_hint};
pub(crate) use self::lab::Equipment;
use self::lab::Lab;
pub(crate) use self::output::first_difference;
use crate::executor::Halt;
use crate::ranking::{self, Evidence};
use crate::report::Failure;
use crate::runner::Runner;
use crate::source::Draft;
use crate::source::outline::Outline;
use crate::submission::Submission;

/// The sources that read only what the search and the shrinking saw. They work for any problem.
const OBSERVATIONS: &[fn(&Failure) -> Vec<Evidence>] = &[hints::find, limits::find, output::find];

/// The sources that make further runs, in the order in which they run. They need a puzzle.
pub(crate) const EXPERIMENTS: &[Experiment] =
    &[survey::find, remark::find, situations::find, mistakes::find, variables::find];

type Experiment = fn(&mut Lab) -> Result<Vec<Evidence>, Halt>;

/// Runs the sources that build changed copies of `program`. They work for any problem.
pub(crate) fn examine_source<P: Submission>(
    program: &P,
    runner: &mut Runner,
    seed: u64,
    failure: &mut Failure,
) -> Result<(), Halt> {
    /// A source with more tokens than this is mostly a table or a library, and slow to go through.
    const MOST_TOKENS: usize = 10_000;
    let Some(draft) = program.draft() else { return Ok(()) };
    let outline =
        Outline::of(&draft.text, draft.language).filter(|it| it.tokens.len() <= MOST_TOKENS);
    let Some(outline) = &outline else { return Ok(()) };
    let mut bench = Bench { program, draft, outline, runner, seed };
    for find in [profile::find, fix::find] {
        match find(&mut bench, failure) {
            Ok(evidence) => failure.evidence.extend(evidence),
            // The report holds without this evidence, so one failed start in thousands must not cost it.
            Err(Halt::Trouble(_)) => {}
            Err(halt) => return Err(halt),
        }
    }
    Ok(())
}

/// A program, its source, and the means to run it.
struct Bench<'a, 'b, P> {
    program: &'a P,
    draft: &'a Draft,
    outline: &'a Outline<'a>,
    runner: &'a mut Runner<'b>,
    seed: u64,
}

/// Runs `experiments` on `failure`, and adds what they find to its diagnosis.
pub(crate) fn diagnose(
    experiments: &[Experiment],
    equipment: Equipment,
    failure: &mut Failure,
) -> Result<(), Halt> {
    let Some(mut lab) = Lab::new(equipment, failure) else { return Ok(()) };
    let had_begun = !lab.diagnosis.evidence.is_empty();
    let finished = experiments.iter().try_for_each(|experiment| {
        let evidence = experiment(&mut lab)?;
        lab.diagnosis.evidence.extend(evidence);
        Ok(())
    });
    failure.diagnosis_runs += lab.runs_made;
    failure.runs.extend(lab.runs.drain(lab.earlier_runs..));
    failure.diagnosis = (finished.is_ok() || had_begun).then_some(lab.diagnosis);
    finished
}

impl Failure {
    /// Why the program fails, a paragraph each, best first.
    pub fn reasons(&self) -> Vec<Message> {
        let was_stopped = self.interrupted && self.diagnosis.is_none() && self.diagnosis_runs > 0;
        let mut reasons = ranking::paragraphs(self.evidence());
        reasons.extend(was_stopped.then(|| message!("diagnosis-interrupted")));
        reasons
    }

    /// The lines of the source that the evidence points at, starting with the one to look at first.
    #[doc(hidden)]
    pub fn lines(&self) -> Vec<usize> {
        ranking::lines(self.evidence())
    }

    /// The step of the counterexample's last instance that the best evidence points at.
    pub fn step(&self) -> Option<usize> {
        self.evidence().filter(|it| it.step.is_some()).min_by_key(|it| it.rank)?.step
    }

    fn evidence(&self) -> impl Iterator<Item = Evidence> {
        let observed = OBSERVATIONS.iter().flat_map(|find| find(self));
        let experimental = self.diagnosis.iter().flat_map(|it| it.evidence.clone());
        observed.chain(experimental).chain(self.evidence.clone())
    }
}
