//! Known misreadings of the rules. Each overrides one sentence of the statement.

use std::collections::HashSet;

use grid_core::{Dir, Pos, Rect, phrase};
use grid_judge::Mistake;

use super::citations::{
    RULE_1, RULE_1_SHARING, RULE_1_VERTICAL, RULE_2, RULE_3, RULE_3_TIES, RULE_4, RULE_4_WALLS,
};
use crate::Instance;
use crate::rules::{Rules, State, Statement, clockwise, is_open_step};

pub(crate) const MISTAKES: &[Mistake<Instance>] = &[
    mistake::<StacksMerge>(
        "stacked-runners-merge",
        phrase!("mistake-stacked-runners-merge"),
        RULE_1_SHARING,
    ),
    mistake::<OneOfAStackTurns>(
        "one-of-a-stack-turns",
        phrase!("mistake-one-of-a-stack-turns"),
        RULE_1_SHARING,
    ),
    mistake::<RunnersBlock>("runners-block", phrase!("mistake-runners-block"), RULE_1_SHARING),
    mistake::<LastLinesSkipped>(
        "last-row-and-column-skipped",
        phrase!("mistake-last-row-and-column-skipped"),
        RULE_3,
    ),
    mistake::<WholeMazeSkipped>(
        "whole-maze-skipped",
        phrase!("mistake-whole-maze-skipped"),
        RULE_3,
    ),
    mistake::<ColumnFirst>("column-before-row", phrase!("mistake-column-before-row"), RULE_3_TIES),
    mistake::<RowAndColumnApart>(
        "row-and-column-apart",
        phrase!("mistake-row-and-column-apart"),
        RULE_3_TIES,
    ),
    mistake::<LastTieWins>("last-tie-wins", phrase!("mistake-last-tie-wins"), RULE_3_TIES),
    mistake::<TurnsWhenEmpty>(
        "turns-after-last-runner",
        phrase!("mistake-turns-after-last-runner"),
        RULE_2,
    ),
    mistake::<RunnerTurnedTwice>(
        "runner-turned-twice",
        phrase!("mistake-runner-turned-twice"),
        RULE_4,
    ),
    mistake::<ExitTurnedTwice>("exit-turned-twice", phrase!("mistake-exit-turned-twice"), RULE_4),
    mistake::<WholeWayClear>(
        "whole-way-must-be-clear",
        phrase!("mistake-whole-way-must-be-clear"),
        RULE_1,
    ),
    mistake::<HorizontalFirst>(
        "horizontal-first",
        phrase!("mistake-horizontal-first"),
        RULE_1_VERTICAL,
    ),
    mistake::<Anticlockwise>("anticlockwise", phrase!("mistake-anticlockwise"), RULE_4),
    mistake::<WallsNeverWeaken>(
        "walls-never-weaken",
        phrase!("mistake-walls-never-weaken"),
        RULE_4_WALLS,
    ),
];

const fn mistake<R: Rules + Default>(
    id: &'static str,
    text: &'static str,
    rule: &'static str,
) -> Mistake<Instance> {
    Mistake { id, text, rule, answer: |game| R::default().answer(game).to_string() }
}

/// Where `pos` ends up in a program that rotates in place while scanning in reading order: whatever
/// moves to a later cell is met again, and rotated again.
fn turned_by_scan(square: Rect, pos: Pos) -> Pos {
    let next = clockwise(square, pos);
    if next > pos { turned_by_scan(square, next) } else { next }
}

#[derive(Default)]
struct StacksMerge;
impl Rules for StacksMerge {
    fn meet(&self, runners: &mut [Option<Pos>]) {
        let mut taken = HashSet::new();
        for runner in runners {
            *runner = runner.filter(|&pos| taken.insert(pos));
        }
    }
}

#[derive(Default)]
struct OneOfAStackTurns;
impl Rules for OneOfAStackTurns {
    fn turn_runners(&self, square: Rect, runners: &mut [Option<Pos>]) {
        let mut turned = HashSet::new();
        for pos in runners
            .iter_mut()
            .flatten()
            .filter(|pos| square.contains(**pos) && turned.insert(**pos))
        {
            *pos = clockwise(square, *pos);
        }
    }
}

#[derive(Default)]
struct RunnersBlock;
impl Rules for RunnersBlock {
    fn may_step(&self, state: &State, from: Pos, to: Pos) -> bool {
        is_open_step(state, from, to) && !state.runners.contains(&Some(to))
    }
}

#[derive(Default)]
struct LastLinesSkipped;
impl Rules for LastLinesSkipped {
    fn fits(&self, maze: Rect, square: Rect) -> bool {
        Rect::square(maze.corner, maze.height - 1).encloses(square)
    }
}

#[derive(Default)]
struct WholeMazeSkipped;
impl Rules for WholeMazeSkipped {
    fn fits(&self, maze: Rect, square: Rect) -> bool {
        Statement.fits(maze, square) && square != maze
    }
}

#[derive(Default)]
struct ColumnFirst;
impl Rules for ColumnFirst {
    fn choose(&self, squares: &[Rect]) -> Option<Rect> {
        squares.iter().copied().min_by_key(|square| (square.corner.col, square.corner.row))
    }
}

#[derive(Default)]
struct RowAndColumnApart;
impl Rules for RowAndColumnApart {
    fn choose(&self, squares: &[Rect]) -> Option<Rect> {
        let (topmost, leftmost) = (Statement.choose(squares)?, ColumnFirst.choose(squares)?);
        Some(Rect { corner: Pos::new(topmost.corner.row, leftmost.corner.col), ..topmost })
    }
}

#[derive(Default)]
struct LastTieWins;
impl Rules for LastTieWins {
    fn choose(&self, squares: &[Rect]) -> Option<Rect> {
        squares.last().copied()
    }
}

#[derive(Default)]
struct TurnsWhenEmpty;
impl Rules for TurnsWhenEmpty {
    fn square_of_empty_maze(&self, previous: Option<Rect>) -> Option<Rect> {
        previous
    }
}

#[derive(Default)]
struct RunnerTurnedTwice;
impl Rules for RunnerTurnedTwice {
    fn turn_runners(&self, square: Rect, runners: &mut [Option<Pos>]) {
        for pos in runners.iter_mut().flatten().filter(|pos| square.contains(**pos)) {
            *pos = turned_by_scan(square, *pos);
        }
    }
}

#[derive(Default)]
struct ExitTurnedTwice;
impl Rules for ExitTurnedTwice {
    fn turned_exit(&self, square: Rect, exit: Pos) -> Pos {
        turned_by_scan(square, exit)
    }
}

#[derive(Default)]
struct WholeWayClear;
impl Rules for WholeWayClear {
    fn may_step(&self, state: &State, from: Pos, to: Pos) -> bool {
        is_open_step(state, from, to) && state.has_clear_way(to)
    }
}

#[derive(Default)]
struct HorizontalFirst;
impl Rules for HorizontalFirst {
    fn preference(&self) -> [Dir; 4] {
        [Dir::Left, Dir::Right, Dir::Up, Dir::Down]
    }
}

#[derive(Default)]
struct Anticlockwise;
impl Rules for Anticlockwise {
    fn turned(&self, square: Rect, pos: Pos) -> Pos {
        (0..3).fold(pos, |pos, _| clockwise(square, pos))
    }
}

#[derive(Default)]
struct WallsNeverWeaken;
impl Rules for WallsNeverWeaken {
    fn worn(&self, strength: u8) -> u8 {
        strength
    }
}
