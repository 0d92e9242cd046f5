//! Plain pictures of a step, which the terminal and the replay page both draw.

use grid_core::{Arg, Dir, Grid, Message, Pos, Rect};
use serde::Serialize;

/// One picture and what it shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame<Words = String> {
    /// A short heading, such as "Order 3".
    pub title: Words,
    /// What happened, and why.
    pub sentences: Vec<Words>,
    /// The board's cells.
    pub tiles: Grid<Tile>,
    /// The pieces that stand on the board.
    pub pieces: Vec<Piece>,
    /// A path of neighbouring cells.
    pub route: Vec<Pos>,
    /// An area that the step acts on.
    pub outline: Option<Rect>,
    /// A square that has just made a quarter turn clockwise, with everything on it.
    pub turned: Option<Rect>,
    /// Moves that were blocked: where each piece stands, and the direction that it tried.
    pub attempts: Vec<(Rect, Dir)>,
    /// Cells that blocked a move. They may lie just off the board.
    pub obstacles: Vec<Pos>,
    /// The state in short items, such as a knight's health.
    pub status: Vec<Words>,
}

impl Frame {
    /// A frame with only a title and tiles.
    pub fn new(title: impl Into<String>, tiles: Grid<Tile>) -> Self {
        Self::titled(title.into(), tiles)
    }
}

impl Frame<Message> {
    /// The same frame in English.
    pub fn in_english(self) -> Frame {
        self.map_words(|message| message.to_string())
    }
}

impl<Words> Frame<Words> {
    /// The same frame with its title, sentences and status converted.
    pub fn map_words<Other>(self, convert: impl Fn(Words) -> Other) -> Frame<Other> {
        Frame {
            title: convert(self.title),
            sentences: self.sentences.into_iter().map(&convert).collect(),
            tiles: self.tiles,
            pieces: self.pieces,
            route: self.route,
            outline: self.outline,
            turned: self.turned,
            attempts: self.attempts,
            obstacles: self.obstacles,
            status: self.status.into_iter().map(&convert).collect(),
        }
    }

    /// A frame with only a title and tiles, for any type of text.
    pub fn titled(title: Words, tiles: Grid<Tile>) -> Self {
        Self {
            title,
            sentences: Vec::new(),
            tiles,
            pieces: Vec::new(),
            route: Vec::new(),
            outline: None,
            turned: None,
            attempts: Vec::new(),
            obstacles: Vec::new(),
            status: Vec::new(),
        }
    }
}

/// One cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The ASCII character that stands for it.
    pub glyph: char,
    /// How it is drawn.
    pub look: Look,
}

/// The kinds of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Look {
    /// Nothing special.
    Floor,
    /// Floor that has been explored.
    Reached,
    /// Cannot be entered.
    Wall,
    /// Does damage. It stays visible under a piece.
    Hazard,
    /// Where something began.
    Start,
    /// Where something ends.
    Goal,
    /// Can be picked up.
    Item,
    /// An item that is held already.
    Taken,
    /// A gate that is shut for now.
    Gate,
    /// A gate that can be passed.
    OpenGate,
    /// Floor where a wall has just crumbled.
    Rubble,
}

impl Look {
    /// The tile with this look and `glyph`.
    pub const fn tile(self, glyph: char) -> Tile {
        Tile { glyph, look: self }
    }
}

/// Something that stands on the board, such as a knight.
#[derive(Clone, Debug)]
pub struct Piece {
    /// A few ASCII characters. A piece without any is a marker, which only the page draws.
    pub label: String,
    /// The cells it covers.
    pub area: Rect,
    /// Where its top-left cell was before this frame.
    pub from: Pos,
    /// What it does in this frame.
    pub role: Role,
}

/// What a piece does in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// Nothing.
    Still,
    /// It moves by itself.
    Active,
    /// It is moved by something else.
    Carried,
    /// It would move, but cannot.
    Blocked,
    /// It leaves the board. Only the page draws it.
    Gone,
}

/// One line of the legend.
#[derive(Clone, Copy, Debug)]
pub struct LegendEntry {
    /// What the page draws.
    pub symbol: Symbol,
    /// What the text trace shows for the symbol, or an empty string if it shows nothing.
    pub in_text: &'static str,
    /// What it means in this puzzle.
    pub meaning: &'static str,
}

/// A thing that frames draw.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case", tag = "kind", content = "of")]
#[non_exhaustive]
pub enum Symbol {
    /// A tile with this look.
    Tile(Look),
    /// A piece in this role.
    Piece(Role),
    /// [`Frame::route`]
    Route,
    /// [`Frame::outline`]
    Outline,
    /// [`Frame::obstacles`]
    Obstacle,
}

impl Symbol {
    /// The legend's line for this symbol.
    pub const fn means(self, in_text: &'static str, meaning: &'static str) -> LegendEntry {
        LegendEntry { symbol: self, in_text, meaning }
    }
}

/// `items` as an English list, for a puzzle that has no catalogue.
#[doc(hidden)]
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    Arg::list(items.into_iter().map(|item| item.to_string())).to_string()
}
