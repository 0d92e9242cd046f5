//! Says whether an input is legal under the contest's limits.

use std::io::{self, Write};

use grid_core::{Message, message};
use grid_judge::Layout;
use grid_judge::erased::Instance;
use itertools::Itertools;

use crate::locale::tr;
use crate::style::{BAD, GOOD, paint};

/// A million knights can break one limit, so the rest are only counted.
const MOST_LISTED: usize = 10;

/// What there is to say of one input.
pub struct Legality {
    /// Whether it keeps every limit.
    pub is_legal: bool,
    /// The limits that it breaks, or else anything odd about it.
    pub notes: Vec<Message>,
}

impl Legality {
    /// That of the input with these `bytes`, which hold `instances`.
    pub fn of(bytes: &[u8], instances: &[Instance], layout: Layout) -> Self {
        let mut violations = layout.violations(instances).map(|it| it.message().clone());
        let mut notes = violations.by_ref().take(MOST_LISTED).collect_vec();
        if let count @ 1.. = violations.count() {
            notes.push(message!("and-more", count));
        }
        let is_legal = notes.is_empty();
        if is_legal && !has_lines_of(bytes, &layout.input(instances)) {
            notes.push(message!("odd-layout"));
        }
        Self { is_legal, notes }
    }

    /// The finding in a word or two.
    pub fn verdict(&self) -> Message {
        if self.is_legal { message!("legal") } else { message!("not-legal") }
    }

    /// Writes it for a terminal, under the input's `name`.
    pub fn write(&self, out: &mut dyn Write, name: &str) -> io::Result<()> {
        writeln!(out, "{name}: {}", paint(if self.is_legal { GOOD } else { BAD }, self.verdict()))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "  {}", tr(note)))
    }
}

fn has_lines_of(bytes: &[u8], plain: &str) -> bool {
    let given = String::from_utf8_lossy(bytes);
    given.trim_ascii_end().lines().map(str::trim_ascii_end).eq(plain.lines())
}
