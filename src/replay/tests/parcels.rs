use crate::replay::parcel::*;
use crate::words::english;

fn refusal(bytes: &[u8]) -> String {
    english(&Parcel::open(bytes).unwrap_err())
}

fn parcel(length: usize) -> Parcel {
    let contents = (0..length).map(|index| (index * index % 251) as u8).collect();
    Parcel { kind: Kind::Run, version: 1, contents }
}

#[test]
fn a_link_opens_however_it_was_quoted_wrapped_or_saved() {
    // Every length of last digit.
    for parcel in (100..106).map(parcel) {
        let link = parcel.to_link("https://example.org/cart/").unwrap();
        let (head, tail) = link.split_at(70);
        let utf16 = format!("\u{FEFF}{link}\r\n");
        for text in [
            format!("Beat this: <{link}>!").into_bytes(),
            format!("{link} if you can").into_bytes(),
            format!("{link} I").into_bytes(),
            format!("{head}\r\n  {tail}\n").into_bytes(),
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ] {
            assert!(Parcel::recognises(&text));
            assert_eq!(Parcel::open(&text).as_ref(), Ok(&parcel));
        }
        assert!(refusal(head.as_bytes()).contains("cut short"));
    }
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let bytes = parcel(300).to_bytes().unwrap();
    for length in 1..bytes.len() {
        assert!(refusal(&bytes[..length]).contains("cut short"), "{length}");
    }
    for bit in 0..8 * bytes.len() {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(Parcel::open(&damaged).is_err(), "{bit}");
    }
    assert!(refusal(&[&bytes[..], b"\n"].concat()).contains("added"));
}

#[test]
fn nothing_unpacks_past_its_stated_size_or_the_limit() {
    let stating = |size: u32| {
        let mut bytes = parcel(5000).to_bytes().unwrap();
        bytes[10..HEADER].copy_from_slice(&size.to_le_bytes());
        bytes.truncate(bytes.len() - CHECKSUM);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        refusal(&bytes)
    };
    assert!(stating(10).contains("size that it states"));
    assert!(stating(u32::MAX).contains("limit of 64 MiB"));
}
