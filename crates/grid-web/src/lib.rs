//! The solvers and the judge in a browser.
//!
//! ```text
//! page ──request──> worker ──> call ──> solving
//!      <───news────        <──          judging ──> python ──> Host ──> Pyodide
//! ```
//!
//! Requests and replies are JSON, whose types are in `site/worker/protocol.js`. The crate is empty
//! on any target but WebAssembly.

#![cfg(target_family = "wasm")]

mod host;
mod judging;
mod puzzles;
mod python;
mod solving;
mod view;

use grid_core::Language;
use grid_render::locale::{self, tr_error};
use serde::Deserialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use self::host::Host;

#[derive(Deserialize)]
struct Request {
    puzzle: String,
    language: String,
    #[serde(flatten)]
    job: Job,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Job {
    Generate { scale: String, seed: u64 },
    Decode { name: String, bytes: Vec<u8> },
    Solve(solving::Job),
    Judge(judging::Job),
}

/// Answers one `request`. The `host` is told of progress on the way.
///
/// # Errors
///
/// If the request cannot be met. The error is worded for the visitor.
#[wasm_bindgen]
pub fn call(request: &str, host: &Host) -> Result<String, JsError> {
    let Request { puzzle, language, job } = serde_json::from_str(request)?;
    locale::choose(Language::from_tag(&language).unwrap_or_default());
    let puzzle = &*puzzles::choose(&puzzle).ok_or(JsError::new("no such puzzle"))?;
    let reply = match job {
        Job::Generate { scale, seed } => Ok(solving::generate(puzzle, &scale, seed)),
        Job::Decode { name, bytes } => solving::decode(&name, &bytes),
        Job::Solve(job) => solving::solve(puzzle, &job, host),
        Job::Judge(job) => judging::judge(puzzle, &job, host),
    };
    reply.map(|it| it.to_string()).map_err(|error| JsError::new(&tr_error(&error)))
}
