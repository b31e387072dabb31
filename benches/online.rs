//! `cargo bench --features bench --bench online`

fn main() {
    wonky_wheel::bench::online::run(env!("CARGO_BIN_EXE_wonky-wheel"));
}
