//! X11. miniquad reports what a key is marked and not where it is, and nothing at all for a letter
//! outside ASCII. So a second connection listens to the same window's keys.

use std::error::Error;
use std::path::PathBuf;

use x11rb::connection::{Connection, RequestConnection};
use x11rb::properties::WmClass;
use x11rb::protocol::Event;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xkb::{self, ConnectionExt as _, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, EventMask, KeyButMask, Window,
};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::controls::Layout;
use crate::math::{Vec2, vec2};
use crate::platform::input::InputSource;
use crate::platform::keys::scan_codes;
use crate::platform::window::WINDOW_CLASS;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// An X11 key code is this much more than its scan code.
const CODE_OFFSET: u8 = 8;
const KEYBOARD: u16 = 0x100;
/// A window manager puts a window inside a frame or two of its own.
const DEEPEST_WINDOW: u32 = 4;

/// Without the connection, keys go by their markings.
pub struct System(Option<(RustConnection, Window)>);

impl System {
    /// Call once the window is open.
    pub fn new() -> System {
        let warn =
            |why: &_| eprintln!("warning: keys go by their letters, not their places: {why}");
        System(listen().inspect_err(warn).ok())
    }
}

/// The screen's size in physical pixels, and the desktop's scaling, read as miniquad reads it.
pub fn screen() -> Option<(Vec2, f32)> {
    let (server, screen) = RustConnection::connect(None).ok()?;
    let screen = &server.setup().roots[screen];
    let resources = resource_manager::new_from_resource_manager(&server).ok()??;
    let dots_per_inch: f32 = resources.get_value("Xft.dpi", "").ok()??;
    Some((
        vec2(screen.width_in_pixels.into(), screen.height_in_pixels.into()),
        dots_per_inch / 96.0,
    ))
}

pub fn dropped_file() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path)
}

impl InputSource for System {
    fn layout(&mut self) -> Layout {
        self.0.as_ref().and_then(|(server, _)| read_layout(server).ok()).unwrap_or_default()
    }

    fn poll_mouse(&self) -> Option<(Vec2, bool)> {
        let (server, window) = self.0.as_ref()?;
        let mouse = server.query_pointer(*window).ok()?.reply().ok()?;
        Some((
            vec2(mouse.win_x.into(), mouse.win_y.into()),
            mouse.mask.contains(KeyButMask::BUTTON1),
        ))
    }

    fn place_of_next_key(&mut self) -> Option<char> {
        let (server, _) = self.0.as_ref()?;
        // Any reply comes after the event that miniquad has already seen.
        server.get_input_focus().ok()?.reply().ok()?;
        loop {
            if let Event::KeyPress(key) | Event::KeyRelease(key) =
                server.poll_for_event().ok()??
            {
                let (_, place) = scan_codes().find(|(code, _)| code + CODE_OFFSET == key.detail)?;
                return Some(place);
            }
        }
    }
}

fn listen() -> Result<(RustConnection, Window)> {
    let (server, screen) = RustConnection::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    // miniquad asks for the same, so both connections get the same events.
    let (repeat, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, xkb::BoolCtrl::default());
    server.xkb_per_client_flags(KEYBOARD, repeat, repeat, none, none, none)?.reply()?;
    let process = process_of(&server, server.setup().resource_id_base);
    let window = own_window(&server, server.setup().roots[screen].root, process, DEEPEST_WINDOW);
    let window = window.ok_or("the window was not found")?;
    let keys =
        ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
    server.change_window_attributes(window, &keys)?.check()?;
    Ok((server, window))
}

/// miniquad keeps the window's id to itself, and another copy of the game has the same class.
fn own_window(
    server: &RustConnection,
    window: Window,
    process: Option<u32>,
    depth: u32,
) -> Option<Window> {
    let class = WmClass::get(server, window).ok()?.reply().ok()?;
    if class.is_some_and(|class| class.class() == WINDOW_CLASS.as_bytes()) {
        return (process_of(server, window) == process).then_some(window);
    }
    let depth = depth.checked_sub(1)?;
    let mut topmost_first =
        server.query_tree(window).ok()?.reply().ok()?.children.into_iter().rev();
    topmost_first.find_map(|child| own_window(server, child, process, depth))
}

fn process_of(server: &RustConnection, resource: u32) -> Option<u32> {
    let wanted = ClientIdSpec { client: resource, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let reply = server.res_query_client_ids(&[wanted]).ok()?.reply().ok()?;
    reply.ids.first()?.value.first().copied()
}

fn read_layout(server: &RustConnection) -> Result<Layout> {
    let group = usize::from(u8::from(server.xkb_get_state(KEYBOARD)?.reply()?.group));
    let (symbols, none) = (MapPart::KEY_SYMS, MapPart::default());
    let request = xkb::GetMapRequest {
        device_spec: KEYBOARD,
        full: symbols,
        partial: none,
        ..Default::default()
    };
    let reply = server.send_trait_request_with_reply(request)?.reply()?;
    let keys = reply.map.syms_rtrn.unwrap_or_default();
    let typed = |(code, place): (u8, char)| {
        let key = keys.get(usize::from((code + CODE_OFFSET).checked_sub(reply.first_key_sym)?))?;
        // A key that is the same in every one of the player's layouts has only the first group.
        let symbol = key.syms.get(group * usize::from(key.width)).or(key.syms.first())?;
        Some((place, letter(Keysym::new(*symbol))?))
    };
    Ok(Layout::new(scan_codes().filter_map(typed)))
}

/// An accent's key types nothing by itself, but it is marked.
fn letter(symbol: Keysym) -> Option<char> {
    match symbol {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_grave => Some('`'),
        Keysym::dead_tilde => Some('~'),
        _ => symbol.key_char(),
    }
}
