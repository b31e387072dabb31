//! The frame loop: gather input and files, update, carry out requests, draw.

use macroquad::miniquad::conf::Conf;
use macroquad::prelude::{get_frame_time, next_frame, screen_height, screen_width};

use super::input::InputQueue;
use crate::app::{App, Delivery, Frame, Request, layout};
use crate::math::vec2;
use crate::view::View;

pub fn conf() -> Conf {
    Conf { window_title: "Wonky Wheel".to_owned(), high_dpi: true, ..Conf::default() }
}

/// What the desktop and the web each do in their own way.
pub trait Host {
    /// The files that have arrived or changed during a frame of `seconds`.
    fn collect(&mut self, app: &App, seconds: f32) -> Vec<Delivery>;
    fn carry_out(&mut self, request: Request);
}

pub async fn play(mut app: App, mut host: impl Host) {
    let mut input = InputQueue::new();
    let mut view = View::new();
    // The first frame's time includes loading, which must not eat into the countdown.
    next_frame().await;
    loop {
        let window = vec2(screen_width(), screen_height()).max(vec2(1.0, 1.0));
        let scale = layout::scale(window);
        let frame =
            Frame { seconds: get_frame_time(), size: window / scale, input: input.drain(scale) };
        host.collect(&app, frame.seconds).into_iter().for_each(|delivery| app.deliver(delivery));
        app.update(&frame).into_iter().for_each(|request| host.carry_out(request));
        view.draw(&app, frame.seconds);
        next_frame().await;
    }
}
