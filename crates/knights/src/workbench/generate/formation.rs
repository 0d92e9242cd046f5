//! Where the knights of a generated duel start.

use grid_core::{Dir, Grid, Pos, Rect};
use grid_judge::Dice;

#[derive(Clone, Copy)]
pub(super) enum Formation {
    /// Placed anywhere, with sides up to this length.
    Scattered(usize),
    /// Placed anywhere, each about a ninth of the board across.
    Giants,
    /// Each touching an earlier knight, with sides up to this length.
    Huddle(usize),
    /// A huddle that grows from a corner.
    Corner(usize),
    /// Rows like a brick wall, with mixed widths up to this, so that pushes fork and join.
    Bricks(usize),
    /// Rows of bricks two cells wide, each row offset by one, so that every push forks and joins.
    Bond,
    /// One above the other, each this wide or as wide as the board.
    Stack(usize),
}

impl Formation {
    /// Places `count` knights without overlap, or as many as fit. Any that do not fit the formation
    /// are scattered.
    pub(super) fn place(self, side: usize, count: usize, dice: &mut Dice) -> Vec<Rect> {
        let mut field =
            Field { taken: Grid::from_fn(side, side, |_| false), areas: Vec::new(), count };
        match self {
            Self::Scattered(longest) => field.scatter(1, longest, dice),
            Self::Giants => field.scatter((side / 12).max(1), (side / 7).max(2), dice),
            Self::Huddle(longest) => {
                let middle =
                    Rect::square(Pos::new(side as i32 / 4, side as i32 / 4), side as i32 / 2);
                field.huddle(dice.cell(middle), longest, dice);
            }
            Self::Corner(longest) => field.huddle(Pos::new(1, 1), longest, dice),
            Self::Bricks(widest) => field.lay(|_, _| dice.within(1..=widest), widest * 3 / 2),
            Self::Bond => field.lay(|row, col| if col == 0 { 1 + row % 2 } else { 2 }, 4),
            Self::Stack(width) => field.lay(|_, _| width, width),
        }
        field.fill(dice);
        field.areas
    }
}

struct Field {
    taken: Grid<bool>,
    areas: Vec<Rect>,
    count: usize,
}

impl Field {
    const TRIES_PER_KNIGHT: usize = 30;

    fn is_full(&self) -> bool {
        self.areas.len() == self.count
    }

    fn try_add(&mut self, area: Rect) {
        let fits = self.taken.bounds().encloses(area) && !self.is_full();
        if fits && area.cells().all(|pos| !self.taken[pos]) {
            area.cells().for_each(|pos| self.taken[pos] = true);
            self.areas.push(area);
        }
    }

    /// Adds knights with sides in `shortest..=longest` at the corners that `place` proposes.
    fn propose(
        &mut self,
        shortest: usize,
        longest: usize,
        dice: &mut Dice,
        place: impl Fn(&Self, Rect, &mut Dice) -> Pos,
    ) {
        // Cap the size, so that all `count` knights have room.
        let longest = longest.min((2 * self.taken.cells().len() / self.count).isqrt()).max(1);
        for _ in 0..self.count * Self::TRIES_PER_KNIGHT {
            if self.is_full() {
                break;
            }
            let [height, width] =
                [(); 2].map(|()| dice.within(shortest.min(longest)..=longest) as i32);
            let shape = Rect::new(Pos::default(), height, width);
            self.try_add(Rect { corner: place(self, shape, dice), ..shape });
        }
    }

    fn scatter(&mut self, shortest: usize, longest: usize, dice: &mut Dice) {
        self.propose(shortest, longest, dice, |field, _, dice| dice.cell(field.taken.bounds()));
    }

    fn huddle(&mut self, first: Pos, longest: usize, dice: &mut Dice) {
        self.propose(1, longest, dice, |field, shape, dice| {
            if field.areas.is_empty() {
                return first;
            }
            // Place the new knight so that its back edge touches an earlier knight's front edge.
            let dir = dice.pick(&Dir::ALL);
            let front = dice.pick(&field.areas).step(dir).edge(dir);
            let (target, own) = (dice.cell(front), dice.cell(shape.edge(dir.opposite())));
            Pos::new(target.row - own.row, target.col - own.col)
        });
    }

    /// Fills rows of `length` cells, from the second row on, with bricks of `width(row, col)`.
    fn lay(&mut self, mut width: impl FnMut(usize, usize) -> usize, length: usize) {
        let side = self.taken.rows();
        let length = length.max(self.count.div_ceil(side)).min(side);
        let left = usize::from(length < side);
        for row in 1..side {
            let mut col = 0;
            while col < length && !self.is_full() {
                let width = width(row, col).min(length - col);
                self.try_add(Rect::new(Pos::new(row as i32, (left + col) as i32), 1, width as i32));
                col += width;
            }
        }
    }

    fn fill(&mut self, dice: &mut Dice) {
        if !self.is_full() {
            let mut free: Vec<Pos> = self.taken.positions(|&taken| !taken).collect();
            dice.shuffle(&mut free);
            for pos in free {
                self.try_add(Rect::square(pos, 1));
            }
        }
    }
}
