//! Reading at its edges: any white space, and files that are mostly something else.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const MIB: usize = 1 << 20;

/// A duel with more orders than are read in one batch.
fn duel() -> String {
    let knights =
        (0..12).map(|at| format!("{} {} 1 1 {}\n", at / 4 + 1, at % 4 + 1, 7_u32.pow(at % 11)));
    let orders = (0..300).map(|at| format!("{} {}\n", at % 12 + 1, at % 4));
    format!("4 12 300\n{}{}", "0 1 0 1\n".repeat(4), knights.chain(orders).join(""))
}

fn error(text: &str) -> (usize, String) {
    let error = knights::parse(text).unwrap_err();
    (error.line(), error.message().into())
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    /// The comma and the no-break space send some records down the slow path.
    #[test]
    fn spacing_changes_nothing(
        spaces in prop::collection::vec("[ \t]{1,3}| |\t|, |\u{a0}", 1..9),
        line_ends in prop::collection::vec("[ \t]?(\n|\r\n|\r){1,2}[ \t]?", 1..5),
        is_one_line: bool,
    ) {
        let (mut spaces, mut line_ends) = (spaces.iter().cycle(), line_ends.iter().cycle());
        let respace = |ch| match ch {
            '\n' if !is_one_line => line_ends.next().unwrap().clone(),
            '\n' | ' ' => spaces.next().unwrap().clone(),
            digit => digit.to_string(),
        };
        prop_assert_eq!(knights::parse(duel().chars().map(respace).join("")), knights::parse(duel()));
    }
}

#[test]
fn a_record_is_not_put_together_from_two_lines() {
    for line in [2, 6, 18, 150, 317] {
        let split = |(number, text): (usize, &str)| {
            text.replacen(' ', if number == line { " \n " } else { " " }, 1)
        };
        let (found, message) = error(&(1..).zip(duel().lines()).map(split).join("\n"));
        assert!(found == line && message.contains("has 1 number;"), "{line}: {message}");
    }
}

#[test]
fn one_line_and_white_space_may_be_of_any_length() {
    let orders = MIB / 2;
    let long =
        format!("3 1 {orders} {}1 1 1 1 1 {}", "0 ".repeat(9), "1 2, 1 0 ".repeat(orders / 2));
    assert_eq!(knights::parse(long).unwrap().orders().len(), orders);
    let blank = "\n".repeat(2 * MIB);
    let empty_rows = ",,,,\n".repeat(MIB / 2);
    let spread = format!("{blank}Input{blank}{}{empty_rows}", duel().replacen('\n', &blank, 1));
    assert_eq!(knights::parse(spread), knights::parse(duel()));
}

#[test]
fn what_is_out_of_reach_is_refused_and_never_dropped() {
    let comments = format!("// {}\n", "x".repeat(1020)).repeat(1025);
    let too_far = "the next 1 MiB hold only comments and punctuation; delete them";
    assert_eq!(error(&format!("{comments}{}", duel())), (1, too_far.into()));
    assert_eq!(error(&format!("{}{comments}1 1", duel())), (318, too_far.into()));
    assert_eq!(knights::parse(comments[2048..].to_owned() + &duel()), knights::parse(duel()));

    let (line, message) = error(&format!("{}\n", "words ".repeat(200)).repeat(2000));
    assert!(line == 1 && message.contains("`words` is not a number"), "{line}: {message}");
    assert!(error(&"1".repeat(2 * MIB)).1.contains("a line that is far too long"));
    let joined = duel().replacen('\n', &" ".repeat(2 * MIB), 1);
    assert!(error(&joined).1.contains("a line that is far too long"));
}
