//! `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{command, puppet};

const TRIPS_ON_FALLEN: &str = "if-trace\nhas fallen\nexit\n3\nsolve";

/// A watching judge never ends by itself, so a failed test would leave it holding the output open.
struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

#[test]
fn watch_judges_each_save_and_says_what_is_fixed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my.steps");
    fs::write(&file, TRIPS_ON_FALLEN).unwrap();
    let mut command = command(
        &["judge", "--watch", "--json", "--no-diagnosis", "--runs=30", "--shrink-runs=0"],
        &puppet("script my.steps"),
    );
    let mut guard =
        KillOnDrop(command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap());
    let judge = &mut guard.0;
    let mut reports = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut next = || reports.next().unwrap().unwrap().parse::<Value>().unwrap();
    let first = next();
    assert_eq!((&first["verdict"], &first["fixed"]), (&json!("runtime-error"), &json!([])));

    fs::write(&file, format!("{TRIPS_ON_FALLEN}\n")).unwrap();
    let second = next();
    assert_eq!((&second["fixed"], &second["search_runs"]), (&json!([false]), &json!(1)));
    assert_eq!(second["counterexample"]["input"], first["counterexample"]["input"]);

    fs::write(&file, "solve").unwrap();
    let third = next();
    assert_eq!((&third["verdict"], &third["fixed"]), (&json!("accepted"), &json!([true])));
    // On Windows, Ctrl-C would reach this test too.
    #[cfg(windows)]
    judge.kill().unwrap();
    #[cfg(unix)]
    crate::signals::send("INT", judge.id());
    assert_eq!(judge.wait().unwrap().success(), cfg!(unix));
}
