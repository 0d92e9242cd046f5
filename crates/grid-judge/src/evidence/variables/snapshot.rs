//! A program's variables as an executor copied them, and ways to reach a number in them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde_json::Value;

/// A list of up to this length may be a record such as `[row, col, health]`, so each index is tried.
const LONGEST_RECORD: usize = 8;
/// The shape of the members of a list is taken from this many of them.
const SAMPLED: usize = 4;
/// A map whose keys are numbers up to this is read as a list.
const LARGEST_KEY: usize = 64;

pub(super) enum Variable {
    Number(i64),
    /// A list, or a map with small numbers for keys.
    Items(Vec<Variable>),
    /// The fields of an object, keyed by the text that accesses each, such as `.health`.
    Fields(BTreeMap<String, Variable>),
    Other,
}

impl From<&Value> for Variable {
    fn from(value: &Value) -> Self {
        match value {
            Value::Number(number) => number.as_i64().map_or(Self::Other, Self::Number),
            Value::Array(items) => Self::Items(items.iter().map(Self::from).collect()),
            Value::Object(fields) => {
                let index = |key: &str| key.strip_prefix('[')?.strip_suffix(']')?.parse().ok();
                let indexes = fields.keys().map(|key| index(key).filter(|&it| it <= LARGEST_KEY));
                let Some(indexes) = indexes.collect::<Option<Vec<usize>>>() else {
                    return Self::Fields(
                        fields.iter().map(|(k, v)| (k.clone(), v.into())).collect(),
                    );
                };
                let mut items = Vec::new();
                for (index, value) in indexes.into_iter().zip(fields.values()) {
                    items.resize_with(items.len().max(index + 1), || Self::Other);
                    items[index] = value.into();
                }
                Self::Items(items)
            }
            _ => Self::Other,
        }
    }
}

/// One step from a variable towards a number in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Field(String),
    Index(usize),
    /// An index that is filled in later, with the number of a knight or of a row.
    Hole,
    /// The length of a list, as of the runners on one cell.
    Length,
}

/// A way to a number from the program's variables. It starts with a variable's name as a field.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Path(pub Vec<Access>);

impl Variable {
    /// Adds each path that continues `path` from here, and has at most two holes.
    pub(super) fn list_paths(&self, path: &mut Path, paths: &mut BTreeSet<Path>) {
        let holes = path.holes();
        let indexes = path.0.iter().filter(|it| matches!(it, Access::Index(_))).count();
        let mut descend = |access, inner: &Self| {
            path.0.push(access);
            inner.list_paths(path, paths);
            path.0.pop();
        };
        match self {
            Self::Number(_) => drop(paths.insert(path.clone())),
            Self::Fields(fields) => {
                for (name, inner) in fields {
                    descend(Access::Field(name.clone()), inner);
                }
            }
            Self::Items(_) if holes == 2 => descend(Access::Length, &Self::Number(0)),
            Self::Items(items) => {
                items.iter().take(SAMPLED).for_each(|item| descend(Access::Hole, item));
                if items.len() <= LONGEST_RECORD && indexes < 2 {
                    items
                        .iter()
                        .enumerate()
                        .for_each(|(at, item)| descend(Access::Index(at), item));
                }
            }
            Self::Other => {}
        }
    }

    /// What `accesses` lead to, with `indexes` in the holes.
    fn follow(
        &self,
        accesses: &[Access],
        indexes: &mut dyn Iterator<Item = usize>,
    ) -> Option<&Self> {
        accesses.iter().try_fold(self, |outer, access| match (outer, access) {
            (Self::Fields(fields), Access::Field(name)) => fields.get(name),
            (Self::Items(items), Access::Index(index)) => items.get(*index),
            (Self::Items(items), Access::Hole) => items.get(indexes.next()?),
            (Self::Items(_), Access::Length) => Some(outer),
            _ => None,
        })
    }
}

impl Path {
    pub(super) fn holes(&self) -> usize {
        self.0.iter().filter(|&access| *access == Access::Hole).count()
    }

    pub(super) fn number(
        &self,
        all: &Variable,
        mut indexes: impl Iterator<Item = usize>,
    ) -> Option<i64> {
        match (all.follow(&self.0, &mut indexes)?, self.0.last()?) {
            (Variable::Items(items), Access::Length) => Some(items.len() as i64),
            (Variable::Number(number), _) => Some(*number),
            _ => None,
        }
    }

    /// How many indexes the first hole can take.
    pub(super) fn span(&self, all: &Variable) -> Option<usize> {
        match all.follow(&self.before_holes().0, &mut std::iter::empty())? {
            Variable::Items(items) => Some(items.len()),
            _ => None,
        }
    }

    pub(super) fn before_holes(&self) -> Self {
        Self(self.0.iter().take_while(|&access| *access != Access::Hole).cloned().collect())
    }

    /// The variable's name, and its function if it is local. A result is called `function()`.
    pub(super) fn root(&self) -> (&str, Option<&str>) {
        let Some(Access::Field(key)) = self.0.first() else { return ("", None) };
        key.split_once('@').map_or((key, None), |(name, function)| (name, Some(function)))
    }

    /// How unlike the two variables' names and scopes are.
    pub(super) fn distance(&self, other: &Self) -> usize {
        let ((name, function), (other_name, other_function)) = (self.root(), other.root());
        strsim::levenshtein(name, other_name) + 10 * usize::from(function != other_function)
    }

    /// As the source would write it, with `indexes` in the holes.
    pub(super) fn expression(&self, mut indexes: impl Iterator<Item = usize>) -> String {
        let mut text = self.root().0.to_owned();
        for access in self.0.iter().skip(1) {
            // Writing to a string cannot fail.
            let _ = match access {
                Access::Field(field) => write!(text, "{field}"),
                Access::Index(index) => write!(text, "[{index}]"),
                Access::Hole => write!(text, "[{}]", indexes.next().unwrap_or_default()),
                Access::Length => return format!("len({text})"),
            };
        }
        text
    }
}
