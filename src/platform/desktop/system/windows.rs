//! Windows: the layout, the mouse outside the window, and dropped files.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetDC, GetDeviceCaps, LOGPIXELSX, ReleaseDC, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture, SetCapture, ToUnicode,
};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXSCREEN, SM_CYSCREEN, SetProcessDPIAware, WM_DROPFILES,
};

use crate::controls::Layout;
use crate::math::{Vec2, vec2};
use crate::platform::input::InputSource;
use crate::platform::keys::scan_codes;

/// Without this flag, asking what an accent's key types would put the accent on the next letter.
const LEAVE_KEYBOARD_STATE: u32 = 1 << 2;

thread_local!(static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) });

pub struct System(HWND);

impl System {
    /// Call once the window is open.
    pub fn new() -> System {
        // SAFETY: this is the window's own thread, on which its OpenGL context is current.
        unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            SetWindowSubclass(window, Some(catch_drops), 0, 0);
            System(window)
        }
    }
}

/// The main screen's size in physical pixels, and its scaling.
pub fn screen() -> Option<(Vec2, f32)> {
    // SAFETY: the screen's context is used only until it is released.
    unsafe {
        // Until this call, Windows pretends that there is no scaling.
        SetProcessDPIAware();
        let context = GetDC(null_mut());
        let dots_per_inch = GetDeviceCaps(context, LOGPIXELSX as i32);
        ReleaseDC(null_mut(), context);
        let size = [SM_CXSCREEN, SM_CYSCREEN].map(|side| GetSystemMetrics(side) as f32);
        Some((vec2(size[0], size[1]), dots_per_inch as f32 / 96.0))
    }
}

pub fn dropped_file() -> Option<PathBuf> {
    DROPPED.take()
}

/// miniquad never reports a drop, and aborts on one that it cannot read, such as a folder. So it
/// does not get to see them.
unsafe extern "system" fn catch_drops(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: Windows gives a valid drop handle with this message, and the buffer's length is passed.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(window, message, first, second);
        }
        let drop = first as HDROP;
        let length = DragQueryFileW(drop, 0, null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        DragQueryFileW(drop, 0, path.as_mut_ptr(), length + 1);
        DragFinish(drop);
        DROPPED.set(Some(OsString::from_wide(&path[..length as usize]).into()));
    }
    0
}

impl InputSource for System {
    fn layout(&mut self) -> Layout {
        let typed = |(code, place): (u8, char)| {
            let (code, no_modifiers, mut text) = (u32::from(code), [0; 256], [0; 4]);
            // SAFETY: both buffers are as long as the call requires or is told.
            let length = unsafe {
                let key = MapVirtualKeyW(code, MAPVK_VSC_TO_VK);
                ToUnicode(
                    key,
                    code,
                    no_modifiers.as_ptr(),
                    text.as_mut_ptr(),
                    4,
                    LEAVE_KEYBOARD_STATE,
                )
            };
            // An accent has a length of -1, and while one is pending it comes before the letter.
            let last = text.get((length.unsigned_abs() as usize).checked_sub(1)?)?;
            Some((place, char::from_u32((*last).into())?))
        };
        Layout::new(scan_codes().filter_map(typed))
    }

    fn capture_mouse(&mut self, is_held: bool) {
        // SAFETY: the window outlives the game's frames.
        unsafe {
            match is_held {
                true => _ = SetCapture(self.0),
                false => _ = ReleaseCapture(),
            }
        }
    }
}
