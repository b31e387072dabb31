//! Replaces and removes values without their comments, which `jsonc-parser` would take with them.

use jsonc_parser::cst::{CstContainerNode, CstInputValue, CstLeafNode, CstNode};

pub fn any_in(node: &CstNode) -> bool {
    node.is_comment() || node.children().iter().any(any_in)
}

/// The indentation of the line that a value starts on.
pub fn indent(node: &CstNode) -> String {
    let around = || node.ancestors().find_map(|ancestor| ancestor.indent_text());
    node.indent_text().or_else(around).unwrap_or_default()
}

/// Text to insert exactly as it is. The parser does that with a number, and lays out other values
/// in a style of its own.
pub fn verbatim(text: String) -> CstInputValue {
    CstInputValue::Number(text)
}

/// Puts `text` in the place of a value, after any comments that were inside it.
pub fn replace(node: CstNode, text: &str) {
    let text = verbatim(inside(&node) + text);
    match node {
        CstNode::Container(CstContainerNode::Array(list)) => list.replace_with(text),
        CstNode::Container(CstContainerNode::Object(object)) => object.replace_with(text),
        CstNode::Leaf(CstLeafNode::NumberLit(number)) => number.replace_with(text),
        CstNode::Leaf(CstLeafNode::StringLit(string)) => string.replace_with(text),
        CstNode::Leaf(CstLeafNode::BooleanLit(flag)) => flag.replace_with(text),
        CstNode::Leaf(CstLeafNode::NullKeyword(null)) => null.replace_with(text),
        _ => None,
    };
}

/// Removes items of one list, or keys of one object, and leaves their comments where they were.
/// It must be the last change there, since what is left of them still counts as items.
pub fn remove(nodes: Vec<CstNode>) {
    // From the end, so that each in its turn may be the last, which takes the comma before it.
    let mut noted = Vec::new();
    for node in nodes.into_iter().rev() {
        if is_noted(&node) { noted.push(node) } else { node.remove() }
    }
    for node in noted {
        let comma = node.trailing_comma().map(CstNode::from);
        if let Some(comma) = comma.or_else(|| node.previous_siblings().find(CstNode::is_comma)) {
            comma.remove();
        }
        node.next_sibling().filter(CstNode::is_whitespace).into_iter().for_each(CstNode::remove);
        match node.as_object_prop() {
            Some(key) => {
                let key = key.replace_with("", verbatim(inside(&node)));
                key.iter().flat_map(CstNode::children).for_each(erase_label);
            }
            None => replace(node, ""),
        }
    }
}

/// Whether a comment is in the item, on its line, or before its comma.
fn is_noted(node: &CstNode) -> bool {
    let last = node.trailing_comma().map_or(node.clone(), CstNode::from);
    let on_line = |next: &CstNode| next.is_trivia() && !next.is_newline();
    let before = node.previous_siblings().take_while(on_line);
    let between = node.next_siblings().take(last.child_index() - node.child_index());
    let mut around = before.chain(between).chain(last.next_siblings().take_while(on_line));
    any_in(node) || around.any(|next| next.is_comment())
}

/// Erases a part of a key, unless it is the value.
fn erase_label(part: CstNode) {
    match part.as_string_lit() {
        Some(name) => name.set_raw_value(String::new()),
        None if part.is_token() || part.is_whitespace() => part.remove(),
        None => {}
    }
}

/// The comments inside a value, as text that anything may follow.
fn inside(node: &CstNode) -> String {
    let (mut waiting, mut text) = (vec![node.clone()], String::new());
    while let Some(next) = waiting.pop() {
        waiting.extend(next.children().into_iter().rev());
        match next.as_comment() {
            Some(comment) if comment.is_line_comment() => {
                text += &format!("{comment}\n{}", indent(node));
            }
            Some(comment) => text += &format!("{comment} "),
            None => {}
        }
    }
    text
}
