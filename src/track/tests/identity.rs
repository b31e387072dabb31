use crate::track::Document;

#[test]
fn only_what_is_raced_on_makes_another_track() {
    let id = |text: &str| Document::read(text.as_bytes()).ok().unwrap().content_id;
    let text = r#"{"version": 1, "name": "A", "width": 5, "path": [[0, 0], [30, 0], [15, 30]]}"#;
    let resaved = "{\r\n // Mine\r\n \"width\": 5.0, \"name\": \"B\", \"path\": [[0,0],[3e1,-0],{\"y\":30,\"x\":15},], \"version\": 1}";
    assert_eq!([id(text), id(resaved)], ["ad427c78bb23d589"; 2]);
    assert_ne!(id(&text.replace("[15, 30]", "[15, 30.1]")), id(text));
}
