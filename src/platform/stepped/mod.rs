//! The frame loop for tests and scripts, in which time passes only when it is asked for.
//!
//! Input, files and drawing take their usual paths. docs/commands.md has the protocol.

mod answer;
mod step;

pub(super) use answer::describe;
pub(super) use step::{Drawing, Step};

use macroquad::miniquad::date::now;
use macroquad::prelude::next_frame;

use super::input::InputQueue;
use super::window::{Host, deliver, read_devices};
use crate::app::{App, Frame, MAX_FRAME};
use crate::audio::Director;
use crate::view::View;

/// The line to whoever sets the pace.
pub trait Channel {
    /// The next request, or `None` once there will be no more.
    fn receive(&mut self) -> Option<String>;
    fn answer(&mut self, line: String);
}

pub async fn play<H: Host>(
    mut app: App,
    mut host: H,
    mut input: InputQueue,
    mut channel: impl Channel,
) {
    let (mut view, mut director) = (View::new(app.words.clone(), H::pack), Director::default());
    let (mut date, mut seconds_undrawn) = (now(), 0.0);
    while let Some(line) = channel.receive() {
        // A window reads its input only between frames, so this one brings all that was sent before
        // the request.
        next_frame().await;
        let step = line.parse::<Step>();
        for seconds in step.iter().flat_map(Step::frames) {
            date += f64::from(seconds);
            seconds_undrawn += seconds;
            let events = input.drain();
            let (window, pads) = read_devices(&mut host, input.has_focus);
            deliver(&mut app, &mut host, &mut input);
            let date = (date * 1000.0) as u64;
            let requests =
                app.update(&Frame { seconds, date, window, input: &events, pads: &pads });
            requests.into_iter().for_each(|request| host.carry_out(request));
            host.tell_screen_reader(&app);
            host.sound(director.listen(&app.presentation()));
        }
        if let Ok(Step { drawing: drawing @ (Drawing::All | Drawing::Scene), .. }) = step {
            let (shown, seconds) = (app.presentation(), std::mem::take(&mut seconds_undrawn));
            if seconds > MAX_FRAME {
                view.catch_up(&shown);
            }
            match drawing {
                Drawing::Scene => _ = view.draw_scene(&shown, seconds.min(MAX_FRAME)),
                _ => view.draw(&shown, seconds.min(MAX_FRAME)),
            }
        }
        let answer = match step {
            Ok(_) => describe(&app),
            Err(why) => serde_json::json!({ "error": why }),
        };
        channel.answer(answer.to_string());
        next_frame().await;
    }
}
