//! macOS: the layout, dialogs, and whether the window really has the focus.

use std::ffi::c_void;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use dispatch2::DispatchQueue;
use objc2::MainThreadMarker;
use objc2_app_kit::NSApplication;

use crate::controls::Layout;
use crate::math::Vec2;
use crate::platform::input::InputSource;

/// The place of each virtual key code from 0, with a space for a key that types nothing.
const PLACES: &str = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";
/// `kUCKeyActionDisplay` and `kUCKeyTranslateNoDeadKeysMask`.
const FOR_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_keys: *mut u32,
        capacity: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

/// By the time that the game hears of a dialog, it has closed and the focus is back.
static DIALOG_TOOK_FOCUS: AtomicBool = AtomicBool::new(false);

/// A dialog must run on the main thread. It waits for the frame to end, since miniquad may start
/// another frame while it is open.
pub fn run_dialog(show: impl FnOnce() + Send + 'static) {
    DispatchQueue::main().exec_async(|| {
        DIALOG_TOOK_FOCUS.store(true, Ordering::Relaxed);
        show();
    });
}

pub struct System;

impl System {
    pub fn new() -> System {
        System
    }
}

/// A window's size is in points here, so it needs no scaling.
pub fn screen() -> Option<(Vec2, f32)> {
    None
}

pub fn dropped_file() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path)
}

impl InputSource for System {
    fn layout(&mut self) -> Layout {
        // SAFETY: this is the main thread, and the data is used only until its source is released.
        unsafe {
            let source = TISCopyCurrentKeyboardLayoutInputSource();
            if source.is_null() {
                return Layout::default();
            }
            let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
            let typed = |(code, place): (u16, char)| {
                let (mut dead_keys, mut length, mut text) = (0, 0, [0; 4]);
                let status = UCKeyTranslate(
                    CFDataGetBytePtr(data),
                    code,
                    FOR_DISPLAY,
                    0,
                    LMGetKbdType().into(),
                    NO_DEAD_KEYS,
                    &mut dead_keys,
                    text.len(),
                    &mut length,
                    text.as_mut_ptr(),
                );
                let letter = char::from_u32(text[0].into())?;
                (status == 0 && length == 1).then_some((place, letter))
            };
            let keys =
                (0..).zip(PLACES.chars()).filter(|&(_, place)| place != ' ' && !data.is_null());
            let layout = Layout::new(keys.filter_map(typed));
            CFRelease(source);
            layout
        }
    }

    /// miniquad reports each move of the window as lost focus, and never takes it back.
    fn still_has_focus(&self) -> bool {
        let application = MainThreadMarker::new().map(NSApplication::sharedApplication);
        !DIALOG_TOOK_FOCUS.swap(false, Ordering::Relaxed)
            && application.is_some_and(|application| application.keyWindow().is_some())
    }
}
