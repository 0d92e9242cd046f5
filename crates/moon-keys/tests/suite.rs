//! The tests that every puzzle gets, driven by its fixtures.

fn main() -> std::process::ExitCode {
    grid_testkit::run::<moon_keys::MoonKeys>(env!("CARGO_BIN_EXE_moon-keys"), |instance| {
        moon_keys::rules::solve(instance).unwrap().to_string()
    })
}
