//! Finds the lines that print something other than the answer.
//!
//! The source is built again with each print statement made to print its line number first.

use std::collections::BTreeSet;

use grid_judge::{Case, answer_mask};

use crate::executors::Pool;
use crate::program::lexer::{edited, lex, line_of, pattern};
use crate::program::{Draft, Language, Origin, Program, Unready};
use crate::progress::Progress;

/// What a tagged statement prints first. The number is its line.
const TAG: &str = r"@@(\d+)@@";

/// The lines that print more than the answer in `cases`, as far as they can be found.
pub(crate) fn debug_lines(program: &Program, cases: &[Case]) -> Result<BTreeSet<usize>, Unready> {
    let Origin::File(draft) = &program.origin else { return Ok(BTreeSet::new()) };
    let mut tagged = match Program::build(draft.with_text(tag_prints(draft)), program.limits) {
        Err(Unready::CompileError(_)) => return Ok(BTreeSet::new()),
        built => built?,
    };
    tagged.files = program.files.clone();
    let progress = Progress::default();
    let (mut pool, mut lines) = (Pool::new(&tagged, 1, &progress)?, BTreeSet::new());
    for case in cases {
        lines.extend(lines_beside_answer(
            &pool.run_once(&case.input, program.limits.time)?.stdout,
            case,
        ));
    }
    Ok(lines)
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

/// The tags in `tagged` output that are followed by something other than the answer.
fn lines_beside_answer(tagged: &str, case: &Case) -> Vec<usize> {
    let tag = pattern(TAG);
    let (output, mut pieces) = (tag.replace_all(tagged, ""), tag.split(tagged));
    let is_answer = answer_mask(&output, case);
    let mut at = pieces.next().map_or(0, str::len);
    let blamed = tag.captures_iter(tagged).zip(pieces).filter_map(|(line, piece)| {
        at += piece.len();
        // What follows a line's end may come from a statement that has no tag.
        let own = piece.trim_start_matches(['\r', '\n']);
        let (start, own) = (at - own.len(), own.lines().next()?);
        let is_extra = |(offset, ch): (usize, char)| {
            !ch.is_whitespace() && ch != '\u{feff}' && !is_answer[start + offset]
        };
        own.char_indices().any(is_extra).then(|| line[1].parse().ok())?
    });
    blamed.collect()
}
