//! The `moon-keys` command.

fn main() -> std::process::ExitCode {
    grid_workbench::main_with::<moon_keys::MoonKeys>(&moon_keys::CATALOGUE)
}
