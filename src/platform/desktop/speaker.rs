//! The sound device. Without one, the game is merely silent.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::audio::{AudioFrame, Mixer};

/// The device asks for sound this often, so a new sound waits no longer than this.
const PERIOD_MILLISECONDS: u32 = 10;
/// The most frames that may be queued. Past that the device has stalled, and new ones are dropped.
const BACKLOG: usize = 16;

pub struct Speaker(SyncSender<AudioFrame>);

impl Speaker {
    pub fn open() -> Speaker {
        let (sender, audio) = mpsc::sync_channel(BACKLOG);
        // A sound server can take seconds to answer, and the window must not wait for it.
        let _ = thread::Builder::new().name("speaker".to_owned()).spawn(move || {
            if let Err(error) = play(audio) {
                eprintln!(
                    "warning: no sound device could be opened ({error}), so the game is silent"
                );
            }
        });
        Speaker(sender)
    }

    pub fn apply(&self, audio: AudioFrame) {
        let _ = self.0.try_send(audio);
    }
}

/// Plays sound for good. It returns only if the device cannot be started.
fn play(audio: Receiver<AudioFrame>) -> MaResult<()> {
    let mut mixer = Mixer::new(48_000);
    let context = ContextBuilder::new().preferred_backends(back_ends()).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr48000)
        .period_size_millis(PERIOD_MILLISECONDS)
        .with_callback(move |_, samples| {
            audio.try_iter().for_each(|audio| mixer.apply(&audio));
            mixer.render(samples);
        })?;
    device.device_start()?;
    loop {
        thread::park();
    }
}

/// The audio back ends to try. ALSA is included only if it has a card or a configuration, since
/// without one it fills the terminal with errors.
fn back_ends() -> impl Iterator<Item = Backend> {
    let own_configuration = std::env::home_dir().map(|home| home.join(".asoundrc"));
    let mut signs =
        ["/dev/snd", "/etc/asound.conf"].map(PathBuf::from).into_iter().chain(own_configuration);
    let has_alsa = signs.any(|path| path.exists());
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio]
        .into_iter()
        .chain(has_alsa.then_some(Backend::Alsa))
}
