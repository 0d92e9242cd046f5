//! Shapes for duels. Each takes the settings `side` and `orders`.

use itertools::iproduct;

use super::{Between, Random, Result, Settings, Shape, push_board, push_line};

pub(super) const SHAPES: &[Shape] = &[("scatter", scatter), ("train", train), ("plank", plank)];

const UP: usize = 0;
const RIGHT: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;

/// `knights` of a random `height`, `width` and `health` in random places, with random orders, each
/// of which is given `repeat` times. `walls` and `traps` are shares of the cells.
fn scatter(settings: &mut Settings, random: &mut Random) -> Result<String> {
    let side: usize = settings.take("side")?;
    let (count, orders) = (settings.take("knights")?, settings.take("orders")?);
    let heights = settings.take_or("height", Between(1, 1))?;
    let widths = settings.take_or("width", Between(1, 1))?;
    let healths = settings.take_or("health", Between(1, 100))?;
    let repeats = settings.take_or("repeat", Between(1, 1))?;
    let (walls, traps) = (settings.take_or("walls", 0.0)?, settings.take_or("traps", 0.2)?);

    let (mut is_taken, mut knights) = (vec![false; side * side], String::new());
    for _ in 0..count {
        let [top, left, height, width] = random.retry("all the knights", |random| {
            let (height, width) = (random.within(heights), random.within(widths));
            let top = random.below(side.checked_sub(height)? + 1);
            let left = random.below(side.checked_sub(width)? + 1);
            let is_free = |row| !is_taken[row * side + left..][..width].contains(&true);
            (top..top + height).all(is_free).then_some([top, left, height, width])
        })?;
        for (row, col) in iproduct!(top..top + height, left..left + width) {
            is_taken[row * side + col] = true;
        }
        push_line(&mut knights, &[top + 1, left + 1, height, width, random.within(healths)]);
    }
    let cell = |&is_taken: &bool| {
        if !is_taken && random.chance(walls) { 2 } else { u8::from(random.chance(traps)) }
    };
    let mut text = format!("{side} {count} {orders}\n");
    push_board(&mut text, side, &is_taken.iter().map(cell).collect::<Vec<_>>());
    text += &knights;
    let runs = std::iter::repeat_with(|| {
        let order = [1 + random.below(count), random.below(4)];
        std::iter::repeat_n(order, random.within(repeats).max(1))
    });
    runs.flatten().take(orders).for_each(|order| push_line(&mut text, &order));
    Ok(text)
}

/// `knights` in one row, pushed to and fro by the two at its ends. A fifth of the cells are traps.
fn train(settings: &mut Settings, random: &mut Random) -> Result<String> {
    let side: usize = settings.take("side")?;
    let (count, orders): (usize, usize) = (settings.take("knights")?, settings.take("orders")?);
    let mut text = format!("{side} {count} {orders}\n");
    let traps = (0..side * side).map(|_| u8::from(random.chance(0.2)));
    push_board(&mut text, side, &traps.collect::<Vec<_>>());
    for col in 1..=count {
        push_line(&mut text, &[side / 2, col, 1, 1, 1_000_000]);
    }
    let room = side.saturating_sub(count).max(1);
    for order in 0..orders {
        let is_outward = (order / room).is_multiple_of(2);
        push_line(&mut text, &if is_outward { [1, RIGHT] } else { [count, LEFT] });
    }
    Ok(text)
}

/// A knight as wide as the board lies idle, while a small one paces down and up.
fn plank(settings: &mut Settings, _: &mut Random) -> Result<String> {
    let (side, orders): (usize, usize) = (settings.take("side")?, settings.take("orders")?);
    let paces = orders / 2;
    let mut text = format!("{side} 2 {}\n", 2 * paces);
    push_board(&mut text, side, &vec![0; side * side]);
    push_line(&mut text, &[1, 1, 1, side, 9]);
    push_line(&mut text, &[side.div_ceil(2), side.div_ceil(2), 1, 1, 9]);
    Ok(text + &format!("2 {DOWN}\n2 {UP}\n").repeat(paces))
}
