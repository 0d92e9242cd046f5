//! `bindgen MODULE FOLDER` writes the JavaScript that calls a WebAssembly module.
//!
//! It stands in for the `wasm-bindgen` command, so that building the site installs no tool.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: bindgen MODULE FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true);
    bindgen.remove_name_section(true).generate(folder)
}
