//! Parses, validates and prints a maze, and declares its limits.

use std::fmt;

use grid_core::text::{self, Alphabet, FromText, Reader};
use grid_core::{Grid, InvalidInstance, Limit, ParseError, Pos, Rect, Violation, message, phrase};
use itertools::{Itertools, chain};

use crate::cell::{Cell, Key};

pub(crate) const ROWS: Limit =
    Limit { name: phrase!("row-count"), contest: 1..=50, solver: 1..=4096 };
pub(crate) const COLS: Limit = Limit { name: phrase!("column-count"), ..ROWS };
pub(crate) const MAX_CELLS: u64 = *ROWS.solver.end() as u64 * *COLS.solver.end() as u64;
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
    /// Builds a maze from its `cells`, and checks it as [`parse`] does.
    ///
    /// ```
    /// use moon_keys::{Cell, Grid, Instance, Key};
    ///
    /// let key = Key::from_letter('a').unwrap();
    /// let row = vec![Cell::Key(key), Cell::Start, Cell::Door(key), Cell::Exit];
    /// let maze = Instance::new(&Grid::from_cells(4, row))?;
    /// assert_eq!(moon_keys::solve(&maze)?.moves, Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`parse`] would refuse the same maze.
    pub fn new(cells: &Grid<Cell>) -> Result<Self, InvalidInstance> {
        ROWS.admit(cells.rows())?;
        COLS.admit(cells.cols())?;
        match cells.positions(|&cell| cell == Cell::Start).take(2).collect_vec()[..] {
            [start] => Ok(Self { grid: cells.map(|cell| cell.byte()), start }),
            [first, ..] => Err(message!("second-start", first).into()),
            [] => Err(message!("no-start").into()),
        }
    }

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
        let is_past_contest = |&byte: &u8| byte.to_ascii_lowercase() >= b'a' + CONTEST_KEYS;
        let letters =
            self.grid.positions(is_past_contest).unique_by(|&pos| self.grid[pos]).map(|pos| {
                let letter = char::from(self.grid[pos]);
                let last = Key(CONTEST_KEYS - 1);
                Violation::new(message!(
                    "late-letter",
                    letter,
                    pos,
                    key = last.letter(),
                    door = last.door()
                ))
            });
        let no_exit =
            (!self.grid.cells().contains(&b'1')).then(|| Violation::new(message!("no-exit")));
        chain!(ROWS.check(self.grid.rows()), COLS.check(self.grid.cols()), letters, no_exit)
            .collect()
    }
}

struct MazeCells;

impl Alphabet for MazeCells {
    const DESCRIPTION: &str = phrase!("alphabet");

    #[inline]
    #[expect(
        clippy::needless_bitwise_bool,
        reason = "without branches, a row is checked in vector lanes"
    )]
    fn is_cell(byte: u8) -> bool {
        byte.is_ascii_alphabetic() | (byte == b'.') | (byte == b'#') | (byte | 1 == b'1')
    }

    /// A line must be a row if it has the maze's only start.
    fn is_needed(cell: u8, rest: &str) -> bool {
        cell == b'0' && !rest.contains('0')
    }

    /// A letter past `f` is suspect if `rest` has no such key, and if every other letter past `f`
    /// in `rest` appears both as a key and as a door.
    fn is_stray(cell: u8, rest: &str) -> bool {
        let has = |letter: u8| rest.contains(char::from(letter));
        let mut extra_keys = b'a' + CONTEST_KEYS..=b'z';
        extra_keys.contains(&cell.to_ascii_lowercase())
            && !has(cell.to_ascii_lowercase())
            && extra_keys.all(|key| has(key) == has(key.to_ascii_uppercase()))
    }
}

impl FromText for Instance {
    const ANSWER_LEN: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let grid = reader.char_grid::<MazeCells>(&[ROWS.field(), COLS.field()])?;
        let starts = find(&grid, b'0').take(2).collect_vec();
        match starts[..] {
            [start] => Ok(Self { grid, start }),
            [first, second, ..] => Err(reader.reject_cell(second, message!("second-start", first))),
            [] => {
                let lookalike = chain!(find(&grid, b'O'), find(&grid, b'o')).next();
                let error = reader.reject_cell(lookalike.unwrap_or_default(), message!("no-start"));
                Err(match lookalike {
                    Some(_) => error.with_help(message!("letter-o-help")),
                    None => error,
                })
            }
        }
    }
}

/// The positions of `byte`. It is quicker than [`Grid::positions`], as `contains` rules out most
/// rows a word at a time.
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
