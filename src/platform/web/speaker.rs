//! The mixer, as `assets/web/speaker.js` calls it.
//!
//! It usually runs in a second copy of the game on the audio thread, so each frame's sounds reach
//! it as bytes.

use std::cell::RefCell;

use crate::audio::Mixer;

#[derive(Default)]
struct Speaker {
    mixer: Option<Mixer>,
    inbox: Vec<u8>,
    samples: Vec<f32>,
}

thread_local! {
    static SPEAKER: RefCell<Speaker> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn sound_start(sample_rate: u32) {
    SPEAKER.with_borrow_mut(|speaker| speaker.mixer = Some(Mixer::new(sample_rate)));
}

#[unsafe(no_mangle)]
extern "C" fn sound_inbox(length: usize) -> *mut u8 {
    SPEAKER.with_borrow_mut(|Speaker { inbox, .. }| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn sound_obey() {
    SPEAKER.with_borrow_mut(|Speaker { mixer, inbox, .. }| {
        if let (Some(mixer), Ok(audio)) = (mixer, serde_json::from_slice(inbox)) {
            mixer.apply(&audio);
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn sound_render(frames: usize) -> *const f32 {
    SPEAKER.with_borrow_mut(|Speaker { mixer, samples, .. }| {
        samples.resize(2 * frames, 0.0);
        mixer.iter_mut().for_each(|mixer| mixer.render(samples));
        samples.as_ptr()
    })
}
