//! Text to a valid game and back, and the limits.

use std::fmt;

use grid_core::text::{self, Field, FromText, Reader};
use grid_core::{Grid, Limit, ParseError, Pos, Violation};
use itertools::chain;

pub(crate) const SIDE: Limit = Limit { name: "the side N", contest: 4..=10, solver: 2..=4096 };
pub(crate) const RUNNERS: Limit =
    Limit { name: "the number of runners M", contest: 1..=10, solver: 1..=1_000_000 };
pub(crate) const SECONDS: Limit =
    Limit { name: "the number of seconds K", contest: 1..=100, solver: 0..=1_000_000 };
pub(crate) const STRONGEST_WALL: u8 = 9;

/// A valid game: within the solver's limits, with the runners and the exit on empty cells, and no
/// runner on the exit.
///
/// It displays in the contest's input format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    pub(crate) maze: Grid<u8>,
    pub(crate) runners: Vec<Pos>,
    pub(crate) exit: Pos,
    pub(crate) seconds: usize,
}

/// Reads one game, in time linear in the text.
///
/// # Errors
///
/// If the text is malformed, is past the solver's limits, or describes an impossible start.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Instance, ParseError> {
    text::parse(input.as_ref())
}

/// Reads the exam format: a count, and then that many games.
///
/// # Errors
///
/// As [`parse`].
pub fn parse_cases(input: impl AsRef<[u8]>) -> Result<Vec<Instance>, ParseError> {
    text::parse_cases(input.as_ref())
}

impl Instance {
    /// The square maze: 0 is an empty cell, and 1 to 9 a wall of that strength.
    pub fn maze(&self) -> &Grid<u8> {
        &self.maze
    }

    /// Where the runners start.
    pub fn runners(&self) -> &[Pos] {
        &self.runners
    }

    /// Where the exit starts.
    pub fn exit(&self) -> Pos {
        self.exit
    }

    /// How long the game may last.
    pub fn seconds(&self) -> usize {
        self.seconds
    }

    /// Every way in which this game breaks the contest's limits.
    pub fn violations(&self) -> Vec<Violation> {
        let (side, runners) = (self.maze.rows(), self.runners.len());
        chain!(SIDE.check(side), RUNNERS.check(runners), SECONDS.check(self.seconds)).collect()
    }
}

impl FromText for Instance {
    const ANSWER_LEN: usize = 3;

    fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let [side, count, seconds] =
            reader.header(&[SIDE.field(), RUNNERS.field(), SECONDS.field()])?;
        let name = "a cell (0 empty, or a wall's strength)";
        let maze = reader.digit_grid(side as usize, name, STRONGEST_WALL, |digit| digit)?;

        let cell = ["the row r", "the column c"].map(|name| Field::new(name, 1, side));
        let mut before_runners = reader.clone();
        let runners = read_runners(reader, &cell, count, count)?;
        // Apart from the reading, these scattered looks into a large maze overlap in time.
        if let Some(index) = runners.iter().position(|&runner| maze[runner] > 0) {
            read_runners(&mut before_runners, &cell, index as u32 + 1, count)?;
            return Err(on_wall(&before_runners, &format!("runner {}", index + 1), runners[index]));
        }
        let [row, col] = reader.record("the exit", &cell)?;
        let exit = Pos::from_one_based(row, col);
        if maze[exit] > 0 {
            return Err(on_wall(reader, "the exit", exit));
        }
        if let Some(index) = runners.iter().position(|&runner| runner == exit) {
            let number = index + 1;
            let message = format!("runner {number} starts on the exit at {exit}; no runner may");
            return Err(reader.reject(message));
        }
        Ok(Self { maze, runners, exit, seconds: seconds as usize })
    }
}

/// Reads the `first` of `count` runners.
fn read_runners(
    reader: &mut Reader,
    cell: &[Field; 2],
    first: u32,
    count: u32,
) -> Result<Vec<Pos>, ParseError> {
    let mut runners = Vec::with_capacity(reader.capacity_for(first as usize, cell.len()));
    for number in 1..=first {
        let [row, col] = reader.record(format_args!("runner {number} of {count}"), cell)?;
        runners.push(Pos::from_one_based(row, col));
    }
    Ok(runners)
}

fn on_wall(reader: &Reader, who: &str, pos: Pos) -> ParseError {
    reader.reject(format!("{who} is on the wall at {pos}; expected an empty cell"))
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.maze.rows(), self.runners.len(), self.seconds)?;
        for row in self.maze.lines() {
            writeln!(f, "{}", text::digit_line(row.iter().copied()))?;
        }
        for [row, col] in chain!(&self.runners, [&self.exit]).map(|pos| pos.one_based()) {
            writeln!(f, "{row} {col}")?;
        }
        Ok(())
    }
}
