// Without this, a double click on Windows would open a terminal beside the game.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    wonky_wheel::run()
}
