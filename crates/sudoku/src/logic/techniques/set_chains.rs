//! Chains of almost locked sets, and the death blossom, whose sets surround one cell. Sets may
//! overlap, but not in a cell that holds the digit linking them.

use super::almost_locked::{Set, described, sets};
use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Candidate, Pattern, Step, Technique};
use std::collections::{BTreeMap, VecDeque};

/// A link of a chain: the index of a set, and the digit that the set before takes from it.
type Visit = (usize, u8);

/// Lists for each set the others with which it shares a restricted digit, which is one that only
/// one of the two can hold.
fn rivals(board: &Board, sets: &[Set], interrupt: Interrupt<'_>) -> Vec<Vec<Visit>> {
    let of = |set: &Set| {
        let shared = |(number, other): (usize, &Set)| {
            let (digits, cells) = (set.digits & other.digits, other.cells);
            let is_restricted = move |&digit: &u8| {
                (cells & board.places(digit)).is_within(set.seeing[usize::from(digit)])
            };
            digits
                .iter()
                .filter(is_restricted)
                .map(move |digit| (number, digit))
        };
        sets.iter().enumerate().flat_map(shared).collect()
    };
    interrupt.take_until_set(sets).map(of).collect()
}

/// The candidates of these digits that see all their places in each of the sets.
fn seen_by<'a>(
    board: &Board,
    sets: impl Iterator<Item = &'a Set> + Clone,
    digits: Digits,
) -> Vec<Candidate> {
    let targets = |digit: u8| {
        sets.clone().fold(board.open, |cells, set| {
            cells & set.seeing[usize::from(digit)]
        })
    };
    let mut all: Vec<_> = digits
        .iter()
        .flat_map(|digit| {
            targets(digit)
                .iter()
                .map(move |cell| board.candidate(cell, digit))
        })
        .collect();
    all.sort_unstable();
    all
}

/// Finds ALS-XY-Wings, which have three sets, or longer ALS chains. A digit that the first and the
/// last set share must be in one of them.
pub(super) fn chains(board: &Board, technique: Technique, interrupt: Interrupt<'_>) -> Vec<Step> {
    let lengths = if technique == Technique::AlsXyWing {
        3..=3
    } else {
        4..=6
    };
    let sets = sets(board);
    let rivals = rivals(board, &sets, interrupt);
    if rivals.len() < sets.len() {
        return Vec::new();
    }
    let mut best = BTreeMap::new();
    for (first, start) in interrupt.take_until_set(&sets).enumerate() {
        for link in start.digits.iter() {
            for path in paths(&rivals, (first, link), *lengths.end())
                .filter(|path| lengths.contains(&path.len()))
            {
                let (last, lost) = path[path.len() - 1];
                let digits =
                    (start.digits & sets[last].digits) - Digits::only(link) - Digits::only(lost);
                let eliminations = seen_by(board, [start, &sets[last]].into_iter(), digits);
                let size: usize = path.iter().map(|&(set, _)| sets[set].cells.len()).sum();
                // Single cells alone make an XY-chain.
                if size > path.len()
                    && best
                        .get(&eliminations)
                        .is_none_or(|&(known, _)| size < known)
                {
                    best.insert(eliminations, (size, path));
                }
            }
        }
    }
    let step = |(eliminations, (_, path)): (_, (_, Vec<Visit>))| {
        Step::removing(technique, eliminations, || Pattern::SetChain {
            sets: path
                .iter()
                .map(|&(set, _)| described(board, sets[set].cells))
                .collect(),
            links: path[1..].iter().map(|&(_, digit)| digit).collect(),
        })
    };
    best.into_iter().filter_map(step).collect()
}

/// Yields the shortest path from the `first` set, leaving it by the digit `link`, to each set with
/// a higher number.
fn paths(
    rivals: &[Vec<Visit>],
    (first, link): Visit,
    longest: usize,
) -> impl Iterator<Item = Vec<Visit>> {
    let mut seen = vec![Digits::default(); rivals.len()];
    let mut queue = VecDeque::from([vec![(first, 0)]]);
    std::iter::from_fn(move || {
        let path = queue.pop_front()?;
        let (set, lost) = path[path.len() - 1];
        if path.len() >= longest {
            return Some(path);
        }
        for &(next, digit) in &rivals[set] {
            let goes_on = if path.len() == 1 {
                digit == link
            } else {
                digit != lost
            };
            if goes_on
                && !seen[next].contains(digit)
                && path.iter().all(|&(visited, _)| visited != next)
            {
                seen[next] = seen[next] | Digits::only(digit);
                queue.push_back([&path[..], &[(next, digit)]].concat());
            }
        }
        Some(path)
    })
    .filter(move |path| path[path.len() - 1].0 > first)
}

/// Whichever digit a cell takes, some set loses it, and so holds a digit that all those sets have.
pub(super) fn blossoms(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let sets = sets(board);
    let mut steps = Vec::new();
    for stem in interrupt.take_until_set(board.open.iter()) {
        let petals_of = |digit: u8| -> Vec<&Set> {
            sets.iter()
                .filter(|set| set.seeing[usize::from(digit)].contains(stem))
                .collect()
        };
        let choices: Vec<Vec<&Set>> = board.candidates[stem].iter().map(petals_of).collect();
        let others = Digits::all(board.size) - board.candidates[stem];
        for digit in others.iter().map(usize::from) {
            let reach = |petals: &Vec<&Set>| {
                petals
                    .iter()
                    .fold(CellSet::default(), |all, set| all | set.seeing[digit])
            };
            for target in choices
                .iter()
                .fold(board.open, |cells, petals| cells & reach(petals))
                .iter()
            {
                let smallest = choices.iter().filter_map(|petals| {
                    petals
                        .iter()
                        .copied()
                        .find(|set| set.seeing[digit].contains(target))
                });
                steps.extend(Step::removing(
                    Technique::DeathBlossom,
                    seen_by(board, smallest.clone(), others),
                    || Pattern::Blossom {
                        stem: board.cell(stem),
                        petals: board.candidates[stem]
                            .iter()
                            .zip(smallest.map(|set| described(board, set.cells)))
                            .collect(),
                    },
                ));
            }
        }
    }
    steps
}
