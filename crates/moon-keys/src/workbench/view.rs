//! A step as a picture with sentences.

mod record;

use grid_core::text::counted;
use grid_core::{Grid, Pos, Rect};
use grid_workbench::Ending;
use grid_workbench::frame::{Frame, LegendEntry, Look, Piece, Role, Symbol, Tile, list};
use itertools::{Itertools, chain};

pub(crate) use self::record::record;
use crate::rules::{Event, Step};
use crate::{Cell, Instance, Keys};

pub(crate) const LEGEND: &[LegendEntry] = &[
    Symbol::Tile(Look::Start).means("0", "the start"),
    Symbol::Tile(Look::Goal).means("1", "an exit"),
    Symbol::Tile(Look::Item).means("a", "a key"),
    Symbol::Tile(Look::Taken).means("", "a key that is held"),
    Symbol::Tile(Look::Gate).means("A", "a door"),
    Symbol::Tile(Look::OpenGate).means("", "a door whose key is held"),
    Symbol::Tile(Look::Wall).means("#", "a wall"),
    Symbol::Route.means("^>v<", "this leg of the route"),
    Symbol::Piece(Role::Active).means("", "where the leg ends"),
    Symbol::Tile(Look::Reached).means("+", "within reach"),
    Symbol::Obstacle.means("A!", "a door that stays shut"),
];

pub(crate) fn frames(maze: &Instance, step: &Step) -> Vec<Frame> {
    let mut frame = match &step.event {
        Event::Start => {
            let mut frame = Frame::new("Start", tiles(maze, step.keys));
            frame.sentences.push(format!("The route starts at {}, with no keys.", step.pos));
            frame
        }
        Event::Fetched { path } | Event::Escaped { path } => leg(maze, step, path),
        Event::Explored { reachable, found, shut } => round(maze, step, reachable, *found, shut),
    };
    frame.status.push(if step.keys.is_empty() {
        "no keys".into()
    } else {
        format!("keys {}", step.keys)
    });
    vec![frame]
}

fn tiles(maze: &Instance, keys: Keys) -> Grid<Tile> {
    maze.grid.map(|&byte| {
        let look = match Cell::from_byte(byte) {
            Cell::Floor => Look::Floor,
            Cell::Wall => Look::Wall,
            Cell::Start => Look::Start,
            Cell::Exit => Look::Goal,
            Cell::Key(key) if keys.contains(key) => Look::Taken,
            Cell::Key(_) => Look::Item,
            Cell::Door(key) if keys.contains(key) => Look::OpenGate,
            Cell::Door(_) => Look::Gate,
        };
        look.tile(char::from(byte))
    })
}

fn leg(maze: &Instance, step: &Step, path: &[Pos]) -> Frame {
    let goal = match maze.cell(step.pos) {
        Cell::Key(key) => format!("key {key}"),
        _ => "the exit".into(),
    };
    let mut frame = Frame::new(format!("Leg {}: to {goal}", step.number), tiles(maze, step.keys));
    let moves = counted(path.len() - 1, "move");
    frame
        .sentences
        .push(format!("From {} it takes {moves} to reach {goal} at {}.", path[0], step.pos));
    let doors = doors_on(maze, path).collect_vec();
    if !doors.is_empty() {
        frame.sentences.push(format!("On the way it opens {}.", tell_doors(maze, &doors)));
    }
    frame.route = path.to_vec();
    let area = Rect::square(step.pos, 1);
    frame.pieces.push(Piece { label: String::new(), area, from: step.pos, role: Role::Active });
    frame.status.push(format!("{} so far", counted(step.moves as usize, "move")));
    frame
}

fn round(maze: &Instance, step: &Step, reachable: &[Pos], found: Keys, shut: &[Pos]) -> Frame {
    let held: Keys = step.keys.iter().filter(|&key| !found.contains(key)).collect();
    let mut frame =
        Frame::new(format!("Round {}: what can be reached", step.number), tiles(maze, held));
    for &pos in reachable.iter().filter(|&&pos| maze.cell(pos) == Cell::Floor) {
        frame.tiles[pos] = Look::Reached.tile('+');
    }
    let cells = counted(reachable.len(), "cell");
    let reach = format!("With {}, {cells} can be reached, but no exit.", tell_keys(held));
    let gain = if found.is_empty() {
        "There is no new key.".into()
    } else {
        format!("That gives {}.", tell_keys(found))
    };
    let doors = (!shut.is_empty()).then(|| format!("Still shut: {}.", tell_doors(maze, shut)));
    frame.sentences = chain!([reach, gain], doors).collect();
    frame.obstacles = shut.to_vec();
    frame
}

fn doors_on(maze: &Instance, path: &[Pos]) -> impl Iterator<Item = Pos> {
    path.iter().copied().filter(|&pos| matches!(maze.cell(pos), Cell::Door(_)))
}

fn tell_doors(maze: &Instance, doors: &[Pos]) -> String {
    const NAMED: usize = 8;
    let named = doors
        .iter()
        .take(NAMED)
        .map(|&pos| format!("door {} at {pos}", char::from(maze.grid[pos])));
    list(chain!(named, (doors.len() > NAMED).then(|| format!("{} more", doors.len() - NAMED))))
}

fn tell_keys(keys: Keys) -> String {
    match keys.iter().count() {
        0 => "no keys".into(),
        1 => format!("key {keys}"),
        _ => format!("keys {}", list(keys.iter())),
    }
}

pub(crate) fn ending(maze: &Instance, last: &Step) -> Ending {
    let sentence = match last.answer().moves {
        Some(moves) => format!(
            "The legs add up to {}, and no route is shorter.",
            counted(moves as usize, "move")
        ),
        None if !maze.grid.cells().contains(&b'1') => "The maze has no exit.".into(),
        None if last.keys.is_empty() => "No key and no exit can be reached.".into(),
        None => format!("Only {} can be had, and no exit can be reached.", tell_keys(last.keys)),
    };
    Ending { answer: last.answer().to_string(), sentences: vec![sentence] }
}
