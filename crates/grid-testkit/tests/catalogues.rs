//! Checks each crate's catalogues against its code, and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use grid_core::{Catalogue, Language, Locale};
use grid_testkit::fixtures::workspace;
use itertools::{Itertools, iproduct};
use proc_macro2::{TokenStream, TokenTree};
use regex_lite::Regex;

type Names = BTreeSet<String>;
type Entries<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// A `message!` or a `phrase!` in the code, or what the site has in their place.
struct Use {
    id: String,
    arguments: Names,
    is_phrase: bool,
}

#[test]
fn no_entry_is_missing_or_unused_and_each_takes_what_it_is_given() {
    for (folder, language) in iproduct!(crates(), ["en", "ko"]) {
        let (source, name) =
            (source(&folder, language), format!("{} ({language})", folder.display()));
        let (entries, mut used) = (entries(&source), Names::new());
        for Use { id, arguments: given, .. } in uses_in(&folder) {
            assert_eq!(given, arguments(&id, &entries, &mut used), "{name}: `{id}`");
        }
        let unused = entries.keys().filter(|&&id| !used.contains(id)).collect_vec();
        assert!(unused.is_empty(), "{name}: unused entries {unused:?}");
    }
}

/// A phrase is found again by its English, and its translation is read as one line.
#[test]
fn each_phrase_leads_to_its_translation() {
    for folder in crates() {
        let [english, korean] = ["en", "ko"].map(|language| source(&folder, language));
        let catalogue = Catalogue::new(english.leak()).with_korean(korean.clone().leak());
        let translations = Catalogue::new(korean.leak());
        let locale = Locale { language: Language::Korean, catalogues: &[&catalogue] };
        for Use { id, .. } in uses_in(&folder).into_iter().filter(|it| it.is_phrase) {
            let found = locale.phrase(catalogue.phrase(&id));
            assert_eq!(found, translations.phrase(&id), "{}: `{id}`", folder.display());
        }
    }
}

/// Whether 이 or 가 is right depends on how the value before it sounds, which no entry can know.
#[test]
fn no_korean_particle_depends_on_a_value() {
    let after_value = r#"[^"] \}[`'"]*(?:[은는을를과와가로으나라며랑였예야여]|이(?:[^가-힣고]|[라나며랑었에야어]|$))"#;
    let hedged = r"[은는이가을를과와] ?[(/][은는이가을를과와](?:[^가-힣]|$)|\([으이]\)";
    let fault = Regex::new(&format!("{after_value}|{hedged}")).unwrap();
    for bad in ["{ $n }이 밉니다", "`{ $x }`를", "{ $pos }으로", "기사이(가)", "칸(으)로", "을/를"]
    {
        assert!(fault.is_match(bad), "{bad}");
    }
    for folder in crates() {
        let source = source(&folder, "ko");
        let faults = source.lines().filter(|line| fault.is_match(line)).collect_vec();
        assert!(faults.is_empty(), "{}: {faults:#?}", folder.display());
    }
}

#[test]
fn no_message_on_the_site_advises_an_option() {
    /// Only the command line can give these.
    const NOT_ON_SITE: [&str; 4] =
        ["unknown-language", "steps-past-end", "next-save-long", "page-no-script"];
    let option = Regex::new(r#"value: .*[ (`"](--[a-z]|-[a-z]\d?\b)"#).unwrap();
    let folder = |name| workspace().join("crates").join(name);
    let linked = ["grid-core", "grid-judge", "grid-render", "knights", "maze-runner", "moon-keys"];
    for language in ["en", "ko"] {
        let advising = |source: &str| -> Names {
            let entries = entries(source).into_iter();
            let entries = entries.filter(|(_, text)| option.is_match(&format!("{text:?}")));
            entries.map(|(id, _)| id.into()).collect()
        };
        let reworded =
            fs::read_to_string(folder("grid-web").join(format!("rewordings/{language}.ftl")))
                .unwrap();
        let found: Names =
            linked.iter().flat_map(|it| advising(&source(&folder(it), language))).collect();
        let handled: Names =
            entries(&reworded).into_keys().chain(NOT_ON_SITE).map(String::from).collect();
        assert!(found.contains("use-cases-help"), "{language}: {found:?}");
        assert_eq!(
            (&found - &handled, advising(&reworded)),
            (Names::new(), Names::new()),
            "{language}"
        );
    }
}

fn crates() -> Vec<PathBuf> {
    let crates = fs::read_dir(workspace().join("crates")).unwrap().map(|it| it.unwrap().path());
    let crates = crates.filter(|it| it.join("locales").exists()).collect_vec();
    assert!(crates.len() >= 6, "the catalogues were not found");
    crates
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

/// All of a crate's Fluent text in one language.
fn source(folder: &Path, language: &str) -> String {
    let files = files_under(&folder.join("locales")).into_iter();
    let files = files.filter(|file| file.ends_with(format!("{language}.ftl")));
    files.map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn entries(source: &str) -> Entries<'_> {
    let mut entries = Entries::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            assert!(entries.insert(id, message.value.unwrap()).is_none(), "two `{id}`");
        }
    }
    entries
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

fn uses_in(folder: &Path) -> Vec<Use> {
    let files = ["src", "site", "build"].into_iter().flat_map(|it| files_under(&folder.join(it)));
    let uses_in_file = |file: PathBuf| {
        let text = || fs::read_to_string(&file).unwrap();
        match file.extension().and_then(|it| it.to_str()) {
            Some("rs") => uses(text().parse().unwrap()),
            Some("js" | "html") => uses_in_site(&text()),
            _ => Vec::new(),
        }
    };
    files.flat_map(uses_in_file).collect()
}

fn uses_in_site(text: &str) -> Vec<Use> {
    let call = r#"(?:\bsay\(|wording\(|inEveryLanguage\(|data-say=|data-label=)"([\w-]+)"(?:, \{ (.*?) \})?"#;
    let call = Regex::new(call).unwrap();
    let uses = call.captures_iter(text).map(|found| {
        let values = found.get(2).into_iter().flat_map(|it| it.as_str().split(", "));
        let names = values.filter_map(|value| value.split(':').next()).map(String::from);
        Use { id: found[1].into(), arguments: names.collect(), is_phrase: false }
    });
    uses.collect()
}

fn uses(tokens: TokenStream) -> Vec<Use> {
    let tokens = tokens.into_iter().collect_vec();
    let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ',');
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(uses(group.stream()));
        let (before, inside) =
            (&tokens[at.saturating_sub(2)..at], group.stream().into_iter().collect_vec());
        let name = before.iter().join("");
        if matches!(name.as_str(), "message!" | "phrase!")
            && let [TokenTree::Literal(id), args @ ..] = &inside[..]
        {
            let names = args.split(is_comma).filter_map(<[_]>::first).map(ToString::to_string);
            let id = id.to_string().replace('"', "");
            found.push(Use { id, arguments: names.collect(), is_phrase: name == "phrase!" });
        }
    }
    found
}
