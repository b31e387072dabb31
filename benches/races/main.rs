//! How bots fare over many seeded races. Name parts to run only those, as in `-- dash shops`.
//! `choices` and `easing` need `--features bench`.

mod bouts;
mod dash;
mod everyone;
mod shops;

use std::process::Command;

use serde_json::Value;

/// The races for each track.
const SEEDS: usize = 21;

fn carts_after(track: &str, options: &[&str]) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wonky-wheel"));
    let output = command.args(["sim", track, "--json"]).args(options).output().expect("it runs");
    let mut report: Value = serde_json::from_slice(&output.stdout).expect("it prints JSON");
    serde_json::from_value(report["carts"].take()).expect("it lists the carts")
}

/// The stems of the track files in one of the project's folders.
fn tracks_in(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    let files = files.expect("the project has it").flatten().map(|item| item.path());
    let stems = files
        .filter(|path| path.is_file())
        .filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()));
    let mut stems = Vec::from_iter(stems);
    stems.sort();
    stems
}

/// Does `work` for every item at once.
fn in_parallel<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    std::thread::scope(|scope| {
        let jobs = Vec::from_iter(items.iter().map(|item| scope.spawn(|| work(item))));
        jobs.into_iter().map(|job| job.join().expect("no panic")).collect()
    })
}

fn main() {
    let wanted =
        Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let parts: &[(&str, fn())] = &[
        ("dash", dash::run),
        ("shops", shops::run),
        ("bouts", bouts::run),
        ("everyone", everyone::run),
        #[cfg(feature = "bench")]
        ("choices", wonky_wheel::bench::habits::choices),
        #[cfg(feature = "bench")]
        ("easing", wonky_wheel::bench::habits::easing),
    ];
    let chosen =
        parts.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|one| one == name));
    chosen.for_each(|(_, part)| part());
}
