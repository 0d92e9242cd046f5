//! The short table of before, after and change, and its verdict.

use std::fmt;

use itertools::Itertools;

use crate::counts::{Counts, Key};

/// A count must change by more than this percentage to be reported as slower or faster.
const TOLERANCE: f64 = 2.0;

pub(crate) struct Table {
    /// One row for each benchmark, over the fixtures that it had both before and after.
    compared: Vec<Row>,
    /// One row for each stage of a fixture that was added or edited since.
    new: Vec<Row>,
}

#[derive(Clone)]
struct Row {
    name: String,
    before: u64,
    after: u64,
}

impl Row {
    fn sum<'a>(name: String, rows: impl IntoIterator<Item = &'a Self>) -> Self {
        let add = |sum: Self, row: &Self| Self {
            before: sum.before + row.before,
            after: sum.after + row.after,
            ..sum
        };
        rows.into_iter().fold(Self { name, before: 0, after: 0 }, add)
    }

    fn percent(&self) -> f64 {
        100.0 * (self.after as f64 / self.before as f64 - 1.0)
    }

    fn has_changed(&self) -> bool {
        self.percent().abs() > TOLERANCE
    }

    /// `PUZZLE/STAGE`
    fn stage(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |(stage, _)| stage)
    }
}

impl Table {
    pub(crate) fn new(saved: &Counts, now: &Counts) -> Self {
        let (mut known, mut new) = (Vec::new(), Vec::new());
        for (key @ Key { benchmark, fixture, .. }, &after) in &now.0 {
            let mut row = Row { name: benchmark.clone(), before: 0, after };
            if let Some(&before) = saved.0.get(key) {
                known.push(Row { before, ..row });
            } else {
                row.name = format!("{}/{fixture}", row.stage());
                new.push(row);
            }
        }
        let benchmarks = known.chunk_by(|a, b| a.name == b.name);
        Self { compared: benchmarks.map(|it| Row::sum(it[0].name.clone(), it)).collect(), new }
    }

    pub(crate) fn regressions(&self) -> usize {
        self.compared.iter().filter(|row| row.percent() > TOLERANCE).count()
    }

    pub(crate) fn is_all_new(&self) -> bool {
        self.compared.is_empty()
    }

    /// The benchmarks that changed, and one row for the rest of each stage.
    fn shown(&self) -> Vec<Row> {
        let mut shown = Vec::new();
        for stage in self.compared.chunk_by(|a, b| a.stage() == b.stage()) {
            let (changed, level): (Vec<_>, Vec<_>) = stage.iter().partition(|it| it.has_changed());
            shown.extend(changed.into_iter().cloned());
            match level[..] {
                [] => {}
                [only] => shown.push(only.clone()),
                [first, ..] => {
                    let name = format!("{}: {} unchanged", first.stage(), level.len());
                    shown.push(Row::sum(name, level));
                }
            }
        }
        shown
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = self.shown();
        let names = shown.iter().chain(&self.new).map(|row| row.name.len());
        let width = names.max().unwrap_or(0);
        let mut line = |name: &str, before: &str, after: &str, change: &str| {
            writeln!(f, "{name:width$}{before:>16}{after:>16}  {change}")
        };
        line("Instructions", "Before", "After", "Change")?;
        for row in &shown {
            let verdict = match row.has_changed() {
                true if row.after > row.before => " SLOWER",
                true => " faster",
                false => "",
            };
            let change = format!("{:+.1}%{verdict}", row.percent());
            line(&row.name, &grouped(row.before), &grouped(row.after), &change)?;
        }
        for row in &self.new {
            line(&row.name, "-", &grouped(row.after), "new")?;
        }
        let (slower, all) = (self.regressions(), self.compared.len());
        write!(f, "{slower} of {all} benchmarks are more than {TOLERANCE}% slower.")
    }
}

/// `count` with commas between its thousands.
fn grouped(count: u64) -> String {
    count.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry is an input, a fixture, its checksum and its count.
    fn counts(entries: &[(&str, &str, u64, u64)]) -> Counts {
        let entry = |&(input, fixture, checksum, count): &(&str, &str, u64, u64)| {
            (
                Key { benchmark: format!("p/solve/{input}"), fixture: fixture.into(), checksum },
                count,
            )
        };
        Counts(entries.iter().map(entry).collect())
    }

    #[test]
    fn changes_get_a_row_each_and_the_rest_share_one() {
        let all = |[a, b, c, d]: [u64; 4]| {
            counts(&[("a", "a", 0, a), ("b", "b", 0, b), ("c", "c", 0, c), ("d", "d", 0, d)])
        };
        let table = Table::new(&all([1000; 4]), &all([1030, 1010, 900, 1000]));
        let expected = "\
Instructions                  Before           After  Change
p/solve/a                      1,000           1,030  +3.0% SLOWER
p/solve/c                      1,000             900  -10.0% faster
p/solve: 2 unchanged           2,000           2,010  +0.5%
1 of 4 benchmarks are more than 2% slower.";
        assert_eq!((table.to_string().as_str(), table.regressions()), (expected, 1));
    }

    #[test]
    fn an_added_edited_or_removed_fixture_is_no_regression() {
        let saved = counts(&[("small", "a", 0, 50), ("small", "b", 0, 50), ("big", "big", 0, 70)]);
        let now = counts(&[("small", "a", 0, 50), ("small", "c", 0, 900), ("big", "big", 1, 99)]);
        let table = Table::new(&saved, &now);
        let expected = "\
Instructions           Before           After  Change
p/solve/small              50              50  +0.0%
p/solve/big                 -              99  new
p/solve/c                   -             900  new
0 of 1 benchmarks are more than 2% slower.";
        assert_eq!((table.to_string().as_str(), table.regressions()), (expected, 0));
    }
}
