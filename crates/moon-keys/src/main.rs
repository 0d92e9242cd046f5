//! The `moon-keys` command.

fn main() -> std::process::ExitCode {
    grid_workbench::main::<moon_keys::MoonKeys>()
}
