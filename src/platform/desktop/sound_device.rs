//! The system's sound output, through miniaudio.

use std::ffi::{CStr, c_void};
use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::{ptr, slice};

use maudio_sys::ffi as ma;

pub const SAMPLE_RATE: u32 = 48_000;
/// The device asks for sound this often, so a new sound waits no longer than this.
const PERIOD_MILLISECONDS: u32 = 10;
const CHANNELS: u32 = 2;

/// Opens the device and has it ask `fill` for interleaved stereo, for as long as `meanwhile` runs.
pub fn play<F: FnMut(&mut [f32]) + Send>(
    mut fill: F,
    meanwhile: impl FnOnce(),
) -> Result<(), String> {
    let (back_ends, mut device) = (back_ends(), MaybeUninit::<ma::ma_device>::uninit());
    // SAFETY: `device` and `fill` stay where they are until the device has been closed, which waits
    // for its last call. Until then only the device's thread uses `fill`.
    unsafe {
        let mut config = ma::ma_device_config_init(ma::ma_device_type_ma_device_type_playback);
        (config.playback.format, config.playback.channels) =
            (ma::ma_format_ma_format_f32, CHANNELS);
        (config.sampleRate, config.periodSizeInMilliseconds) = (SAMPLE_RATE, PERIOD_MILLISECONDS);
        config.dataCallback = Some(ask::<F>);
        config.pUserData = (&raw mut fill).cast();
        let (count, device) = (back_ends.len() as u32, device.as_mut_ptr());
        check(ma::ma_device_init_ex(back_ends.as_ptr(), count, ptr::null(), &config, device))?;
        let outcome = check(ma::ma_device_start(device)).map(|()| meanwhile());
        ma::ma_device_uninit(device);
        outcome
    }
}

unsafe extern "C" fn ask<F: FnMut(&mut [f32])>(
    device: *mut ma::ma_device,
    output: *mut c_void,
    _input: *const c_void,
    frames: u32,
) {
    // SAFETY: `play` stored an `F`, and miniaudio gives a cleared buffer in the format asked for.
    unsafe {
        let samples = slice::from_raw_parts_mut(output.cast(), (CHANNELS * frames) as usize);
        (*(*device).pUserData.cast::<F>())(samples);
    }
}

fn check(result: ma::ma_result) -> Result<(), String> {
    match result {
        ma::ma_result_MA_SUCCESS => Ok(()),
        // SAFETY: every result has a description, which is a static C string.
        _ => Err(unsafe { CStr::from_ptr(ma::ma_result_description(result)) }
            .to_string_lossy()
            .into()),
    }
}

/// The audio back ends to try. ALSA is included only if it has a card or a configuration, since
/// without one it fills the terminal with errors.
fn back_ends() -> Vec<ma::ma_backend> {
    let own_configuration = std::env::home_dir().map(|home| home.join(".asoundrc"));
    let mut signs =
        ["/dev/snd", "/etc/asound.conf"].map(PathBuf::from).into_iter().chain(own_configuration);
    let alsa = signs.any(|path| path.exists()).then_some(ma::ma_backend_ma_backend_alsa);
    let usual = [
        ma::ma_backend_ma_backend_wasapi,
        ma::ma_backend_ma_backend_coreaudio,
        ma::ma_backend_ma_backend_pulseaudio,
    ];
    usual.into_iter().chain(alsa).collect()
}
