//! Parses, validates and prints a duel, and declares its limits.

mod placement;

use std::fmt;

use grid_core::text::{self, Field, FromText, Reader};
use grid_core::{Dir, Grid, InvalidInstance, Limit, ParseError, Pos, Rect, Violation};
use grid_core::{message, phrase};
use itertools::{Itertools, chain};

use self::placement::Placement;

pub(crate) const SIDE: Limit = Limit { name: phrase!("side"), contest: 3..=40, solver: 1..=4096 };
pub(crate) const KNIGHTS: Limit =
    Limit { name: phrase!("knight-count"), contest: 1..=30, solver: 1..=1_000_000 };
pub(crate) const ORDERS: Limit =
    Limit { name: phrase!("order-count"), contest: 1..=100, solver: 0..=10_000_000 };
pub(crate) const HEALTH: Limit =
    Limit { name: phrase!("health"), contest: 1..=100, solver: 1..=1_000_000_000 };
pub(crate) const MAX_SIDE: u64 = *SIDE.solver.end() as u64;

/// A cell of the board. `cell as u8` is its digit in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Plain ground.
    Empty,
    /// Costs one health to a knight that is pushed while on it.
    Trap,
    /// Stops a whole push.
    Wall,
}

/// A knight at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knight {
    /// The cells it covers.
    pub area: Rect,
    /// At least 1.
    pub health: u32,
}

/// An order of the king. It takes four bytes, as a duel may have ten million.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order(u32);

const _: () = assert!(*KNIGHTS.solver.end() <= Order::NOBODY, "a knight's index must fit 30 bits");

impl Order {
    /// The largest index that fits beside the direction's two bits. No knight has it.
    const NOBODY: u32 = u32::MAX >> 2;

    /// Sends the knight with this index, counted from 0, one cell towards `dir`.
    pub const fn new(knight: usize, dir: Dir) -> Self {
        // An index too large to pack must not wrap around to that of another knight.
        let knight = if knight < Self::NOBODY as usize { knight as u32 } else { Self::NOBODY };
        Self(knight << 2 | dir as u32)
    }

    /// An index into [`Instance::knights`]: the input's number minus 1.
    pub const fn knight(self) -> usize {
        self.0 as usize >> 2
    }

    /// Where that knight must move.
    pub const fn dir(self) -> Dir {
        // Unlike indexing `Dir::ALL`, this match compiles to a single AND.
        match self.0 % 4 {
            0 => Dir::Up,
            1 => Dir::Right,
            2 => Dir::Down,
            _ => Dir::Left,
        }
    }
}

impl fmt::Debug for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Order").field("knight", &self.knight()).field("dir", &self.dir()).finish()
    }
}

/// A valid duel: it is within the solver's limits, and its knights are on the board and overlap
/// neither a wall nor each other.
///
/// It displays in the contest's input format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    pub(crate) board: Grid<Cell>,
    pub(crate) knights: Vec<Knight>,
    pub(crate) orders: Vec<Order>,
}

/// Reads one duel, in time linear in the text.
///
/// # Errors
///
/// If the text is malformed, is past the solver's limits, or describes an impossible start.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Instance, ParseError> {
    text::parse(input.as_ref())
}

/// Reads the exam format: a count, and then that many duels.
///
/// # Errors
///
/// As [`parse`].
pub fn parse_cases(input: impl AsRef<[u8]>) -> Result<Vec<Instance>, ParseError> {
    text::parse_cases(input.as_ref())
}

impl Instance {
    /// Builds a duel, and checks it as [`parse`] does.
    ///
    /// ```
    /// use knights::{Cell, Dir, Grid, Instance, Knight, Order, Pos, Rect};
    ///
    /// let board = Grid::from_fn(3, 3, |pos| if pos.col == 2 { Cell::Trap } else { Cell::Empty });
    /// let knight = |col| Knight { area: Rect::square(Pos::new(0, col), 1), health: 5 };
    /// let duel = Instance::new(board, vec![knight(0), knight(1)], vec![Order::new(0, Dir::Right)])?;
    /// assert_eq!(knights::solve(&duel), 1);
    /// # Ok::<(), knights::InvalidInstance>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`parse`] would refuse the same duel.
    pub fn new(
        board: Grid<Cell>,
        knights: Vec<Knight>,
        orders: Vec<Order>,
    ) -> Result<Self, InvalidInstance> {
        if board.rows() != board.cols() {
            return Err(message!("not-square", rows = board.rows(), cols = board.cols()).into());
        }
        SIDE.admit(board.rows())?;
        KNIGHTS.admit(knights.len())?;
        ORDERS.admit(orders.len())?;
        let (mut placement, lengths) = (Placement::new(&board), 1..=board.rows() as i32);
        for (number, &Knight { area, health }) in (1..).zip(&knights) {
            HEALTH.admit(health as usize).map_err(|it| it.about(message!("knight", number)))?;
            let has_size = lengths.contains(&area.height) && lengths.contains(&area.width);
            if !has_size || !board.bounds().contains(area.corner) {
                return Err(message!("knight-off-board", number).into());
            }
            if !placement.claim(area) {
                return Err(placement.fault(area, &knights[..number - 1]).into());
            }
        }
        match orders.iter().position(|order| order.knight() >= knights.len()) {
            Some(index) => Err(message!("order-to-nobody", number = index + 1).into()),
            None => Ok(Self { board, knights, orders }),
        }
    }

    /// The square board.
    pub fn board(&self) -> &Grid<Cell> {
        &self.board
    }

    /// The knights as they start.
    pub fn knights(&self) -> &[Knight] {
        &self.knights
    }

    /// The orders, first to last.
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    /// Every way in which this duel breaks the contest's limits.
    pub fn violations(&self) -> Vec<Violation> {
        let healths = (1..).zip(&self.knights).filter_map(|(number, knight)| {
            Some(HEALTH.check(knight.health as usize)?.about(message!("knight", number)))
        });
        let (side, knights, orders) = (self.board.rows(), self.knights.len(), self.orders.len());
        chain!(SIDE.check(side), KNIGHTS.check(knights), ORDERS.check(orders), healths).collect()
    }
}

impl FromText for Instance {
    const ANSWER_LEN: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let [side, knights, orders] =
            reader.header(&[SIDE.field(), KNIGHTS.field(), ORDERS.field()])?;
        let name = phrase!("cell");
        let board = reader.digit_grid(side as usize, name, 2, |digit| match digit {
            0 => Cell::Empty,
            1 => Cell::Trap,
            _ => Cell::Wall,
        })?;
        Ok(Self {
            knights: read_knights(reader, &board, knights)?,
            orders: read_orders(reader, knights, orders)?,
            board,
        })
    }
}

fn read_knights(
    reader: &mut Reader,
    board: &Grid<Cell>,
    count: u32,
) -> Result<Vec<Knight>, ParseError> {
    let size = |name| Field::new(name, 1, board.rows() as u32);
    let fields = [
        size(phrase!("row")),
        size(phrase!("column")),
        size(phrase!("height")),
        size(phrase!("width")),
        HEALTH.field(),
    ];
    let mut placement = Placement::new(board);
    let mut knights = Vec::with_capacity(reader.capacity_for(count as usize, fields.len()));
    for number in 1..=count {
        let [row, col, height, width, health] =
            reader.numbers(|| message!("knight-of", number, count), &fields)?;
        let area = Rect::new(Pos::from_one_based(row, col), height as i32, width as i32);
        if !placement.claim(area) {
            return Err(reader.reject(placement.fault(area, &knights)));
        }
        knights.push(Knight { area, health });
    }
    Ok(knights)
}

fn read_orders(reader: &mut Reader, knights: u32, count: u32) -> Result<Vec<Order>, ParseError> {
    let fields =
        [Field::new(phrase!("knight-number"), 1, knights), Field::new(phrase!("direction"), 0, 3)];
    let what = |number| message!("order-of", number, count);
    reader.records(count as usize, what, &fields, |[knight, dir]| Order((knight - 1) << 2 | dir))
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.board.rows(), self.knights.len(), self.orders.len())?;
        for row in self.board.lines() {
            writeln!(f, "{}", text::digit_line(row.iter().map(|&cell| cell as u8)))?;
        }
        for Knight { area, health } in &self.knights {
            let corner = area.corner.one_based().into_iter().format(" ");
            writeln!(f, "{corner} {} {} {health}", area.height, area.width)?;
        }
        for order in &self.orders {
            writeln!(f, "{} {}", order.knight() + 1, order.dir() as u8)?;
        }
        Ok(())
    }
}
