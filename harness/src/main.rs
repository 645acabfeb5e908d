use std::process::ExitCode;

fn main() -> ExitCode {
    harness::run::command::serve_if_asked();
    harness::cli::main()
}
