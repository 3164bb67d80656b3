//! Lists of cells or digits, taken as sets.

/// Whether both have the same members, so that a list which names one twice equals no set.
pub(super) fn same(one: &[usize], other: &[usize]) -> bool {
    one.len() == other.len() && within(one, other) && within(other, one)
}

pub(super) fn within(part: &[usize], whole: &[usize]) -> bool {
    part.iter().all(|member| whole.contains(member))
}

pub(super) fn those(all: &[usize], test: impl Fn(usize) -> bool) -> Vec<usize> {
    all.iter().copied().filter(|&member| test(member)).collect()
}

pub(super) fn every(all: &[usize], test: impl Fn(usize) -> bool) -> bool {
    all.iter().all(|&member| test(member))
}

pub(super) fn some(all: &[usize], test: impl Fn(usize) -> bool) -> bool {
    all.iter().any(|&member| test(member))
}

pub(super) fn without(all: &[usize], others: &[usize]) -> Vec<usize> {
    those(all, |member| !others.contains(&member))
}

pub(super) fn common(one: &[usize], other: &[usize]) -> Vec<usize> {
    those(one, |member| other.contains(&member))
}

/// In rising order, with each member once.
pub(super) fn distinct(members: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut members: Vec<usize> = members.into_iter().collect();
    members.sort_unstable();
    members.dedup();
    members
}
