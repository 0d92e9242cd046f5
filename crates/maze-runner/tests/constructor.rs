//! The checked constructor takes what the parser takes, and nothing else.

use maze_runner::{Grid, Instance, Pos};

/// A 2 by 2 maze with a wall in its last cell.
fn maze(strength: u8) -> Grid<u8> {
    Grid::from_cells(2, vec![0, 0, 0, strength])
}

#[test]
fn a_built_game_is_the_parsed_one() {
    let built = Instance::new(maze(9), vec![Pos::new(1, 0); 2], Pos::new(0, 1), 7);
    assert_eq!(built.unwrap(), maze_runner::parse("2 2 7\n0 0\n0 9\n2 1\n2 1\n1 2\n").unwrap());
}

#[test]
fn each_fault_is_named() {
    let [free, exit, wall, outside] = [(0, 0), (0, 1), (1, 1), (0, 2)].map(|(r, c)| Pos::new(r, c));
    for (maze, runners, exit, seconds, fault) in [
        (Grid::from_cells(2, vec![0; 6]), vec![free], exit, 1, "the maze is 3 by 2"),
        (Grid::from_cells(1, vec![0]), vec![free], exit, 1, "the side N is 1"),
        (maze(1), vec![], exit, 1, "the number of runners M is 0"),
        (maze(1), vec![free], exit, usize::MAX, "the number of seconds K is"),
        (maze(10), vec![free], exit, 1, "the wall at (2, 2) is stronger than 9"),
        (maze(1), vec![free, outside], exit, 1, "runner 2 is outside"),
        (maze(1), vec![wall], exit, 1, "runner 1 is on the wall"),
        (maze(1), vec![exit], exit, 1, "runner 1 starts on the exit"),
        (maze(1), vec![free], outside, 1, "the exit is outside"),
        (maze(1), vec![free], wall, 1, "the exit is on the wall"),
    ] {
        let error = Instance::new(maze, runners, exit, seconds).unwrap_err();
        assert!(error.to_string().starts_with(fault), "{error}");
    }
}
