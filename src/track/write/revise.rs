//! Changes only what differs in a file's text, so that its comments and spelling stay.

use std::collections::BTreeMap;

use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObject, CstRootNode};

use super::comments::{self, indent, verbatim};
use super::pairing;
use super::tidy::Tidy;
use crate::sorting::Arrange;
use crate::track::read::same_name;

/// `text`, which reads as `old`, changed to read as `new`. It is `None` if there is no comment.
pub fn text(text: &str, old: &Tidy, new: &Tidy) -> Option<String> {
    let root = CstRootNode::parse(text, &Default::default()).ok()?;
    if !comments::any_in(&root.clone().into()) {
        return None;
    }
    value(root.value()?, Some(old), new, true);
    Some(root.to_string())
}

/// `old` is `None` where the text has `null` or an empty list. Unless `may_spread`, the value is
/// inside something that is written on one line.
fn value(node: CstNode, old: Option<&Tidy>, new: &Tidy, may_spread: bool) {
    if old == Some(new) {
        return;
    }
    let spreads = may_spread && new.spreads();
    let is_noted = comments::any_in(&node);
    match (old, new) {
        // This is much quicker than replacing the number, in a long list.
        (_, Tidy::Plain(text)) if let Some(number) = node.as_number_lit() => {
            number.set_raw_value(text.clone())
        }
        (Some(old), _)
            if let (Some(pair), Some(old), Some(new)) =
                (node.as_array(), old.as_pair(), new.as_pair()) =>
        {
            for (node, (old, new)) in pair.elements().into_iter().zip(old.into_iter().zip(new)) {
                value(node, Some(old), new, false);
            }
        }
        (Some(Tidy::Object(old)), Tidy::Object(new))
            if let Some(object) = node.as_object()
                && (is_noted || spreads || same_keys(old, new)) =>
        {
            keys(&object, old, new, spreads)
        }
        (_, Tidy::List(new)) if let Some(list) = node.as_array().filter(|_| is_noted) => {
            let old = if let Some(Tidy::List(old)) = old { &old[..] } else { &[] };
            items(&list, old, new, spreads)
        }
        _ => comments::replace(node.clone(), &written(new, &node, spreads)),
    }
}

fn same_keys(old: &[(String, Tidy)], new: &[(String, Tidy)]) -> bool {
    old.iter().map(|(name, _)| name).eq(new.iter().map(|(name, _)| name))
}

fn written(value: &Tidy, place: &CstNode, may_spread: bool) -> String {
    if may_spread { value.spread(&indent(place)) } else { value.inline() }
}

fn keys(object: &CstObject, old: &[(String, Tidy)], new: &[(String, Tidy)], spreads: bool) {
    let find = |name: &str| {
        let mut keys = object.properties().into_iter();
        keys.find(|key| key.decoded_name().is_some_and(|written| same_name(&written, name)))
    };
    let mut next_index = 0;
    for (name, new) in new {
        let key =
            find(name).unwrap_or_else(|| object.insert(next_index, name, CstInputValue::Null));
        next_index = key.property_index() + 1;
        let old = old.iter().find(|(known, _)| known == name).map(|(_, old)| old);
        key.value().into_iter().for_each(|node| value(node, old, new, spreads));
    }
    let gone = old.iter().filter(|(name, _)| new.iter().all(|(kept, _)| kept != name));
    let mut gone = Vec::from_iter(gone.filter_map(|(name, _)| find(name)).map(CstNode::from));
    gone.arrange_by_key(CstNode::child_index);
    comments::remove(gone);
}

fn items(list: &CstArray, old: &[Tidy], new: &[Tidy], spreads: bool) {
    if old.is_empty() && spreads {
        list.ensure_multiline();
    }
    let (mut nodes, sources) = (list.elements(), pairing::sources(old, new));
    // Each node's index in the new list, unless it has gone.
    let mut places = vec![None; nodes.len()];
    let mut place = 0;
    for run in sources.chunk_by(|a, b| a.is_none() && b.is_none()) {
        match run[0] {
            Some(source) => places[source] = Some(place),
            None => {
                nodes.push(append(list, &new[place..][..run.len()], spreads));
                places.push(Some(place));
            }
        }
        place += run.len();
    }

    // Sorting moves each item's comments with it. One that has gone follows the one before it.
    let (mut order, mut last) = (BTreeMap::new(), None);
    for (node, place) in nodes.iter().zip(&places) {
        last = place.or(last);
        order.insert(node.child_index(), last);
    }
    list.sort_elements().by_key(|node| order.get(&node.child_index()).copied());

    let mut gone = Vec::new();
    for ((node, old), place) in nodes.into_iter().zip(old).zip(places) {
        match place {
            Some(place) => value(node, Some(old), &new[place], spreads),
            None => gone.push(node),
        }
    }
    gone.arrange_by_key(CstNode::child_index);
    comments::remove(gone);
}

/// Adds items at the end as one node, since each insertion takes as long as the list is.
fn append(list: &CstArray, items: &[Tidy], spreads: bool) -> CstNode {
    let node = list.append(verbatim(String::new()));
    let has_own_line = node.previous_siblings().nth(1).is_some_and(|node| node.is_newline());
    let separator = if has_own_line { format!(",\n{}", indent(&node)) } else { ", ".to_owned() };
    let texts = Vec::from_iter(items.iter().map(|item| written(item, &node, spreads)));
    if let Some(blank) = node.as_number_lit() {
        blank.set_raw_value(texts.join(&separator));
    }
    node
}
