//! The checked constructor takes what the parser takes, and nothing else.

use knights::{Cell, Dir, Grid, Instance, Knight, Order, Pos, Rect};

/// A 3 by 3 board with a wall in its last cell.
fn board() -> Grid<Cell> {
    Grid::from_fn(3, 3, |pos| if pos == Pos::new(2, 2) { Cell::Wall } else { Cell::Empty })
}

fn knight(row: i32, col: i32, height: i32, health: u32) -> Knight {
    Knight { area: Rect::new(Pos::new(row, col), height, 1), health }
}

#[test]
fn a_built_duel_is_the_parsed_one() {
    let knights = vec![knight(0, 0, 2, 5), knight(1, 1, 1, 1)];
    let built = Instance::new(board(), knights, vec![Order::new(1, Dir::Left)]);
    let text = "3 2 1\n0 0 0\n0 0 0\n0 0 2\n1 1 2 1 5\n2 2 1 1 1\n2 3\n";
    assert_eq!(built.unwrap(), knights::parse(text).unwrap());
}

#[test]
fn each_fault_is_named() {
    let fine = knight(0, 0, 1, 1);
    for (board, knights, ordered, fault) in [
        (Grid::from_fn(2, 3, |_| Cell::Empty), vec![fine], 0, "the board is 2 by 3"),
        (board(), vec![], 0, "the number of knights N is 0"),
        (board(), vec![knight(0, 0, 1, 0)], 0, "knight 1: the health k is 0"),
        (board(), vec![knight(0, 0, 0, 1)], 0, "knight 1 is not a rectangle"),
        (board(), vec![knight(1, 0, i32::MAX, 1)], 0, "knight 1 is not a rectangle"),
        (board(), vec![fine, knight(-1, 1, 1, 1)], 0, "knight 2 is not a rectangle"),
        (board(), vec![knight(2, 0, 2, 1)], 0, "knight 1 sticks out"),
        (board(), vec![knight(1, 2, 2, 1)], 0, "knight 1 stands on the wall at (3, 3)"),
        (board(), vec![fine, fine], 0, "knight 2 overlaps knight 1"),
        (board(), vec![fine], 1, "order 1 goes to a knight that does not exist"),
        (board(), vec![fine], 1 << 30, "order 1 goes to a knight that does not exist"),
    ] {
        let error = Instance::new(board, knights, vec![Order::new(ordered, Dir::Up)]).unwrap_err();
        assert!(error.to_string().starts_with(fault), "{error}");
    }
}
