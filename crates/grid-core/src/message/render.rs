//! Puts an entry of a catalogue into words.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::catalogue::Catalogue;

thread_local! {
    /// Each catalogue is parsed when its first message is shown, so solving never pays for one.
    static BUNDLES: RefCell<BTreeMap<*const Catalogue, FluentBundle<FluentResource>>> =
        const { RefCell::new(BTreeMap::new()) };
}

/// A test holds every catalogue against the code. Should an entry be missing, its id is shown.
pub(super) fn english(catalogue: &'static Catalogue, id: &str, args: &FluentArgs) -> String {
    BUNDLES.with_borrow_mut(|bundles| {
        let bundle = bundles.entry(catalogue).or_insert_with(|| bundle(catalogue.english));
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let format = |pattern| bundle.format_pattern(pattern, Some(args), &mut Vec::new());
        pattern.map_or(id.into(), format).into_owned()
    })
}

fn bundle(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
    // The marks that isolate right-to-left text would show in some terminals.
    bundle.set_use_isolating(false);
    // A long entry may be wrapped in its file. Whoever shows it wraps it anew.
    bundle.set_transform(Some(|text| {
        if text.contains('\n') { text.replace('\n', " ").into() } else { Cow::Borrowed(text) }
    }));
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial);
    bundle.add_resource_overriding(resource);
    bundle
}
