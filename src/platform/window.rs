//! The frame loop: gather input, update, carry out requests, draw.

use macroquad::miniquad::conf::Conf;
use macroquad::prelude::{get_frame_time, next_frame, screen_height, screen_width};

use super::input::InputQueue;
use crate::app::{App, Frame, Request, layout};
use crate::math::vec2;
use crate::view::View;

pub fn conf() -> Conf {
    Conf { window_title: "Wonky Wheel".to_owned(), high_dpi: true, ..Conf::default() }
}

pub async fn play(mut app: App, mut carry_out: impl FnMut(Request)) {
    let mut input = InputQueue::new();
    let mut view = View::new();
    // The first frame's time includes loading, which must not eat into the countdown.
    next_frame().await;
    loop {
        let window = vec2(screen_width(), screen_height()).max(vec2(1.0, 1.0));
        let scale = layout::scale(window);
        let frame =
            Frame { seconds: get_frame_time(), size: window / scale, input: input.drain(scale) };
        app.update(&frame).into_iter().for_each(&mut carry_out);
        view.draw(&app, frame.seconds);
        next_frame().await;
    }
}
