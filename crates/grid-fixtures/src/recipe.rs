//! A large input, stored as the few settings that generate it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::files::{relative, stem};
use crate::shapes::{self, Settings};

/// The lines `name = value` of a `.recipe` file, where `#` starts a comment.
///
/// ```text
/// # Ten thousand small knights.
/// shape = scatter
/// side = 300
/// width = 1..3
/// ```
///
/// `shape` names a function in `shapes`, whose comment lists the other settings. Any recipe may
/// also have a `seed`, a `spacing` of `tabs` or `one-line`, and a `max-memory` to be solved in.
#[derive(Clone, Debug)]
pub struct Recipe {
    file: String,
    puzzle: String,
    /// The solver's `--max-memory`. It is for testing a search that is short of memory.
    pub max_memory: Option<String>,
    /// Every other setting.
    pub values: BTreeMap<String, String>,
}

impl Recipe {
    /// The recipe's puzzle is the name of its folder.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let file = relative(path);
        let text = fs::read_to_string(path).map_err(|error| format!("{file}: {error}"))?;
        Self::parse(file, path.parent().map(stem).unwrap_or_default(), &text)
    }

    fn parse(file: String, puzzle: String, text: &str) -> Result<Self, String> {
        let mut values = BTreeMap::new();
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let line = line.split('#').next().unwrap_or_default().trim();
            if let Some((name, value)) = line.split_once('=') {
                if values.insert(name.trim().to_owned(), value.trim().to_owned()).is_some() {
                    return Err(format!("{file}:{number}: `{}` is set twice", name.trim()));
                }
            } else if !line.is_empty() {
                return Err(format!("{file}:{number}: expected `name = value`"));
            }
        }
        Ok(Self { file, puzzle, max_memory: values.remove("max-memory"), values })
    }

    /// Generates the recipe's input.
    ///
    /// # Errors
    ///
    /// If a setting is missing, unknown or malformed, or the settings do not fit each other.
    pub fn expand(&self) -> Result<String, String> {
        shapes::make(&self.puzzle, Settings(self.values.clone()))
            .map_err(|error| format!("{}: {error}", self.file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLANK: &str = "shape = plank\nside = 3\norders = 2\n";

    fn expand(text: &str) -> Result<String, String> {
        Recipe::parse("a".into(), "knights".into(), text)?.expand()
    }

    #[test]
    fn a_recipe_may_have_comments_and_windows_line_ends() {
        let saved =
            format!("\u{feff}# a = b\n\n{PLANK}spacing=one-line # all").replace('\n', "\r\n");
        let input = "3 2 2 0 0 0 0 0 0 0 0 0 1 1 1 3 9 2 2 1 1 9 2 2 2 0 ";
        assert_eq!(expand(&saved), Ok(input.into()));
    }

    #[test]
    fn a_bad_recipe_is_refused_with_the_cause() {
        for (text, error) in [
            (format!("{PLANK}side 4"), "a:4: expected `name = value`"),
            (format!("{PLANK}side = 4"), "a:4: `side` is set twice"),
            (format!("{PLANK}sides = 4"), "a: this shape has no setting `sides`"),
            (PLANK.replace('3', "x"), "a: `x` is no value for `side`"),
            (PLANK.replace("side = 3", ""), "a: `side` is not set"),
            (PLANK.replace("plank", "x"), "a: no shape `x`; knights has scatter, train, plank"),
            (
                "shape = scatter\nside = 3\nknights = 10\norders = 1".into(),
                "a: there is no room for all the knights",
            ),
        ] {
            assert_eq!(expand(&text), Err(error.into()));
        }
    }
}
