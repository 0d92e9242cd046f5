//! Shows the correct run of a counterexample in a terminal: its boards side by side, and one step in words.

use anyhow::Result;
use grid_core::{Message, message};
use grid_judge::Failure;
use grid_judge::erased::PuzzleInfo;
use grid_judge::frame::Frame;
use grid_judge::source::pattern;
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use crate::screen::{BOLD, Screen, styled};
use crate::trace::{board, write_legend, write_status};

/// Every step of a game is shown if it has no more steps than this.
const SHORT_GAME: usize = 3;
const WIDTH: usize = 80;
const GAP: usize = 2;
/// A taller board would not fit the screen.
const MOST_ROWS: usize = 22;

/// A frame's title and board, as lines that may have colour.
struct Panel(Vec<String>);

impl Panel {
    fn width(&self) -> usize {
        GAP + self.0.iter().map(|line| width(line)).max().unwrap_or_default()
    }
}

impl Screen<'_> {
    /// The step in words is the one that the diagnosis points at, or else the last, which must matter
    /// because shrinking did not remove it.
    pub(crate) fn correct_run(&mut self, puzzle: &PuzzleInfo, failure: &Failure) -> Result<()> {
        let Some(instance) = failure.shrunk.case.instances.last() else { return Ok(()) };
        let last = instance.steps(None)?.count() - 1;
        let told = failure.step().unwrap_or(last);
        let shown = if last <= SHORT_GAME { 0..=last } else { told..=told };
        let steps = instance.steps(None)?.enumerate().filter(|(at, _)| shown.contains(at));
        let frames = steps.flat_map(|(at, step)| step.frames().into_iter().map(move |it| (at, it)));
        let frames = frames.collect_vec();
        if frames.iter().any(|(_, frame)| frame.tiles.rows() > MOST_ROWS) {
            return Ok(());
        }
        let panels = frames.iter().map(|(at, frame)| self.panel(frame, *at == told));
        let panels: Vec<Panel> = panels.try_collect()?;
        // The start only repeats the input, so it does not get a row of the screen to itself.
        let skips_start = frames[0].0 < told && rows(&panels[1..]).len() < rows(&panels).len();

        self.heading(&message!("trace-heading"))?;
        for row in rows(&panels[usize::from(skips_start)..]) {
            for line in 0..row.iter().map(|it| it.0.len()).max().unwrap_or_default() {
                let parts = row.iter().map(|panel| {
                    let text = panel.0.get(line).map_or("", String::as_str);
                    format!("{text}{}", " ".repeat(panel.width() - width(text)))
                });
                writeln!(self.out, "{}", parts.collect::<String>().trim_end())?;
            }
        }
        write_legend(self, puzzle.legend)?;
        let own = frames.iter().filter(|(at, _)| *at == told).map(|(_, it)| it).collect_vec();
        let sentences =
            own.iter().flat_map(|frame| &frame.sentences).map(|it| it.render(self.locale));
        self.paragraph(&sentences.collect_vec().join(" ").into())?;
        Ok(own.last().map_or(Ok(()), |frame| write_status(self, frame))?)
    }

    fn panel(&self, frame: &Frame<Message>, is_told: bool) -> Result<Panel> {
        let (title, mut drawing) = (frame.title.render(self.locale), Vec::new());
        board::write(&mut drawing, frame)?;
        let title = if is_told { styled(BOLD, format!("> {title}")) } else { format!("  {title}") };
        Ok(Panel(chain!([title], str::from_utf8(&drawing)?.lines().map(Into::into)).collect()))
    }
}

/// `panels` in rows that fit the screen. A row has at least one.
fn rows(panels: &[Panel]) -> Vec<Vec<&Panel>> {
    let fits = |row: &[&Panel]| row.iter().map(|it| it.width()).sum::<usize>() <= WIDTH + GAP;
    let rows = panels.iter().map(|panel| vec![panel]).coalesce(|row, next| {
        let longer = [&row[..], &next].concat();
        if fits(&longer) { Ok(longer) } else { Err((row, next)) }
    });
    rows.collect()
}

/// The columns that `text` takes, without its escape codes.
fn width(text: &str) -> usize {
    pattern("\x1b[^m]*m").replace_all(text, "").width()
}
