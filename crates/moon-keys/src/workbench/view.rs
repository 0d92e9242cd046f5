//! A step as a picture with sentences.

mod record;

use grid_core::{Arg, Grid, Message, Pos, Rect, message, phrase};
use grid_judge::Ending;
use grid_judge::frame::{Frame, LegendEntry, Look, Piece, Role, Symbol, Tile};
use itertools::{Itertools, chain};

pub(crate) use self::record::record;
use crate::rules::story::flood;
use crate::rules::{Event, Step, pick_up};
use crate::{Cell, Instance, Key, Keys};

pub(crate) const LEGEND: &[LegendEntry] = &[
    Symbol::Tile(Look::Start).means("0", phrase!("legend-start")),
    Symbol::Tile(Look::Goal).means("1", phrase!("legend-goal")),
    Symbol::Tile(Look::Item).means("a", phrase!("legend-item")),
    Symbol::Tile(Look::Taken).means("", phrase!("legend-taken")),
    Symbol::Tile(Look::Gate).means("A", phrase!("legend-gate")),
    Symbol::Tile(Look::OpenGate).means("", phrase!("legend-open-gate")),
    Symbol::Tile(Look::Wall).means("#", phrase!("legend-wall")),
    Symbol::Route.means("^>v<", phrase!("legend-route")),
    Symbol::Piece(Role::Active).means("", phrase!("legend-active")),
    Symbol::Tile(Look::Reached).means("+", phrase!("legend-reached")),
    Symbol::Piece(Role::Carried).means("", phrase!("legend-found")),
    Symbol::Obstacle.means("A!", phrase!("legend-obstacle")),
];

pub(crate) fn frames(maze: &Instance, step: &Step) -> Vec<Frame<Message>> {
    let frame = match &step.event {
        Event::Start => {
            let mut frame = Frame::titled(message!("start"), tiles(maze, step.keys));
            frame.sentences.push(message!("route-starts", pos = step.pos));
            frame.status.push(held_status(step.keys));
            frame
        }
        Event::Fetched { path } | Event::Escaped { path } => leg(maze, step, path),
        Event::Explored { reachable, found, shut } => round(maze, step, reachable, *found, shut),
    };
    vec![frame]
}

fn held_status(keys: Keys) -> Message {
    if keys.is_empty() {
        message!("status-no-keys")
    } else {
        message!("status-keys", keys = keys.to_string())
    }
}

fn marker(pos: Pos, role: Role) -> Piece {
    Piece { label: String::new(), area: Rect::square(pos, 1), from: pos, role }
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

fn leg(maze: &Instance, step: &Step, path: &[Pos]) -> Frame<Message> {
    let (number, from, to, moves) = (step.number, path[0], step.pos, path.len() - 1);
    let (title, sentence) = match maze.cell(to) {
        Cell::Key(key) => {
            let key = key.letter();
            (message!("leg-to-key", number, key), message!("reaches-key", from, moves, key, to))
        }
        _ => (message!("leg-to-exit", number), message!("reaches-exit", from, moves, to)),
    };
    let mut frame = Frame::titled(title, tiles(maze, step.keys));
    frame.sentences.push(sentence);
    let doors = doors_on(maze, path).collect_vec();
    if !doors.is_empty() {
        frame.sentences.push(message!("opens", doors = tell_doors(maze, &doors)));
    }
    frame.route = path.to_vec();
    frame.pieces.push(marker(step.pos, Role::Active));
    frame.status = vec![message!("status-moves", moves = step.moves), held_status(step.keys)];
    frame
}

/// Draws a round. Only keys from earlier rounds count as held; new ones are marked where they lie.
fn round(
    maze: &Instance,
    step: &Step,
    reachable: &[Pos],
    found: Keys,
    shut: &[Pos],
) -> Frame<Message> {
    let held: Keys = step.keys.iter().filter(|&key| !found.contains(key)).collect();
    // Mark the shut doors as obstacles only if opening them all would lead to an exit.
    let shut = if keys_could_help(maze) { shut } else { &[] };
    let mut frame = Frame::titled(message!("round", number = step.number), tiles(maze, held));
    for &pos in reachable {
        match maze.cell(pos) {
            Cell::Floor => frame.tiles[pos] = Look::Reached.tile('+'),
            Cell::Key(key) if found.contains(key) => frame.pieces.push(marker(pos, Role::Carried)),
            _ => {}
        }
    }
    let (count, keys) = tell_keys(held);
    let reach = message!("within-reach", count, keys, cells = reachable.len());
    let doors = (!shut.is_empty()).then(|| message!("still-shut", doors = tell_doors(maze, shut)));
    let (count, keys) = tell_keys(found);
    frame.sentences = chain!([reach], doors, [message!("gains", count, keys)]).collect();
    frame.obstacles = shut.to_vec();
    let finds = (!found.is_empty()).then(|| message!("status-found", keys = found.to_string()));
    frame.status = chain!([held_status(held)], finds).collect();
    frame
}

/// Whether an exit could be reached if every door were open.
fn keys_could_help(maze: &Instance) -> bool {
    let letters = (b'a'..=b'z').map(Cell::from_byte);
    let every_key = letters.fold(Keys::default(), |keys, cell| pick_up(cell, keys));
    let distances = flood(maze, maze.start, every_key);
    distances.positions(Option::is_some).any(|pos| maze.cell(pos) == Cell::Exit)
}

fn doors_on(maze: &Instance, path: &[Pos]) -> impl Iterator<Item = Pos> {
    path.iter().copied().filter(|&pos| matches!(maze.cell(pos), Cell::Door(_)))
}

fn tell_doors(maze: &Instance, doors: &[Pos]) -> Arg {
    const NAMED: usize = 8;
    let name = |&pos: &Pos| message!("door-at", door = char::from(maze.grid[pos]), pos);
    let more = (doors.len() > NAMED).then(|| message!("more-doors", count = doors.len() - NAMED));
    Arg::list(chain!(doors.iter().take(NAMED).map(name), more))
}

/// How many `keys` there are, and their letters.
fn tell_keys(keys: Keys) -> (usize, Arg) {
    (keys.iter().count(), Arg::list(keys.iter().map(Key::letter)))
}

pub(crate) fn ending(maze: &Instance, last: &Step) -> Ending<Message> {
    let (count, keys) = tell_keys(last.keys);
    let sentence = match last.answer().moves {
        Some(moves) => message!("shortest", moves),
        None if !maze.grid.cells().contains(&b'1') => message!("maze-without-exit"),
        None if keys_could_help(maze) => message!("no-way-out", count, keys),
        None => message!("walled-in"),
    };
    Ending { answer: last.answer().to_string(), sentences: vec![sentence] }
}
