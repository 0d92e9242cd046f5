//! Writes the source of a program with probes, and leaves out what its compiler objects to.

use std::collections::HashSet;

use itertools::Itertools;

use super::Edit;
use crate::source::outline::{Outline, Role, Site};
use crate::source::{Language, pattern};

/// How a site is written: what comes first, each edit, and what comes last. `$code` is the site's code,
/// with the edit if there is one. Each edit starts a line, so that an error names it.
type Template = [&'static str; 3];

fn template(language: Language, role: Role) -> Template {
    const PYTHON_BRANCH: &str = "\n$indentelif judge_edit == $edit:\n$indent $code";
    const STATEMENT: &str = "\n{ if (!judge_at($site)) { $code }";
    const BRANCH: &str = "\nelse if (judge_edit == $edit) { $code }";
    match (language, role) {
        (Language::Python, Role::Gap) => {
            ["if not judge_at($site): pass", PYTHON_BRANCH, "\n$indent"]
        }
        (Language::Python, Role::Statement) => {
            ["\n$indentif not judge_at($site): $code", PYTHON_BRANCH, ""]
        }
        (Language::Python, _) => [
            "(\n($code) if not judge_at($site) else",
            "\n($code) if judge_edit == $edit else",
            "\nNone)",
        ],
        (_, Role::Gap) => ["\nif (!judge_at($site)) {}", BRANCH, " else {} "],
        (Language::Java, Role::Statement) => [STATEMENT, BRANCH, " else throw new Error(); }"],
        (_, Role::Statement) => [STATEMENT, BRANCH, " else __builtin_unreachable(); }"],
        (_, Role::Condition) => {
            ["\n(!judge_at($site) ? !!($code) :", "\njudge_edit == $edit ? !!($code) :", " 0 > 1)"]
        }
        (_, Role::Value) => {
            ["\n(!judge_at($site) ? ($code) :", "\njudge_edit == $edit ? ($code) :", "\n($code))"]
        }
    }
}

/// What declares the names that the probes use. Java needs nothing, since they are given their class.
fn prelude(language: Language) -> &'static str {
    match language {
        Language::Python => {
            "judge_at, judge_edit, judge_note = __import__('judge_probe').start()\n"
        }
        Language::Cpp => concat!(
            "extern int judge_edit; int judge_at(int); void judge_note_state(const long long *, int);\n",
            "template <class... T> void judge_note(T... parts) {\n",
            "    long long state[] = {static_cast<long long>(parts)...};\n",
            "    judge_note_state(state, sizeof...(parts));\n",
            "}\n"
        ),
        Language::C => "extern int judge_edit; int judge_at(int);\n",
        Language::Java | Language::Rust => "",
    }
}

/// What a line of the schema belongs to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Site(usize),
    Edit(usize),
}

pub(super) struct Schema<'a> {
    outline: &'a Outline<'a>,
    edits: &'a [Edit],
    left_out: HashSet<Part>,
    /// For each line that was last written, the part that it belongs to.
    lines: Vec<Option<Part>>,
}

impl<'a> Schema<'a> {
    pub(super) fn new(outline: &'a Outline<'a>, edits: &'a [Edit]) -> Self {
        Self { outline, edits, left_out: HashSet::new(), lines: Vec::new() }
    }

    /// The indexes of the edits that have not been left out.
    pub(super) fn edits(&self) -> Vec<usize> {
        let is_kept = |part| !self.left_out.contains(&part);
        let edits = self.edits.iter().enumerate();
        edits
            .positions(|(at, it)| is_kept(Part::Edit(at)) && is_kept(Part::Site(it.site)))
            .collect()
    }

    /// Leaves out the parts on these `lines`, and returns whether there were any.
    pub(super) fn leave_out(&mut self, lines: &[usize]) -> bool {
        let before = self.left_out.len();
        let parts = lines.iter().filter_map(|line| *self.lines.get(line.checked_sub(1)?)?);
        for part in parts.collect_vec() {
            self.left_out.insert(part);
            // One guard is tried in many gaps, and Python would object to them one at a time.
            if let Part::Edit(at) = part
                && self.edits[at].range.is_empty()
            {
                let same = self.edits.iter().positions(|it| it.text == self.edits[at].text);
                self.left_out.extend(same.map(Part::Edit));
            }
        }
        self.left_out.len() > before
    }

    pub(super) fn write(&mut self) -> String {
        let Outline { text, language, ref sites, .. } = *self.outline;
        let edits_of = self.edits().into_iter().into_group_map_by(|&at| self.edits[at].site);
        let (mut pieces, mut copied) = (vec![(None, prelude(language).to_owned())], 0);
        for (index, site) in sites.iter().enumerate() {
            let edits = edits_of.get(&index).map_or(&[][..], Vec::as_slice);
            let is_idle = site.role == Role::Gap && edits.is_empty();
            if is_idle || self.left_out.contains(&Part::Site(index)) {
                continue;
            }
            let mut bytes = self.outline.bytes(site.tokens.clone());
            if site.role == Role::Gap {
                bytes.end = bytes.start;
            }
            let [first, each, last] = template(language, site.role);
            let own =
                |form| (Some(Part::Site(index)), fill(form, site, index, &text[bytes.clone()]));
            pieces.extend([(None, text[copied..bytes.start].to_owned()), own(first)]);
            for &at in edits {
                let Edit { range, text: new, .. } = &self.edits[at];
                let code = [&text[bytes.start..range.start], new, &text[range.end..bytes.end]];
                pieces.push((Some(Part::Edit(at)), fill(each, site, at, &code.concat())));
            }
            pieces.push(own(last));
            copied = bytes.end;
        }
        pieces.push((None, text[copied..].to_owned()));
        let lines = pieces.iter().flat_map(|(part, text)| text.matches('\n').map(|_| *part));
        self.lines = [None].into_iter().chain(lines).collect();
        let schema: String = pieces.into_iter().map(|(_, text)| text).collect();
        if language != Language::Java {
            return schema;
        }
        pattern(r"\bjudge_(at|edit|note)\b")
            .replace_all(&schema, "judgeharness.JudgeProbe.$1")
            .into()
    }
}

/// `form` filled in for the site or the edit with this `number`.
fn fill(form: &str, site: &Site, number: usize, code: &str) -> String {
    let number = &number.to_string();
    let form = form.replace("$site", number).replace("$edit", number);
    form.replace("$indent", &site.indent).replace("$code", code)
}
