//! An author's comments, each with the value that it is about.

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::typed::letters;
use crate::track::problem::KeyPath;

pub struct Comment {
    /// The comment's text, including its `//` or `/* */`.
    pub text: String,
    /// The value that it is about. Keys are normalised, since the file may spell them in any style.
    pub about: KeyPath,
    /// Whether the comment follows that value, as at the end of its line.
    pub trails: bool,
}

pub fn all(root: &Value, text: &str) -> Vec<Comment> {
    let (mut scanner, mut comments) = (Scanner::new(text, &ScannerOptions::default()), Vec::new());
    while let Ok(Some(token)) = scanner.scan() {
        if let Token::CommentLine(_) | Token::CommentBlock(_) = token {
            let (start, end) = (scanner.token_start(), scanner.token_end());
            let before = text[..start].trim_end_matches([' ', '\t']);
            let trails = !before.is_empty() && !before.ends_with('\n');
            let (about, trails) = subject(root, start, trails);
            comments.push(Comment { text: text[start..end].trim_end().to_owned(), about, trails });
        }
    }
    comments
}

/// Finds the value that a comment at `offset` is about: the one before it if the comment `trails`,
/// or else the one after it. With neither, it is the enclosing value.
fn subject(root: &Value, offset: usize, trails: bool) -> (KeyPath, bool) {
    let (mut value, mut key) = (root, KeyPath::default());
    loop {
        let (passed, count) = match value {
            Value::Array(list) => {
                (list.elements.partition_point(|v| v.start() < offset), list.elements.len())
            }
            Value::Object(object) => {
                (object.properties.partition_point(|p| p.start() < offset), object.properties.len())
            }
            _ => return (key, trails),
        };
        let child = |index: usize| match value {
            Value::Object(object) => {
                let property = &object.properties[index];
                (key.key(&String::from_iter(letters(property.name.as_str()))), &property.value)
            }
            _ => (key.index(index), &value.as_array().expect("it has children").elements[index]),
        };
        match passed.checked_sub(1).map(child) {
            _ if offset < root.start() => return (key, false),
            Some((inner, around)) if offset < around.end() && offset > around.start() => {
                (key, value) = (inner, around)
            }
            Some((last, _)) if trails || passed == count => return (last, true),
            None if trails || count == 0 => return (key, true),
            _ => return (child(passed).0, false),
        }
    }
}
