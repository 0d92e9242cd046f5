//! `--watch`: judges again each time that the program is saved.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use grid_core::message;
use itertools::Itertools;

use super::args::Common;
use super::conduct::Judging;
use crate::commands::status::Status;
use crate::files::files_beside;
use crate::platform;
use crate::program::files_named_in;

/// Polling a few files works on every file system, and with editors that save by renaming.
const POLL: Duration = Duration::from_millis(100);

/// Judges after each save until Ctrl-C, and returns the status of the last judging.
pub(super) fn watch(judging: &mut Judging) -> Result<Status> {
    ensure!(!watched(judging.request.args).is_empty(), message!("nothing-to-watch"));
    let terminal = judging.request.terminal;
    loop {
        // The time stamps are taken before judging, so that a save during the judging is not missed.
        let files = watched(judging.request.args);
        let judged = stamps(&files);
        let status = judging.conduct().unwrap_or_else(|error| {
            terminal.say_error(error);
            Status::Trouble
        });
        if !platform::interrupted() {
            terminal.say(format!("\n{}\n", terminal.text(message!("watching"))));
        }
        let mut last = judged.clone();
        loop {
            thread::sleep(POLL);
            if platform::interrupted() {
                return Ok(status);
            }
            // An editor may still be writing, so wait until two polls in a row agree.
            let before = std::mem::replace(&mut last, stamps(&files));
            if last != judged && last == before {
                break;
            }
        }
    }
}

/// The files to watch: the source and the neighbouring files that it mentions, or else the files
/// that the command mentions.
fn watched(args: &Common) -> Vec<PathBuf> {
    let Some(source) = args.source.as_ref().filter(|source| source.is_file()) else {
        let command = args.command.as_deref().unwrap_or_default();
        // A command may recompile its program on every run, so files that look like build output
        // are watched only if the command mentions no other files.
        let is_built = |file: &PathBuf| {
            file.extension()
                .is_none_or(|it| ["out", "exe", "class"].iter().any(|built| it == *built))
        };
        let (built, written): (Vec<_>, _) = files_named_in(command).into_iter().partition(is_built);
        let missing_source = args.source.iter().cloned();
        return missing_source.chain(if written.is_empty() { built } else { written }).collect();
    };
    [files_beside(source), vec![source.clone()]].concat()
}

fn stamps(files: &[PathBuf]) -> Vec<Option<(SystemTime, u64)>> {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(stamp).collect_vec()
}
