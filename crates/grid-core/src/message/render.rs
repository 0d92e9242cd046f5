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
    let format = |language| {
        BUNDLES.with_borrow_mut(|bundles| {
            let bundle =
                bundles.entry((catalogue, language)).or_insert_with(|| bundle(catalogue, language));
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
        })
    };
    format(language).or_else(|| format(Language::English)).unwrap_or_else(|| id.into())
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
