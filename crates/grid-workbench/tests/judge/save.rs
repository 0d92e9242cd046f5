//! What `--save` writes.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{KNIGHTS, TWO_BUGS, judge};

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

    let report = judge(&["--save", folder.path().to_str().unwrap()], TWO_BUGS);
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

#[test]
fn save_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("counterexample-1.out"), "mine").unwrap();
    let report = judge(&["--no-diagnosis", "--save", folder.path().to_str().unwrap()], "print 0");
    assert_eq!(read("counterexample-1.out"), "mine");
    assert_eq!(read("counterexample-2.in"), report["counterexample"]["input"]);
    assert_eq!(read("counterexample-2.out"), report["counterexample"]["expected"]);
    assert!(read("counterexample-2.html").contains("Order 1"));
}
