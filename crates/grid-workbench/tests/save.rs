//! What `judge --save` writes after a diagnosis, tried on shell scripts.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::sync::LazyLock;

use grid_testkit::{Binary, Output};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

static KNIGHTS: LazyLock<Binary> = LazyLock::new(|| Binary::build("knights"));
/// Crashes when an order goes to a fallen knight, and when a push meets a wall.
const TWO_BUGS: &str = r#"i=$(cat); echo "$i" | "$SOLVER" trace | grep -q -e 'has fallen' -e 'hit the wall' && exit 3; echo "$i" | "$SOLVER""#;

/// Judges `script`, in which `$SOLVER` is the right program.
fn judge(script: &str, folder: &Path) -> Value {
    let mut command = KNIGHTS.command(&["judge", "--json", "-c", script, "--save"]);
    command.arg(folder).env("SOLVER", KNIGHTS.0).stdin(Stdio::null());
    Output::from(command.output().unwrap()).json()
}

fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="replay">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_second_bug_is_saved_under_the_next_free_number() {
    let folder = tempfile::tempdir().unwrap();
    let path = |number, ending| folder.path().join(format!("counterexample-{number}.{ending}"));
    let read = |number, ending| fs::read_to_string(path(number, ending)).unwrap();
    fs::write(path(2, "html"), "mine").unwrap();

    let report = judge(TWO_BUGS, folder.path());
    let paths = [1, 3].map(|number| ["in", "out", "html"].map(|ending| path(number, ending)));
    assert_eq!(report["saved"], json!(paths.as_flattened()));
    assert_eq!(read(2, "html"), "mine");
    assert_eq!(read(1, "in"), report["counterexample"]["input"]);
    assert_eq!(read(3, "out"), KNIGHTS.run(&[], read(3, "in")).stdout);

    // Each page has its own input, and marks the step of its own bug.
    let mut marked = [1, 3].map(|number| {
        let data = data_of(&read(number, "html"));
        let report = &data["about"]["report"];
        assert_eq!(report["input"], read(number, "in"));
        let step = data["frames"][report["step"].as_u64().unwrap() as usize].to_string();
        (step.contains("has fallen"), step.contains("hit the wall"))
    });
    marked.sort_unstable();
    assert_eq!(marked, [(false, true), (true, false)]);
}
