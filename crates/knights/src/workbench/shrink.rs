//! Shrinking passes: smaller candidates for a failing duel.

use grid_judge::Reshape;
use grid_judge::shrink::{Pass, cleared, ladder, squeezed, stretches, without};
use itertools::{Itertools, chain, iproduct};

use crate::{Cell, Dir, Instance, Knight, Order};

pub(crate) const PASSES: &[Pass<Instance>] = &[
    end_sooner,
    start_later,
    drop_knights,
    drop_orders,
    crop,
    clear_cells,
    trim_knights,
    lower_health,
];

fn end_sooner(duel: &Instance) -> Vec<Instance> {
    let ending_at = |count| Instance { orders: duel.orders[..count].to_vec(), ..duel.clone() };
    ladder(duel.orders.len()).into_iter().map(ending_at).collect()
}

/// Drops the first orders, and starts the knights in the state that those orders lead to.
fn start_later(duel: &Instance) -> Vec<Instance> {
    let steps = crate::trace(duel).collect_vec();
    let starting_at = |count: usize| {
        let states = &steps[count].knights;
        let knights =
            states.iter().map(|it| Knight { area: it.area, health: it.health.max(0) as u32 });
        let orders = duel.orders[count..].to_vec();
        let later = Instance { board: duel.board.clone(), knights: knights.collect(), orders };
        later.keeping(|knight| !states[knight].fallen)
    };
    ladder(duel.orders.len()).into_iter().rev().map(starting_at).collect()
}

fn drop_knights(duel: &Instance) -> Vec<Instance> {
    let pushes = crate::trace(duel).filter_map(|step| step.event.push().cloned());
    let involved = pushes.flat_map(|push| push.knights).collect_vec();
    let without_idle = duel.keeping(|knight| involved.contains(&knight));
    let fewer =
        stretches(duel.knights.len()).map(|gone| duel.keeping(|knight| !gone.contains(&knight)));
    chain!([without_idle], fewer).collect()
}

fn drop_orders(duel: &Instance) -> Vec<Instance> {
    let dropping = |gone| Instance { orders: without(&duel.orders, gone), ..duel.clone() };
    stretches(duel.orders.len()).map(dropping).collect()
}

fn crop(duel: &Instance) -> Vec<Instance> {
    let story = |duel: &Instance| {
        let tell = |step: crate::rules::Step| {
            let hurt =
                step.event.hits().iter().map(|hit| (hit.knight, step.knights[hit.knight].fallen));
            (
                step.event.push().map(|push| push.knights.clone()),
                step.event.moved().len(),
                hurt.collect_vec(),
            )
        };
        crate::trace(duel).map(tell).collect_vec()
    };
    squeezed(duel, duel.board.rows(), Instance::reshaped, story)
}

fn clear_cells(duel: &Instance) -> Vec<Instance> {
    let boards = [Cell::Wall, Cell::Trap]
        .map(|kind| cleared(&duel.board, |&cell| cell == kind, Cell::Empty));
    boards.into_iter().flatten().map(|board| Instance { board, ..duel.clone() }).collect()
}

fn trim_knights(duel: &Instance) -> Vec<Instance> {
    let trimming = |(index, side): (usize, Dir)| {
        let mut duel = duel.clone();
        let area = &mut duel.knights[index].area;
        if matches!(side, Dir::Up | Dir::Left) {
            *area = area.step(side.opposite());
        }
        *(if side.is_vertical() { &mut area.height } else { &mut area.width }) -= 1;
        duel
    };
    iproduct!(0..duel.knights.len(), Dir::ALL).map(trimming).collect()
}

/// Lowers health to just enough to survive, which is the most likely to preserve the failure.
fn lower_health(duel: &Instance) -> Vec<Instance> {
    let Some(last) = crate::trace(duel).last() else { return Vec::new() };
    let mut candidates = Vec::new();
    for (spare, stretch) in iproduct!([1, 2, 5], stretches(duel.knights.len())) {
        let mut weaker = duel.clone();
        for index in stretch {
            let health = &mut weaker.knights[index].health;
            *health = (*health).min(last.knights[index].damage as u32 + spare);
        }
        candidates.push(weaker);
    }
    candidates
}

impl Instance {
    /// The duel with only the `kept` knights, renumbered, and their orders.
    fn keeping(&self, kept: impl Fn(usize) -> bool) -> Self {
        self.renumbered(&(0..self.knights.len()).filter(|&knight| kept(knight)).collect_vec())
    }

    /// The duel with only the knights at the `old` indexes, in that order, and their orders.
    pub(crate) fn renumbered(&self, old: &[usize]) -> Self {
        let renumber = |order: &Order| {
            let knight = old.iter().position(|&it| it == order.knight())?;
            Some(Order::new(knight, order.dir()))
        };
        Self {
            board: self.board.clone(),
            knights: old.iter().map(|&knight| self.knights[knight]).collect(),
            orders: self.orders.iter().filter_map(renumber).collect(),
        }
    }

    /// The duel on the reshaped board, or `None` if that cuts a knight away.
    pub(crate) fn reshaped(&self, shape: &Reshape) -> Option<Self> {
        let moved = |knight: &Knight| Some(Knight { area: shape.area(knight.area)?, ..*knight });
        Some(Self {
            knights: self.knights.iter().map(moved).collect::<Option<_>>()?,
            board: shape.grid(&self.board, Cell::Empty)?,
            orders: self
                .orders
                .iter()
                .map(|it| Order::new(it.knight(), shape.dir(it.dir())))
                .collect(),
        })
    }
}
