//! What is said of a wrong answer, and that it is true. This is a module of `remark`.

use grid_core::{Dir, Grid, Pos};
use grid_judge::Dice;
use itertools::Itertools;

use super::remark;
use crate::rules::{self, is_passable, pick_up};
use crate::{Cell, Instance, Keys, parse};

/// The maze with these rows, which have spaces between them.
fn maze(rows: &str) -> Instance {
    let rows = rows.split(' ').collect_vec();
    parse(format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))).unwrap()
}

/// Each case is a maze, a wrong answer, the remark's id less its prefix, and a part of its text.
#[track_caller]
fn assert_remarks(cases: &[(&str, &str, &str, &str)]) {
    for (rows, wrong, id, part) in cases {
        let said = remark(&maze(rows), wrong).unwrap();
        assert_eq!(said.id(), Some(&*format!("remark-{id}")), "{rows}: {said}");
        assert!(said.to_string().contains(part), "{rows}: {said}");
    }
}

#[test]
fn nothing_is_said_of_words_of_a_right_answer_or_of_an_illegal_maze() {
    for (rows, output) in [("01", "one"), ("01", ""), ("01", "1\n"), ("0#1", "-1"), ("0z1", "1")] {
        assert_eq!(remark(&maze(rows), output), None, "{rows}: {output}");
    }
}

#[test]
fn a_small_answer_breaks_a_rule_or_is_a_miscount() {
    assert_remarks(&[
        ("0A1", "2", "key-absent", "must pass door A at (1, 2)"),
        ("0A1 B## 1##", "2", "key-absent", "for example"),
        ("a0A1", "2", "key-elsewhere", "key a at (1, 1)"),
        ("a.0A1", "4", "key-elsewhere", "in 4 moves"),
        ("0bA1", "3", "key-other", "with key b"),
        ("0Aa1", "3", "key-out-of-reach", "(1, 3)"),
        ("0#1", "1", "wraps", "come in at (1, 3)"),
        ("0#1", "2", "wall", "(1, 2)"),
        ("0#1", "4", "outside", "(1, 1)"),
        ("0#1", "2147483647", "no-route", "-1"),
        ("0.1", "0", "too-few", "distance 2"),
        ("a0A1", "3", "too-short", "has 4"),
    ]);
}

#[test]
fn a_large_answer_misses_what_every_shortest_route_needs() {
    assert_remarks(&[
        ("f0F1", "-1", "needs-door", "door F"),
        ("0aA1", "-1", "needs-door", "door A"),
        ("0f1", "-1", "needs-key", "key f"),
        ("1.01", "2", "not-first-exit", "(1, 1)"),
        ("10.1", "2", "not-last-exit", "(1, 4)"),
        ("a0.1", "4", "not-nearest-key", "(1, 1)"),
        ("0aaA1", "-1", "needs-held-key", "rule 1"),
        ("a0AA1", "-1", "needs-key-twice", "rule 1"),
        ("0abA1", "-1", "needs-several-keys", "rule 1"),
        ("a0A1", "-1", "needs-start", "(1, 2)"),
        ("a.0A1", "-1", "needs-start-long", "only 5 cells"),
        ("#0## a.A1", "-1", "needs-recrossing", "(2, 2) with no keys and again with key a"),
        ("0a## ..A1", "-1", "needs-rivalled-cell", "(2, 2) with key a"),
        ("01", "-1", "needs-edges-and-moves", "the first row"),
        ("... 0#1 .#. ...", "6", "needs-edges", "the first row"),
        ("### 01# ###", "-1", "needs-moves", "right"),
        ("0.1", "3", "no-such-length", "exactly 3"),
        ("0.1", "4", "not-shortest", "length 2"),
        ("##1## ##.## 1.0.1 ##.## ##1##", "-1", "not-found", "length 2"),
    ]);
}

#[test]
fn a_large_maze_is_explained_by_its_size() {
    let floor = ".".repeat(48);
    let bends = format!("0{floor}. {0}. .{floor}. .{0} .{floor}1", "#".repeat(49));
    let middle = format!(".{floor}. ").repeat(48);
    let field = format!("0abcdef{} {middle}.{floor}1", ".".repeat(43));
    assert_remarks(&[
        (&bends, "-1", "long", "more than 127"),
        (&bends, "-105", "overflow", "8 bits"),
        (&field, "-1", "many-states", "98 moves"),
        (&field, "100", "not-shortest", "98"),
    ]);
}

/// Every legal walk of exactly `moves` to an exit, found with no marks at all.
fn walks(maze: &Instance, moves: u64) -> Vec<Vec<(Pos, Keys)>> {
    let mut walks = vec![vec![(maze.start, Keys::default())]];
    for _ in 0..moves {
        let longer = walks.iter().cartesian_product(Dir::ALL).filter_map(|(walk, dir)| {
            let &(from, keys) = walk.last()?;
            let (to, cell) = (from.step(dir), maze.cell(from.step(dir)));
            is_passable(cell, keys).then(|| [walk, &[(to, pick_up(cell, keys))][..]].concat())
        });
        walks = longer.collect();
    }
    walks.retain(|walk| maze.cell(walk[walk.len() - 1].0) == Cell::Exit);
    walks
}

#[test]
fn what_is_said_of_every_shortest_route_holds_for_each() {
    let mut checked = Vec::new();
    for stream in 0..20_000 {
        let mut dice = Dice::new(1, stream);
        let (rows, cols) = (dice.within(1..=2), dice.within(4..=6));
        let mut cells = (2..rows * cols).map(|_| dice.pick(b"..#aabAAAB1")).collect_vec();
        cells.extend(b"01");
        dice.shuffle(&mut cells);
        let maze = Instance::from_grid(Grid::from_cells(cols, cells)).unwrap();
        let Some(right @ ..=9) = rules::solve(&maze).unwrap().moves else { continue };
        let wrong = dice.pick(&[-1, right as i64 + 2]);
        let id = remark(&maze, &wrong.to_string()).unwrap().id().unwrap();
        for walk in walks(&maze, right) {
            let mut strides = walk.iter().tuple_windows().map(|(a, b)| (a.1, maze.cell(b.0)));
            let holds = match id {
                "remark-needs-start" => strides.any(|(_, cell)| cell == Cell::Start),
                "remark-needs-held-key" => {
                    strides.any(|(keys, cell)| matches!(cell, Cell::Key(key) if keys.contains(key)))
                }
                "remark-needs-key-twice" => {
                    !strides.map(|it| it.1).filter(|it| matches!(it, Cell::Door(_))).all_unique()
                }
                "remark-needs-several-keys" => strides.any(|(keys, _)| keys.iter().count() > 1),
                "remark-not-first-exit" => maze.exits().next() != walk.last().map(|it| it.0),
                "remark-not-last-exit" => maze.exits().last() != walk.last().map(|it| it.0),
                _ => break,
            };
            assert!(holds, "{id}\n{maze}");
            checked.push(id);
        }
    }
    assert_eq!(checked.iter().unique().count(), 6);
}
