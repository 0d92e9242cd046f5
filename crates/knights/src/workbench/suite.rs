//! The fixed cases: one rule at a time, then the extremes, and cases that expose slow programs.

mod large;
mod small;

use grid_judge::SuiteCase;

use self::large::{BRICKS, GIANTS, PLANKS, braid, melee, sideways, stack};
use crate::Instance;

/// The example of `docs/knights.md`.
pub(crate) const EXAMPLE: &str = "\
4 3 3
0 0 1 0
0 0 1 0
1 1 0 1
0 0 2 0
1 2 2 1 5
2 1 2 1 1
3 2 1 2 3
1 2
2 1
3 3
";

pub(crate) const CASES: &[SuiteCase<Instance>] = &[
    case("smallest", || read(small::SMALLEST)),
    case("last-row-and-column", || read(small::LAST_LINES)),
    case("every-trap-under-a-pushed-knight", || read(small::TRAPS)),
    case("fallen-knight-takes-no-part", || read(small::FALLEN)),
    case("wide-contact", || read(small::WIDE_CONTACT)),
    case("partial-contacts", || read(small::PARTIAL_CONTACTS)),
    case("diamond", || read(small::DIAMOND)),
    case("blocked-fork", || read(small::BLOCKED_FORK)),
    case("melee-of-more-knights-than-rows", || melee(9, 2)),
    case("melee-of-mixed-shapes", || melee(13, 4)),
    case("melee-on-the-largest-board", || melee(40, 12)),
    case("knight-fills-the-board", large::knight_fills_the_board),
    case("walls-everywhere-else", large::walls_everywhere_else),
    case("train-falls-on-the-last-order", large::train),
    case("giants-up-and-down", || stack(GIANTS)),
    case("giants-left-and-right", || sideways(&stack(GIANTS))),
    case("planks-up-and-down", || stack(PLANKS)),
    case("planks-left-and-right", || sideways(&stack(PLANKS))),
    case("bricks-up-and-down", || stack(BRICKS)),
    case("braid-down", braid),
    case("braid-right", || sideways(&braid())),
    // This is also a stack of planks. It is last so that a slow program fails `planks-*` first.
    case("largest-answer", large::largest_answer),
];

const fn case(name: &'static str, build: fn() -> Instance) -> SuiteCase<Instance> {
    SuiteCase { name, build }
}

fn read(text: &str) -> Instance {
    crate::parse(text).expect("the suite's cases are valid")
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Knight;
    use crate::input::{HEALTH, KNIGHTS, ORDERS, SIDE};
    use crate::rules::Event;

    #[test]
    fn knights_reach_every_extreme() {
        let knights = CASES.iter().flat_map(|case| (case.build)().knights).collect_vec();
        let extremes = |of: fn(&Knight) -> usize| knights.iter().map(of).minmax().into_option();
        assert_eq!(extremes(|it| it.health as usize), Some((HEALTH.min(), HEALTH.max())));
        assert_eq!(extremes(|it| it.area.cells().count()), Some((1, SIDE.max().pow(2))));
    }

    #[test]
    fn no_answer_can_pass_the_largest() {
        let most = KNIGHTS.max() * (HEALTH.max() - 1);
        assert_eq!(crate::solve(&large::largest_answer()), most as u64);
    }

    /// A blocked order would let a slow search stop early.
    #[test]
    fn every_order_moves_a_whole_stack() {
        for duel in [GIANTS, PLANKS, BRICKS].map(stack) {
            let moves_all = |event: &Event| event.moved().len() == duel.knights.len();
            assert_eq!(crate::trace(&duel).filter(|it| moves_all(&it.event)).count(), ORDERS.max());
        }
    }
}
