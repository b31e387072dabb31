//! One copy of the standard library's stable sort, for all but the sorts that run in every tick.
//!
//! The compiler makes another copy for each call of `sort_by`, and each adds 2 kB to the download.

use std::cmp::Ordering;

pub trait Arrange<T> {
    /// As `sort_by`.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Arrange<T> for Vec<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
        let mut items = Vec::from_iter(self.drain(..).map(Some));
        self.extend(order.into_iter().filter_map(|index| items[index].take()));
    }
}

/// As `collect`, which for a `BTreeMap` or a `BTreeSet` would bring a sort of its own.
pub fn gathered<C: Default + Extend<T>, T>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    order
}
