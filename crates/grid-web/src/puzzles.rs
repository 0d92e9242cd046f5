//! The puzzles that the site has.

use grid_core::Catalogue;
use grid_judge::Puzzle;
use grid_judge::erased::{AnyPuzzle, Erased};

/// The puzzle that is called `name`, and the catalogue that translates its tables.
pub(crate) fn find(name: &str) -> Option<(Box<dyn AnyPuzzle>, &'static Catalogue)> {
    let puzzles = [
        (erase::<knights::Knights>(), &knights::CATALOGUE),
        (erase::<maze_runner::MazeRunner>(), &maze_runner::CATALOGUE),
        (erase::<moon_keys::MoonKeys>(), &moon_keys::CATALOGUE),
    ];
    puzzles.into_iter().find(|(puzzle, _)| puzzle.info().name == name)
}

fn erase<P: Puzzle>() -> Box<dyn AnyPuzzle> {
    Box::new(Erased::<P>::default())
}
