//! Times and gaps, which read the same in every language.

use super::Text;
use crate::play::TIME_PARTS;

/// Such as `1:07.25`.
pub fn clock_time(seconds: f64) -> Text {
    let parts = in_parts(seconds, 100.0);
    Text::Figure(format!("{}:{:02}.{:02}", parts / 6000, parts / 100 % 60, parts % 100))
}

/// Such as `1:07.254`, for times that are compared with a ghost's.
pub fn fine_time(seconds: f64) -> Text {
    let parts = in_parts(seconds, 1000.0);
    Text::Figure(format!("{}:{:02}.{:03}", parts / 60_000, parts / 1000 % 60, parts % 1000))
}

/// It rounds first as a replay or a record does, so that a time reads the same once it is kept.
fn in_parts(seconds: f64, per_second: f64) -> u64 {
    let kept = (seconds.max(0.0) * TIME_PARTS).round();
    (kept / (TIME_PARTS / per_second)).round() as u64
}

/// Minutes and seconds, rounded up so that it reads 0:00 only when the time is gone.
pub fn time_left(seconds: f64) -> Text {
    let seconds = seconds.ceil().max(0.0) as u32;
    Text::Figure(format!("{}:{:02}", seconds / 60, seconds % 60))
}

/// Such as `+0.25`. A gap that rounds to nothing has no sign.
pub fn gap(seconds: f64, decimals: usize) -> Text {
    let text = format!("{seconds:+.decimals$}");
    Text::figure(if text.parse() == Ok(0.0_f64) { &text[1..] } else { &text })
}
