//! Runs a solver's binary as a user would.

use std::env;
use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::fixtures::workspace;

/// The path of a binary.
#[derive(Clone, Copy, Debug)]
pub struct Binary(pub &'static str);

/// What a binary did.
#[derive(Debug, PartialEq, Eq)]
pub struct Output {
    /// Its exit status, or -1 for a signal.
    pub status: i32,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Binary {
    /// The workspace's binary called `name`, for a test in another package than its own.
    ///
    /// Cargo is out of reach under Wine, so there `$BIN_DIR` has those that were built already.
    pub fn build(name: &str) -> Self {
        if let Ok(folder) = env::var("BIN_DIR") {
            let file = format!("{name}{}", env::consts::EXE_SUFFIX);
            return Self(Path::new(&folder).join(file).to_str().unwrap().to_owned().leak());
        }
        // These targets get the features that `make test` gave them, so nothing is built twice.
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--workspace", "--test", "suite", "--bin", "puppet"]);
        cargo.arg("--message-format=json");
        let built = Output::from(cargo.current_dir(workspace()).output().unwrap()).success();
        let mut artifacts = built.lines().map(|line| line.parse::<Value>().unwrap());
        let is_wanted =
            |it: &Value| it["target"]["name"] == name && it["target"]["kind"][0] == "bin";
        let path = artifacts.find(is_wanted).unwrap()["executable"].take();
        Self(path.as_str().unwrap().to_owned().leak())
    }

    /// A command with these arguments, in an environment that speaks English and forces no colour.
    pub fn command(self, args: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(self.0);
        command
            .args(args)
            .env_remove("CLICOLOR_FORCE")
            .env_remove("LC_ALL")
            .env("LC_MESSAGES", "C");
        command
    }

    /// Runs it to its end on `stdin`.
    pub fn run(self, args: &[&str], stdin: impl AsRef<[u8]>) -> Output {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(stdin.as_ref()).unwrap();
        input.rewind().unwrap();
        self.command(args).stdin(input).output().unwrap().into()
    }
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

impl Output {
    /// Standard output, of a run that must have succeeded.
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.stdout
    }

    /// Standard output as JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
