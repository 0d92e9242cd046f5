//! Text to a valid maze and back, and the limits.

use std::fmt;

use grid_core::text::{self, Alphabet, FromText, Reader};
use grid_core::{Grid, Limit, ParseError, Pos, Rect, Violation};
use itertools::{Itertools, chain};

use crate::Cell;

pub(crate) const ROWS: Limit =
    Limit { name: "the number of rows N", contest: 1..=50, solver: 1..=4096 };
pub(crate) const COLS: Limit = Limit { name: "the number of columns M", ..ROWS };
/// The contest has the keys `a` to `f`.
pub(crate) const CONTEST_KEYS: u8 = 6;

/// A valid maze: within the solver's limits, and with exactly one start.
///
/// It displays in the contest's input format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    /// The input's own characters.
    pub(crate) grid: Grid<u8>,
    pub(crate) start: Pos,
}

/// Reads one maze, with or without its `N M` line, in time linear in the text.
///
/// # Errors
///
/// If the text is malformed, is past the solver's limits, or has no start or several.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Instance, ParseError> {
    text::parse(input.as_ref())
}

/// Reads the exam format: a count, and then that many mazes.
///
/// # Errors
///
/// As [`parse`].
pub fn parse_cases(input: impl AsRef<[u8]>) -> Result<Vec<Instance>, ParseError> {
    text::parse_cases(input.as_ref())
}

impl Instance {
    /// The rectangle of all cells.
    pub fn bounds(&self) -> Rect {
        self.grid.bounds()
    }

    /// Where the route starts.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The cell at `pos`. Everything outside the maze is wall.
    pub fn cell(&self, pos: Pos) -> Cell {
        self.grid.get(pos).map_or(Cell::Wall, |&byte| Cell::from_byte(byte))
    }

    /// Every way in which this maze breaks the contest's limits.
    pub fn violations(&self) -> Vec<Violation> {
        let is_late = |&byte: &u8| byte.to_ascii_lowercase() >= b'a' + CONTEST_KEYS;
        let letters = self.grid.positions(is_late).unique_by(|&pos| self.grid[pos]).map(|pos| {
            let letter = char::from(self.grid[pos]);
            Violation::new(format!("`{letter}` is at {pos}; the contest has only a..f and A..F"))
        });
        let no_exit = (!self.grid.cells().contains(&b'1'))
            .then(|| Violation::new("there is no exit `1`; the contest has at least one"));
        chain!(ROWS.check(self.grid.rows()), COLS.check(self.grid.cols()), letters, no_exit)
            .collect()
    }
}

struct MazeCells;

impl Alphabet for MazeCells {
    const DESCRIPTION: &str = "`.`, `#`, `0`, `1`, a key a..z or a door A..Z";

    #[inline]
    #[expect(
        clippy::needless_bitwise_bool,
        reason = "without branches, a row is checked in vector lanes"
    )]
    fn is_cell(byte: u8) -> bool {
        byte.is_ascii_alphabetic() | (byte == b'.') | (byte == b'#') | (byte | 1 == b'1')
    }
}

impl FromText for Instance {
    const ANSWER_LEN: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let grid = reader.char_grid::<MazeCells>(&[ROWS.field(), COLS.field()])?;
        let starts = find(&grid, b'0').take(2).collect_vec();
        match starts[..] {
            [start] => Ok(Self { grid, start }),
            [first, second, ..] => Err(reader.reject_cell(
                second,
                format!("a second start `0`, after the one at {first}; expected exactly one"),
            )),
            [] => {
                let lookalike = chain!(find(&grid, b'O'), find(&grid, b'o')).next();
                let message = "the maze has no start; expected exactly one `0`";
                let error = reader.reject_cell(lookalike.unwrap_or_default(), message);
                Err(match lookalike {
                    Some(_) => error.with_help("this is the letter O: did you mean the digit `0`?"),
                    None => error,
                })
            }
        }
    }
}

/// As [`Grid::positions`], but `contains` skips the rows without `byte` a word at a time.
fn find(grid: &Grid<u8>, byte: u8) -> impl Iterator<Item = Pos> {
    (0..).zip(grid.lines()).filter(move |(_, line)| line.contains(&byte)).flat_map(
        move |(row, line)| {
            line.iter()
                .positions(move |&cell| cell == byte)
                .map(move |col| Pos::new(row, col as i32))
        },
    )
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.grid.rows(), self.grid.cols())?;
        self.grid.lines().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
