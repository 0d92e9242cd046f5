//! Parsing, `rules` and `solve`, measured apart. Names read `PUZZLE/STAGE/INPUT`.

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use benches::{Source, WORKLOADS, Workload};
use criterion::{BenchmarkId, Criterion, Throughput};
use grid_core::text;
use grid_judge::{Dice, Puzzle, Sizes};
use grid_testkit::fixtures;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600))
        .sample_size(20)
        .configure_from_args();
    puzzle::<knights::Knights, _>(&mut criterion, knights::rules::solve, knights::solve);
    puzzle::<maze_runner::MazeRunner, _>(
        &mut criterion,
        maze_runner::rules::solve,
        maze_runner::solve,
    );
    puzzle::<moon_keys::MoonKeys, _>(&mut criterion, moon_keys::rules::solve, moon_keys::solve);
    criterion.final_summary();
}

fn puzzle<P: Puzzle, A>(
    criterion: &mut Criterion,
    rules: fn(&P::Instance) -> A,
    solve: fn(&P::Instance) -> A,
) {
    // The rules would take seconds a run on the large workloads.
    const LARGEST_FOR_RULES: usize = 6000;
    let workloads = WORKLOADS.iter().filter(|it| it.puzzle == P::NAME);
    let generated = workloads.map(|it| (format!("generated-{}", it.name), generate::<P>(it)));

    let mut group = criterion.benchmark_group(P::NAME);
    for (name, bytes) in fixtures::inputs(P::NAME).into_iter().chain(generated) {
        let parse = || text::parse::<P::Instance>(black_box(&bytes)).expect("the input is valid");
        let instance = LazyCell::new(parse);
        group.throughput(Throughput::BytesDecimal(bytes.len() as u64));
        group.bench_function(BenchmarkId::new("parse", &name), |b| b.iter(parse));
        group.bench_function(BenchmarkId::new("solve", &name), |b| {
            b.iter(|| solve(black_box(&instance)));
        });
        if bytes.len() <= LARGEST_FOR_RULES {
            group.bench_function(BenchmarkId::new("rules", &name), |b| {
                b.iter(|| rules(black_box(&instance)));
            });
        }
    }
    group.finish();
}

fn generate<P: Puzzle>(workload: &Workload) -> Vec<u8> {
    let (style, sizes) = match workload.source {
        Source::Gen(style, sizes) => (style, sizes),
        Source::Written(write) => {
            let mut bytes = Vec::new();
            write(&mut bytes).expect("memory takes every write");
            return bytes;
        }
    };
    let style = P::STYLES.iter().find(|it| it.name == style).expect("the style exists");
    let sizes = sizes.iter().fold(Sizes::default(), |sizes, &(flag, value)| {
        sizes.with(
            &P::SIZES.iter().find(|it| it.flag == flag).expect("the size exists").limit,
            value,
        )
    });
    (style.build)(&mut Dice::new(0, 0), &sizes).to_string().into_bytes()
}
