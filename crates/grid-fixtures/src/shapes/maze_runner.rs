//! Games of Maze Runner.

use super::{Between, Random, Result, Settings, Shape, push_board, push_line};

pub(super) const SHAPES: &[Shape] = &[("scatter", scatter)];

/// A maze of `side`, played for `seconds`. `walls` is the share of cells with a wall of `strength`.
/// The `runners` start on `cells` random cells, by default one each. All of those are more than
/// `keep-off` rows or columns from the exit.
fn scatter(settings: &mut Settings, random: &mut Random) -> Result<String> {
    let side: usize = settings.take("side")?;
    let (count, seconds): (usize, usize) = (settings.take("runners")?, settings.take("seconds")?);
    let walls = settings.take_or("walls", 0.0)?;
    let strengths = settings.take_or("strength", Between(1, 9))?;
    let (cells, keep_off) = (settings.take_or("cells", count)?, settings.take_or("keep-off", 0)?);

    let strength = |_| if random.chance(walls) { random.within(strengths) as u8 } else { 0 };
    let mut maze: Vec<u8> = (0..side * side).map(strength).collect();
    // Put the exit near a corner, so that there are cells more than `keep-off` away from it.
    let exit_area = if keep_off > 0 { side.div_ceil(4) } else { side };
    let exit = [random.below(exit_area), random.below(exit_area)];
    let draw_start = |_| {
        random.retry("a runner", |random| {
            let [row, col] = [random.below(side), random.below(side)];
            (row.abs_diff(exit[0]).max(col.abs_diff(exit[1])) > keep_off).then_some([row, col])
        })
    };
    let starts: Vec<_> = (0..cells).map(draw_start).collect::<Result<_>>()?;

    let mut places = String::new();
    for &[row, col] in starts.iter().cycle().take(count).chain([&exit]) {
        maze[row * side + col] = 0;
        push_line(&mut places, &[row + 1, col + 1]);
    }
    let mut text = format!("{side} {count} {seconds}\n");
    push_board(&mut text, side, &maze);
    Ok(text + &places)
}
