//! The container format that carries a replay or a track, as a file or in a link.
//!
//! Its layout never changes, so that any release can tell a damaged parcel from a newer one.
//! docs/replays.md describes it.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use crate::track::{MAX_FILE_BYTES, decode_text};

const MAGIC: &[u8; 4] = b"WNKY";
/// The magic, the kind, the version, and the packed and unpacked lengths.
pub(super) const HEADER: usize = 14;
pub(super) const CHECKSUM: usize = 4;

/// The same limit as for a track, so that a file can be read before its kind is known.
pub const MAX_BYTES: usize = MAX_FILE_BYTES;
const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// Longer links are cut short by some of the places where people paste them.
pub const MAX_LINK_CHARS: usize = 2000;

/// The decoder is lenient, since any words after a pasted code run into its last digit.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Run = b'R',
    /// A track file's text, which has a version of its own.
    Track = b'T',
}

impl Kind {
    const ALL: [Kind; 2] = [Kind::Run, Kind::Track];

    /// What comes before the code in a link. As a fragment, it is never sent to a server.
    fn marker(self) -> &'static str {
        match self {
            Kind::Run => "#run=",
            Kind::Track => "#track=",
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Parcel {
    pub kind: Kind,
    /// The version of the contents' format.
    pub version: u8,
    pub contents: Vec<u8>,
}

impl Parcel {
    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        within("its contents are", self.contents.len(), MAX_UNPACKED_BYTES)?;
        let packed = miniz_oxide::deflate::compress_to_vec(&self.contents, 7);
        let mut bytes = [&MAGIC[..], &[self.kind as u8, self.version]].concat();
        for length in [packed.len(), self.contents.len()] {
            bytes.extend((length as u32).to_le_bytes());
        }
        bytes.extend(packed);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        within("it is", bytes.len(), MAX_BYTES).map(|()| bytes)
    }

    /// The parcel as a link. `page` is the game's address, if that is known.
    pub fn to_link(&self, page: &str) -> Result<String, String> {
        Ok(format!("{page}{}{}", self.kind.marker(), BASE64.encode(self.to_bytes()?)))
    }

    /// Whether `bytes` begin as a parcel of this kind does, and so are not text with a link in it.
    pub fn starts_as(kind: Kind, bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.first() == Some(&(kind as u8)))
    }

    /// Whether `bytes` are meant as a parcel or a link to one, valid or not.
    pub fn recognises(bytes: &[u8]) -> bool {
        // A track may quote a link in a comment.
        let is_link = |text: String| code_in(&text).is_some() && !text.contains("\"path\"");
        bytes.starts_with(MAGIC) || decode_text(bytes).is_ok_and(is_link)
    }

    /// Opens a parcel's own bytes, or any text with a link in it.
    pub fn open(bytes: &[u8]) -> Result<Parcel, String> {
        within("it is", bytes.len(), MAX_BYTES)?;
        if bytes.is_empty() {
            return Err("it is empty".to_owned());
        }
        if MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            let (parcel, length) = unwrap(bytes)?;
            let extra = || "it is damaged: something has been added to its end".to_owned();
            return (length == bytes.len()).then_some(parcel).ok_or_else(extra);
        }
        let text = decode_text(bytes).unwrap_or_default();
        let code = code_in(&text).ok_or("it is not a Wonky Wheel replay or link")?;
        // Whitespace is skipped, because mail and chat programs break long lines.
        let digits = code.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let mut digits = Vec::from_iter(
            digits.take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)),
        );
        digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
        let bytes = BASE64.decode(digits).map_err(|error| format!("it is damaged: {error}"))?;
        Ok(unwrap(&bytes)?.0)
    }
}

fn code_in(text: &str) -> Option<&str> {
    Kind::ALL.into_iter().find_map(|kind| Some(text.split_once(kind.marker())?.1))
}

fn within(subject: &str, bytes: usize, limit: usize) -> Result<(), String> {
    let refusal = || format!("{subject} past the limit of {} MiB", limit >> 20);
    (bytes <= limit).then_some(()).ok_or_else(refusal)
}

/// The parcel at the start of `bytes`, and its length.
fn unwrap(bytes: &[u8]) -> Result<(Parcel, usize), String> {
    let header: &[u8; HEADER] = bytes.first_chunk().ok_or("it is cut short, near its start")?;
    let number = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]));
    let (packed, unpacked) = (number(6) as usize, number(10) as usize);
    if !header.starts_with(MAGIC) || packed > MAX_BYTES {
        return Err("it is damaged at its start".to_owned());
    }
    let (end, length) = (HEADER + packed, HEADER + packed + CHECKSUM);
    if bytes.len() < length {
        return Err(format!("it is cut short: {} of its {length} bytes are here", bytes.len()));
    }
    if number(end) != crc32fast::hash(&bytes[..end]) {
        return Err("it is damaged: its checksum is wrong".to_owned());
    }
    let kind = Kind::ALL.into_iter().find(|&kind| kind as u8 == header[4]);
    let kind = kind.ok_or("it holds something newer than this game; update Wonky Wheel")?;
    within("its contents are", unpacked, MAX_UNPACKED_BYTES)?;
    let contents =
        miniz_oxide::inflate::decompress_to_vec_with_limit(&bytes[HEADER..end], unpacked)
            .ok()
            .filter(|contents| contents.len() == unpacked)
            .ok_or("it is damaged: it does not unpack to the size that it states")?;
    Ok((Parcel { kind, version: header[5], contents }, length))
}
