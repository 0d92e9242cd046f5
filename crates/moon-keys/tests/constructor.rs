//! The checked constructor takes what the parser takes, and nothing else.

use moon_keys::{Cell, Grid, Instance, Key};

#[test]
fn a_built_maze_is_the_parsed_one() {
    let [a, z] = ['a', 'z'].map(|letter| Key::from_letter(letter).unwrap());
    let cells = vec![Cell::Key(z), Cell::Wall, Cell::Door(a), Cell::Floor, Cell::Start, Cell::Exit];
    let built = Instance::new(&Grid::from_cells(3, cells));
    assert_eq!(built.unwrap(), moon_keys::parse("2 3\nz#A\n.01\n").unwrap());
    assert_eq!(['A', '{', '달'].map(Key::from_letter), [None; 3]);
}

#[test]
fn each_fault_is_named() {
    for (cols, cells, fault) in [
        (1, vec![Cell::Exit], "the maze has no start"),
        (2, vec![Cell::Start; 2], "a second start `0`, after the one at (1, 1)"),
        (1, vec![Cell::Floor; 4097], "the number of rows N is 4097"),
        (4097, vec![Cell::Floor; 4097], "the number of columns M is 4097"),
    ] {
        let error = Instance::new(&Grid::from_cells(cols, cells)).unwrap_err();
        assert!(error.to_string().starts_with(fault), "{error}");
    }
}
