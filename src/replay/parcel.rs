//! The container format that carries a replay or a track, as a file or in a link.
//!
//! Its layout never changes, so that any release can tell a damaged parcel from a newer one.
//! docs/formats.md describes it.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::{Damage, ReplayError};
use crate::track::{MAX_FILE_BYTES, decode_text};

const MAGIC: &[u8; 4] = b"WNKY";
/// The magic, the kind, the version, and the packed and unpacked lengths.
pub(super) const HEADER: usize = 14;
pub(super) const CHECKSUM: usize = 4;

/// The same limit as for a track, so that a file can be read before its kind is known.
pub const MAX_BYTES: usize = MAX_FILE_BYTES;
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// Longer links are cut short by some of the places where people paste them.
pub const MAX_LINK_CHARS: usize = 2000;
/// Every browser opens a link this long, though some chats cut it short.
pub const MAX_BROWSER_LINK_CHARS: usize = 60_000;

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
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        if self.contents.len() > MAX_UNPACKED_BYTES {
            return Err(ReplayError::ContentsTooLarge);
        }
        let packed = miniz_oxide::deflate::compress_to_vec(&self.contents, 7);
        let mut bytes = [&MAGIC[..], &[self.kind as u8, self.version]].concat();
        for length in [packed.len(), self.contents.len()] {
            bytes.extend((length as u32).to_le_bytes());
        }
        bytes.extend(packed);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        (bytes.len() <= MAX_BYTES).then_some(bytes).ok_or(ReplayError::TooLarge)
    }

    /// The parcel as a link. `page` is the game's address, if that is known.
    pub fn to_link(&self, page: &str) -> Result<String, ReplayError> {
        Ok(format!("{page}{}{}", self.kind.marker(), BASE64.encode(self.to_bytes()?)))
    }

    /// Whether `bytes` begin as a parcel of this kind does, and so are not text with a link in it.
    pub fn starts_as(kind: Kind, bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.first() == Some(&(kind as u8)))
    }

    /// Whether `bytes` are meant as a parcel or a link to one, valid or not.
    pub fn recognises(bytes: &[u8]) -> bool {
        // A track may quote a link in a comment.
        let is_link = |text: String| !text.contains("\"path\"") && code_in(&text).is_some();
        bytes.starts_with(MAGIC) || decode_text(bytes).is_ok_and(is_link)
    }

    /// Opens a parcel's own bytes, or any text with a link in it.
    pub fn open(bytes: &[u8]) -> Result<Parcel, ReplayError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        if bytes.is_empty() {
            return Err(ReplayError::Empty);
        }
        if MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            let (parcel, length) = unwrap(bytes)?;
            return (length == bytes.len()).then_some(parcel).ok_or(Damage::AddedTo.into());
        }
        let text = decode_text(bytes).unwrap_or_default();
        let code = code_in(&text).ok_or(ReplayError::NotAParcel)?;
        let mut digits = Vec::from_iter(
            code.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)),
        );
        digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
        let bytes = BASE64.decode(digits).map_err(|_| Damage::Code)?;
        Ok(unwrap(&bytes)?.0)
    }
}

/// What follows a link's marker. Mail and chat programs break long lines anywhere, and put marks
/// before each line that they quote.
fn code_in(text: &str) -> Option<String> {
    let is_margin = |c: char| c == '>' || c == '|' || c.is_whitespace();
    let lines = text.lines().map(|line| line.trim_start_matches(is_margin));
    let joined = String::from_iter(lines.flat_map(str::split_whitespace));
    Kind::ALL.into_iter().find_map(|kind| Some(joined.split_once(kind.marker())?.1.to_owned()))
}

/// The parcel at the start of `bytes`, and its length.
fn unwrap(bytes: &[u8]) -> Result<(Parcel, usize), ReplayError> {
    let header: &[u8; HEADER] = bytes.first_chunk().ok_or(ReplayError::CutInHeader)?;
    let number = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]));
    let (packed, unpacked) = (number(6) as usize, number(10) as usize);
    if !header.starts_with(MAGIC) || packed > MAX_BYTES {
        return Err(Damage::Start.into());
    }
    let (end, length) = (HEADER + packed, HEADER + packed + CHECKSUM);
    if bytes.len() < length {
        return Err(ReplayError::CutShort { bytes: bytes.len(), of: length });
    }
    if number(end) != crc32fast::hash(&bytes[..end]) {
        return Err(Damage::WrongChecksum.into());
    }
    let kind = Kind::ALL.into_iter().find(|&kind| kind as u8 == header[4]);
    let kind = kind.ok_or(ReplayError::NewerKind)?;
    if unpacked > MAX_UNPACKED_BYTES {
        return Err(ReplayError::ContentsTooLarge);
    }
    let contents =
        miniz_oxide::inflate::decompress_to_vec_with_limit(&bytes[HEADER..end], unpacked)
            .ok()
            .filter(|contents| contents.len() == unpacked)
            .ok_or(Damage::WrongSize)?;
    Ok((Parcel { kind, version: header[5], contents }, length))
}
