//! How loading grows with a track's size, and how soon a track past a limit is refused.
//! Times are for the whole of `wonky-wheel drive FILE` with no input: the best of three.

// A benchmark is outside the simulation, so clocks and the platform's trigonometry are fine.
#![allow(clippy::disallowed_types, clippy::disallowed_methods)]

use std::f64::consts::TAU;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::json;

/// A wavy ring with a point every metre, a prop every four, and an island every forty.
fn track(points: u32) -> String {
    let place = |index: u32, offset: f64| {
        let (sin, cos) = (TAU * f64::from(index) / f64::from(points)).sin_cos();
        let radius =
            f64::from(points) / TAU * 0.95 + 4.0 * (f64::from(index) * TAU / 50.0).sin() + offset;
        [radius * cos, radius * sin].map(|metres| (metres * 100.0).round() / 100.0)
    };
    let path: Vec<_> = (0..points).map(|index| place(index, 0.0)).collect();
    let props: Vec<_> = (20..points - 20)
        .step_by(4)
        .take(10_000)
        .map(|index| json!({"kind": "cone", "at": place(index, 2.0)}))
        .collect();
    let islands: Vec<_> = (20..points - 20)
        .step_by(40)
        .take(2000)
        .map(|index| json!({"kind": "pillar", "at": place(index, -1.5), "radius": 0.5}))
        .collect();
    json!({"version": 1, "name": "Ring", "width": 6, "path": path, "props": props, "islands": islands}).to_string()
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("track.json");
    let sizes = [200, 2_000, 20_000, 90_000, 150_000]
        .map(|points| (format!("{points} points"), track(points)));
    let too_big = [
        ("9 MiB".to_owned(), " ".repeat(9 << 20)),
        (
            "8 MiB of points".to_owned(),
            track(200).replace("\"path\":[", &format!("\"path\":[{}", "[0,0],".repeat(1_390_000))),
        ),
    ];
    for (name, text) in sizes.into_iter().chain(too_big) {
        std::fs::write(&file, text)?;
        let (mut best, mut loaded) = (f64::MAX, false);
        for _ in 0..3 {
            let start = Instant::now();
            let mut command = Command::new(env!("CARGO_BIN_EXE_wonky-wheel"));
            loaded =
                command.arg("drive").arg(&file).stdin(Stdio::null()).output()?.status.success();
            best = best.min(start.elapsed().as_secs_f64());
        }
        println!(
            "{name:>16}: {} in {:.0} ms",
            if loaded { "loaded" } else { "refused" },
            best * 1000.0
        );
    }
    Ok(())
}
