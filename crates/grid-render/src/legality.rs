//! Says whether an input is legal under the contest's limits.

use std::io;

use grid_core::{Message, message};
use grid_judge::Layout;
use grid_judge::erased::Instance;
use itertools::Itertools;

use crate::screen::{BAD, GOOD, Screen, styled};

/// The most violations that are listed. A huge input may have a million, so the rest are counted.
const MOST_LISTED: usize = 10;

/// Whether one input is within the contest's limits, and why not.
pub struct Legality {
    /// Whether the input is within every limit.
    pub is_legal: bool,
    /// The limits that it breaks, or else anything odd about it.
    pub notes: Vec<Message>,
}

impl Legality {
    /// Checks the input with these `bytes`, which were read as `instances`.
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

    /// "Legal" or "not legal".
    pub fn verdict(&self) -> Message {
        if self.is_legal { message!("legal") } else { message!("not-legal") }
    }

    /// Writes the result for a terminal, under the input's `name`.
    #[doc(hidden)]
    pub fn show(&self, Screen { out, locale }: Screen, name: &str) -> io::Result<()> {
        let style = if self.is_legal { GOOD } else { BAD };
        writeln!(out, "{name}: {}", styled(style, self.verdict().render(locale)))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "  {}", note.render(locale)))
    }
}

fn has_lines_of(bytes: &[u8], plain: &str) -> bool {
    let given = bytes.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    given.eq(plain.lines().map(str::as_bytes))
}
