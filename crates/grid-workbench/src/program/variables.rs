//! Adds code to a source in C, C++ or Java that saves its variables when the program ends.
//!
//! That code writes them to `judge-variables.json` in the working folder, in the format of
//! [`grid_judge::Execution::variables`]. Java's harness finds the static fields by itself.

mod declarations;
mod probes;
mod tokens;

use grid_judge::source::{Draft, Language, edited, lex, pattern};
use itertools::{Itertools, chain};
use regex_lite::Captures;

use self::declarations::{Declarations, Shape, Variable};
use super::build::{BuildError, CompilerOptions};
use super::native::preprocess;

const DECLARATIONS: &str = include_str!("../../support/variables.h");
const DEFINITIONS: &str = include_str!("../../support/variables.c");
const TEMPLATES: &str = include_str!("../../support/variables.hpp");

/// Optimising the added code would cost more time than it saves.
const STOP_OPTIMISING: &str = r#"
#pragma GCC push_options
#pragma GCC optimize("O0")
#pragma clang optimize off
"#;
/// GCC compiles the learner's templates with the options that hold at the end of the file.
const RESUME_OPTIMISING: &str = "#pragma GCC pop_options\n#pragma clang optimize on\n";

/// What the drafts of [`drafts_that_copy`] are compiled with.
pub(super) fn options() -> CompilerOptions {
    CompilerOptions {
        flags: &["spare/variables.c"],
        headers: vec![("variables.h", DECLARATIONS.into()), ("variables.c", DEFINITIONS.into())],
        has_probes: true,
        ..CompilerOptions::default()
    }
}

/// `draft` with the code that saves its variables: first with probes, and then, in case those do not
/// compile, without. There are none for a language that needs no such code, or can have none.
pub(super) fn drafts_that_copy(draft: &Draft) -> Result<Vec<Draft>, BuildError> {
    let texts = match draft.language {
        Language::Java => Vec::from_iter(probes::added_to(draft)),
        Language::C | Language::Cpp => {
            let Some(ending) = code_for_globals(draft)? else { return Ok(Vec::new()) };
            let texts = chain!(probes::added_to(draft), [draft.text.clone()]);
            let opened = |text: String| match draft.language {
                Language::C => text,
                _ => with_public_fields(&text, &lex(&text, draft.language).code),
            };
            texts
                .map(|text| format!("{DECLARATIONS}#line 1\n{}\n\n{ending}", opened(text)))
                .collect()
        }
        Language::Python | Language::Rust => Vec::new(),
    };
    Ok(texts.into_iter().map(|text| draft.with_text(text)).collect())
}

/// The code to put after a C or C++ source, which saves its globals.
fn code_for_globals(draft: &Draft) -> Result<Option<String>, BuildError> {
    // With the includes disabled, preprocessing expands only the learner's own code.
    let without_includes =
        pattern(r"(?m)^[ \t]*#[ \t]*include\b").replace_all(&draft.text, "#pragma ");
    let Some(expanded) = preprocess(&draft.with_text(without_includes.into()))? else {
        return Ok(None);
    };
    let expanded = lex(&with_plain_names(&expanded), draft.language).code;
    let code = lex(&draft.text, draft.language).code;
    let copier = Copier { found: Declarations::of(&expanded), code: &code };
    let added = if draft.language == Language::C { copier.in_c() } else { copier.in_cpp() };
    let macros = pattern(r"#\s*define\s+(\w+)");
    let undefs = macros.captures_iter(&code).map(|it| format!("#undef {}", &it[1])).join("\n");
    Ok(Some(format!("{undefs}{STOP_OPTIMISING}{added}{RESUME_OPTIMISING}")))
}

/// Turns `\u` and `\U` escapes back into letters. The preprocessor writes Korean names that way.
fn with_plain_names(expanded: &str) -> String {
    let letter = |escape: &Captures| {
        let code = u32::from_str_radix(&escape[0][2..], 16).ok();
        code.and_then(char::from_u32).map(String::from).unwrap_or_default()
    };
    pattern(r"\\U[[:xdigit:]]{8}|\\u[[:xdigit:]]{4}").replace_all(expanded, letter).into()
}

/// Makes every class member in `text` public. `code` is `text` with comments and strings blanked.
fn with_public_fields(text: &str, code: &str) -> String {
    let (labels, heads) = (
        pattern(r"\b(?:private|protected)\b"),
        pattern(r"\b(enum\s+)?class\s+\w+\s*(?::[^;{]*)?\{"),
    );
    let labels = labels.find_iter(code).map(|label| (label.range(), "public".into()));
    let classes = heads.find_iter(code).filter(|head| head.as_str().starts_with("class"));
    edited(text, labels.chain(classes.map(|head| (head.end()..head.end(), "public: ".into()))))
}

/// Generates the calls to the macros in the support headers.
struct Copier<'a> {
    found: Declarations<'a>,
    /// The learner's code before preprocessing.
    code: &'a str,
}

impl Copier<'_> {
    fn in_cpp(&self) -> String {
        let names = self.found.structs.iter().flatten().map(|field| &field.name).unique();
        let fields = names
            .map(|name| format!(r#"JUDGE_FIELD({name}, ".{}")"#, self.spelling(name)))
            .join(" ");
        let copy = self.copy_each(|global| format!("JUDGE_VALUE({})", global.name));
        format!("#define JUDGE_FIELDS {fields}\n{TEMPLATES}{copy}")
    }

    fn in_c(&self) -> String {
        self.copy_each(|global| self.c_value(&global.name, global.shape))
    }

    fn copy_each(&self, value: impl Fn(&Variable) -> String) -> String {
        let mut statements = self.found.globals.iter().map(|global| {
            let (key, value) = (self.spelling(&global.name), value(global));
            format!(
                r#"if (judge_begin(judge_out, "{key}", "")) {{ {value} judge_end(judge_out); }}"#
            )
        });
        let body = statements.join("\n");
        format!("void judge_copy(struct judge_json *judge_out) {{\n{body}\n}}\nJUDGE_AT_EXIT\n")
    }

    /// The C code that writes the value of the expression `place` as JSON.
    fn c_value(&self, place: &str, shape: Shape) -> String {
        if let Some(dimensions) = shape.dimensions.checked_sub(1) {
            let index = format!("judge_{}", place.matches('[').count());
            let element = self.c_value(&format!("{place}[{index}]"), Shape { dimensions, ..shape });
            return format!("JUDGE_ARRAY({place}, {index}, {element})");
        }
        let fields = shape.structure.map(|index| &self.found.structs[index]);
        let Some(fields) = fields.filter(|fields| !fields.is_empty()) else {
            return format!("JUDGE_SCALAR({place})");
        };
        let mut fields = fields.iter().map(|Variable { name, shape }| {
            let value = self.c_value(&format!("{place}.{name}"), *shape);
            format!(r#"JUDGE_KEY(".{}") {value}"#, self.spelling(name))
        });
        format!("JUDGE_STRUCT({})", fields.join(" "))
    }

    /// The name that the learner uses for the preprocessed `name`. For example, `other` is reported
    /// as `y1` if it appears only in `#define y1 other`.
    fn spelling<'a>(&'a self, name: &'a str) -> &'a str {
        let words = self.code.split(|it| !tokens::is_in_word(it)).filter(|it| !it.is_empty());
        match words.tuple_windows().filter(|&(_, _, word)| word == name).exactly_one() {
            Ok(("define", alias, _)) => alias,
            _ => name,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_are_opened_but_not_enums_or_template_parameters() {
        let code = "enum class E { A }; template <class T> class K : B<T> { int a; private: };";
        assert_eq!(
            with_public_fields(code, code),
            "enum class E { A }; template <class T> class K : B<T> {public:  int a; public: };"
        );
    }

    #[test]
    fn a_name_behind_a_macro_is_spelled_as_the_learner_does() {
        let code = "#define y1 other\n#define LAST n\nint y1, n;";
        let copier = Copier { found: Declarations::default(), code };
        assert_eq!(["other", "n"].map(|name| copier.spelling(name)), ["y1", "n"]);
    }
}
