//! Works out which item of an edited list each item of the earlier list has become.

use std::collections::{BTreeMap, VecDeque};

use super::tidy::Tidy;

/// Items of different kinds or shapes count as this many metres apart.
const UNLIKE: f32 = 100.0;

/// For each new item, the index of the old one that it was, if it was any.
pub fn sources(old: &[Tidy], new: &[Tidy]) -> Vec<Option<usize>> {
    let mut twins = BTreeMap::<_, VecDeque<_>>::new();
    for (index, item) in old.iter().enumerate() {
        twins.entry(item).or_default().push_back(index);
    }
    let mut sources = Vec::from_iter(new.iter().map(|item| twins.get_mut(item)?.pop_front()));
    let mut is_free = vec![true; old.len()];
    sources.iter().flatten().for_each(|&source| is_free[source] = false);

    // Changed items are paired with the old ones that followed the same unchanged item.
    let mut start = 0;
    while start < new.len() {
        let changed = sources[start..].iter().take_while(|source| source.is_none()).count();
        if changed > 0 {
            let first = sources[..start].last().copied().flatten().map_or(0, |source| source + 1);
            let free = is_free[first..].iter().take_while(|is_free| **is_free).count();
            for (from, to) in in_order(&old[first..][..free], &new[start..][..changed]) {
                sources[start + to] = Some(first + from);
            }
        }
        start += changed + 1;
    }
    sources
}

/// Pairs two runs in order. The longer one passes over an item if its next is the better match.
fn in_order(old: &[Tidy], new: &[Tidy]) -> Vec<(usize, usize)> {
    let (mut from, mut to, mut pairs) = (0, 0, Vec::new());
    while from < old.len() && to < new.len() {
        let (old_left, new_left) = (old.len() - from, new.len() - to);
        let gap = distance(&old[from], &new[to]);
        if old_left > new_left && distance(&old[from + 1], &new[to]) < gap {
            from += 1;
        } else if new_left > old_left && distance(&old[from], &new[to + 1]) < gap {
            to += 1;
        } else {
            pairs.push((from, to));
            (from, to) = (from + 1, to + 1);
        }
    }
    pairs
}

fn distance(a: &Tidy, b: &Tidy) -> f32 {
    match (a, b) {
        _ if a == b => 0.0,
        (Tidy::Plain(a), Tidy::Plain(b)) => match (a.parse::<f32>(), b.parse::<f32>()) {
            (Ok(a), Ok(b)) => (a - b).abs(),
            _ => UNLIKE,
        },
        (Tidy::List(a), Tidy::List(b)) => a.iter().zip(b).map(|(a, b)| distance(a, b)).sum(),
        (Tidy::Object(a), Tidy::Object(b)) => {
            a.iter().zip(b).map(|((_, a), (_, b))| distance(a, b)).sum()
        }
        _ => UNLIKE,
    }
}
