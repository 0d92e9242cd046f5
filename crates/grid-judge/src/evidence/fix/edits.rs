//! Lists the small edits that might undo a slip of the pen, such as `<` for `<=` or `ej` for `sj`.

mod names;

use std::ops::Range;

use itertools::{Itertools, chain};

use super::Candidate;
use crate::probes::Edit;
use crate::source::Language;
use crate::source::outline::{Outline, Role, Site, Variable};
use crate::source::tokens::{Token, inside, outermost, split};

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

/// The edits of the site with this `index`.
pub(super) fn of(outline: &Outline, index: usize) -> Vec<Candidate> {
    let site = &outline.sites[index];
    let mut editor = Editor { outline, index, site, candidates: Vec::new() };
    let declares = ["import", "from", "global", "nonlocal", "del"].contains(&editor.first_word());
    if site.role != Role::Gap && site.tokens.len() <= MOST_TOKENS && !declares {
        for at in site.tokens.clone() {
            editor.confuse(at);
            editor.miscount(at);
            editor.drop_term(at);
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
            "+" => !self.outline.tokens[self.site.tokens.clone()].iter().any(Token::is_string),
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

    /// The site without the operator `at` this index and the number or the variable that follows it.
    fn drop_term(&mut self, at: usize) {
        let Outline { tokens, .. } = self.outline;
        if !matches!(tokens[at].text, "+" | "-" | "*")
            || at == self.site.tokens.start
            || !self.ends_operand(at - 1)
        {
            return;
        }
        let is_part =
            |&it: &usize| matches!(tokens[it].text, "." | "[") || tokens[it - 1].text == ".";
        let end = outermost(tokens, at + 2..self.site.tokens.end)
            .take_while(is_part)
            .last()
            .map_or(at + 2, |it| tokens[it].next);
        let is_number = self.outline.word(at + 1).parse::<u32>().is_ok();
        if (is_number || self.variable(at + 1).is_some())
            && !matches!(self.outline.word(end), "(" | "*" | "/" | "//" | "%")
        {
            self.add(
                if is_number { 1 } else { 3 },
                tokens[at - 1].end()..tokens[end - 1].end(),
                String::new(),
            );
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
