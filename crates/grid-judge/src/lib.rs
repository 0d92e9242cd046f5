//! The judge's engine: it finds an input that breaks a program, shrinks it and explains it.
//!
//! A puzzle describes itself through [`Puzzle`]. That trait, and the types that it names, are the
//! API that is meant for other people. The rest serves this workspace's command line and site.
//!
//! This crate knows no particular puzzle, and uses no processes, threads, files, clocks, terminal
//! or global state, so the same executions always give the same report. Start reading at
//! `pipeline.rs`.

mod answer;
mod budget;
mod case;
mod compat;
mod diagnosis;
mod dice;
pub mod erased;
mod evidence;
mod examples;
mod executor;
mod fact;
pub mod frame;
mod habits;
mod hint;
mod history;
mod pipeline;
mod plan;
mod probes;
mod problem;
mod puzzle;
mod ranking;
mod report;
mod reshape;
mod run;
mod runner;
mod search;
pub mod shrink;
mod situation;
pub mod source;
mod stage;
mod style;
mod submission;
mod time_out;

pub use case::{Case, Layout, same_tokens};
#[expect(deprecated, reason = "they were released")]
pub use compat::{Judge, Trial};
pub use diagnosis::{Counts, Diagnosis, Difference, Finding, NamedMistake};
pub use dice::Dice;
pub use examples::{MistakeExample, mistake_examples};
pub use executor::{Batch, Crash, End, Execution, Executor, Halt, Limits};
pub use fact::{Entry, Fact, Rival, Shape, State};
pub use habits::{Habit, HabitKind, Harm, NamedFiles, locate_debug_prints, with_plain_spaces};
pub use hint::{Fault, Hint};
pub use history::History;
pub use plan::Plan;
pub use puzzle::{Ending, Mistake, Puzzle, SuiteCase};
pub use report::{Failure, Judgement, Report, Tried};
pub use reshape::Reshape;
pub use run::{Run, Verdict};
pub use search::Search;
pub use situation::{Sighting, Sign, Situation};
pub use style::{Scale, SizeOption, Sizes, Style};
pub use submission::{OwnFiles, Submission};

/// What only this workspace's front ends need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::habits::VISUAL_STUDIO_HEADERS;
    pub use crate::pipeline::{Event, Judge, Outcome};
    pub use crate::problem::{Candidates, Cases, Generated, Problem};
    pub use crate::report::Fix;
    pub use crate::source::outline::{Outline, Role, Site, Variable};
    pub use crate::stage::Stage;
    pub use crate::submission::{Origin, Toolchain};
}

static CATALOGUE: grid_core::Catalogue =
    grid_core::Catalogue::new(include_str!("../locales/en.ftl"))
        .with_korean(include_str!("../locales/ko.ftl"));
