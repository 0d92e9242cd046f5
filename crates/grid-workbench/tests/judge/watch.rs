//! `--watch`.

use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::{fs, thread};

use grid_testkit::Running;
use grid_testkit::deadline::DEADLINE;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{command, puppet};

const TRIPS_ON_FALLEN: &str = "if-trace\nhas fallen\nexit\n3\nsolve";

#[test]
fn watch_judges_each_save_and_says_what_is_fixed() {
    let folder = tempfile::tempdir().unwrap();
    // A rename never shows a file half written, and each text has a length of its own, so no save
    // depends on when the judge looks or on how fine the file times are.
    let save = |steps: &str| {
        fs::write(folder.path().join("draft"), steps).unwrap();
        fs::rename(folder.path().join("draft"), folder.path().join("my.steps")).unwrap();
    };
    save(TRIPS_ON_FALLEN);
    let mut command = command(
        &["judge", "--watch", "--json", "--no-diagnosis", "--runs=30", "--shrink-runs=0"],
        &puppet("script my.steps"),
    );
    let mut judge = Running::start(command.current_dir(&folder));
    let (stdout, (sender, reports)) = (judge.0.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line)));
    let next = || reports.recv_timeout(DEADLINE).unwrap().unwrap().parse::<Value>().unwrap();
    let first = next();
    assert_eq!((&first["verdict"], &first["fixed"]), (&json!("runtime-error"), &json!([])));

    save(&format!("{TRIPS_ON_FALLEN}\n"));
    let second = next();
    assert_eq!((&second["fixed"], &second["search_runs"]), (&json!([false]), &json!(1)));
    assert_eq!(second["counterexample"]["input"], first["counterexample"]["input"]);

    save("solve");
    let third = next();
    assert_eq!((&third["verdict"], &third["fixed"]), (&json!("accepted"), &json!([true])));
    // On Windows, Ctrl-C would reach this test too.
    #[cfg(windows)]
    judge.0.kill().unwrap();
    #[cfg(unix)]
    crate::signals::send("INT", judge.0.id());
    assert_eq!(judge.finish().status == 0, cfg!(unix));
}
