//! Duels that are small enough to follow by hand.

pub(super) const SMALLEST: &str = "\
3 1 1
0 0 0
0 0 1
0 0 0
2 2 1 1 1
1 1";

/// Knight 2 is pushed into the last column and into the last row, but not past either.
pub(super) const LAST_LINES: &str = "\
3 3 4
0 0 0
0 0 1
0 0 1
2 1 1 1 9
2 2 1 1 9
1 3 1 1 9
1 1
1 1
3 2
3 2";

/// Every pushed knight is hurt, even by traps that it already covered. The ordered knight is not.
pub(super) const TRAPS: &str = "\
5 3 1
0 1 1 1 1
0 0 0 1 1
0 0 0 0 0
0 0 0 0 0
0 0 0 0 0
1 1 1 1 9
1 2 1 1 9
1 3 2 2 9
1 1";

/// Knight 2 falls at exactly 0. Then it is given an order, and knight 1 walks onto its cell.
pub(super) const FALLEN: &str = "\
4 3 4
0 0 0 0
0 1 1 0
0 0 0 0
0 0 0 0
2 1 1 1 9
2 2 1 1 1
2 4 1 1 9
1 1
2 3
1 1
3 3";

/// Knight 2 is touched along two cells, but moves and is hurt once.
pub(super) const WIDE_CONTACT: &str = "\
4 2 1
0 0 1 0
0 0 0 0
0 0 0 0
0 0 0 0
1 1 2 1 9
1 2 2 1 9
1 1";

/// Knight 1 touches knight 2 with its middle only, and knight 2 touches the middle of knight 3.
pub(super) const PARTIAL_CONTACTS: &str = "\
4 3 1
0 0 0 0
0 0 0 0
0 1 0 0
1 0 1 0
1 1 1 3 9
2 2 1 1 9
3 1 1 3 9
1 2";

/// Knight 4 has two pushers, but moves and is hurt once.
pub(super) const DIAMOND: &str = "\
5 4 1
0 0 0 0 0
0 1 0 0 0
0 0 0 0 0
0 0 0 0 0
0 0 0 0 0
5 1 1 2 9
4 1 1 1 9
4 2 1 1 9
3 1 1 2 9
1 0";

/// A wall stops the middle branch, so the others stay too, whichever is searched first.
pub(super) const BLOCKED_FORK: &str = "\
4 4 2
0 0 0 0
0 0 0 1
1 2 1 0
0 0 0 0
1 1 1 3 9
2 1 1 1 9
2 2 1 1 9
2 3 1 1 9
1 2
2 1";
