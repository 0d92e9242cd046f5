//! `--watch`: judges again each time that the program is saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::{Result, ensure};
use grid_core::message;
use grid_core::text::decode_lossy;
use itertools::Itertools;

use super::args::Common;
use super::conduct::Judging;
use crate::commands::status::Status;
use crate::platform;
use crate::program::files_named_in;

/// Polling a few files works on every file system, and with editors that save by renaming.
const POLL: Duration = Duration::from_millis(100);
const PART_EXTENSIONS: [&str; 4] = ["py", "h", "hpp", "java"];

/// Judges after each save until Ctrl-C, and returns the status of the last judging.
pub(super) fn watch(judging: &mut Judging) -> Result<Status> {
    ensure!(!watched(judging.args).is_empty(), message!("nothing-to-watch"));
    let terminal = judging.terminal;
    loop {
        // The time stamps are taken before judging, so that a save during the judging is not missed.
        let files = watched(judging.args);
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
    let text = decode_lossy(&fs::read(source).unwrap_or_default());
    let folder = Path::new(".").join(source.parent().unwrap_or(source));
    let neighbours = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let parts = neighbours.filter(|file| {
        file.extension().is_some_and(|it| PART_EXTENSIONS.iter().any(|part| it == *part))
            && file.file_stem().is_some_and(|stem| text.contains(&*stem.to_string_lossy()))
    });
    parts.chain([source.clone()]).collect()
}

fn stamps(files: &[PathBuf]) -> Vec<Option<(SystemTime, u64)>> {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(stamp).collect_vec()
}
