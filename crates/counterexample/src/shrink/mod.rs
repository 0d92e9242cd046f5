//! Makes smaller inputs without knowing their format.
//!
//! An input is read as lines of words, and each pass proposes edits of it. Most are nonsense. A
//! candidate is used only if the validator accepts it and the reference solves it.
//!
//! | Pass | Its edits |
//! | --- | --- |
//! | generated | Another generated input that is smaller. Without a validator, this is the only pass |
//! | `counts` | A lower count, with the lines, columns or words that it counts taken out |
//! | `deletions` | Lines, words or characters that nothing counts, taken out |
//! | `values` | Simpler numbers and characters |
//! | `variations` | A smaller input with some of its values drawn again |

mod counts;
mod deletions;
mod repair;
mod text;
mod values;
mod variations;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use grid_judge::Case;
use grid_judge::internal::Candidates;
use grid_workbench::internal::interrupted;
use itertools::Itertools;

use self::text::{Edit, Size, Text};
use crate::cases::Inputs;
use crate::jury::Jury;
use crate::parallel;

/// How many generated inputs are looked through for a smaller one, with a validator and without.
const GENERATED: (usize, usize) = (40, 200);
/// How many times a candidate is repaired, before it is given up on.
const REPAIRS: usize = 6;
/// Variations are tried only on an input of at most this many words.
const VARIED_WORDS: usize = 150;

/// Bounds the shrinking of a large input, where each candidate is slow to check and to keep.
#[derive(Default)]
pub(crate) struct Allowance {
    started: OnceLock<Instant>,
    bytes: AtomicUsize,
}

impl Allowance {
    const TIME: Duration = Duration::from_mins(1);
    const BYTES: usize = 64 << 20;

    /// Whether a candidate of `bytes` may still be made.
    fn allows(&self, bytes: usize) -> bool {
        self.started.get_or_init(Instant::now).elapsed() < Self::TIME
            && self.bytes.fetch_add(bytes, Relaxed) < Self::BYTES
            && !interrupted()
    }
}

#[derive(Clone)]
pub(crate) struct Shrinker<'a> {
    pub jury: &'a Jury,
    pub inputs: &'a Inputs,
    pub allowance: Arc<Allowance>,
}

impl<'a> Shrinker<'a> {
    /// As [`grid_judge::internal::Problem::smaller`].
    pub(crate) fn smaller(self, case: &Case, pass: usize, first: usize) -> Option<Candidates<'a>> {
        let (origin, size, bytes) = (case.origin.clone(), Size::of(&case.input), case.input.len());
        if self.jury.references.is_empty() || !self.allowance.allows(0) {
            return None;
        }
        if pass == 0 {
            return Some(self.generated(&size, first));
        }
        self.jury.validator.as_ref()?;
        let text = Text::new(&case.input);
        let edits = match pass {
            1 => counts::edits(&text),
            2 => deletions::edits(&text),
            3 => values::edits(&text),
            4 => self.variations(&text),
            _ => return None,
        };
        let allowance = self.allowance.clone();
        let edits = edits.into_iter().enumerate().skip(first);
        let cases =
            parallel::map(edits.take_while(move |_| allowance.allows(bytes)), move |(at, edit)| {
                let input = self.legal(text.edited(&edit), &size)?.to_string();
                Some((at, self.jury.case(&origin, &input, None).ok()?))
            });
        Some(Box::new(cases.flatten().unique_by(|(_, case)| case.input.clone())))
    }

    /// The generated inputs that are smaller than `size`, smallest first.
    fn generated(self, size: &Size, first: usize) -> Candidates<'a> {
        let count = if self.jury.validator.is_some() { GENERATED.0 } else { GENERATED.1 };
        let samples = self.inputs.samples(count).take_while(|_| self.allowance.allows(0));
        let samples = samples.map(|(file, input)| (Size::of(&input), input, file));
        let smaller = samples.filter(|(it, ..)| it < size).sorted().dedup().enumerate().skip(first);
        let jury = self.jury;
        let cases = parallel::map(smaller, move |(at, (_, input, file))| {
            Some((at, jury.case(file, &input, None).ok()?))
        });
        Box::new(cases.flatten())
    }

    /// Variations of the legal inputs that cutting `text` gives. The program passes those as they are.
    fn variations(&self, text: &Text) -> Vec<Edit> {
        if text.places().count() > VARIED_WORDS {
            return Vec::new();
        }
        let size = Size::of(&text.to_string());
        let cuts = counts::edits(text).into_iter();
        let cuts = parallel::map(cuts, |edit| self.legal(text.edited(&edit), &size));
        let samples = self.inputs.samples(GENERATED.0).map(|(_, input)| Text::new(&input));
        variations::edits(
            cuts.flatten().unique().collect(),
            samples.chain([text.clone()]).collect(),
        )
    }

    /// `text` if it is legal and smaller than `size`, after any repairs that the validator suggests.
    fn legal(&self, mut text: Text, size: &Size) -> Option<Text> {
        for _ in 0..=REPAIRS {
            let input = text.to_string();
            if Size::of(&input) >= *size {
                break;
            }
            match self.jury.complaint(&input).ok()? {
                Some(complaint) => repair::clamp(&mut text, &complaint)?,
                None => return Some(text),
            }
        }
        None
    }
}
