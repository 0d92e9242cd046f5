//! Finds the print statements of a source, and rewrites them to show their lines or to be silent.

use std::ops::Range;

use itertools::Itertools;

use crate::source::{Draft, Language, edited, lex, line_of, pattern};

/// What a tagged statement prints first. The number is its line.
const TAG: &str = r"@@(\d+)@@";

/// One kind of print statement. In the two replacements, CALL stands for the pattern's group.
struct Kind {
    pattern: &'static str,
    /// It prints TAG first.
    tagged: &'static str,
    /// It evaluates its arguments, but prints nothing to standard output.
    muted: &'static str,
}

const PYTHON_TAGGED: &str = "(__import__('sys').stdout.write('TAG') and CALL)";
const PYTHON: &[Kind] = &[
    Kind {
        pattern: r"(?m)(?:^|[^\w.])((?:pprint\.)?p?print|(?:sys\.)?stdout\.write)\s*\(",
        tagged: PYTHON_TAGGED,
        muted: "(lambda *_, **__: None)",
    },
    Kind {
        pattern: r#"(?:[^\w.])(input)\s*\(\s*f?["']"#,
        tagged: PYTHON_TAGGED,
        muted: "(lambda _: CALL())",
    },
];
const C: &[Kind] = &[
    Kind {
        pattern: r"\b((?:std::)?(?:printf(?:_s)?|puts|putchar))\s*\(",
        tagged: r#"(printf("TAG"), CALL)"#,
        muted: "(void)",
    },
    Kind { pattern: r"\b(cout)\s*<<", tagged: r#"CALL << "TAG""#, muted: "clog" },
];
const JAVA: &[Kind] = &[Kind {
    pattern: r"\b((?:System\.)?out|[bp]w|writer)\s*\.\s*(?:print|write|format)",
    tagged: r#"CALL.append("TAG")"#,
    muted: "new java.io.PrintWriter(new java.io.StringWriter())",
}];
const RUST: &[Kind] =
    &[Kind { pattern: r#"\b(print(?:ln)?!\s*\(\s*")"#, tagged: "CALLTAG", muted: "eCALL" }];

/// `draft` with each print statement made to print the [`TAG`] of its line first.
pub(super) fn tagged(draft: &Draft) -> Draft {
    rewritten(draft, |kind, line| Some(kind.tagged.replace("TAG", &format!("@@{line}@@"))))
}

/// `draft` with the print statements on these `lines` silenced.
pub(super) fn muted(draft: &Draft, lines: &[usize]) -> Draft {
    rewritten(draft, |kind, line| lines.contains(&line).then(|| kind.muted.into()))
}

/// The output of a [`tagged`] program in pieces, each with the line that printed it. What comes before
/// the first tag has the line 0.
pub(super) fn pieces(output: &str) -> Vec<(usize, &str)> {
    let tag = pattern(TAG);
    let lines = tag.captures_iter(output).map(|found| found[1].parse().unwrap_or_default());
    [0].into_iter().chain(lines).zip(tag.split(output)).collect()
}

fn rewritten(draft: &Draft, replacement: impl Fn(&Kind, usize) -> Option<String>) -> Draft {
    let kinds = match draft.language {
        Language::Python => PYTHON,
        Language::C | Language::Cpp => C,
        Language::Java => JAVA,
        Language::Rust => RUST,
    };
    let code = lex(&draft.text, draft.language).code;
    let calls = |kind: &Kind| -> Vec<Range<usize>> {
        let statement = pattern(kind.pattern);
        let calls = statement.captures_iter(&code).filter_map(|found| Some(found.get(1)?.range()));
        calls.filter(|call| !code[..call.start].trim_end().ends_with("def")).collect()
    };
    let edits = kinds.iter().flat_map(|kind| calls(kind).into_iter().map(move |call| (kind, call)));
    let edits = edits.filter_map(|(kind, call)| {
        let text = replacement(kind, line_of(&code, call.start))?;
        Some((call.clone(), text.replace("CALL", &draft.text[call])))
    });
    draft.with_text(edited(&draft.text, edits.collect_vec()))
}
