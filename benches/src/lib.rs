//! The large inputs that benchmarks share. The puzzles' own generators make them.

/// One generated input.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    /// The solver's name.
    pub puzzle: &'static str,
    /// What it shows.
    pub name: &'static str,
    /// The style of `gen`.
    pub style: &'static str,
    /// The size options of `gen`.
    pub sizes: &'static [(&'static str, usize)],
}

const fn workload(
    puzzle: &'static str,
    name: &'static str,
    style: &'static str,
    sizes: &'static [(&'static str, usize)],
) -> Workload {
    Workload { puzzle, name, style, sizes }
}

/// For each puzzle: the contest's limits, the shapes that the solver is built for, and those that
/// suit it least.
#[rustfmt::skip]
pub const WORKLOADS: &[Workload] = &[
    workload("knights", "contest", "uniform", &[("side", 40), ("knights", 30), ("orders", 100)]),
    workload("knights", "crowd", "uniform", &[("side", 300), ("knights", 10_000), ("orders", 50_000)]),
    workload("knights", "giants", "giants", &[("side", 1000), ("knights", 30), ("orders", 100_000)]),
    workload("knights", "long-push", "train", &[("side", 600), ("knights", 500), ("orders", 5_000)]),
    workload("maze-runner", "contest", "limits", &[]),
    workload("maze-runner", "crowd", "uniform", &[("side", 1000), ("runners", 100_000), ("seconds", 2_000)]),
    workload("maze-runner", "far", "far", &[("side", 2000), ("runners", 1), ("seconds", 300)]),
    workload("maze-runner", "open", "open", &[("side", 1000), ("runners", 50_000), ("seconds", 300)]),
    workload("moon-keys", "contest", "field", &[]),
    workload("moon-keys", "wide", "field", &[("rows", 1000), ("cols", 1000), ("keys", 6)]),
    workload("moon-keys", "doors", "scatter", &[("rows", 1000), ("cols", 1000), ("keys", 6)]),
    workload("moon-keys", "many", "field", &[("rows", 80), ("cols", 80), ("keys", 14)]),
    workload("moon-keys", "winding", "longest", &[("rows", 1000), ("cols", 1000), ("keys", 6)]),
    workload("moon-keys", "checkerboard", "checkerboard", &[("rows", 500), ("cols", 500), ("keys", 6)]),
    workload("moon-keys", "sealed", "sealed", &[("rows", 500), ("cols", 500), ("keys", 6)]),
];
