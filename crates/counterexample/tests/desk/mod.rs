//! A folder for one test's files, in which the command runs with a cache and settings of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use grid_fixtures::{Binary, Output};
use tempfile::TempDir;

pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::with_prefix("내 풀이 ").unwrap());
        for (name, text) in files {
            desk.write(name, text);
        }
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The command with these arguments, which are separated by spaces.
    pub(crate) fn command(&self, args: &str) -> Command {
        let args: Vec<_> = args.split_whitespace().collect();
        let mut command = Binary(env!("CARGO_BIN_EXE_counterexample")).command(&args);
        let homes = ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"];
        command.current_dir(&self.0).envs(homes.map(|name| (name, self.path("home"))));
        // No run then takes any time, unless its program claims some.
        command.env("GRID_MOCK_CLOCK", "1");
        command
    }

    pub(crate) fn run(&self, args: &str) -> Output {
        Output::of(&mut self.command(args))
    }
}
