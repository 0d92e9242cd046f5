//! The tests that every puzzle gets, driven by its fixtures.

fn main() -> std::process::ExitCode {
    grid_testkit::run::<knights::Knights>(env!("CARGO_BIN_EXE_knights"), |instance| {
        knights::rules::solve(instance).to_string()
    })
}
