//! On Windows the program opens no terminal of its own, so commands borrow the one that ran them.

/// Returns whether there is anywhere to print. Redirected streams stay as they are.
#[cfg(windows)]
pub fn attach() -> bool {
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
    };
    // SAFETY: neither call takes a pointer.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS) != 0 || !GetStdHandle(STD_ERROR_HANDLE).is_null()
    }
}

#[cfg(not(windows))]
pub fn attach() -> bool {
    true
}
