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
mod ration;
mod solving;
mod view;

use grid_core::{Catalogue, Language, Locale};
use grid_render::internal::describe;
use serde::Deserialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use self::host::Host;

static REWORDINGS: Catalogue = Catalogue::new(include_str!("../rewordings/en.ftl"))
    .with_korean(include_str!("../rewordings/ko.ftl"))
    .overriding();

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
    let (puzzle, catalogue) = puzzles::find(&puzzle).ok_or(JsError::new("no such puzzle"))?;
    let language = Language::from_tag(&language).unwrap_or_default();
    let (puzzle, locale) = (&*puzzle, Locale { language, catalogues: &[catalogue, &REWORDINGS] });
    let reply = match job {
        Job::Generate { scale, seed } => Ok(solving::generate(puzzle, &scale, seed)),
        Job::Decode { name, bytes } => solving::decode(&name, &bytes, locale),
        Job::Solve(job) => solving::solve(puzzle, &job, host, locale),
        Job::Judge(job) => judging::judge(puzzle, &job, host, locale),
    };
    reply.map(|it| it.to_string()).map_err(|error| JsError::new(&describe(&error).render(locale)))
}
