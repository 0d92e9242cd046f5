//! The edits that put one variable in the place of another.

use std::cmp::Reverse;
use std::ptr;

use itertools::Itertools;

use super::Editor;
use crate::source::outline::Variable;

/// How many other names are tried in the place of one.
const NAMES: usize = 6;

impl<'a> Editor<'a> {
    /// Another name: at this token alone, all along the site, or swapped with it.
    pub(super) fn rename(&mut self, at: usize) {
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
        for (rarity, words) in edits {
            self.replace(rarity, &words);
        }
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
            let is_reachable = if is_member {
                other.is_field && other.scope.end == variable.scope.end
            } else {
                self.outline.variable(other.name, at).is_some_and(|it| ptr::eq(it, *other))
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
            // Names that are listed side by side, as `h, w` are, are the likeliest to be mixed up.
            let pairs =
                variable.declaration.clone().map(|it| [it, it + 2].map(|it| self.outline.word(it)));
            let is_beside = pairs
                .into_iter()
                .any(|it| it == [variable.name, other.name] || it == [other.name, variable.name]);
            (
                [is_sibling, is_sibling && is_beside, is_on_line, is_alike]
                    .iter()
                    .filter(|&&it| it)
                    .count(),
                other,
            )
        });
        rated
            .sorted_by_key(|(likeness, it)| (Reverse(*likeness), it.declaration.start.abs_diff(at)))
    }
}
