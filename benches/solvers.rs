//! Times each benchmark with criterion.

use std::cell::LazyCell;
use std::time::Duration;

use benches::{PUZZLES, Puzzle, Stage, input_name};
use criterion::{BenchmarkId, Criterion};
use grid_fixtures::Fixture;
use itertools::Itertools;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600))
        .sample_size(20)
        .configure_from_args();
    for &puzzle in PUZZLES {
        let by_input = Fixture::all(puzzle.name()).into_iter().into_group_map_by(input_name);
        for (name, fixtures) in by_input.iter().sorted_by_key(|&(name, _)| name) {
            time_stages(&mut criterion, puzzle, name, fixtures);
        }
    }
    criterion.final_summary();
}

fn time_stages(criterion: &mut Criterion, puzzle: &dyn Puzzle, name: &str, fixtures: &[Fixture]) {
    // Load the inputs lazily, so that benchmarks which criterion filters out cost nothing.
    let checked = |fixture| puzzle.checked_input(fixture).unwrap_or_else(|it| panic!("{it:#}"));
    let inputs = LazyCell::new(|| fixtures.iter().map(checked).collect_vec());
    let mut group = criterion.benchmark_group(puzzle.name());
    for &stage in Stage::all_for(name) {
        let runs =
            LazyCell::new(|| inputs.iter().map(|it| puzzle.prepare(stage, it)).collect_vec());
        group.bench_function(BenchmarkId::new(stage.name(), name), |bencher| {
            let runs = &*runs;
            bencher.iter(|| runs.iter().for_each(|run| run()));
        });
    }
    group.finish();
}
