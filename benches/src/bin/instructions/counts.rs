//! The instruction counts of each stage on each fixture, and the file that stores them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use benches::{PUZZLES, Puzzle, Stage, input_name};
use grid_fixtures::Fixture;
use itertools::Itertools;
use regex_lite::Regex;

use crate::callgrind;

/// Identifies one stage on one fixture. A fixture whose input has changed gets a different key.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub benchmark: String,
    pub fixture: String,
    pub checksum: u64,
}

#[derive(Default)]
pub(crate) struct Counts(pub BTreeMap<Key, u64>);

impl Counts {
    /// Counts the benchmarks whose names match `filter`.
    pub(crate) fn measure(filter: &Regex) -> Result<Self> {
        let mut counts = Self::default();
        for &puzzle in PUZZLES {
            for fixture in Fixture::all(puzzle.name()) {
                counts.add(puzzle, &fixture, filter)?;
            }
        }
        ensure!(!counts.0.is_empty(), "no benchmark's PUZZLE/STAGE/INPUT matches `{filter}`");
        Ok(counts)
    }

    fn add(&mut self, puzzle: &dyn Puzzle, fixture: &Fixture, filter: &Regex) -> Result<()> {
        let name = input_name(fixture);
        let stages = Stage::all_for(&name);
        let benchmark = |stage: &Stage| format!("{}/{}/{name}", puzzle.name(), stage.name());
        if !stages.iter().any(|stage| filter.is_match(&benchmark(stage))) {
            return Ok(());
        }
        let input = puzzle.checked_input(fixture)?;
        let checksum = input.iter().fold(0_u64, |sum, &it| sum.wrapping_mul(31) ^ u64::from(it));
        for (stage, count) in stages.iter().zip(callgrind::count(puzzle.name(), stages, &input)?) {
            let key = Key { benchmark: benchmark(stage), fixture: fixture.name(), checksum };
            if filter.is_match(&key.benchmark) {
                self.0.insert(key, count);
            }
        }
        Ok(())
    }

    pub(crate) fn load(file: &Path) -> Result<Self> {
        let entry = |line: &str| {
            let [benchmark, fixture, checksum, count] = line.split('\t').collect_array()?;
            let checksum = checksum.parse().ok()?;
            let key = Key { benchmark: benchmark.into(), fixture: fixture.into(), checksum };
            Some((key, count.parse().ok()?))
        };
        let entries = fs::read_to_string(file)?.lines().map(entry).collect::<Option<_>>();
        Ok(Self(entries.with_context(|| format!("{} is damaged; delete it", file.display()))?))
    }

    pub(crate) fn store(&self, file: &Path) -> Result<()> {
        let line = |(Key { benchmark, fixture, checksum }, count): (&Key, &u64)| {
            format!("{benchmark}\t{fixture}\t{checksum}\t{count}\n")
        };
        fs::create_dir_all(file.parent().context("expected a file")?)?;
        Ok(fs::write(file, self.0.iter().map(line).join(""))?)
    }
}
