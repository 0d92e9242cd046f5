//! Lists the small edits that might undo a slip of the pen, such as `<` for `<=` or `ej` for `sj`.

use std::cmp::Reverse;
use std::ops::Range;
use std::ptr;

use itertools::{Itertools, chain};

use super::Candidate;
use crate::probes::Edit;
use crate::source::Language;
use crate::source::outline::{Outline, Role, Site, Variable};
use crate::source::tokens::{inside, outermost, split};

/// Each word or operator, and what is often meant in its place, likeliest first.
const CONFUSIONS: [(&str, &[&str]); 34] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", ">=", "=="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<=", "=="]),
    ("==", &["<=", "!=", ">="]),
    ("!=", &["==", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("=", &["+=", "-="]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("&", &["|"]),
    ("|", &["&"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("!", &[""]),
    ("not", &[""]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("first", &["second"]),
    ("second", &["first"]),
    ("pop", &["popleft"]),
    ("popleft", &["pop"]),
    ("/", &["//"]),
];
pub(super) const CONNECTIVES: [&str; 4] = ["and", "or", "&&", "||"];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// A longer site holds a whole function, as a comparator does, and each edit would copy all of it.
const MOST_TOKENS: usize = 150;
/// How many other names are tried in the place of one.
const NAMES: usize = 5;

/// The edits of the site with this `index`.
pub(super) fn of(outline: &Outline, index: usize) -> Vec<Candidate> {
    let site = &outline.sites[index];
    let mut editor = Editor { outline, index, site, candidates: Vec::new() };
    let declares = ["import", "from", "global", "nonlocal", "del"].contains(&editor.first_word());
    if site.role != Role::Gap && site.tokens.len() <= MOST_TOKENS && !declares {
        for at in site.tokens.clone() {
            editor.confuse(at);
            editor.miscount(at);
            editor.rename(at);
            editor.swap_arguments(at);
        }
        editor.drop_clauses(site.tokens.clone());
        editor.delete();
    }
    editor.candidates
}

struct Editor<'a> {
    outline: &'a Outline<'a>,
    index: usize,
    site: &'a Site,
    candidates: Vec<Candidate>,
}

impl<'a> Editor<'a> {
    fn first_word(&self) -> &'a str {
        self.outline.word(self.site.tokens.start)
    }

    fn is_python(&self) -> bool {
        self.outline.language == Language::Python
    }

    /// The tokens on each side of the one `at` this index, as far as they are in the site.
    fn neighbours(&self, at: usize) -> [&'a str; 2] {
        let word = |at| if self.site.tokens.contains(&at) { self.outline.word(at) } else { "" };
        [at.wrapping_sub(1), at + 1].map(word)
    }

    fn add(&mut self, rarity: usize, range: Range<usize>, text: String) {
        if !self.outline.text[range.clone()].contains('\n') {
            self.candidates
                .push(Candidate { edit: Edit { site: self.index, range, text }, rarity });
        }
    }

    /// Adds the edit that puts each of these words in the place of the token at its index.
    fn replace(&mut self, rarity: usize, words: &[(usize, &str)]) {
        let Outline { text, tokens, .. } = self.outline;
        let start = tokens[words[0].0].start;
        let (mut new, mut end) = (String::new(), start);
        for &(at, word) in words {
            new.extend([&text[end..tokens[at].start], word]);
            end = if word.is_empty() { tokens[at + 1].start } else { tokens[at].end() };
        }
        self.add(rarity, start..end, new);
    }

    /// Another operator or keyword.
    fn confuse(&mut self, at: usize) {
        let word = self.outline.word(at);
        let Some((_, others)) = CONFUSIONS.iter().find(|(it, _)| *it == word) else { return };
        let fits = match word {
            "=" | "+=" | "-=" => self.is_only_assignment(at),
            "<" | ">" => !self.has_template(),
            "==" | "!=" => {
                !self.neighbours(at).iter().any(|it| ["null", "true", "false"].contains(it))
            }
            "+" => !self.outline.tokens[self.site.tokens.clone()].iter().any(|it| it.is_string()),
            "&" => self.ends_operand(at - 1),
            "/" => self.is_python(),
            "pop" => self.is_python() && self.outline.word(at + 2) == ")",
            _ => at + 1 < self.outline.tokens.len(),
        };
        // A slip in a test of rows is often copied to the test of columns.
        let is_same = |&it: &usize| self.outline.word(it) == word;
        let all = self.site.tokens.clone().filter(is_same).collect_vec();
        let is_term = |&it: &usize| self.outline.word(it + 1) == "1";
        let terms = all.iter().copied().filter(is_term).collect_vec();
        for (rank, &other) in others.iter().enumerate().filter(|_| fits) {
            self.replace(rank + usize::from(word == "="), &[(at, other)]);
            for group in [&all, &terms]
                .into_iter()
                .filter(|it| it.first() == Some(&at) && !self.outline.tokens[at].assigns())
            {
                self.replace(rank, &group.iter().map(|&it| (it, other)).collect_vec());
            }
        }
    }

    /// Whether the site gives one target a value that may be a number, with the sign `at` this index.
    fn is_only_assignment(&self, at: usize) -> bool {
        let Outline { tokens, .. } = self.outline;
        let outer = || outermost(tokens, self.site.tokens.clone());
        outer().filter(|&it| tokens[it].assigns()).eq([at])
            && !outer().any(|it| matches!(tokens[it].text, "," | ":"))
            && !matches!(tokens[self.site.tokens.start].text, "(" | "[")
            && (self.is_python() || self.is_number(self.site.tokens.start..at))
    }

    /// Whether the declarations show that `target` is an integer.
    fn is_number(&self, target: Range<usize>) -> bool {
        let parts = outermost(&self.outline.tokens, target).collect_vec();
        let indexes = parts.iter().rev().take_while(|&&at| self.outline.word(at) == "[").count();
        let variable = parts.iter().rev().nth(indexes).and_then(|&at| self.variable(at));
        variable.is_some_and(|Variable { kind, has_value, .. }| {
            let holds_integers =
                (kind.contains("int") || kind.contains("long")) && !kind.contains([',', '*']);
            *has_value && holds_integers && kind.matches(['[', '<']).count() == indexes
        })
    }

    /// Whether the site has angle brackets that do not compare, as in `pair<int, int>`.
    fn has_template(&self) -> bool {
        let is_type = |at: usize| {
            let token = self.outline.tokens[at];
            token.is_name() && !self.outline.variables.iter().any(|it| it.name == token.text)
        };
        let mut tokens = self.site.tokens.clone();
        !self.is_python() && tokens.any(|at| is_type(at) && self.outline.word(at + 1) == "<")
    }

    /// One more or one less.
    fn miscount(&mut self, at: usize) {
        let ([before, after], token) = (self.neighbours(at), self.outline.tokens[at]);
        if let Ok(number) = token.text.parse::<u32>().map(u64::from) {
            if matches!(before, "+" | "-")
                && at >= self.site.tokens.start + 2
                && self.ends_operand(at - 2)
                && !matches!(after, "*" | "/" | "//" | "%")
            {
                self.add(1, self.outline.tokens[at - 2].end()..token.end(), String::new());
            }
            let is_term = number == 1 && matches!(before, "+" | "-");
            for other in chain!([number + 1], number.checked_sub(1).filter(|_| !is_term)) {
                self.replace(2, &[(at, &other.to_string())]);
            }
        } else if self.variable(at).is_some_and(|it| it.kind == "int") && !token.binds {
            let is_compared = COMPARISONS.contains(&before) || COMPARISONS.contains(&after);
            let ends_term = COMPARISONS.contains(&after)
                || CONNECTIVES.contains(&after)
                || matches!(after, "" | ")" | "]" | "," | ";");
            let rarity = if is_compared || self.site.role == Role::Value { 3 } else { 4 };
            for change in ["+ 1", "- 1"].into_iter().filter(|_| ends_term) {
                self.replace(rarity, &[(at, &format!("{} {change}", token.text))]);
            }
        }
    }

    fn ends_operand(&self, at: usize) -> bool {
        let token = self.outline.tokens[at];
        matches!(token.text, ")" | "]") || self.variable(at).is_some()
    }

    /// The variable or the field that the token `at` this index names.
    fn variable(&self, at: usize) -> Option<&'a Variable<'a>> {
        let ([before, after], name) = (self.neighbours(at), self.outline.word(at));
        let is_keyword_argument =
            self.is_python() && after == "=" && !self.outline.tokens[at].binds;
        match before {
            _ if after == "(" || is_keyword_argument => None,
            "." | "->" => self.outline.variables.iter().find(|it| it.is_field && it.name == name),
            _ => self.outline.variable(name, at),
        }
    }

    /// Another name: at this token alone, all along the site, or swapped with it.
    fn rename(&mut self, at: usize) {
        let is_first_value = |it: &Variable| !it.has_value && self.neighbours(at)[1] == "=";
        let Some(variable) = self.variable(at).filter(|it| !is_first_value(it)) else { return };
        let uses = |variable: &Variable| {
            let is_use = |&it: &usize| self.variable(it).is_some_and(|it| ptr::eq(it, variable));
            self.site.tokens.clone().filter(is_use).collect_vec()
        };
        let (own_uses, mut edits) = (uses(variable), Vec::new());
        for (rank, (likeness, other)) in self.stand_ins(at, variable).take(NAMES).enumerate() {
            let everywhere = own_uses.iter().map(|&it| (it, other.name));
            let binds = |uses: &[usize]| uses.iter().any(|&it| self.outline.tokens[it].binds);
            // In Python, giving a global a value would make it local to the whole function.
            let keeps_scopes = other.place.function == self.site.place.function;
            let rarity = if likeness > 0 { 2 + rank / 3 } else { 4 };
            if keeps_scopes || !binds(&[at]) {
                edits.push((rarity, vec![(at, other.name)]));
            }
            if own_uses[0] == at && (keeps_scopes || !binds(&own_uses)) {
                let other_uses = uses(other);
                if own_uses.len() > 1 {
                    edits.push((rarity, everywhere.clone().collect()));
                }
                if other_uses.first() > Some(&at) && !binds(&other_uses) || binds(&own_uses) {
                    let back = other_uses.into_iter().map(|it| (it, variable.name));
                    edits.push((rarity, everywhere.chain(back).sorted().collect()));
                }
            }
        }
        edits.into_iter().for_each(|(rarity, words)| self.replace(rarity, &words));
    }

    /// The variables that could be meant in the place of `variable`, each after the number of its
    /// likenesses to it. The likeliest come first.
    fn stand_ins(
        &self,
        at: usize,
        variable: &Variable,
    ) -> impl Iterator<Item = (usize, &'a Variable<'a>)> {
        let is_member = matches!(self.neighbours(at)[0], "." | "->");
        let fits = |other: &&Variable| {
            let is_reachable = match is_member {
                true => other.is_field && other.scope.end == variable.scope.end,
                false => {
                    self.outline.variable(other.name, at).is_some_and(|it| ptr::eq(it, *other))
                }
            };
            other.name != variable.name
                && other.kind == variable.kind
                && other.has_value
                && is_reachable
        };
        let rated = self.outline.variables.iter().filter(fits).map(|other| {
            let is_sibling = other.declaration == variable.declaration;
            let is_on_line = self.site.tokens.clone().any(|it| self.outline.word(it) == other.name);
            let is_alike =
                other.name.len() > 1 && strsim::levenshtein(other.name, variable.name) == 1;
            ([is_sibling, is_on_line, is_alike].iter().filter(|&&it| it).count(), other)
        });
        rated
            .sorted_by_key(|(likeness, it)| (Reverse(*likeness), it.declaration.start.abs_diff(at)))
    }

    /// Each two neighbours swapped in the list that opens `at` this index, if they look alike.
    fn swap_arguments(&mut self, at: usize) {
        let outline = self.outline;
        if outline.tokens[at].next == at + 1 {
            return;
        }
        let kinds = |code: &Range<usize>| {
            code.clone().map(|it| self.variable(it).map(|it| &it.kind)).collect_vec()
        };
        let parts = split(&outline.tokens, inside(&outline.tokens, at), &[","]).into_iter();
        let alike = parts.tuple_windows().filter(|(a, b)| {
            a.len() > 1 && kinds(a) == kinds(b) && outline.word(a.start + 1) != "="
        });
        for (a, b) in alike.collect_vec() {
            let swapped = format!("{}, {}", outline.code(b.clone()), outline.code(a.clone()));
            self.add(2, outline.bytes(a.start..b.end), swapped);
        }
    }

    /// The condition `code` without each of its clauses in turn.
    fn drop_clauses(&mut self, code: Range<usize>) {
        let tokens = &self.outline.tokens;
        let clauses = split(tokens, code, &CONNECTIVES);
        for (a, b) in clauses.iter().tuple_windows().filter(|(a, b)| !a.is_empty() && !b.is_empty())
        {
            if self.site.role == Role::Condition {
                self.add(2, tokens[a.start].start..tokens[b.start].start, String::new());
            }
            if self.site.role == Role::Condition && clauses.last() == Some(b) {
                self.add(2, tokens[a.end - 1].end()..tokens[b.end - 1].end(), String::new());
            }
        }
        for clause in clauses.into_iter().filter(|it| !it.is_empty()) {
            if tokens[clause.start].text == "(" && tokens[clause.start].next == clause.end {
                self.drop_clauses(inside(tokens, clause.start));
            }
        }
    }

    fn delete(&mut self) {
        let is_needed = !self.is_python() && matches!(self.first_word(), "return" | "throw")
            || self.variable(self.site.tokens.start).is_some_and(|it| !it.has_value);
        if self.site.role == Role::Statement && !is_needed {
            let nothing = if self.is_python() { "pass" } else { "{}" };
            self.add(3, self.outline.bytes(self.site.tokens.clone()), nothing.into());
        }
    }
}
