//! Says what a file is when it is no track at all, since its first mistake would mislead.

use jsonc_parser::ast::Value;

use super::form::{Form, TRACK};
use super::spelling::{nearest, same_name};
use super::{decode, locate};
use crate::track::cause::OtherFile;

/// How files of other kinds begin.
const SIGNATURES: [(&[u8], OtherFile); 10] = [
    (b"WNKYR", OtherFile::Replay),
    (b"WNKY", OtherFile::Link),
    (b"\x89PNG", OtherFile::Picture),
    (b"\xFF\xD8\xFF", OtherFile::Picture),
    (b"GIF8", OtherFile::Picture),
    (b"PK\x03\x04", OtherFile::Archive),
    (b"\x1F\x8B", OtherFile::Archive),
    (b"%PDF", OtherFile::Document),
    (b"{\\rtf", OtherFile::Document),
    (b"\xD0\xCF\x11\xE0", OtherFile::Document),
];

const PROGRESS_MARK: &str = r#""format":"wonky-wheel-progress""#;
/// A track has one of these near its start.
const TRACK_MARKS: [&str; 4] = ["\"version\":", "\"name\":", "\"width\":", "\"path\":"];

/// Enough of a file to show whether it is text, in bytes.
const HEAD: usize = 1024;

/// What a file that failed to read looks like from its bytes, even if it is damaged or too large.
pub fn by_bytes(bytes: &[u8]) -> Option<OtherFile> {
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(kind);
    }
    let (text, head) = (squeezed(bytes), &bytes[..bytes.len().min(HEAD)]);
    let opening = squeezed(head);
    let is_track = TRACK_MARKS.iter().any(|mark| opening.contains(mark));
    let is_control = |character: char| character.is_control() && !character.is_whitespace();
    let is_binary = decode(head).unwrap_or_else(|damaged| damaged).chars().any(is_control);
    Some(match text {
        _ if text.starts_with('<') && text.contains("<html") => OtherFile::WebPage,
        _ if text.starts_with('<') && text.contains("<svg") => OtherFile::Picture,
        _ if text.starts_with('{') && text.contains(PROGRESS_MARK) => OtherFile::Progress,
        _ if is_track => return None,
        _ if is_binary => OtherFile::Binary,
        _ if text.contains("#run=") => OtherFile::Replay,
        _ if text.contains("#track=") => OtherFile::Link,
        _ => return None,
    })
}

/// The visible ASCII in `bytes`, in lower case, which is the same in any encoding and any layout.
fn squeezed(bytes: &[u8]) -> String {
    let visible = bytes.iter().filter(|byte| byte.is_ascii_graphic());
    visible.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}

/// Whether `root` is JSON for something else: it has no path, and most of its keys are nothing
/// like a track's.
pub fn is_other_json(root: &Value) -> bool {
    let (Value::Object(object), Form::Object(keys)) = (root, &*TRACK) else { return false };
    if locate::property(root, "path").is_some_and(|path| path.value.as_array().is_some()) {
        return false;
    }
    let is_strange = |written: &&str| {
        !keys.names.iter().any(|name| same_name(name, written))
            && nearest(written, &keys.names).is_none()
    };
    let sample = object.properties.iter().take(100).map(|property| property.name.as_str());
    2 * sample.clone().filter(is_strange).count() > sample.count()
}
