//! Gamepads on Linux, straight from the kernel's event devices.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{fs, io, thread};

use evdev::raw_stream::RawDevice;
use evdev::{
    AbsoluteAxisCode as Axis, EventSummary, FFEffect, FFEffectData, FFEffectKind, FFReplay,
    FFTrigger, KeyCode,
};

use crate::context::Rumble;
use crate::controls::Pad;
use crate::math::ramp;

const FOLDER: &str = "/dev/input";
const SCAN_INTERVAL: Duration = Duration::from_millis(500);
/// Sony's and Nintendo's drivers code the face buttons by position. The rest go by an Xbox pad's
/// letters, which puts "north" on the left.
const POSITIONAL_VENDORS: [u16; 2] = [0x054c, 0x057e];

/// A generic USB pad only numbers its buttons, from `BTN_TRIGGER`. This is the commonest wiring: the
/// number of each of a [`Pad`]'s first twelve.
const GENERIC_NUMBERS: [u16; 12] = [2, 1, 3, 0, 4, 5, 6, 7, 8, 9, 10, 11];

pub struct Gamepads {
    found: Receiver<RawDevice>,
    open: Vec<(usize, RawDevice)>,
    ever_found: usize,
    /// Each pad's latest effect, which stops if it is dropped.
    effects: BTreeMap<usize, FFEffect>,
}

impl Gamepads {
    pub fn new() -> Gamepads {
        let (sender, found) = mpsc::channel();
        // Opening and closing a device can take longer than a frame. Without the thread there
        // are simply no gamepads.
        let _ = thread::Builder::new().name("gamepads".to_owned()).spawn(move || scan(&sender));
        Gamepads { found, open: Vec::new(), ever_found: 0, effects: BTreeMap::new() }
    }

    /// A pad that has no motors, or may only be read, refuses; it then just keeps still.
    pub fn rumble(&mut self, Rumble { pad, strength, milliseconds }: Rumble) {
        let Some((id, device)) = self.open.iter_mut().find(|(id, _)| Some(*id) == pad) else {
            return;
        };
        let [strong_magnitude, weak_magnitude] =
            [strength * strength, strength].map(|share| (share * f32::from(u16::MAX)) as u16);
        let effect = device.upload_ff_effect(FFEffectData {
            direction: 0,
            trigger: FFTrigger::default(),
            replay: FFReplay { length: milliseconds, delay: 0 },
            kind: FFEffectKind::Rumble { strong_magnitude, weak_magnitude },
        });
        if let Ok(effect) = effect.and_then(|mut effect| effect.play(1).map(|()| effect)) {
            self.effects.insert(*id, effect);
        }
    }

    pub fn read(&mut self) -> Vec<Pad> {
        for device in self.found.try_iter() {
            self.ever_found += 1;
            self.open.push((self.ever_found, device));
        }
        // A device that can no longer be read has been unplugged.
        let mut pads = Vec::new();
        let unplugged = self
            .open
            .extract_if(.., |(id, device)| read(*id, device).map(|pad| pads.push(pad)).is_err());
        for gone in unplugged {
            let gone = (self.effects.remove(&gone.0), gone);
            // Closing it waits on the kernel for longer than a frame.
            let _ = thread::Builder::new().spawn(move || drop(gone));
        }
        pads
    }
}

fn scan(found: &Sender<RawDevice>) {
    let mut opened = BTreeSet::new();
    loop {
        let nodes = fs::read_dir(FOLDER).into_iter().flatten().flatten();
        for node in nodes.filter(|node| node.file_name().to_string_lossy().starts_with("event")) {
            // A name is used again after unplugging, but its inode is not.
            let identity = (node.file_name(), node.metadata().map(|about| about.ino()).ok());
            // A device that will not open is tried again, as permission comes a moment after it
            // appears.
            if !opened.contains(&identity)
                && let Ok(file) = open(&node.path(), true).or_else(|_| open(&node.path(), false))
                && let Ok(device) = RawDevice::from_fd(file.into())
            {
                opened.insert(identity);
                let has = |key| device.supported_keys().is_some_and(|keys| keys.contains(key));
                // Some virtual pointers claim every key there is.
                let is_pad = (has(KeyCode::BTN_SOUTH) || has(KeyCode::BTN_TRIGGER))
                    && !has(KeyCode::BTN_STYLUS);
                if is_pad && found.send(device).is_err() {
                    return;
                }
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

/// Rumble needs to write, which a system may forbid while it allows reading.
fn open(path: &Path, to_write: bool) -> io::Result<File> {
    File::options().read(true).write(to_write).custom_flags(libc::O_NONBLOCK).open(path)
}

fn read(id: usize, device: &mut RawDevice) -> io::Result<Pad> {
    let mut events = Vec::new();
    while let Ok(batch) = device.fetch_events() {
        events.extend(batch.map(|event| event.destructure()));
    }
    let (keys, axes) = (device.get_key_state()?, Vec::from_iter(device.get_absinfo()?));
    let range =
        |wanted: Axis| axes.iter().find(|(axis, _)| *axis == wanted).map(|(_, range)| range);
    let share_at = |axis, value: i32| {
        range(axis).map(|range| ramp(value as f32, range.minimum() as f32, range.maximum() as f32))
    };
    let has_names = device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
    let wiring = if has_names { Wiring::of(device.input_id().vendor()) } else { Wiring::Generic };
    let share = |axis| share_at(axis, range(axis)?.value());
    let now = Pad { id, ..arrange(wiring, |key| keys.contains(key), share) };
    Ok(events.iter().fold(now, |pad, event| {
        pad.with_presses(&match *event {
            EventSummary::Key(_, pressed, 1) => arrange(wiring, |key| key == pressed, share),
            EventSummary::AbsoluteAxis(_, moved, value) => arrange(
                wiring,
                |_| false,
                |axis| if axis == moved { share_at(axis, value) } else { share(axis) },
            ),
            _ => pad,
        })
    }))
}

/// How a driver codes a pad's buttons.
#[derive(Clone, Copy, PartialEq)]
pub enum Wiring {
    ByLetter,
    ByPosition,
    Generic,
}

impl Wiring {
    pub fn of(vendor: u16) -> Wiring {
        if POSITIONAL_VENDORS.contains(&vendor) { Wiring::ByPosition } else { Wiring::ByLetter }
    }
}

/// Maps a device's buttons and axes to a [`Pad`]. `share` says how far along its range an axis is,
/// if the device has that axis.
pub fn arrange(
    wiring: Wiring,
    is_down: impl Fn(KeyCode) -> bool,
    share: impl Fn(Axis) -> Option<f32>,
) -> Pad {
    let button = |key| f32::from(is_down(key));
    let centred = |axis| share(axis).map_or(0.0, |share| 2.0 * share - 1.0);
    let (west, north) = match wiring == Wiring::ByPosition {
        true => (KeyCode::BTN_WEST, KeyCode::BTN_NORTH),
        false => (KeyCode::BTN_NORTH, KeyCode::BTN_WEST),
    };
    // Pads that follow Android's layout, as many do over Bluetooth, have the right stick on Z.
    let [right_x, right_y, left_trigger, right_trigger] = match share(Axis::ABS_RX) {
        Some(_) => [Axis::ABS_RX, Axis::ABS_RY, Axis::ABS_Z, Axis::ABS_RZ],
        None => [Axis::ABS_Z, Axis::ABS_RZ, Axis::ABS_BRAKE, Axis::ABS_GAS],
    };
    let (hat_x, hat_y) = (centred(Axis::ABS_HAT0X), centred(Axis::ABS_HAT0Y));
    let mut buttons = [
        button(KeyCode::BTN_SOUTH),
        button(KeyCode::BTN_EAST),
        button(west),
        button(north),
        button(KeyCode::BTN_TL),
        button(KeyCode::BTN_TR),
        share(left_trigger).unwrap_or(button(KeyCode::BTN_TL2)),
        share(right_trigger).unwrap_or(button(KeyCode::BTN_TR2)),
        button(KeyCode::BTN_SELECT),
        button(KeyCode::BTN_START),
        button(KeyCode::BTN_THUMBL),
        button(KeyCode::BTN_THUMBR),
        button(KeyCode::BTN_DPAD_UP).max(-hat_y),
        button(KeyCode::BTN_DPAD_DOWN).max(hat_y),
        button(KeyCode::BTN_DPAD_LEFT).max(-hat_x),
        button(KeyCode::BTN_DPAD_RIGHT).max(hat_x),
    ];
    let mut axes = [Axis::ABS_X, Axis::ABS_Y, right_x, right_y].map(centred);
    if wiring == Wiring::Generic {
        let numbered =
            GENERIC_NUMBERS.map(|number| button(KeyCode(KeyCode::BTN_TRIGGER.0 + number)));
        buttons[..numbered.len()].copy_from_slice(&numbered);
        // Past its first stick, it may have a throttle or pedals that rest at one end.
        axes[2..].fill(0.0);
    }
    // Until a pad first reports, its axes read zero, which on many is the top left corner.
    let is_unread = [Axis::ABS_X, Axis::ABS_Y, right_x, right_y].map(centred) == [-1.0; 4];
    Pad { id: 0, buttons, axes: if is_unread { [0.0; 4] } else { axes } }
}
