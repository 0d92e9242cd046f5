//! One input with its expected answer.

use std::fs;
use std::path::PathBuf;

use crate::Recipe;
use crate::files::{self, relative, stem};

/// `fixtures/PUZZLE/NAME.in` or `NAME.recipe`.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// The file.
    pub path: PathBuf,
}

impl Fixture {
    /// The fixtures of `puzzle`, sorted by name.
    pub fn all(puzzle: &str) -> Vec<Self> {
        files::files(puzzle).into_iter().filter_map(Self::at).collect()
    }

    /// The fixture whose file is `path`, if it is named like one.
    pub fn at(path: PathBuf) -> Option<Self> {
        path.extension().is_some_and(|it| it == "in" || it == "recipe").then_some(Self { path })
    }

    /// Its name without the extension.
    pub fn name(&self) -> String {
        stem(&self.path)
    }

    /// The file of its expected answer.
    pub fn answer_path(&self) -> PathBuf {
        self.path.with_extension("out")
    }

    /// Whether its input is made from a recipe.
    pub fn is_recipe(&self) -> bool {
        self.path.extension().is_some_and(|it| it == "recipe")
    }

    /// Its recipe, if it has one.
    ///
    /// # Errors
    ///
    /// If the recipe cannot be read.
    pub fn recipe(&self) -> Result<Option<Recipe>, String> {
        self.is_recipe().then(|| Recipe::read(&self.path)).transpose()
    }

    /// The bytes that a solver reads.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is an invalid recipe.
    pub fn input(&self) -> Result<Vec<u8>, String> {
        match self.recipe()? {
            Some(recipe) => recipe.expand().map(String::into_bytes),
            None => {
                fs::read(&self.path).map_err(|error| format!("{}: {error}", relative(&self.path)))
            }
        }
    }
}
