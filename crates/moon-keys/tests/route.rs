//! Traced routes are legal, and the command line has this puzzle's own options.

use grid_fixtures::{Binary, files};
use grid_judge::{Dice, Puzzle, Sizes};
use itertools::{Itertools, iproduct};
use moon_keys::rules::Event;
use moon_keys::{Cell, MoonKeys};
use pretty_assertions::assert_eq;

const MOON_KEYS: Binary = Binary(env!("CARGO_BIN_EXE_moon-keys"));

#[test]
fn each_route_is_legal_and_as_long_as_the_answer() {
    for (style, seed) in iproduct!(MoonKeys::STYLES, 0..12) {
        let maze = (style.build)(&mut Dice::new(seed, 0), &Sizes::default());
        let (mut here, mut keys, mut moves) = (maze.start(), Vec::new(), 0);
        for step in moon_keys::trace(&maze).unwrap() {
            let (Event::Fetched { path } | Event::Escaped { path }) = step.event else { continue };
            assert_eq!(path[0], here, "{maze}");
            for (&from, &to) in path.iter().tuple_windows() {
                assert_eq!(from.distance(to), 1, "{maze}");
                match maze.cell(to) {
                    Cell::Wall => panic!("{to} is a wall in {maze}"),
                    Cell::Door(key) => assert!(keys.contains(&key), "{to} is shut in {maze}"),
                    Cell::Key(key) => keys.push(key),
                    _ => {}
                }
                (here, moves) = (to, moves + 1);
            }
        }
        let walked = (maze.cell(here) == Cell::Exit).then_some(moves);
        assert_eq!(walked, moon_keys::solve(&maze).unwrap().moves, "{maze}");
    }
}

#[test]
fn a_search_past_its_budget_says_how_to_raise_it() {
    let file = files::path("moon-keys/open-field-every-key.in");
    for command in [&[][..], &["trace"]] {
        let output = MOON_KEYS
            .run(&[command, &[file.to_str().unwrap(), "--max-memory", "1KiB"]].concat(), "");
        assert_eq!((output.status, output.stdout.as_str()), (2, ""));
        assert!(
            output.stderr.contains("budget of 1 KiB; raise it with --max-memory"),
            "{output:#?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_with_less_memory_than_the_budget_gives_the_budgets_error() {
    let sizes = ["--rows", "300", "--cols", "300", "--keys", "26"];
    let maze = MOON_KEYS.run(&[&["gen", "--style", "field"][..], &sizes].concat(), "").success();
    for command in [&[][..], &["trace"]] {
        let limited = ["-c", r#"ulimit -v 60000 && exec "$0" "$@""#, MOON_KEYS.0];
        let output = Binary("/bin/sh").run(&[&limited, command].concat(), &maze);
        assert_eq!((output.status, output.stdout.as_str()), (2, ""), "{output:#?}");
        assert!(output.stderr.contains("budget of 2 GiB"), "{output:#?}");
    }
}

#[test]
fn check_names_late_letters_and_a_missing_exit() {
    let output = MOON_KEYS.run(&["check"], "0gZg");
    let expected = "<stdin>: not legal
  `g` is at (1, 2); the contest has only a..f and A..F
  `Z` is at (1, 3); the contest has only a..f and A..F
  there is no exit `1`; the contest has at least one
";
    assert_eq!((output.status, output.stdout.as_str()), (1, expected));
}

#[test]
fn a_title_is_not_taken_for_a_row_nor_a_row_for_a_title() {
    let rows = |text: &str| moon_keys::parse(text).unwrap().bounds().height;
    assert_eq!(rows("Input\n0.1"), 1);
    assert_eq!(rows("Input\n1 5\n0...1"), 1);
    assert_eq!(rows("faced\n0...1"), 2);
    assert_eq!(rows("1 0\n. ."), 2);
}
