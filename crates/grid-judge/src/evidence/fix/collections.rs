//! Lists the edits that mend a misuse of a list: an item added twice, or a list shared and not copied.

use super::Candidate;
use crate::probes::Edit;
use crate::source::Language;
use crate::source::outline::{Outline, Role};
use crate::source::tokens::inside;

/// The edits of the site with this `index`.
pub(super) fn of(outline: &Outline, index: usize) -> Vec<Candidate> {
    let site = &outline.sites[index];
    let (start, code) = (site.tokens.start, outline.code(site.tokens.clone()));
    let words = site.tokens.clone().map(|at| outline.word(at)).collect::<Vec<_>>();
    let is_list = |name| outline.variable(name, start).is_some_and(|it| it.kind == "list");
    let item = || outline.code(inside(&outline.tokens, start + 3));
    let texts = match (outline.language, site.role, &words[..]) {
        (Language::Python, Role::Statement, &[list, ".", "append", "(", _, .., ")"])
            if is_alone(outline, index) =>
        {
            vec![format!("if {} not in {list}: {code}", item())]
        }
        (Language::Java, Role::Statement, &[list, ".", "add" | "offer", "(", _, ")", ";"]) => {
            vec![format!("if (!{list}.contains({})) {code}", item())]
        }
        (Language::Cpp, Role::Statement, &[list, ".", "push_back", "(", item, ")", ";"])
            if outline.variable(item, start).is_some_and(|it| it.kind == "int")
                && outline.text.contains("bits/stdc++") =>
        {
            vec![format!("if (find({list}.begin(), {list}.end(), {item}) == {list}.end()) {code}")]
        }
        (Language::Python, Role::Statement, &[name, "=", list]) if is_list(list) => {
            vec![format!("{name} = {list}[:]"), format!("{name} = [row[:] for row in {list}]")]
        }
        // A loop over a list with repeats, over one that it changes, or past the end of one that shrank.
        (Language::Python, Role::Value, &[list]) => {
            vec![format!("set({list})"), format!("list({list})")]
        }
        (Language::Python, Role::Value, &["range", "(", _, ")"]) => {
            let body =
                outline.sites[index..].iter().take(SITES_OF_BODY).flat_map(|it| it.tokens.clone());
            let counter = outline.word(start - 2);
            let indexed =
                body.filter(|&at| outline.word(at + 1) == "[" && outline.word(at + 2) == counter);
            let lists = indexed.map(|at| outline.word(at)).filter(|&name| is_list(name));
            lists.map(|list| format!("range(len({list}))")).collect()
        }
        _ => Vec::new(),
    };
    let edit = |text| Edit { site: index, range: outline.bytes(site.tokens.clone()), text };
    let texts = texts.into_iter().filter(|_| !code.contains('\n'));
    texts.map(|text| Candidate { edit: edit(text), rarity: 1 }).collect()
}

/// How much of a loop's body is searched for the list that it goes through.
const SITES_OF_BODY: usize = 4;

/// Whether the statement at this `index` starts its line, so that an `if` can go before it.
fn is_alone(outline: &Outline, index: usize) -> bool {
    let before = index.checked_sub(1).map(|it| &outline.sites[it]);
    before.is_some_and(|it| it.role == Role::Gap && it.tokens == outline.sites[index].tokens)
}
