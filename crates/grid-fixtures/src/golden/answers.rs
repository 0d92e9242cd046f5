//! Checks `solve` and `rules` against a fixture's answer, and says which of the three changed.

use std::fs;
use std::time::Duration;

use grid_core::text::{self, FromText};

use super::{bless, is_blessing};
use crate::deadline::{DEADLINE, Task};
use crate::files::relative;
use crate::{Binary, Fixture};

/// `solve` takes a few seconds at most, even in a debug build.
pub(super) const SOLVE_LIMIT: Duration = Duration::from_mins(1);

/// An answer with its line end, or what happened instead.
type Outcome = Result<String, String>;

/// What has changed since a fixture's answer was written.
#[derive(Debug, PartialEq, Eq)]
enum Moved {
    Nothing,
    Solve,
    Rules,
    /// `solve` and `rules` agree with each other, but not with the fixture.
    Fixture,
    /// No two of the three agree.
    Unknown,
}

pub(super) fn check<I: FromText + Send + 'static>(
    puzzle: &str,
    fixture: &Fixture,
    binary: Binary,
    rules: fn(&I) -> String,
) -> Result<(), String> {
    let (input, file) = (fixture.input()?, fixture.answer_path());
    let expected = fs::read_to_string(&file).map_err(|error| error.to_string());
    let max_memory = fixture.recipe()?.and_then(|recipe| recipe.max_memory);
    let args: Vec<_> = max_memory.iter().flat_map(|size| ["--max-memory", size]).collect();
    let by_solve = run_solve(binary, &args, &input);
    // `rules` can take minutes on a recipe, so there it runs only to confirm a new answer.
    let asks_rules = !fixture.is_recipe() || is_blessing() && by_solve != expected;
    let by_rules = if asks_rules {
        let instance = text::parse(&input).map_err(|it| it.report(&relative(&fixture.path)))?;
        Some(Task::start(move || rules(&instance) + "\n").wait(DEADLINE))
    } else {
        None
    };

    let moved = what_moved(&expected, &by_solve, by_rules.as_ref());
    if let (Moved::Fixture, Ok(answer), true) = (&moved, &by_solve, is_blessing()) {
        bless(&file, answer);
        return Ok(());
    }
    let Some(advice) = advise(&moved, puzzle, fixture, &args) else { return Ok(()) };
    let by_rules = by_rules.unwrap_or_else(|| Err("not asked, as it is slow on a recipe".into()));
    let show = |outcome: &Outcome| match outcome {
        Ok(answer) => format!("{answer:?}"),
        Err(fault) => fault.trim_end().replace('\n', "\n      "),
    };
    Err(format!(
        "{advice}\n  {}: {}\n  `solve`: {}\n  `rules`: {}",
        relative(&file),
        show(&expected),
        show(&by_solve),
        show(&by_rules)
    ))
}

fn run_solve(binary: Binary, args: &[&str], input: &[u8]) -> Outcome {
    let output = binary.start(args, input).finish_within(SOLVE_LIMIT)?;
    match output.status {
        0 => Ok(output.stdout),
        status => Err(format!("status {status}: {}", output.stderr)),
    }
}

fn what_moved(expected: &Outcome, by_solve: &Outcome, by_rules: Option<&Outcome>) -> Moved {
    let agree = |one: &Outcome, other: &Outcome| one.is_ok() && one == other;
    let rules_stayed = by_rules.map_or(expected.is_ok(), |by_rules| agree(by_rules, expected));
    match (agree(by_solve, expected), rules_stayed) {
        (true, true) => Moved::Nothing,
        (false, true) => Moved::Solve,
        (true, false) => Moved::Rules,
        _ if by_rules.is_some_and(|by_rules| agree(by_rules, by_solve)) => Moved::Fixture,
        _ => Moved::Unknown,
    }
}

fn advise(moved: &Moved, puzzle: &str, fixture: &Fixture, args: &[&str]) -> Option<String> {
    let (path, bless) = (relative(&fixture.path), format!("`make bless ONLY={puzzle}`"));
    let solver = format!("cargo run -p {puzzle} --no-default-features --");
    Some(match moved {
        Moved::Nothing => return None,
        Moved::Solve if fixture.is_recipe() => format!(
            "`solve` moved. If you changed the recipe instead, {bless} asks `rules`. To run it:\n    \
             cargo run -q -p grid-fixtures -- {path} | {solver} {}",
            args.join(" ")
        ),
        Moved::Solve => {
            format!("`solve` moved, and `rules` did not. To run it:\n    {solver} {path}")
        }
        Moved::Rules => format!(
            "`rules` moved, and `solve` did not. To see its steps:\n    \
             cargo run -p {puzzle} -- trace {path}"
        ),
        Moved::Fixture => format!(
            "`solve` and `rules` agree, so the fixture or the input's reader changed. If they are \
             right, run {bless}."
        ),
        Moved::Unknown => {
            format!("No two of these agree. {bless} writes an answer once `solve` and `rules` do.")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odd_one_out_is_what_moved() {
        let outcome =
            |sign| if sign == '!' { Err("a panic".into()) } else { Ok(String::from(sign)) };
        // Each character is an answer: the expected one, `solve`'s, and `rules`' if it was run.
        for (signs, moved) in [
            ("111", Moved::Nothing),
            ("11", Moved::Nothing),
            ("121", Moved::Solve),
            ("1!1", Moved::Solve),
            ("12", Moved::Solve),
            ("112", Moved::Rules),
            ("11!", Moved::Rules),
            ("122", Moved::Fixture),
            ("!22", Moved::Fixture),
            ("123", Moved::Unknown),
            ("1!!", Moved::Unknown),
            ("!2", Moved::Unknown),
        ] {
            let all: Vec<Outcome> = signs.chars().map(outcome).collect();
            assert_eq!(what_moved(&all[0], &all[1], all.get(2)), moved, "{signs}");
        }
    }
}
