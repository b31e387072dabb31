//! The stepped clock's requests and answers. `assets/web/steps.js` is the other half.

use super::read_text;
use crate::platform::stepped::Channel;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// From now on, the page runs frames only to answer a request.
    safe fn host_steps_start();
    fn host_steps_read(buffer: *mut u8, capacity: usize) -> usize;
    fn host_steps_answer(text: *const u8, length: usize);
}

pub struct Script(());

impl Script {
    /// Call before the first frame.
    pub fn start() -> Script {
        host_steps_start();
        Script(())
    }
}

impl Channel for Script {
    fn receive(&mut self) -> Option<String> {
        Some(read_text(host_steps_read))
    }

    fn answer(&mut self, line: String) {
        // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
        unsafe { host_steps_answer(line.as_ptr(), line.len()) };
    }
}
