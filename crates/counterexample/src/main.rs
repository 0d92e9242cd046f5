//! The `counterexample` command.

fn main() -> std::process::ExitCode {
    counterexample::main()
}
