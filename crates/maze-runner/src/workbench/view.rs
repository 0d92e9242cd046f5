//! Shows one second as two captioned pictures: the runners move, and then a square rotates.

mod record;

use grid_core::{Arg, Dir, Message, Pos, Rect, message, phrase};
use grid_judge::Ending;
use grid_judge::frame::{Frame, LegendEntry, Look, Piece, Role, Symbol};
use itertools::{Itertools, chain};

pub(crate) use self::record::record;
use crate::Instance;
use crate::rules::{Move, State, Step, Turn, clockwise};

pub(crate) const LEGEND: &[LegendEntry] = &[
    Symbol::Piece(Role::Still).means("R1", phrase!("legend-still")),
    Symbol::Piece(Role::Active).means("", phrase!("legend-active")),
    Symbol::Piece(Role::Blocked).means("", phrase!("legend-blocked")),
    Symbol::Piece(Role::Carried).means("", phrase!("legend-carried")),
    Symbol::Piece(Role::Gone).means("", phrase!("legend-gone")),
    Symbol::Tile(Look::Goal).means("E", phrase!("legend-goal")),
    Symbol::Tile(Look::Wall).means("1..9", phrase!("legend-wall")),
    Symbol::Tile(Look::Rubble).means("*", phrase!("legend-rubble")),
    Symbol::Outline.means("[ ]", phrase!("legend-outline")),
];

pub(crate) fn frames(game: &Instance, step: &Step) -> Vec<Frame<Message>> {
    if step.number == 0 {
        let mut frame = frame(message!("start"), &step.state, |_, pos| (pos, Role::Still));
        frame.sentences.push(message!(
            "game",
            runners = game.runners.len(),
            seconds = game.seconds
        ));
        return vec![frame];
    }
    chain!([stepping(step)], step.turn.as_ref().map(|turn| turning(step, turn))).collect()
}

/// Draws `state`. `part` maps a runner's index and position to its previous position and its role.
fn frame(
    title: Message,
    state: &State,
    part: impl Fn(usize, Pos) -> (Pos, Role),
) -> Frame<Message> {
    let mut tiles = state.maze.map(|&strength| match strength {
        0 => Look::Floor.tile('.'),
        _ => Look::Wall.tile(char::from(b'0' + strength)),
    });
    tiles[state.exit] = Look::Goal.tile('E');
    let mut frame = Frame::titled(title, tiles);
    let present =
        state.runners.iter().enumerate().filter_map(|(runner, pos)| Some(((*pos)?, runner)));
    for stack in present.sorted().collect_vec().chunk_by(|a, b| a.0 == b.0) {
        let (pos, runner) = stack[0];
        let label = if stack.len() == 1 {
            format!("R{}", runner + 1)
        } else {
            format!("Rx{}", stack.len())
        };
        // Runners on one cell get a piece for each cell they came from. Those who moved are on top.
        let parts = stack.iter().map(|&(_, runner)| part(runner, pos));
        for (from, role) in parts.sorted_by_key(|&(from, _)| (from != pos, from)).dedup() {
            let (label, area) = (label.clone(), Rect::square(pos, 1));
            frame.pieces.push(Piece { label, area, from, role });
        }
    }
    let runners = (1..).zip(&state.runners).map(|(number, pos)| match pos {
        &Some(pos) => message!("status-runner", number, pos),
        None => message!("status-out", number),
    });
    let steps = message!("status-steps", steps = state.steps);
    frame.status = chain!([steps, message!("status-exit", pos = state.exit)], runners).collect();
    frame
}

fn stepping(step: &Step) -> Frame<Message> {
    let state = step.halfway();
    let part = |runner, pos| match step.moves.binary_search_by_key(&runner, |it| it.runner) {
        Ok(at) if step.moves[at].from != pos => (step.moves[at].from, Role::Active),
        _ => (pos, Role::Blocked),
    };
    let mut frame = frame(message!("runners-step", number = step.number), state, part);
    frame.pieces.extend(step.moves.iter().filter(|it| it.leaves).map(|it| Piece {
        label: format!("R{}", it.runner + 1),
        area: Rect::square(it.to, 1),
        from: it.from,
        role: Role::Gone,
    }));
    let stuck = step.moves.iter().filter(|it| it.from == it.to).map(|it| it.from).sorted().dedup();
    frame.attempts = stuck
        .flat_map(|pos| state.ways_out(pos).map(move |dir| (Rect::square(pos, 1), dir)))
        .collect();
    frame.outline = step.turn.as_ref().map(|turn| turn.square);
    frame.sentences = step.moves.iter().map(|it| tell_move(it, state)).collect();
    if step.turn.is_none() {
        frame.sentences.push(message!("nobody-left"));
    }
    frame
}

fn tell_move(&Move { runner, from, to, leaves }: &Move, state: &State) -> Message {
    let number = runner + 1;
    let Some(dir) = from.dir_to(to) else { return message!("stays", number, from) };
    let other_way = state.ways_out(from).find(|&other| other != dir);
    match other_way.map(|other| (other, state.maze[from.step(other)])) {
        _ if leaves => message!("steps-out", number, dir, to),
        Some((Dir::Up, 1..)) => message!("steps-below-wall", number, dir, to),
        Some((Dir::Down, 1..)) => message!("steps-above-wall", number, dir, to),
        Some((other, 0)) => message!("steps-vertically", number, dir, to, other),
        _ => message!("steps", number, dir, to),
    }
}

fn turning(step: &Step, turn: &Turn) -> Frame<Message> {
    let Turn { square, before, .. } = turn;
    let part = |runner: usize, pos| match before.runners[runner] {
        Some(from) if square.contains(from) => (from, Role::Carried),
        _ => (pos, Role::Still),
    };
    let mut frame = frame(message!("square-turns", number = step.number), &step.state, part);
    frame.outline = Some(*square);
    frame.turned = Some(*square);
    let crumbled = square.cells().filter(|&pos| before.maze[pos] == 1).collect_vec();
    for &pos in &crumbled {
        frame.tiles[clockwise(*square, pos)] = Look::Rubble.tile('*');
    }

    let runners = (1..).zip(&step.state.runners).filter_map(|(number, pos)| {
        pos.filter(|&pos| square.contains(pos)).map(|pos| message!("runner-to", number, pos))
    });
    let carried = Arg::list(chain!([message!("exit-to", pos = step.state.exit)], runners));
    frame.sentences = vec![tell_choice(turn), message!("turns", carried)];
    if !crumbled.is_empty() {
        frame.sentences.push(message!("walls-crumble", walls = crumbled.len()));
    } else if square.cells().any(|pos| before.maze[pos] > 0) {
        frame.sentences.push(message!("walls-weaken"));
    }
    frame
}

fn tell_choice(Turn { square, smallest, .. }: &Turn) -> Message {
    let (side, corner, count) = (square.height, square.corner, smallest.len());
    match smallest.get(1) {
        None => message!("only-square", side, corner),
        Some(rival) if rival.corner.row > corner.row => message!("top-square", side, count, corner),
        Some(_) => message!("top-left-square", side, count, corner),
    }
}

pub(crate) fn ending(game: &Instance, last: &Step) -> Ending<Message> {
    let why = match last.state.positions().count() {
        0 => message!("all-left", seconds = last.number),
        runners => message!("time-up", seconds = game.seconds, runners),
    };
    let sum = message!("total", steps = last.state.steps, exit = last.state.exit);
    Ending { answer: last.state.answer().to_string(), sentences: vec![why, sum] }
}
