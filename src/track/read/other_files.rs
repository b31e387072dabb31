//! Says what a file is when it is no track at all, since its first mistake would mislead.

use jsonc_parser::ast::Value;

use super::form::{Form, TRACK};
use super::locate;
use super::spelling::{nearest, same_name};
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

/// Enough of a file to show whether it is text, in bytes.
const HEAD: usize = 1024;

/// What a file that failed to read looks like from its bytes, even if it is damaged or too large.
pub fn by_bytes(bytes: &[u8]) -> Option<OtherFile> {
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(kind);
    }
    // Without zeros and spaces, these marks are the same in any encoding and any layout.
    let kept = bytes.iter().copied().filter(|byte| *byte != 0 && !byte.is_ascii_whitespace());
    let text = String::from_utf8_lossy(&Vec::from_iter(kept)).to_ascii_lowercase();
    let has_any = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let is_utf16 = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    if has_any(&["\"format\":\"wonky-wheel-progress\""]) {
        Some(OtherFile::Progress)
    } else if text.starts_with('<') && has_any(&["<html", "<!doctypehtml"]) {
        Some(OtherFile::WebPage)
    } else if text.starts_with('<') && has_any(&["<svg"]) {
        Some(OtherFile::Picture)
    } else if has_any(&["\"version\":", "\"name\":", "\"width\":", "\"path\":"]) {
        None
    } else if has_any(&["#run="]) {
        Some(OtherFile::Replay)
    } else if has_any(&["#track="]) {
        Some(OtherFile::Link)
    } else {
        (!is_utf16 && bytes.iter().take(HEAD).any(is_control)).then_some(OtherFile::Binary)
    }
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
