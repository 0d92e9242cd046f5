//! The judge's engine: it plans inputs, shrinks a failure and explains it. Data in, data out.
//!
//! ```text
//! Plan ──> search ──> shrink ──> diagnose ──> Report
//!             ╰──────────┴───────────┴── Executor
//! ```
//!
//! A puzzle describes itself through [`Puzzle`]. A way to run programs is an [`Executor`]. A
//! [`Judge`] joins the two. This crate knows no puzzle, and has no process, thread, file, clock,
//! terminal or global, so the same executions always give the same report.

mod answer;
mod budget;
mod case;
mod diagnose;
mod dice;
mod difference;
pub mod erased;
mod exam;
mod examples;
mod executor;
mod fact;
pub mod frame;
mod habit;
mod hints;
mod history;
mod judge;
mod plan;
mod puzzle;
mod report;
mod reshape;
mod run;
mod runner;
mod search;
mod see_past;
pub mod shrink;
mod situation;
pub mod source;
mod style;
mod submission;
mod time_out;

pub use case::{Case, Layout, same_tokens};
pub use diagnose::{Counts, Diagnosis, Finding, NamedMistake};
pub use dice::Dice;
pub use difference::Difference;
pub use examples::{MistakeExample, mistake_examples};
pub use executor::{Batch, Crash, End, Execution, Executor, Halt, Limits};
pub use fact::{Entry, Fact, Rival, Shape, State};
pub use habit::{Habit, HabitKind, Harm};
pub use hints::{Fault, Hint};
pub use history::History;
pub use judge::Judge;
pub use plan::Plan;
pub use puzzle::{Ending, Mistake, Puzzle, SuiteCase};
pub use report::{Failure, Judgement, Report, Tried};
pub use reshape::Reshape;
pub use run::{Run, Verdict};
pub use search::Search;
pub use see_past::{NamedFiles, Trial, locate_debug_prints, with_plain_spaces};
pub use situation::{Sighting, Sign, Situation};
pub use style::{Scale, SizeOption, Sizes, Style};
pub use submission::{OwnFiles, Submission};

static CATALOGUE: grid_core::Catalogue =
    grid_core::Catalogue::new(include_str!("../locales/en.ftl"))
        .with_korean(include_str!("../locales/ko.ftl"));
