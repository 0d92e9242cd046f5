//! The puzzles that the site has.

use grid_core::Catalogue;
use grid_judge::Puzzle;
use grid_judge::erased::{AnyPuzzle, Erased};
use grid_render::locale;

static CATALOGUES: [[&Catalogue; 1]; 3] =
    [[&knights::CATALOGUE], [&maze_runner::CATALOGUE], [&moon_keys::CATALOGUE]];

/// The puzzle that is called `name`. From now on, phrases are looked for in its catalogue.
pub(crate) fn choose(name: &str) -> Option<Box<dyn AnyPuzzle>> {
    let puzzles = [
        erase::<knights::Knights>(),
        erase::<maze_runner::MazeRunner>(),
        erase::<moon_keys::MoonKeys>(),
    ];
    let mut puzzles = puzzles.into_iter().zip(&CATALOGUES);
    let (puzzle, catalogues) = puzzles.find(|(puzzle, _)| puzzle.info().name == name)?;
    locale::set_catalogues(catalogues);
    Some(puzzle)
}

fn erase<P: Puzzle>() -> Box<dyn AnyPuzzle> {
    Box::new(Erased::<P>::default())
}
