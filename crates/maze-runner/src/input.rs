//! Parses, validates and prints a game, and declares its limits.

use std::fmt;

use grid_core::text::{self, Field, FromText, Reader};
use grid_core::{
    Grid, InvalidInstance, Limit, Message, ParseError, Pos, Violation, message, phrase,
};
use itertools::chain;

pub(crate) const SIDE: Limit = Limit { name: phrase!("side"), contest: 4..=10, solver: 2..=4096 };
pub(crate) const RUNNERS: Limit =
    Limit { name: phrase!("runner-count"), contest: 1..=10, solver: 1..=1_000_000 };
pub(crate) const SECONDS: Limit =
    Limit { name: phrase!("second-count"), contest: 1..=100, solver: 0..=1_000_000 };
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
    /// Builds a game, and checks it as [`parse`] does.
    ///
    /// ```
    /// use maze_runner::{Grid, Instance, Pos};
    ///
    /// let maze = Grid::from_fn(4, 4, |_| 0);
    /// let game = Instance::new(maze, vec![Pos::new(1, 0)], Pos::new(0, 0), 5)?;
    /// assert_eq!(maze_runner::solve(&game).steps, 1);
    /// # Ok::<(), maze_runner::InvalidInstance>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`parse`] would refuse the same game.
    pub fn new(
        maze: Grid<u8>,
        runners: Vec<Pos>,
        exit: Pos,
        seconds: usize,
    ) -> Result<Self, InvalidInstance> {
        if maze.rows() != maze.cols() {
            return Err(message!("not-square", rows = maze.rows(), cols = maze.cols()).into());
        }
        SIDE.admit(maze.rows())?;
        RUNNERS.admit(runners.len())?;
        SECONDS.admit(seconds)?;
        if let Some(pos) = maze.positions(|&strength| strength > STRONGEST_WALL).next() {
            return Err(message!("wall-too-strong", pos, most = STRONGEST_WALL).into());
        }
        let misplaced = runners.iter().enumerate().find_map(|(index, &pos)| match maze.get(pos) {
            None => Some(message!("runner-outside", number = index + 1)),
            Some(1..) => Some(runner_on_wall(index, pos)),
            Some(0) => (pos == exit).then(|| runner_on_exit(index, exit)),
        });
        match (misplaced, maze.get(exit)) {
            (Some(fault), _) => Err(fault.into()),
            (None, None) => Err(message!("exit-outside").into()),
            (None, Some(1..)) => Err(message!("exit-on-wall", exit).into()),
            (None, Some(0)) => Ok(Self { maze, runners, exit, seconds }),
        }
    }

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
        let name = phrase!("cell");
        let maze = reader.digit_grid(side as usize, name, STRONGEST_WALL, |digit| digit)?;

        let cell = [phrase!("row"), phrase!("column")].map(|name| Field::new(name, 1, side));
        let mut before_runners = reader.clone();
        let runners = read_runners(reader, &cell, count, count)?;
        // Walls are checked in a loop of their own, so that the cache misses in a large maze
        // overlap. To locate an error, the runners are read again up to the bad one.
        if let Some(index) = runners.iter().position(|&runner| maze[runner] > 0) {
            read_runners(&mut before_runners, &cell, index as u32 + 1, count)?;
            return Err(before_runners.reject(runner_on_wall(index, runners[index])));
        }
        let [row, col] = reader.numbers(|| message!("exit"), &cell)?;
        let exit = Pos::from_one_based(row, col);
        if maze[exit] > 0 {
            return Err(reader.reject(message!("exit-on-wall", exit)));
        }
        if let Some(index) = runners.iter().position(|&runner| runner == exit) {
            return Err(reader.reject(runner_on_exit(index, exit)));
        }
        Ok(Self { maze, runners, exit, seconds: seconds as usize })
    }
}

/// Reads the first `first` runners. `count` is the total, for error messages.
fn read_runners(
    reader: &mut Reader,
    cell: &[Field; 2],
    first: u32,
    count: u32,
) -> Result<Vec<Pos>, ParseError> {
    let what = |number| message!("runner-of", number, count);
    reader.records(first as usize, what, cell, |[row, col]| Pos::from_one_based(row, col))
}

fn runner_on_wall(index: usize, pos: Pos) -> Message {
    message!("runner-on-wall", number = index + 1, pos)
}

fn runner_on_exit(index: usize, exit: Pos) -> Message {
    message!("runner-on-exit", number = index + 1, exit)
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
