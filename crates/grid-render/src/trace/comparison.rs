//! A learner's variable beside its correct value, for `page/comparison.js` to draw.

use grid_core::Grid;
use grid_judge::Difference;
use itertools::Itertools;
use serde_json::{Value, json};

/// The parts of a [`Difference`] that a page shows.
pub(super) struct Comparison {
    variable: String,
    yours: Value,
    right: Value,
    line: Option<(usize, String)>,
    grids: Option<[Grid<Option<i64>>; 2]>,
}

impl From<&Difference> for Comparison {
    fn from(difference: &Difference) -> Self {
        let Difference { variable, yours, right, line, grids, .. } = difference.clone();
        Self { variable, yours, right, line, grids }
    }
}

impl Comparison {
    /// Numbers are sent as text, since JavaScript would round the large ones from an overflow.
    pub(super) fn data(&self) -> Value {
        let rows = |grid: &Grid<Option<i64>>| {
            let cells = grid.map(|cell| cell.map(|number| number.to_string()));
            json!(cells.lines().collect_vec())
        };
        json!({
            "variable": self.variable,
            "yours": text(&self.yours),
            "right": text(&self.right),
            "line": self.line,
            "grids": self.grids.as_ref().map(|grids| grids.each_ref().map(rows)),
        })
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Array(items) => format!("[{}]", items.iter().map(text).join(", ")),
        _ => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_reach_the_page_as_exact_text() {
        let grid = |cell| Grid::from_cells(2, vec![Some(cell), None]);
        let comparison = Comparison {
            variable: "maze[0]".into(),
            yours: Value::Null,
            right: json!([1, -2]),
            line: Some((7, "turn(maze)".into())),
            grids: Some([grid(i64::MAX), grid(0)]),
        };
        let expected = json!({
            "variable": "maze[0]",
            "yours": "",
            "right": "[1, -2]",
            "line": [7, "turn(maze)"],
            "grids": [[["9223372036854775807", null]], [["0", null]]],
        });
        assert_eq!(comparison.data(), expected);
    }
}
