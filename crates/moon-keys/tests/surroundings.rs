//! A maze with no sizes among other text is read right, refused, or read with a note that shows it.

use grid_core::text;
use grid_fixtures::Binary;
use itertools::{Itertools, chain};
use moon_keys::Instance;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Whole lines, with `|` between one and the next. Many are made only of cells.
const LINES: &str = "|end|input|in.txt|1.txt|Maze1|map|예제 입력 1|Sample Input|### Test 2|ans|0|-1|11|\
    ```|```text|---|// a|# a|#|...|출력|답: 3|]|};|here is my maze|Case #1|TC1|a b c|입력:";
/// What may share a line with the first row, which stands for the `@`.
const FIRST_LINES: &str = "@|@|@|self.maze = [\"@\",|maze: list[str] = ['@',|std::string map[] = {\"@\",|\
    예제 입력 1\t@|Input,@|입력： @|Input: @|Test 1 @|@ # test 3|@ // map|@\t입력|[예제] @|미로@|maze = @";

/// The rows of a maze with one start. None is all letters, which could be a word of a title.
fn mazes() -> impl Strategy<Value = Vec<String>> {
    let cells = |cols| vec(select(&b"....##1aAbB"[..]), cols);
    let rows = (2..8_usize).prop_flat_map(move |cols| vec(cells(cols), 2..5));
    (rows, any::<[Index; 2]>()).prop_map(|(mut rows, [row, col])| {
        for row in rows.iter_mut().filter(|row| row.iter().all(u8::is_ascii_alphabetic)) {
            row[0] = b'.';
        }
        let row: &mut Vec<u8> = row.get_mut(&mut rows);
        *col.get_mut(row) = b'0';
        rows.into_iter().map(|row| String::from_utf8(row).unwrap()).collect()
    })
}

#[test]
fn no_text_around_a_maze_changes_it_in_silence() {
    let one_of = |choices: &'static str| select(choices.split('|').collect_vec());
    let lines = || vec(one_of(LINES), 0..3);
    let config = Config {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcomes = std::cell::RefCell::new(Vec::new());
    let cases = (lines(), one_of(FIRST_LINES), mazes(), lines());
    let result = TestRunner::new(config).run(&cases, |(above, first_line, rows, below)| {
        let first_line = first_line.replace('@', &rows[0]);
        let others = rows[1..].iter().map(String::as_str);
        let pasted = chain!(above.clone(), [&*first_line], others, below).join("\n");
        let (height, width) = (rows.len(), rows[0].len());
        let meant = moon_keys::parse(format!("{height} {width}\n{}", rows.join("\n"))).unwrap();

        let mut read = None;
        let note =
            text::for_each_instance(pasted.as_bytes(), false, |it: Instance| read = Some(it));
        let outcome = match (note, read) {
            (Ok(_), Some(read)) if read == meant => "right",
            (Ok(note), Some(read)) => {
                let bounds = read.bounds();
                let size = format!("{} by {}", bounds.height, bounds.width);
                prop_assert!(note.is_some_and(|it| it.to_string().contains(&size)), "{pasted}");
                // Other lines may be taken for rows, but no row is ever dropped.
                prop_assert!(bounds.height as usize > height, "{pasted}");
                prop_assert!(read.to_string().contains(&rows.join("\n")), "{pasted}");
                "noted"
            }
            _ => "refused",
        };
        outcomes.borrow_mut().push(outcome);
        Ok(())
    });
    result.unwrap();
    let counts = outcomes.into_inner().into_iter().counts();
    assert!(counts.len() == 3 && counts.values().all(|&count| count >= 20), "{counts:?}");
}

#[test]
fn a_row_that_is_joined_to_its_title_is_refused() {
    for first_line in ["예제 입력 11...", "Input11...", "Inputa..1", "1...test", "입력1#.#1"]
    {
        let error = moon_keys::parse(format!("{first_line}\n0###\n...1\n")).unwrap_err();
        assert!(
            error.line() == 1 && error.message().contains("first row"),
            "{first_line}: {error}"
        );
    }
}

#[test]
fn a_line_that_is_too_long_to_look_at_is_not_two_rows() {
    let error = moon_keys::parse(format!("2 2\n0.{}.1\n", " ".repeat(2 << 20))).unwrap_err();
    assert!(error.message().contains("far too long"), "{error}");
}

#[test]
fn the_note_has_the_size_and_the_lines_and_leaves_the_answer_alone() {
    let moon_keys = Binary(env!("CARGO_BIN_EXE_moon-keys"));
    let output = moon_keys.run(&[], "예제 입력\r\n###\r\n0#1\r\n\r\nend\r\n");
    let note = "note: <stdin>: no line gives the sizes, so the grid was read as 3 by 3, from `###` \
        on line 2 to `end` on line 5\n";
    assert_eq!((output.status, &*output.stdout, &*output.stderr), (0, "4\n", note));
    assert_eq!(moon_keys.run(&[], "1 3\n0.1\n").stderr, "");
}
