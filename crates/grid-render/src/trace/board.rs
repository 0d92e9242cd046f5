//! Draws a frame's board with characters. It is fully readable without colour.

use std::fmt::Write as _;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use grid_core::{Grid, Message, Pos};
use grid_judge::frame::{Frame, Look, Role};
use itertools::Itertools;

use crate::screen::{BAD, BOLD, DIM, GOOD, NOTICE, styled};

/// What one cell shows: a piece's label or a glyph, and then perhaps a sign.
#[derive(Clone, Copy)]
struct Mark<'a> {
    label: Option<&'a str>,
    glyph: char,
    sign: Option<char>,
    style: Style,
}

pub(crate) fn write(out: &mut dyn Write, frame: &Frame<Message>) -> io::Result<()> {
    let marks = marks(frame);
    let widest = marks.cells().iter().filter_map(|mark| mark.label).map(str::len).max();
    // A board with no labels has one-character cells, so its column numbers are written vertically.
    let digits = marks.cols().to_string().len();
    let width = widest.map_or(1, |widest| widest.max(digits));
    let has_signs = frame.tiles.cells().iter().any(|tile| tile.look == Look::Hazard)
        || marks.cells().iter().any(|mark| mark.sign.is_some());
    let pad = if has_signs { " " } else { "" };
    let margin = marks.rows().to_string().len() + 2;

    for part in 0..digits.div_ceil(width) {
        let numbers = (1..=marks.cols()).map(|col| format!("{col:>0$}", digits.max(width)));
        let line = numbers.map(|it| format!(" {}{pad}", &it[part * width..][..width])).join("");
        writeln!(out, "{:margin$} {}", "", styled(DIM, line.trim_end()))?;
    }
    for (row, cells) in (0..).zip(marks.lines()) {
        let mut line = String::new();
        for (col, mark) in (0..).zip(cells) {
            line.push(gap_before(frame, Pos::new(row, col)));
            let mut buffer = [0; 4];
            let text = mark.label.unwrap_or_else(|| mark.glyph.encode_utf8(&mut buffer));
            // Write the style directly, since `styled` would allocate a string for each cell.
            let _ = write!(line, "{0}{text:>width$}{0:#}", mark.style);
            let _ = match mark.sign {
                Some(sign) => write!(line, "{BAD}{sign}{BAD:#}"),
                None => line.write_str(pad),
            };
        }
        line.push(gap_before(frame, Pos::new(row, marks.cols() as i32)));
        writeln!(out, "{} {}", styled(DIM, format!("{:margin$}", row + 1)), line.trim_end())?;
    }
    Ok(())
}

/// The outline's sides are drawn in the gaps between cells.
fn gap_before(frame: &Frame<Message>, pos: Pos) -> char {
    let inside = |pos| frame.outline.is_some_and(|outline| outline.contains(pos));
    match (inside(Pos { col: pos.col - 1, ..pos }), inside(pos)) {
        (false, true) => '[',
        (true, false) => ']',
        _ => ' ',
    }
}

fn marks(frame: &Frame<Message>) -> Grid<Mark<'_>> {
    let mut marks = frame.tiles.map(|tile| Mark {
        label: None,
        glyph: tile.glyph,
        sign: None,
        style: tile_style(tile.look),
    });
    for (&from, &to) in frame.route.iter().tuple_windows() {
        marks[from].style = NOTICE;
        if let (Look::Floor, Some(dir)) = (frame.tiles[from].look, from.dir_to(to)) {
            marks[from].glyph = ['^', '>', 'v', '<'][dir as usize];
        }
    }
    let is_drawn = |role| role != Role::Gone;
    for piece in frame.pieces.iter().filter(|it| is_drawn(it.role) && !it.label.is_empty()) {
        for pos in piece.area.cells() {
            let tile = frame.tiles[pos];
            let sign = (tile.look == Look::Hazard).then_some(tile.glyph);
            let style = piece_style(piece.role);
            marks[pos] = Mark { label: Some(&piece.label), sign, style, ..marks[pos] };
        }
    }
    for &pos in frame.obstacles.iter().filter(|&&pos| frame.tiles.bounds().contains(pos)) {
        marks[pos].sign = Some('!');
    }
    marks
}

fn tile_style(look: Look) -> Style {
    match look {
        Look::Floor | Look::Taken => DIM,
        Look::Reached | Look::OpenGate => AnsiColor::Cyan.on_default(),
        Look::Hazard | Look::Rubble => AnsiColor::Red.on_default(),
        Look::Start | Look::Goal => GOOD,
        Look::Item => NOTICE,
        Look::Gate => AnsiColor::Magenta.on_default().bold(),
        _ => Style::new(),
    }
}

fn piece_style(role: Role) -> Style {
    match role {
        Role::Active => NOTICE,
        Role::Carried => AnsiColor::Cyan.on_default().bold(),
        Role::Blocked => AnsiColor::Magenta.on_default().bold(),
        _ => BOLD,
    }
}
