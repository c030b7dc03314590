//! The `burgage` command.

fn main() -> std::process::ExitCode {
    burgage::run_command(std::env::args_os().skip(1)).into()
}
