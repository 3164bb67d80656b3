//! A list of links for each node, stored end to end.

use std::ops::Index;

pub(super) struct Adjacency<T> {
    items: Vec<T>,
    /// Where each list starts, and then where the one that is being written does.
    starts: Vec<usize>,
}

impl<T: Copy> Adjacency<T> {
    pub(super) fn with_capacity(nodes: usize) -> Self {
        let mut starts = Vec::with_capacity(nodes + 1);
        starts.push(0);
        Self {
            items: Vec::with_capacity(8 * nodes),
            starts,
        }
    }

    /// Gives each node its items in their order, without those that repeat an earlier one.
    pub(super) fn of(
        nodes: usize,
        items: &[(usize, T)],
        are_alike: impl Fn(&T, &T) -> bool,
    ) -> Self {
        let mut first = vec![None; nodes];
        let mut next = vec![None; items.len()];
        for (at, &(node, _)) in items.iter().enumerate().rev() {
            next[at] = first[node].replace(at);
        }
        let mut lists = Self::with_capacity(nodes);
        for first in first {
            let start = lists.items.len();
            for at in std::iter::successors(first, |&at| next[at]) {
                let item = &items[at].1;
                if !lists.items[start..]
                    .iter()
                    .any(|known| are_alike(known, item))
                {
                    lists.push(*item);
                }
            }
            lists.finish_list();
        }
        lists
    }

    pub(super) fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// Adds the items that `is_wanted` accepts. It does not branch on the answer, which the processor
    /// could not predict.
    pub(super) fn extend_where(&mut self, items: &[T], is_wanted: impl Fn(T) -> bool) {
        let mut count = self.items.len();
        self.items.extend_from_slice(items);
        for &item in items {
            self.items[count] = item;
            count += usize::from(is_wanted(item));
        }
        self.items.truncate(count);
    }

    /// Ends the list of one node, and returns it.
    pub(super) fn finish_list(&mut self) -> &mut [T] {
        let start = self.starts[self.starts.len() - 1];
        self.starts.push(self.items.len());
        &mut self.items[start..]
    }
}

impl<T> Index<usize> for Adjacency<T> {
    type Output = [T];

    fn index(&self, node: usize) -> &[T] {
        &self.items[self.starts[node]..self.starts[node + 1]]
    }
}
