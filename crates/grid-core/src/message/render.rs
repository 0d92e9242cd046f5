//! Renders an entry of a catalogue as text.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::{Catalogue, Language};

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// The parsed catalogues. A thread parses one when it first renders one of its messages.
    static BUNDLES: RefCell<BTreeMap<(*const Catalogue, Language), Bundle>> =
        const { RefCell::new(BTreeMap::new()) };
}

/// Renders the entry `id`. A missing entry falls back to English, and then to its id. A test checks
/// every catalogue against the code.
pub(super) fn entry(
    catalogue: &'static Catalogue,
    language: Language,
    id: &str,
    args: &FluentArgs,
) -> String {
    let cached = |language| {
        BUNDLES.with_borrow_mut(|bundles| {
            let bundle =
                bundles.entry((catalogue, language)).or_insert_with(|| bundle(catalogue, language));
            format(bundle, id, args)
        })
    };
    cached(language).or_else(|| cached(Language::English)).unwrap_or_else(|| id.into())
}

/// Renders the entry `id` of a catalogue that may not live long enough to be cached.
pub(super) fn rare_entry(
    catalogue: &Catalogue,
    language: Language,
    id: &str,
    args: &FluentArgs,
) -> String {
    format(&bundle(catalogue, language), id, args).unwrap_or_else(|| id.into())
}

fn format(bundle: &Bundle, id: &str, args: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
}

fn bundle(catalogue: &Catalogue, language: Language) -> Bundle {
    let mut bundle = FluentBundle::new(vec![language.code().parse().unwrap_or_default()]);
    // The marks that isolate right-to-left text would show in some terminals.
    bundle.set_use_isolating(false);
    // A long entry may be wrapped in its file. Join its lines, since it is rewrapped when shown.
    bundle.set_transform(Some(|text| {
        if text.contains('\n') { text.replace('\n', " ").into() } else { Cow::Borrowed(text) }
    }));
    let source = catalogue.source(language).into();
    let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
    bundle.add_resource_overriding(resource);
    bundle
}
