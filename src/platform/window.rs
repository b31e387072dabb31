//! The frame loop: gather input and files, update, carry out requests, send the sound, draw.

use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::miniquad::date::now;
use macroquad::prelude::{get_frame_time, next_frame, screen_height, screen_width};

use super::idle::IdleDetector;
use super::input::InputQueue;
use super::meter::{Meter, Timing};
use crate::app::{App, Delivery, Frame, MAX_FRAME};
use crate::audio::{AudioFrame, Director};
use crate::context::Request;
use crate::controls::Pad;
use crate::math::{Vec2, vec2};
use crate::ui::Window;
use crate::view::{MAX_VERTICES, View};

pub const WINDOW_CLASS: &str = "wonky-wheel";

pub fn conf((width, height): (u16, u16)) -> macroquad::conf::Conf {
    // A page has its own icon.
    let icon = (!cfg!(target_arch = "wasm32")).then_some(Icon {
        small: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-16.rgba")),
        medium: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-32.rgba")),
        big: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-64.rgba")),
    });
    // A desktop entry finds the window by its class.
    let platform = Platform { linux_wm_class: WINDOW_CLASS, ..Platform::default() };
    let miniquad_conf = Conf {
        platform,
        window_title: "Wonky Wheel".to_owned(),
        window_width: width.into(),
        window_height: height.into(),
        high_dpi: true,
        icon,
        ..Conf::default()
    };
    // Each draw call has a buffer of this size, and a frame makes about a hundred.
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: MAX_VERTICES + 1,
        ..Default::default()
    }
}

/// What the desktop and the web each do in their own way.
pub trait Host {
    /// The safe area and fullscreen state of a window of this size.
    fn window(&self, size: Vec2) -> Window;
    fn pads(&mut self) -> Vec<Pad>;
    /// The files and the answers to requests that have arrived since the last frame.
    fn collect(&mut self, app: &App) -> Vec<Delivery>;
    fn carry_out(&mut self, request: Request);
    fn sound(&mut self, audio: AudioFrame);
    /// A pack of art, or `None` until that has arrived.
    fn pack(name: &str) -> Option<Vec<u8>>;
    /// Delays the next frame for this long, or until there is input.
    fn nap(&mut self, seconds: f32);
    /// Returns whether the player has done anything through one. Only a browser has one to serve.
    fn hear_screen_reader(&mut self, _app: &mut App) -> bool {
        false
    }
    fn tell_screen_reader(&mut self, _app: &App) {}
}

/// The window and the gamepads, as they are now.
pub fn read_devices(host: &mut impl Host, has_focus: bool) -> (Window, Vec<Pad>) {
    let mut pads = host.pads();
    // Gamepad input reaches every program at once, so it is ignored without the focus.
    if !has_focus {
        pads.iter_mut().for_each(|pad| *pad = Pad { id: pad.id, ..Pad::default() });
    }
    (host.window(vec2(screen_width(), screen_height())), pads)
}

/// Gives the game all that has reached it, but for the input. Returns whether a screen reader acted.
pub fn deliver(app: &mut App, host: &mut impl Host, input: &mut InputQueue) -> bool {
    let deliveries = input.new_layout().map(Delivery::Layout).into_iter().chain(host.collect(app));
    deliveries.for_each(|delivery| app.deliver(delivery));
    host.hear_screen_reader(app)
}

pub async fn play<H: Host>(mut app: App, mut host: H, mut input: InputQueue) {
    let (mut view, mut director) = (View::new(app.words.clone(), H::pack), Director::default());
    let (mut idle, mut meter) = (IdleDetector::default(), Meter::default());
    // The first frame's time includes loading, which must not eat into the countdown.
    next_frame().await;
    loop {
        view.begin_timed_frame();
        let events = input.drain();
        let (window, pads) = read_devices(&mut host, input.has_focus);
        let date = (now() * 1000.0) as u64;
        let frame = Frame { seconds: get_frame_time(), date, window, input: &events, pads: &pads };
        if deliver(&mut app, &mut host, &mut input) {
            idle = IdleDetector::default();
        }
        let (started, tick_before) = (now(), app.scene().1.world.tick);
        let requests = app.update(&frame);
        let (update, ticks) =
            (now() - started, app.scene().1.world.tick.saturating_sub(tick_before));
        requests.into_iter().for_each(|request| host.carry_out(request));
        host.tell_screen_reader(&app);
        let shown = app.presentation();
        host.sound(director.listen(&shown));

        let started = now();
        match idle.watch(&app, &frame, input.has_focus).filter(|_| !input.shows_meter) {
            Some(seconds) => {
                view.draw_still(&shown);
                host.nap(seconds);
            }
            None => {
                // A system may starve a window that lacks the focus, which says nothing of its speed.
                if input.has_focus {
                    view.governor.note(frame.seconds);
                }
                view.draw(&shown, frame.seconds.clamp(0.0, MAX_FRAME))
            }
        }
        meter.note(Timing { frame: frame.seconds.into(), update, draw: now() - started, ticks });
        if input.shows_meter {
            view.draw_meter(shown.display, &meter.reading());
        }
        next_frame().await;
    }
}
