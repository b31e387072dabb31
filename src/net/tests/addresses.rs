use crate::net::{Invitation, RoomCode, ServerAddress};

#[test]
fn an_address_is_read_as_people_write_it() {
    for (written, meant) in [
        ("192.168.1.20:8120", "http://192.168.1.20:8120/"),
        ("10.0.0.7", "http://10.0.0.7/"),
        (" Carts.Example.org ", "https://carts.example.org/"),
        ("localhost:8120", "http://localhost:8120/"),
        ("HTTP://[::1]:9/", "http://[::1]:9/"),
        ("https://example.org/Games/cart/index.html?trace#x", "https://example.org/Games/cart/"),
    ] {
        assert_eq!(written.parse::<ServerAddress>().unwrap().to_string(), meant);
    }
    let long = "a".repeat(200);
    for bad in ["", "http://", "ftp://host/", "a b", "user@host", "host/\"x", "höst", &long] {
        assert!(bad.parse::<ServerAddress>().is_err(), "{bad}");
    }
}

#[test]
fn an_invitation_is_found_in_a_message() {
    let found = Invitation::find_in("Come! (http://host:1/#room=abc123). See you").unwrap();
    assert_eq!(found.unwrap().to_string(), "http://host:1/#room=ABC123");
    assert_eq!(Invitation::find_in("http://host:1/#run=abc"), None);
    for bad in ["abc12", "abcdefghijklm", "abc-123", "ábcdef"] {
        assert!(Invitation::find_in(&format!("http://host/#room={bad}")).unwrap().is_err());
    }
}

#[test]
fn a_new_code_uses_all_its_places_and_reads_back_as_it_is_shown() {
    let mut random = fastrand::Rng::with_seed(1);
    let codes = Vec::from_iter((0..500).map(|_| RoomCode::from_random(random.u64(..))));
    for place in 0..8 {
        let letters = codes.iter().map(|code| code.to_string().as_bytes()[place]);
        assert_eq!(std::collections::BTreeSet::from_iter(letters).len(), 24);
    }
    assert_eq!(codes[0].spaced().to_lowercase().parse().as_ref(), Ok(&codes[0]));
}
