//! The state of a duel, in the forms that a learner's variables are likely to hold it.

use grid_core::{Grid, Pos, message};
use grid_judge::{Entry, Fact, Shape, State};

use super::citations::{RULE_1, RULE_2_PUSH, RULE_3, RULE_4, RULE_4_ORDERED, RULE_5};
use crate::Instance;
use crate::rules::{Event, KnightState, Step};

pub(super) fn cut_short(duel: &Instance, steps: usize) -> Instance {
    Instance { orders: duel.orders.iter().copied().take(steps).collect(), ..duel.clone() }
}

pub(super) fn state(duel: &Instance, step: &Step) -> State {
    let (moving, hurting) = match step.event {
        Event::Ignored { .. } => (RULE_1, RULE_1),
        Event::Blocked { .. } => (RULE_3, RULE_3),
        Event::Moved { ref push, .. } if push.knights.len() == 1 => (RULE_2_PUSH, RULE_4_ORDERED),
        Event::Start | Event::Moved { .. } => (RULE_2_PUSH, RULE_4),
    };
    let has_fall = step.event.hits().iter().any(|hit| step.knights[hit.knight].fallen);
    // Fallen knights are left out, since a correct program may store anything for them.
    let standing = || step.knights.iter().enumerate().filter(|(_, knight)| !knight.fallen);
    let each = |numbers: fn(&KnightState) -> Vec<i64>| {
        standing().map(|(index, knight)| Entry::new(&[index], numbers(knight))).collect()
    };
    let mut owners = Grid::from_fn(duel.board.rows(), duel.board.cols(), |_| 0);
    for (index, knight) in standing() {
        knight.area.cells().for_each(|pos| owners[pos] = index as i64 + 1);
    }
    let owner = |pos: Pos| Entry::new(&[pos.row as usize, pos.col as usize], [owners[pos]]);

    let facts = vec![
        Fact {
            id: "position",
            shape: Shape::List,
            entries: each(|knight| knight.area.corner.one_based().map(i64::from).into()),
            is_ordinal: true,
            subject: |index| message!("fact-position", knight = index[0] + 1),
            rule: moving,
            gives: None,
        },
        Fact {
            id: "health",
            shape: Shape::List,
            entries: each(|knight| vec![knight.health]),
            is_ordinal: false,
            subject: |index| message!("fact-health", knight = index[0] + 1),
            rule: hurting,
            gives: Some("damage"),
        },
        Fact {
            id: "damage",
            shape: Shape::List,
            entries: each(|knight| vec![knight.damage as i64]),
            is_ordinal: false,
            subject: |index| message!("fact-damage", knight = index[0] + 1),
            rule: hurting,
            gives: Some("damage"),
        },
        Fact {
            id: "board",
            shape: Shape::Grid,
            entries: owners.bounds().cells().map(owner).collect(),
            is_ordinal: true,
            subject: |index| {
                message!("fact-board", pos = Pos::new(index[0] as i32, index[1] as i32))
            },
            rule: if has_fall { RULE_5 } else { moving },
            gives: None,
        },
    ];
    let when = match step.number {
        0 => message!("at-start"),
        order => message!("after-order", order),
    };
    State { when, facts }
}
