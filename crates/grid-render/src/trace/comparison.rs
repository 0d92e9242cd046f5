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
    counts_from_zero: bool,
    grids: Option<[Grid<Option<i64>>; 2]>,
}

impl From<&Difference> for Comparison {
    fn from(difference: &Difference) -> Self {
        let Difference { variable, yours, right, line, counts_from_zero, grids, .. } =
            difference.clone();
        Self { variable, yours, right, line, counts_from_zero, grids }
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
            "yours": text(&self.yours, 0),
            "right": text(&self.right, 0),
            "onBoard": self.counts_from_zero.then(|| [text(&self.yours, 1), text(&self.right, 1)]),
            "line": self.line,
            "grids": self.grids.as_ref().map(|grids| grids.each_ref().map(rows)),
        })
    }
}

/// `value` with `shift` added to each number. A position is written as the replay writes it.
fn text(value: &Value, shift: i128) -> String {
    let join = |items: &[Value]| items.iter().map(|it| text(it, shift)).join(", ");
    match value {
        Value::Array(items) if items.first().is_some_and(Value::is_number) => {
            format!("({})", join(items))
        }
        Value::Array(items) => format!("[{}]", join(items)),
        _ => value.as_i64().map(|it| (i128::from(it) + shift).to_string()).unwrap_or_default(),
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
            right: json!([[1, -2]]),
            counts_from_zero: true,
            line: Some((7, "turn(maze)".into())),
            grids: Some([grid(i64::MAX), grid(0)]),
        };
        let expected = json!({
            "variable": "maze[0]",
            "yours": "",
            "right": "[(1, -2)]",
            "onBoard": ["", "[(2, -1)]"],
            "line": [7, "turn(maze)"],
            "grids": [[["9223372036854775807", null]], [["0", null]]],
        });
        assert_eq!(comparison.data(), expected);
    }
}
