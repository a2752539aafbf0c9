//! The solver and its tools.

fn main() -> std::process::ExitCode {
    sprouts_proof::cli::main()
}
