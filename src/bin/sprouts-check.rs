//! The checker alone.

fn main() -> std::process::ExitCode {
    sprouts_proof::verdict::main()
}
