//! Feeds the same bytes to all three parsers. What they accept must print back and solve right.

#![no_main]

use std::fmt::{Debug, Display};

use grid_core::text::{self, FromText};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(duel) = read::<knights::Instance>(bytes) {
        assert_eq!(knights::solve(&duel), knights::rules::solve(&duel));
    }
    if let Some(game) = read::<maze_runner::Instance>(bytes).filter(|it| it.seconds() <= 200) {
        assert_eq!(maze_runner::solve(&game), maze_runner::rules::solve(&game));
    }
    let has_few_keys = bytes.iter().filter(|byte| byte.is_ascii_lowercase()).count() <= 8;
    if let Some(maze) = read::<moon_keys::Instance>(bytes).filter(|_| has_few_keys) {
        assert_eq!(moon_keys::solve(&maze), moon_keys::rules::solve(&maze));
    }
});

fn read<T: FromText + Display + Debug + PartialEq>(bytes: &[u8]) -> Option<T> {
    let _ = text::parse_cases::<T>(bytes);
    match text::parse::<T>(bytes) {
        Ok(instance) => {
            assert_eq!(text::parse(instance.to_string().as_bytes()).as_ref(), Ok(&instance));
            Some(instance)
        }
        Err(error) => {
            assert!(!error.report("input").contains(|ch: char| ch.is_control() && ch != '\n'));
            None
        }
    }
}
