//! The replay page's fixed labels, in the reader's language.

use grid_core::{Locale, message};
use serde_json::Value;

/// Replaces `{{lang}}` in `markup` with the language's code, and each `{{id}}` with its label.
pub(super) fn fill(markup: &str, locale: Locale) -> String {
    let labels = [
        message!("page-replay"),
        message!("page-no-script"),
        message!("page-answer"),
        message!("page-stage"),
        message!("page-board-view"),
        message!("page-playback"),
        message!("page-previous"),
        message!("page-play"),
        message!("page-play-tip"),
        message!("page-next"),
        message!("page-step"),
        message!("page-speed"),
        message!("page-zoom"),
        message!("page-zoom-tip"),
        message!("page-story"),
        message!("page-state"),
        message!("page-legend"),
        message!("page-keys-step"),
        message!("page-keys-jump"),
        message!("page-keys-play"),
        message!("page-input"),
        message!("page-expected"),
        message!("page-stderr"),
        message!("page-why"),
        message!("page-yours"),
        message!("page-right"),
    ];
    let markup = markup.replace("{{lang}}", locale.language.code());
    labels.iter().fold(markup, |markup, label| {
        markup
            .replace(&["{{", label.id().unwrap_or_default(), "}}"].concat(), &label.render(locale))
    })
}

/// The labels that scripts show, by id. `wording` in `page/data.js` fills in each `{name}`.
pub(super) fn for_scripts(locale: Locale) -> Value {
    let (step, range) = ("{step}", "{range}");
    let labels = [
        message!("page-play"),
        message!("page-pause"),
        message!("page-position", step, range),
        message!("page-part", step, range, part = "{part}", count = "{count}"),
        message!("page-board", rows = "{rows}", cols = "{cols}", title = "{title}"),
        message!("page-no-step", step),
        message!("page-more"),
        message!("page-link"),
        message!("page-link-tip"),
        message!("page-copied"),
        message!("page-not-copied"),
        message!("page-save"),
        message!("page-save-tip"),
        message!("page-saved"),
        message!("page-came-from"),
        message!("page-attempt"),
        message!("page-turned"),
        message!("page-changed"),
        message!("page-nothing"),
        message!("page-wrong-here"),
        message!("page-likely-here"),
        message!("page-go-to-wrong", step),
        message!("page-on-board", yours = "{yours}", right = "{right}"),
        message!("page-written-on", line = "{line}"),
    ];
    labels.iter().map(|label| (label.id().unwrap_or_default(), label.render(locale))).collect()
}
