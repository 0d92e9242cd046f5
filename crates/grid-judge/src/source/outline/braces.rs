//! Outlines a source in C, C++ or Java.

use std::ops::Range;

use itertools::Itertools;

use super::declaration::{Declarator, declarators};
use super::{Function, Outline, Place, Role, Variable};
use crate::source::Language;
use crate::source::tokens::{inside, outermost, split};

const TYPE_KEYWORDS: [&str; 5] = ["class", "struct", "interface", "record", "namespace"];
/// Blocks inside more blocks than this are not read, so that no source can overflow our stack.
const MOST_DEPTH: usize = 200;

pub(super) fn read(outline: &mut Outline) {
    let all = 0..outline.tokens.len();
    Reader { outline, depth: 0 }.members(all, false);
}

struct Reader<'a, 'b> {
    outline: &'b mut Outline<'a>,
    depth: usize,
}

impl<'a> Reader<'a, '_> {
    fn word(&self, index: usize) -> &'a str {
        self.outline.word(index)
    }

    fn after(&self, index: usize) -> usize {
        self.outline.tokens.get(index).map_or(index + 1, |token| token.next)
    }

    /// The first outermost token of `range` that is one of `words`.
    fn find(&self, range: Range<usize>, words: &[&str]) -> Option<usize> {
        outermost(&self.outline.tokens, range).find(|&at| words.contains(&self.word(at)))
    }

    /// Reads the declarations of a whole file, or of the `body` of a type.
    fn members(&mut self, body: Range<usize>, is_type: bool) {
        let mut start = body.start;
        for at in outermost(&self.outline.tokens, body.clone()).collect_vec() {
            let head = start..at;
            let is_value = self.find(head.clone(), &["="]).is_some();
            let keyword = self.find(head.clone(), &TYPE_KEYWORDS).map(|at| self.word(at));
            match (self.word(at), self.find(head.clone(), &["("])) {
                (";", _) => {
                    let is_field = is_type && self.find(head.clone(), &["static"]).is_none();
                    // Java's fields can be used above their declarations.
                    let is_java = self.outline.language == Language::Java;
                    let scope = if is_java { body.start } else { at }..body.end;
                    self.declare(head, scope, Place::default(), is_field);
                }
                (":", _) if matches!(self.word(start), "public" | "protected" | "private") => {}
                ("{", Some(open)) if !is_value && keyword != Some("record") => {
                    self.function(open, at);
                }
                ("{", _) if !is_value && keyword.is_some() && self.depth < MOST_DEPTH => {
                    self.depth += 1;
                    self.members(inside(&self.outline.tokens, at), keyword != Some("namespace"));
                    self.depth -= 1;
                }
                ("{", None) if !is_value && self.word(self.after(at)) != ";" => {}
                _ => continue,
            }
            start = self.after(at);
        }
    }

    /// Reads the function whose parameters and body begin at these brackets.
    fn function(&mut self, parameters: usize, body: usize) {
        let place = Place { function: Some(self.outline.functions.len()), loops: 0 };
        let [name, result] = [1, 2].map(|back| self.word(parameters.wrapping_sub(back)));
        let (list, body) =
            (inside(&self.outline.tokens, parameters), inside(&self.outline.tokens, body));
        self.outline.functions.push(Function { name, result, body: body.clone() });
        let first = self.outline.variables.len();
        for parameter in split(&self.outline.tokens, list.clone(), &[","]) {
            self.declare(parameter, body.clone(), place, false);
        }
        self.outline.variables[first..].iter_mut().for_each(|it| it.declaration = list.clone());
        self.block(body, place);
    }

    fn block(&mut self, body: Range<usize>, place: Place) {
        let mut at = body.start;
        while at < body.end {
            let is_label = matches!(self.word(at), "case" | "default") || self.word(at + 1) == ":";
            let is_chained = matches!(self.word(at), "super" | "this") && self.word(at + 1) == "(";
            if is_label || is_chained {
                let end = self.find(at..body.end, if is_label { &[":", "->"] } else { &[";"] });
                at = end.unwrap_or(body.end) + 1;
                continue;
            }
            let head = at..self.find(at..body.end, &[";", "{"]).unwrap_or(body.end);
            if !matches!(self.word(at), "catch" | "finally") && self.word(at - 1) != "->" {
                self.outline.add_site(Role::Gap, head, place, "");
            }
            at = self.statement(at..body.end, place);
        }
    }

    /// Reads the statement that `rest` of a block starts with, and returns where it ends.
    fn statement(&mut self, rest: Range<usize>, place: Place) -> usize {
        if rest.is_empty() || self.depth == MOST_DEPTH {
            return rest.end;
        }
        self.depth += 1;
        let end = self.compound(rest.clone(), place).unwrap_or_else(|| self.simple(rest, place));
        self.depth -= 1;
        end
    }

    /// As [`statement`](Self::statement), if that statement holds others.
    fn compound(&mut self, Range { start, end }: Range<usize>, place: Place) -> Option<usize> {
        let in_loop = Place { loops: place.loops + 1, ..place };
        let has_head = self.word(start + 1) == "(";
        let body = if has_head { self.after(start + 1) } else { start + 1 }..end;
        let head = start + 2..body.start - 1;
        Some(match self.word(start) {
            "{" => {
                self.block(inside(&self.outline.tokens, start), place);
                self.after(start)
            }
            "if" => {
                self.condition(head, place);
                let next = self.statement(body, place);
                if self.word(next) == "else" { self.statement(next + 1..end, place) } else { next }
            }
            "while" => {
                self.condition(head, place);
                self.statement(body, in_loop)
            }
            "do" => {
                let next = self.statement(start + 1..end, in_loop);
                self.condition(next + 2..self.after(next + 1) - 1, place);
                self.after(next + 1) + 1
            }
            "for" if has_head => self.for_loop(head, body, place),
            "switch" | "try" | "catch" | "finally" | "synchronized" => self.statement(body, place),
            "return" | "throw" | "assert" => return None,
            // A macro that stands for the head of a loop, as in `rep(i, n) total += i;`.
            _ if has_head
                && self
                    .outline
                    .tokens
                    .get(body.start)
                    .is_some_and(|it| it.is_name() || it.text == "{") =>
            {
                self.statement(body, in_loop)
            }
            _ => return None,
        })
    }

    fn for_loop(&mut self, head: Range<usize>, body: Range<usize>, place: Place) -> usize {
        let (first, in_loop) =
            (self.outline.variables.len(), Place { loops: place.loops + 1, ..place });
        if let [start, condition, _] = &split(&self.outline.tokens, head.clone(), &[";"])[..] {
            self.local(start.clone(), body.end, place);
            self.condition(condition.clone(), place);
        } else if let Some(colon) = self.find(head.clone(), &[":"]) {
            self.declare(head.start..colon, body.clone(), place, false);
        }
        let counters = first..self.outline.variables.len();
        let end = self.statement(body, in_loop);
        for counter in &mut self.outline.variables[counters] {
            (counter.scope.end, counter.place) = (end, in_loop);
        }
        end
    }

    fn condition(&mut self, condition: Range<usize>, place: Place) {
        // Java must be able to see that `while (true)` never ends.
        let is_constant = condition.len() == 1 && self.word(condition.start) == "true";
        let declares = declarators(self.outline, condition.clone())
            .is_some_and(|all| all.iter().any(|it| it.value.is_some()));
        if !is_constant && !declares && condition.end <= self.outline.tokens.len() {
            self.outline.add_site(Role::Condition, condition, place, "");
        }
    }

    fn simple(&mut self, rest: Range<usize>, place: Place) -> usize {
        let Some(end) = self.find(rest.clone(), &[";"]) else { return rest.end };
        let defines_type =
            self.find(rest.start..end, &["using", "typedef", "struct", "class", "enum"]);
        if !self.local(rest.start..end, rest.end, place)
            && defines_type.is_none()
            && end > rest.start
        {
            self.outline.add_site(Role::Statement, rest.start..end + 1, place, "");
        }
        (rest.start..end).for_each(|at| self.inner_parameters(at, end, place));
        end + 1
    }

    /// If the token `open` starts the parameters of a function inside a statement, as a comparator's
    /// are, notes them until that statement's `end`.
    fn inner_parameters(&mut self, open: usize, end: usize, place: Place) {
        let is_branch = matches!(self.word(open - 1), "if" | "for" | "while" | "switch");
        if self.word(open) != "(" || is_branch || !matches!(self.word(self.after(open)), "->" | "{")
        {
            return;
        }
        let list = inside(&self.outline.tokens, open);
        for parameter in
            split(&self.outline.tokens, list.clone(), &[","]).iter().filter(|it| !it.is_empty())
        {
            self.outline.variables.push(Variable {
                name: self.outline.word(parameter.end - 1),
                kind: "parameter".into(),
                dimensions: 0,
                declaration: list.clone(),
                scope: list.end..end,
                place,
                has_value: true,
                is_field: false,
            });
        }
    }

    /// Reads `statement` if it declares locals, which last until `end`, and returns whether it does.
    fn local(&mut self, statement: Range<usize>, end: usize, place: Place) -> bool {
        let is_constant = self.find(statement.clone(), &["const", "constexpr", "final", "static"]);
        let Some(all) = self.declare(statement.clone(), statement.end..end, place, false) else {
            return false;
        };
        for value in all.into_iter().filter_map(|it| it.value).filter(|_| is_constant.is_none()) {
            // A list in braces is not an expression, and each lambda has a type of its own.
            if !matches!(self.word(value.start), "{" | "[")
                && self
                    .find(value.clone(), &["->"])
                    .is_none_or(|_| self.outline.language != Language::Java)
            {
                self.outline.add_site(Role::Value, value, place, "");
            }
        }
        true
    }

    /// Notes the variables of a `declaration`, if it is one.
    fn declare(
        &mut self,
        declaration: Range<usize>,
        scope: Range<usize>,
        place: Place,
        is_field: bool,
    ) -> Option<Vec<Declarator>> {
        let all = declarators(self.outline, declaration.clone())?;
        let is_java_local = self.outline.language == Language::Java
            && place.function.is_some()
            && self.word(declaration.end) == ";";
        for &Declarator { name, ref kind, dimensions, ref value } in &all {
            self.outline.variables.push(Variable {
                name: self.outline.word(name),
                kind: kind.clone(),
                dimensions,
                declaration: declaration.clone(),
                scope: scope.clone(),
                place,
                has_value: value.is_some() || !is_java_local,
                is_field,
            });
        }
        Some(all)
    }
}
