fn main() -> std::process::ExitCode {
    wonky_wheel::run()
}
