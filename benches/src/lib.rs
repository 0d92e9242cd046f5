//! The large inputs that benchmarks share.

mod shapes;

use std::io::{self, Write};

use self::Source::{Gen, Written};

/// One input.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    /// The solver's name.
    pub puzzle: &'static str,
    /// What it shows.
    pub name: &'static str,
    /// What makes it.
    pub source: Source,
}

/// What makes a workload.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// The solver's `gen`, with this style and these size options.
    Gen(&'static str, &'static [(&'static str, usize)]),
    /// A function, for a shape that no style makes. It has one size and takes no seed.
    Written(fn(&mut dyn Write) -> io::Result<()>),
}

/// For each puzzle: the contest's limits, the shapes that the solver is built for, and those that
/// suit it least.
pub const WORKLOADS: &[Workload] = &[
    Workload {
        puzzle: "knights",
        name: "contest",
        source: Gen("uniform", &[("side", 40), ("knights", 30), ("orders", 100)]),
    },
    Workload {
        puzzle: "knights",
        name: "crowd",
        source: Gen("uniform", &[("side", 300), ("knights", 10_000), ("orders", 50_000)]),
    },
    Workload {
        puzzle: "knights",
        name: "giants",
        source: Gen("giants", &[("side", 1000), ("knights", 30), ("orders", 100_000)]),
    },
    Workload {
        puzzle: "knights",
        name: "long-push",
        source: Gen("train", &[("side", 600), ("knights", 500), ("orders", 5_000)]),
    },
    Workload { puzzle: "knights", name: "plank", source: Written(shapes::plank) },
    Workload { puzzle: "knights", name: "list", source: Written(shapes::list) },
    Workload { puzzle: "maze-runner", name: "contest", source: Gen("limits", &[]) },
    Workload {
        puzzle: "maze-runner",
        name: "crowd",
        source: Gen("uniform", &[("side", 1000), ("runners", 100_000), ("seconds", 2_000)]),
    },
    Workload {
        puzzle: "maze-runner",
        name: "far",
        source: Gen("far", &[("side", 2000), ("runners", 1), ("seconds", 300)]),
    },
    Workload {
        puzzle: "maze-runner",
        name: "open",
        source: Gen("open", &[("side", 1000), ("runners", 50_000), ("seconds", 300)]),
    },
    Workload { puzzle: "maze-runner", name: "stack", source: Written(shapes::stack) },
    Workload { puzzle: "moon-keys", name: "contest", source: Gen("field", &[]) },
    Workload {
        puzzle: "moon-keys",
        name: "wide",
        source: Gen("field", &[("rows", 1000), ("cols", 1000), ("keys", 6)]),
    },
    Workload {
        puzzle: "moon-keys",
        name: "doors",
        source: Gen("scatter", &[("rows", 1000), ("cols", 1000), ("keys", 6)]),
    },
    Workload {
        puzzle: "moon-keys",
        name: "many",
        source: Gen("field", &[("rows", 80), ("cols", 80), ("keys", 14)]),
    },
    Workload {
        puzzle: "moon-keys",
        name: "winding",
        source: Gen("longest", &[("rows", 1000), ("cols", 1000), ("keys", 6)]),
    },
    Workload {
        puzzle: "moon-keys",
        name: "checkerboard",
        source: Gen("checkerboard", &[("rows", 500), ("cols", 500), ("keys", 6)]),
    },
    Workload {
        puzzle: "moon-keys",
        name: "sealed",
        source: Gen("sealed", &[("rows", 500), ("cols", 500), ("keys", 6)]),
    },
    Workload { puzzle: "moon-keys", name: "row", source: Written(shapes::row) },
];
