//! A second as two pictures with sentences: the runners step, and then a square turns.

mod record;

use grid_core::text::counted;
use grid_core::{Dir, Pos, Rect};
use grid_workbench::Ending;
use grid_workbench::frame::{Frame, LegendEntry, Look, Piece, Role, Symbol, list};
use itertools::{Itertools, chain};

pub(crate) use self::record::record;
use crate::Instance;
use crate::rules::{Move, State, Step, Turn};

pub(crate) const LEGEND: &[LegendEntry] = &[
    Symbol::Piece(Role::Still).means("R1", "runner 1 (Rx2: two on one cell)"),
    Symbol::Piece(Role::Active).means("", "a runner that steps"),
    Symbol::Piece(Role::Blocked).means("", "a runner that is stuck"),
    Symbol::Piece(Role::Carried).means("", "a runner that is turned"),
    Symbol::Piece(Role::Gone).means("", "a runner that leaves"),
    Symbol::Tile(Look::Goal).means("E", "the exit"),
    Symbol::Tile(Look::Wall).means("1..9", "a wall's strength"),
    Symbol::Outline.means("[ ]", "the square that turns"),
];

pub(crate) fn frames(game: &Instance, step: &Step) -> Vec<Frame> {
    if step.number == 0 {
        let mut frame = frame("Start".into(), &step.state, |_, pos| (pos, Role::Still));
        let (runners, seconds) =
            (counted(game.runners.len(), "runner"), counted(game.seconds, "second"));
        frame.sentences.push(format!("A game of {runners} and at most {seconds}."));
        return vec![frame];
    }
    chain!([stepping(step)], step.turn.as_ref().map(|turn| turning(step, turn))).collect()
}

/// `part` gives a runner's earlier place and its role, from its index and its place.
fn frame(title: String, state: &State, part: impl Fn(usize, Pos) -> (Pos, Role)) -> Frame {
    let mut tiles = state.maze.map(|&strength| match strength {
        0 => Look::Floor.tile('.'),
        _ => Look::Wall.tile(char::from(b'0' + strength)),
    });
    tiles[state.exit] = Look::Goal.tile('E');
    let mut frame = Frame::new(title, tiles);
    let present =
        state.runners.iter().enumerate().filter_map(|(runner, pos)| Some(((*pos)?, runner)));
    for stack in present.sorted().collect_vec().chunk_by(|a, b| a.0 == b.0) {
        let (pos, runner) = stack[0];
        let label = if stack.len() == 1 {
            format!("R{}", runner + 1)
        } else {
            format!("Rx{}", stack.len())
        };
        let (from, role) = part(runner, pos);
        frame.pieces.push(Piece { label, area: Rect::square(pos, 1), from, role });
    }
    let runners = (1..).zip(&state.runners).map(|(number, pos)| match pos {
        Some(pos) => format!("R{number} {pos}"),
        None => format!("R{number} out"),
    });
    frame.status =
        chain!([format!("steps {}", state.steps), format!("exit {}", state.exit)], runners)
            .collect();
    frame
}

fn stepping(step: &Step) -> Frame {
    let state = step.halfway();
    let part = |runner, pos| match step.moves.binary_search_by_key(&runner, |it| it.runner) {
        Ok(at) if step.moves[at].from != pos => (step.moves[at].from, Role::Active),
        _ => (pos, Role::Blocked),
    };
    let mut frame = frame(format!("Second {}: the runners step", step.number), state, part);
    frame.pieces.extend(step.moves.iter().filter(|it| it.leaves).map(|it| Piece {
        label: format!("R{}", it.runner + 1),
        area: Rect::square(it.to, 1),
        from: it.from,
        role: Role::Gone,
    }));
    frame.outline = step.turn.as_ref().map(|turn| turn.square);
    frame.sentences = step.moves.iter().map(|it| tell_move(it, state)).collect();
    if step.turn.is_none() {
        frame.sentences.push("No runner is left, so the game ends here, with no turn.".into());
    }
    frame
}

fn tell_move(&Move { runner, from, to, leaves }: &Move, state: &State) -> String {
    let number = runner + 1;
    let Some(dir) = from.dir_to(to) else {
        return format!("Runner {number} stays at {from}: each nearer cell is a wall.");
    };
    let other_way = state.ways_out(from).find(|&other| other != dir);
    let reason = match other_way {
        _ if leaves => ", the exit, and leaves".into(),
        Some(other) if state.maze[from.step(other)] > 0 && other.is_vertical() => {
            format!(", since a wall is {} it", if other == Dir::Up { "above" } else { "below" })
        }
        Some(other) if state.maze[from.step(other)] == 0 => {
            format!(", since vertical beats {other}")
        }
        _ => String::new(),
    };
    format!("Runner {number} steps {dir} to {to}{reason}.")
}

fn turning(step: &Step, turn: &Turn) -> Frame {
    let Turn { square, before, .. } = turn;
    let part = |runner: usize, pos| match before.runners[runner] {
        Some(from) if square.contains(from) => (from, Role::Carried),
        _ => (pos, Role::Still),
    };
    let mut frame = frame(format!("Second {}: a square turns", step.number), &step.state, part);
    frame.outline = Some(*square);

    let runners = (1..).zip(&step.state.runners).filter_map(|(number, pos)| {
        pos.filter(|&pos| square.contains(pos)).map(|pos| format!("runner {number} to {pos}"))
    });
    let carried = list(chain!([format!("the exit to {}", step.state.exit)], runners));
    frame.sentences =
        vec![tell_choice(turn), format!("It turns clockwise, which takes {carried}.")];
    let strengths = || square.cells().map(|pos| before.maze[pos]);
    match (strengths().filter(|&it| it > 0).count(), strengths().filter(|&it| it == 1).count()) {
        (0, _) => {}
        (_, 0) => frame.sentences.push("Each wall in it loses 1 strength.".into()),
        (_, gone) => frame.sentences.push(format!(
            "Each wall in it loses 1 strength, which removes {}.",
            counted(gone, "wall")
        )),
    }
    frame
}

fn tell_choice(Turn { square, smallest, .. }: &Turn) -> String {
    let (side, corner) = (square.height, square.corner);
    let smallest_is = format!("The smallest square with the exit and a runner is {side}x{side}");
    let why = match smallest.get(1) {
        None => return format!("{smallest_is}, and the only one is at {corner}."),
        Some(rival) if rival.corner.row > corner.row => "the smallest top row",
        Some(_) => "the smallest top row, and then the smallest left column",
    };
    format!("{smallest_is}. Of {} such squares, the one at {corner} has {why}.", smallest.len())
}

pub(crate) fn ending(game: &Instance, last: &Step) -> Ending {
    let why = match last.state.positions().count() {
        0 => format!("Every runner has left after {}.", counted(last.number, "second")),
        left => format!(
            "Time is up after {}, with {} inside.",
            counted(game.seconds, "second"),
            counted(left, "runner")
        ),
    };
    let steps = counted(last.state.steps as usize, "step");
    let sum = format!("The runners took {steps} in all, and the exit ends at {}.", last.state.exit);
    Ending { answer: last.state.answer().to_string(), sentences: vec![why, sum] }
}
