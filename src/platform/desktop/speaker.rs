//! Mixes the game's sound for the device. It is silent while there is none, and takes up one that
//! appears.

// A device stalls in real time, whatever the game's clock does.
#![allow(clippy::disallowed_types)]

use std::sync::Once;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::sound_device::{self, SAMPLE_RATE};
use crate::audio::{AudioFrame, Mixer};

/// The most frames that may be queued. Past that the device has stalled, and new ones are dropped.
const BACKLOG: usize = 16;
/// A device that has taken no sound for this long is missing or gone, and is opened afresh.
const PATIENCE: Duration = Duration::from_secs(4);

pub struct Speaker {
    queue: SyncSender<AudioFrame>,
    last_taken: Instant,
    /// Dropping this closes the device.
    _keep_open: Sender<()>,
}

impl Speaker {
    pub fn open() -> Speaker {
        let ((queue, frames), (_keep_open, closed)) =
            (mpsc::sync_channel(BACKLOG), mpsc::channel());
        // A sound server can take seconds to answer, and closing one that has died never ends.
        let _ = thread::Builder::new().name("speaker".to_owned()).spawn(move || {
            let mut mixer = Mixer::new(SAMPLE_RATE);
            let fill = move |samples: &mut [f32]| {
                frames.try_iter().for_each(|audio| mixer.apply(&audio));
                mixer.render(samples);
            };
            if let Err(why) = sound_device::play(fill, || _ = closed.recv()) {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    eprintln!(
                        "warning: no sound device could be opened ({why}), so the game is silent"
                    )
                });
            }
        });
        Speaker { queue, last_taken: Instant::now(), _keep_open }
    }

    pub fn apply(&mut self, audio: AudioFrame) {
        if self.queue.try_send(audio).is_ok() {
            self.last_taken = Instant::now();
        } else if self.last_taken.elapsed() > PATIENCE {
            *self = Speaker::open();
        }
    }
}
