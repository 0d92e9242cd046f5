//! Known misreadings of the rules. Each overrides one sentence of the statement.

use std::collections::{HashSet, VecDeque};

use grid_core::{Dir, Pos, phrase};
use grid_judge::Mistake;

use super::citations::{RULE_1, RULE_2, RULE_3, RULE_3_ORDER, RULE_4};
use crate::rules::story::flood;
use crate::rules::{Rules, is_passable, pick_up};
use crate::{Answer, Cell, Instance, Keys, OverBudget};

pub(crate) const MISTAKES: &[Mistake<Instance>] = &[
    mistake::<SharedKeys>(
        "keys-shared-by-branches",
        phrase!("mistake-keys-shared-by-branches"),
        RULE_2,
    ),
    mistake::<VisitedIgnoresKeys>(
        "visited-ignores-keys",
        phrase!("mistake-visited-ignores-keys"),
        RULE_3,
    ),
    mistake::<RestartsAtEachKey>(
        "restarts-at-each-key",
        phrase!("mistake-restarts-at-each-key"),
        RULE_3_ORDER,
    ),
    mistake::<OnlyFirstExit>("only-first-exit", phrase!("mistake-only-first-exit"), RULE_4),
    mistake::<OnlyLastExit>("only-last-exit", phrase!("mistake-only-last-exit"), RULE_4),
    mistake::<DoorUsesUpKey>("door-uses-up-key", phrase!("mistake-door-uses-up-key"), RULE_1),
    mistake::<StartIsShut>("start-not-reentered", phrase!("mistake-start-not-reentered"), RULE_3),
    mistake::<SecondKeyCancels>(
        "second-key-cancels",
        phrase!("mistake-second-key-cancels"),
        RULE_1,
    ),
    mistake::<DoorsAlwaysOpen>("doors-always-open", phrase!("mistake-doors-always-open"), RULE_2),
];

const fn mistake<R: Rules + Default>(
    id: &'static str,
    text: &'static str,
    rule: &'static str,
) -> Mistake<Instance> {
    let answer = |maze: &Instance| match R::default().answer(maze) {
        Ok(answer) => answer.to_string(),
        Err(error) => error.to_string(),
    };
    Mistake { id, text, rule, answer }
}

#[derive(Default)]
struct SharedKeys;
impl Rules for SharedKeys {
    fn answer(&self, maze: &Instance) -> Result<Answer, OverBudget> {
        let mut keys = Keys::default();
        let (mut seen, mut queue) =
            (HashSet::from([(maze.start, keys)]), VecDeque::from([(maze.start, 0)]));
        while let Some((from, moves)) = queue.pop_front() {
            if self.is_goal(maze, from) {
                return Ok(Answer { moves: Some(moves) });
            }
            keys = pick_up(maze.cell(from), keys);
            let next = Dir::ALL.map(|dir| from.step(dir)).into_iter();
            let fresh =
                next.filter(|&to| is_passable(maze.cell(to), keys) && seen.insert((to, keys)));
            queue.extend(fresh.map(|to| (to, moves + 1)));
        }
        Ok(Answer { moves: None })
    }
}

#[derive(Default)]
struct VisitedIgnoresKeys;
impl Rules for VisitedIgnoresKeys {
    fn visit_kind(&self, _: Keys) -> Keys {
        Keys::default()
    }
}

#[derive(Default)]
struct RestartsAtEachKey;
impl Rules for RestartsAtEachKey {
    fn answer(&self, maze: &Instance) -> Result<Answer, OverBudget> {
        let (mut pos, mut keys, mut moves) = (maze.start, Keys::default(), 0);
        while !self.is_goal(maze, pos) {
            let distances = flood(maze, pos, keys);
            let is_news =
                |&to: &Pos| self.is_goal(maze, to) || pick_up(maze.cell(to), keys) != keys;
            let news = maze.bounds().cells().filter(is_news);
            let Some((distance, to)) = news.filter_map(|to| Some((distances[to]?, to))).min()
            else {
                return Ok(Answer { moves: None });
            };
            (pos, keys, moves) = (to, pick_up(maze.cell(to), keys), moves + u64::from(distance));
        }
        Ok(Answer { moves: Some(moves) })
    }
}

#[derive(Default)]
struct OnlyFirstExit;
impl Rules for OnlyFirstExit {
    fn is_goal(&self, maze: &Instance, pos: Pos) -> bool {
        maze.cell(pos) == Cell::Exit && maze.exits().next() == Some(pos)
    }
}

#[derive(Default)]
struct OnlyLastExit;
impl Rules for OnlyLastExit {
    fn is_goal(&self, maze: &Instance, pos: Pos) -> bool {
        maze.cell(pos) == Cell::Exit && maze.exits().last() == Some(pos)
    }
}

#[derive(Default)]
struct DoorUsesUpKey;
impl Rules for DoorUsesUpKey {
    fn keys_after(&self, cell: Cell, keys: Keys) -> Keys {
        if let Cell::Door(key) = cell { keys.without(key) } else { pick_up(cell, keys) }
    }
}

#[derive(Default)]
struct StartIsShut;
impl Rules for StartIsShut {
    fn can_enter(&self, cell: Cell, keys: Keys) -> bool {
        cell != Cell::Start && is_passable(cell, keys)
    }
}

#[derive(Default)]
struct SecondKeyCancels;
impl Rules for SecondKeyCancels {
    fn keys_after(&self, cell: Cell, keys: Keys) -> Keys {
        match cell {
            Cell::Key(key) if keys.contains(key) => keys.without(key),
            _ => pick_up(cell, keys),
        }
    }
}

#[derive(Default)]
struct DoorsAlwaysOpen;
impl Rules for DoorsAlwaysOpen {
    fn can_enter(&self, cell: Cell, _: Keys) -> bool {
        cell != Cell::Wall
    }
}
