//! Mazes with keys and doors. Each shape has `rows`, `cols`, and `keys` kinds of key.

use grid_core::{Dir, Grid, Pos, Rect};
use itertools::{Itertools, chain};

use super::{Random, Result, Settings, Shape};

pub(super) const SHAPES: &[Shape] =
    &[("field", field), ("scatter", scatter), ("winding", winding), ("locked", locked)];

/// Open ground, with the exit down a corridor that has a door of each of the first `gate` kinds, by
/// default all. `walls`, `doors` and `loose-keys` are shares of the ground. The start, `copies` of
/// each key and `more-exits` lie on floor that is joined to the corridor. With a `room`, they lie in
/// an empty square of that side, and with `sealed = true` a wall closes the corridor.
fn field(settings: &mut Settings, random: &mut Random) -> Result<String> {
    let Size { bounds, keys } = Size::take(settings)?;
    let (walls, doors) = (settings.take_or("walls", 0.0)?, settings.take_or("doors", 0.0)?);
    let loose_keys = settings.take_or("loose-keys", 0.0)?;
    let (gate, room) = (settings.take_or("gate", keys.len())?, settings.take_or("room", 0)?);
    let (copies, more_exits) = (settings.take_or("copies", 1)?, settings.take_or("more-exits", 0)?);
    let is_sealed = settings.take_or("sealed", false)?;

    let corridor = chain!([b'1'], keys.iter().take(gate).map(u8::to_ascii_uppercase)).collect_vec();
    let mouth = Pos::new(0, corridor.len() as i32);
    let room = Rect::square(Pos::default(), room);
    let mut maze = draw(bounds, |pos| match (pos.row, corridor.get(pos.col as usize)) {
        (0, Some(_)) if is_sealed && pos.col == 1 => b'#',
        (0, Some(&cell)) => cell,
        (1, Some(_)) => b'#',
        // A clear line leads from the corridor into the ground.
        _ if pos.col == mouth.col && pos.row < 8 || room.contains(pos) => b'.',
        _ if random.chance(walls) => b'#',
        _ if random.chance(loose_keys) => any(&keys, random),
        _ if random.chance(doors) => any(&keys, random).to_ascii_uppercase(),
        _ => b'.',
    });
    let mut floor = floor_joined_to(mouth, &maze);
    floor.retain(|&pos| room.width == 0 || room.contains(pos));
    for cell in chain!([b'0'], keys.repeat(copies), vec![b'1'; more_exits]) {
        if floor.is_empty() {
            return Err("there is no room for all the keys".into());
        }
        maze[floor.swap_remove(random.below(floor.len()))] = cell;
    }
    Ok(text(&maze))
}

/// The start and the exit are in opposite corners, with `copies` of each key. `walls` and `doors`
/// are shares of the cells. With `checkerboard = true` every other cell is a door.
fn scatter(settings: &mut Settings, random: &mut Random) -> Result<String> {
    let Size { bounds, keys } = Size::take(settings)?;
    let (walls, doors) = (settings.take_or("walls", 0.0)?, settings.take_or("doors", 0.0)?);
    let copies = settings.take_or("copies", 1)?;
    let is_checkerboard = settings.take_or("checkerboard", false)?;

    // The two corners are clear, and the start has the first two keys at hand.
    let (start, exit) = (bounds.corner, bounds.last());
    let mut maze = draw(bounds, |pos| match pos.distance(start).min(pos.distance(exit)) {
        0..=4 => b'.',
        _ if random.chance(walls) => b'#',
        _ if random.chance(doors) || is_checkerboard && (pos.row + pos.col) % 2 == 1 => {
            any(&keys, random).to_ascii_uppercase()
        }
        _ => b'.',
    });
    for key in keys.repeat(copies) {
        let [row, col] = [maze.rows(), maze.cols()].map(|size| random.below(size) as i32);
        maze[Pos::new(row, col)] = key;
    }
    for (pos, &key) in bounds.cells().skip(1).zip(&keys).take(2) {
        maze[pos] = key;
    }
    (maze[start], maze[exit]) = (b'0', b'1');
    Ok(text(&maze))
}

/// One corridor that winds through the whole maze. The keys alternate between its ends, each behind
/// the previous key's door.
///
/// ```text
/// 1FeDcBa0 . . . . . AbCdEf
/// ```
fn winding(settings: &mut Settings, _: &mut Random) -> Result<String> {
    let Size { bounds, keys } = Size::take(settings)?;
    let line = |row: i32| {
        let width = if row % 2 == 0 { bounds.width } else { 1 };
        let col = move |at| if matches!(row % 4, 0 | 3) { at } else { bounds.width - 1 - at };
        (0..width).map(move |at| Pos::new(row, col(at)))
    };
    let corridor = (0..bounds.height).flat_map(line).collect_vec();
    let mut ends = [vec![b'0'], Vec::new()];
    for (index, key) in keys.iter().enumerate() {
        ends[index % 2].push(*key);
        ends[(index + 1) % 2].push(key.to_ascii_uppercase());
    }
    ends[keys.len() % 2].push(b'1');
    let [near, far] = ends;
    let floor = corridor.len().checked_sub(near.len() + far.len());
    let floor = vec![b'.'; floor.ok_or("there is no room for all the keys")?];
    let mut maze = draw(bounds, |_| b'#');
    for (pos, cell) in corridor.into_iter().zip(chain!(near.into_iter().rev(), floor, far)) {
        maze[pos] = cell;
    }
    Ok(text(&maze))
}

/// One open row leads to the exit, above a field of doors whose keys are not in the maze.
fn locked(settings: &mut Settings, random: &mut Random) -> Result<String> {
    let Size { bounds, keys } = Size::take(settings)?;
    Ok(text(&draw(bounds, |pos| match (pos.row, pos.col) {
        (0, 0) => b'0',
        (0, col) if col == bounds.last().col => b'1',
        (0, _) => b'.',
        _ => any(&keys, random).to_ascii_uppercase(),
    })))
}

struct Size {
    bounds: Rect,
    /// The letter of each kind of key.
    keys: Vec<u8>,
}

impl Size {
    fn take(settings: &mut Settings) -> Result<Self> {
        let bounds = Rect::new(Pos::default(), settings.take("rows")?, settings.take("cols")?);
        let keys = (b'a'..=b'z').take(settings.take("keys")?).collect_vec();
        if bounds.height < 1 || bounds.width < 1 || keys.is_empty() {
            return Err("`rows`, `cols` and `keys` must be at least 1".into());
        }
        Ok(Self { bounds, keys })
    }
}

fn draw(bounds: Rect, cell: impl FnMut(Pos) -> u8) -> Grid<u8> {
    Grid::from_fn(bounds.height as usize, bounds.width as usize, cell)
}

fn any(keys: &[u8], random: &mut Random) -> u8 {
    keys[random.below(keys.len())]
}

fn floor_joined_to(first: Pos, maze: &Grid<u8>) -> Vec<Pos> {
    let (mut unseen, mut waiting, mut floor) = (maze.clone(), vec![first], Vec::new());
    while let Some(pos) = waiting.pop() {
        if unseen.get(pos) == Some(&b'.') {
            unseen[pos] = b'#';
            floor.push(pos);
            waiting.extend(Dir::ALL.map(|dir| pos.step(dir)));
        }
    }
    floor
}

fn text(maze: &Grid<u8>) -> String {
    let rows = maze.lines().map(String::from_utf8_lossy).join("\n");
    format!("{} {}\n{rows}\n", maze.rows(), maze.cols())
}
