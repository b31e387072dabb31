//! `cargo bench --features bench --bench ticks`

fn main() {
    wonky_wheel::bench::ticks::run();
}
