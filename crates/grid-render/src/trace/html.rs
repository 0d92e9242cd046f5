//! The trace as one self-contained page. The frames go into it as JSON, for `page/*.js` to draw.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use grid_core::{Grid, Locale, Message, Pos, Rect, message};
use grid_judge::Ending;
use grid_judge::erased::{AnyStep, PuzzleInfo};
use grid_judge::frame::{Frame, Look, Tile};
use itertools::Itertools;
use serde_json::{Value, json};

use super::counterexample::Counterexample;
use super::labels;
use super::play::Sink;
use crate::screen::Screen;

const MAX_MIB: usize = 16;
const MAX_SIDE: usize = 200;

/// Each script uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("page/data.js"),
    include_str!("page/text.js"),
    include_str!("page/shapes.js"),
    include_str!("page/arrows.js"),
    include_str!("page/board.js"),
    include_str!("page/action.js"),
    include_str!("page/viewport.js"),
    include_str!("page/legend.js"),
    include_str!("page/comparison.js"),
    include_str!("page/report.js"),
    include_str!("page/story.js"),
    include_str!("page/place.js"),
    include_str!("page/player.js"),
    include_str!("page/keys.js"),
    include_str!("page/share.js"),
    include_str!("page/more.js"),
    include_str!("page/standalone.js"),
    include_str!("page/embedded.js"),
    include_str!("page/main.js"),
);
const STYLE: &str = concat!(
    include_str!("page/theme.css"),
    include_str!("page/page.css"),
    include_str!("page/board.css"),
    include_str!("page/report.css"),
    include_str!("page/standalone.css"),
    include_str!("page/embedded.css"),
);

/// Writes the page once it has all of the steps.
pub struct Html<'a> {
    out: &'a mut dyn Write,
    locale: Locale<'a>,
    puzzle: &'a PuzzleInfo,
    source: &'a str,
    /// What the judge found, if the input is a counterexample.
    report: Option<Value>,
    /// Each distinct tile. Boards are encoded as text: `A` for the first tile, `B` for the next.
    tiles: Vec<Tile>,
    /// Consecutive frames share a board until it changes.
    last_board: Option<Grid<Tile>>,
    boards: Vec<String>,
    frames: Vec<String>,
    bytes: usize,
    first_step: Option<usize>,
}

impl<'a> Html<'a> {
    /// The page for the input file `source`. Pages get shared, so its folder is not shown.
    #[doc(hidden)]
    pub fn on(Screen { out, locale }: Screen<'a>, puzzle: &'a PuzzleInfo, source: &'a str) -> Self {
        let source = Path::new(source).file_name().and_then(|it| it.to_str()).unwrap_or(source);
        let (tiles, boards, frames) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            out,
            locale,
            puzzle,
            source,
            report: None,
            tiles,
            last_board: None,
            boards,
            frames,
            bytes: 0,
            first_step: None,
        }
    }

    /// The same page, with what the judge found.
    #[must_use]
    pub fn with_report(self, counterexample: &Counterexample) -> Self {
        Self { report: Some(counterexample.data(self.puzzle, self.locale)), ..self }
    }

    fn add_board(&mut self, board: &Grid<Tile>) {
        let mut code = |tile: &Tile| {
            let index = self.tiles.iter().position(|known| known == tile).unwrap_or_else(|| {
                self.tiles.push(*tile);
                self.tiles.len() - 1
            });
            char::from_u32(u32::from(b'A') + index as u32).unwrap_or('A')
        };
        let rows: Vec<String> =
            board.lines().map(|row| row.iter().map(&mut code).collect()).collect();
        self.boards.push(json!(rows).to_string());
        self.bytes += board.cells().len();
        self.last_board = Some(board.clone());
    }
}

impl Sink for Html<'_> {
    fn step(&mut self, number: usize, step: &dyn AnyStep) -> Result<()> {
        let first = *self.first_step.get_or_insert(number);
        for frame in step.frames() {
            ensure!(
                frame.tiles.rows().max(frame.tiles.cols()) <= MAX_SIDE,
                message!("board-too-large", side = MAX_SIDE)
            );
            if self.last_board.as_ref() != Some(&frame.tiles) {
                self.add_board(&frame.tiles);
            }
            let frame = frame.map_words(|it| it.render(self.locale));
            let data = frame_data(number, self.boards.len() - 1, &frame).to_string();
            self.bytes += data.len();
            self.frames.push(data);
        }
        ensure!(
            self.bytes <= MAX_MIB << 20,
            message!(
                "page-too-large",
                mib = MAX_MIB,
                first,
                last = first.max(number.saturating_sub(1))
            )
        );
        Ok(())
    }

    fn end(&mut self, ending: &Ending<Message>) -> Result<()> {
        let legend = self.puzzle.legend.iter().map(|entry| {
            let meaning = self.locale.phrase(entry.meaning);
            json!({ "symbol": entry.symbol, "inText": entry.in_text, "meaning": meaning })
        });
        let tile = |&Tile { glyph, look }: &Tile| -> (char, Look) { (glyph, look) };
        let about = json!({
            "title": self.locale.phrase(self.puzzle.title),
            "source": self.source,
            "legend": legend.collect_vec(),
            "tiles": self.tiles.iter().map(tile).collect_vec(),
            "answer": ending.answer,
            "ending": ending.sentences.iter().map(|it| it.render(self.locale)).collect_vec(),
            "report": self.report,
            "labels": labels::for_scripts(self.locale),
        });
        let (boards, frames) = (self.boards.join(","), self.frames.join(",\n"));
        let data = format!(r#"{{"about":{about},"boards":[{boards}],"frames":[{frames}]}}"#);
        // The data has no `<`, so it cannot close its script element. It is inserted last, so that
        // none of its text can be mistaken for a placeholder.
        let page = labels::fill(include_str!("page/page.html"), self.locale)
            .replacen("/* STYLE */", STYLE, 1)
            .replacen("/* SCRIPT */", SCRIPT, 1)
            .replacen("/* DATA */", &data.replace('<', "\\u003c"), 1);
        Ok(self.out.write_all(page.as_bytes())?)
    }
}

/// Cells are `[row, col]` and areas `[row, col, height, width]`, counted from 0.
fn frame_data(step: usize, board: usize, frame: &Frame) -> Value {
    let cell = |pos: &Pos| [pos.row, pos.col];
    let area = |it: Rect| [it.corner.row, it.corner.col, it.height, it.width];
    let pieces = frame.pieces.iter().map(|it| {
        json!({ "label": it.label, "area": area(it.area), "from": cell(&it.from), "role": it.role })
    });
    let attempts = frame
        .attempts
        .iter()
        .map(|&(place, dir)| json!({ "area": area(place), "to": cell(&place.corner.step(dir)) }));
    json!({
        "step": step,
        "title": frame.title,
        "sentences": frame.sentences,
        "board": board,
        "pieces": pieces.collect_vec(),
        "route": frame.route.iter().map(cell).collect_vec(),
        "outline": frame.outline.map(area),
        "turned": frame.turned.map(area),
        "attempts": attempts.collect_vec(),
        "obstacles": frame.obstacles.iter().map(cell).collect_vec(),
        "status": frame.status,
    })
}
