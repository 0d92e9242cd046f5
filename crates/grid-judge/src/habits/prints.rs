//! Finds the lines that print something other than the answer.
//!
//! The source is built again with each print statement made to print its line number first.

use std::collections::BTreeSet;

use super::habit::{Habit, HabitKind};
use crate::answer;
use crate::case::Case;
use crate::executor::{Batch, Executor, Halt};
use crate::source::{Draft, Language, edited, lex, line_of, pattern};
use crate::submission::Submission;

/// What a tagged statement prints first. The number is its line.
const TAG: &str = r"@@(\d+)@@";

/// If `habits` includes debug prints, adds the lines of `program` that print them.
pub fn locate_debug_prints(program: &impl Submission, habits: &mut [Habit]) {
    let Some(draft) = program.draft() else { return };
    for habit in habits.iter_mut().filter(|habit| habit.kind == HabitKind::DebugPrints) {
        // If the lines cannot be found, the habit is reported without them.
        let lines = debug_lines(program, draft, &habit.samples).unwrap_or_default();
        *habit = habit.clone().at(lines, &draft.original);
    }
}

/// The lines that print more than the answer in `cases`, as far as they can be found.
fn debug_lines(
    program: &impl Submission,
    draft: &Draft,
    cases: &[Case],
) -> Result<BTreeSet<usize>, Halt> {
    let Some(tagged) = program.variant(Some(draft.with_text(tag_prints(draft))))? else {
        return Ok(BTreeSet::new());
    };
    let executions = tagged.executor()?.execute(&Batch {
        inputs: cases.iter().map(|case| &*case.input).collect(),
        time_limit: program.limits().time,
        allows_warm: false,
        watched: None,
        ends_with: &|_, _| false,
    })?;
    let outputs = executions.iter().map(|execution| &execution.stdout).zip(cases);
    Ok(outputs.flat_map(|(output, case)| lines_beside_answer(output, case)).collect())
}

fn tag_prints(draft: &Draft) -> String {
    // In each replacement, CALL is what the pattern's group matched.
    let rules: &[(&str, &str)] = match draft.language {
        Language::Python => &[
            (
                r"(?m)(?:^|[^\w.])((?:pprint\.)?p?print|(?:sys\.)?stdout\.write)\s*\(",
                "(__import__('sys').stdout.write('TAG') and CALL)",
            ),
            (
                r#"(?:[^\w.])(input)\s*\(\s*f?["']"#,
                "(__import__('sys').stdout.write('TAG') and CALL)",
            ),
        ],
        Language::C | Language::Cpp => &[
            (r"\b((?:std::)?(?:printf(?:_s)?|puts|putchar))\s*\(", r#"(printf("TAG"), CALL)"#),
            (r"\b(cout)\s*<<", r#"CALL << "TAG""#),
        ],
        Language::Java => {
            &[(r"\b(out|[bp]w|writer)\s*\.\s*(?:print|write|format)", r#"CALL.append("TAG")"#)]
        }
        Language::Rust => &[(r#"\bprint(?:ln)?!\s*\(\s*(")"#, "CALLTAG")],
    };
    let code = lex(&draft.text, draft.language).code;
    let mut edits = Vec::new();
    for (statement, replacement) in rules {
        for call in pattern(statement).captures_iter(&code).filter_map(|found| found.get(1)) {
            if !code[..call.start()].trim_end().ends_with("def") {
                let tag = format!("@@{}@@", line_of(&code, call.start()));
                let replacement = replacement.replace("TAG", &tag).replace("CALL", call.as_str());
                edits.push((call.range(), replacement));
            }
        }
    }
    edited(&draft.text, edits)
}

/// The line numbers of the tags in `tagged` output that are followed by text other than the answer.
fn lines_beside_answer(tagged: &str, case: &Case) -> Vec<usize> {
    let tag = pattern(TAG);
    let (output, mut pieces) = (tag.replace_all(tagged, ""), tag.split(tagged));
    let mut is_answer = vec![false; output.len()];
    for part in answer::locate(&output, &case.expected) {
        is_answer[part].fill(true);
    }
    let mut at = pieces.next().map_or(0, str::len);
    let blamed = tag.captures_iter(tagged).zip(pieces).filter_map(|(line, piece)| {
        at += piece.len();
        // Only the first line after a tag counts. Later ones may come from an untagged statement.
        let own = piece.trim_start_matches(['\r', '\n']);
        let (start, own) = (at - own.len(), own.lines().next()?);
        let is_extra = |(offset, ch): (usize, char)| {
            !ch.is_whitespace() && ch != '\u{feff}' && !is_answer[start + offset]
        };
        own.char_indices().any(is_extra).then(|| line[1].parse().ok())?
    });
    blamed.collect()
}
