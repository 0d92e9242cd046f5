//! What the worker does for the engine. Each call blocks, which is fine in a worker.

use serde_json::Value;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// The `Host` of `site/worker/protocol.js`.
    pub type Host;

    #[wasm_bindgen(method, js_name = tell)]
    fn tell_text(this: &Host, news: &str);

    /// Python's syntax error for `source`, or an empty string.
    #[wasm_bindgen(method, catch, js_name = syntaxError)]
    pub(crate) fn syntax_error(this: &Host, source: &str, file: &str) -> Result<String, JsValue>;

    /// Takes a `PythonRun` and returns a `PythonOutcome`, as JSON. Throws if the interpreter dies.
    #[wasm_bindgen(method, catch)]
    pub(crate) fn run(this: &Host, run: &str) -> Result<String, JsValue>;
}

impl Host {
    /// Passes `news` to the page at once.
    pub(crate) fn tell(&self, news: &Value) {
        self.tell_text(&news.to_string());
    }
}
