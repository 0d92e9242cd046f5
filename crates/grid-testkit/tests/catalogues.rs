//! Holds each crate's catalogue against its code: no entry is missing or unused, and each is given
//! exactly the arguments that it takes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use grid_testkit::fixtures::workspace;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;
type Entries<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

#[test]
fn catalogues_match_the_code() {
    let crates = fs::read_dir(workspace().join("crates")).unwrap().map(|it| it.unwrap().path());
    let crates = crates.filter(|it| it.join("locales").exists()).collect_vec();
    assert!(crates.len() >= 6, "the catalogues were not found");
    for folder in crates {
        let (source, name) =
            (fs::read_to_string(folder.join("locales/en.ftl")).unwrap(), folder.display());
        let mut entries = Entries::new();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                assert!(entries.insert(id, message.value.unwrap()).is_none(), "{name}: two `{id}`");
            }
        }
        let mut used = Names::new();
        for (id, given) in uses_in(&folder.join("src")) {
            assert_eq!(given, arguments(&id, &entries, &mut used), "{name}: `{id}`");
        }
        let unused = entries.keys().filter(|&&id| !used.contains(id)).collect_vec();
        assert!(unused.is_empty(), "{name}: unused entries {unused:?}");
    }
}

/// The variables of the entry `id`, and of those that it refers to, all of which are then `used`.
fn arguments(id: &str, entries: &Entries, used: &mut Names) -> Names {
    used.insert(id.into());
    let mut patterns = vec![entries.get(id).unwrap_or_else(|| panic!("no entry `{id}`"))];
    let mut names = Names::new();
    while let Some(pattern) = patterns.pop() {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    patterns.extend(variants.iter().map(|variant| &variant.value));
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => names.extend([id.name.into()]),
                InlineExpression::MessageReference { id, .. } => {
                    names.extend(arguments(id.name, entries, used));
                }
                _ => {}
            }
        }
    }
    names
}

/// The id and the argument names of each `message!` and `phrase!` under `path`.
fn uses_in(path: &Path) -> Vec<(String, Names)> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| uses_in(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|it| it == "rs") {
        uses(fs::read_to_string(path).unwrap().parse().unwrap())
    } else {
        Vec::new()
    }
}

fn uses(tokens: TokenStream) -> Vec<(String, Names)> {
    let tokens = tokens.into_iter().collect_vec();
    let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ',');
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(uses(group.stream()));
        let (before, inside) =
            (&tokens[at.saturating_sub(2)..at], group.stream().into_iter().collect_vec());
        if matches!(before.iter().join("").as_str(), "message!" | "phrase!")
            && let [TokenTree::Literal(id), args @ ..] = &inside[..]
        {
            let names = args.split(is_comma).filter_map(<[_]>::first).map(ToString::to_string);
            found.push((id.to_string().replace('"', ""), names.collect()));
        }
    }
    found
}
