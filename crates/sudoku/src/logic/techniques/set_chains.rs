//! Chains of almost locked sets, and the death blossom, whose sets surround one cell. Sets may
//! overlap, but not in a cell that holds the digit linking them.

use super::SizeLimit;
use super::almost_locked::{Set, described, sets};
use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Candidate, Pattern, Step, Technique};
use std::collections::BTreeMap;

/// A link of a chain: the index of a set, and the digit that the set before takes from it.
type Visit = (usize, u8);

/// Lists for each set the others with which it shares a restricted digit, which is one that only
/// one of the two can hold.
fn rivals(board: &Board, sets: &[Set], interrupt: Interrupt<'_>) -> Vec<Vec<Visit>> {
    let mut holders: [Vec<(usize, CellSet)>; 17] = Default::default();
    for (number, set) in sets.iter().enumerate() {
        for digit in set.digits.iter() {
            holders[usize::from(digit)].push((number, set.cells & board.places(digit)));
        }
    }
    let of = |set: &Set| {
        let mut rivals = Vec::new();
        for digit in set.digits.iter() {
            let seeing = set.seeing[usize::from(digit)];
            if seeing.is_empty() {
                continue;
            }
            for &(number, places) in &holders[usize::from(digit)] {
                if places.is_within(seeing) {
                    rivals.push((number, digit));
                }
            }
        }
        rivals.sort_unstable();
        rivals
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
pub(super) fn chains(
    board: &Board,
    technique: Technique,
    limit: &mut SizeLimit,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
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
    let mut search = PathSearch {
        sets: &sets,
        rivals: &rivals,
        paths: Vec::new(),
        seen: Vec::new(),
    };
    for (first, start) in interrupt.take_until_set(&sets).enumerate() {
        for link in start.digits.iter() {
            // The last set is no smaller than the first, and each between them has a cell at least.
            let room = limit.most().saturating_sub(2 * start.size - 2);
            let longest = room.min(*lengths.end());
            let may_lose = |digit: u8| !start.seeing[usize::from(digit)].is_empty();
            let digits: Digits = (start.digits - Digits::only(link))
                .iter()
                .filter(|&digit| may_lose(digit))
                .collect();
            if longest < *lengths.start() || digits.is_empty() {
                continue;
            }
            search.run((first, link), longest, limit.most());
            for path in &search.paths {
                let (last, lost) = path.end;
                // Single cells alone make an XY-chain.
                let is_wanted = (last > first)
                    & lengths.contains(&path.length)
                    & (path.size > path.length)
                    & (path.size <= limit.most());
                if !is_wanted {
                    continue;
                }
                let digits = (digits & sets[last].digits) - Digits::only(lost);
                let has_target = |digit: u8| {
                    start.seeing[usize::from(digit)].meets(sets[last].seeing[usize::from(digit)])
                };
                if !digits.iter().any(has_target) {
                    continue;
                }
                let eliminations = seen_by(board, [start, &sets[last]].into_iter(), digits);
                if best
                    .get(&eliminations)
                    .is_none_or(|&(known, _)| path.size < known)
                {
                    limit.record(path.size);
                    let mut visits = Vec::from_iter(search.back_from(*path));
                    visits.reverse();
                    best.insert(eliminations, (path.size, visits));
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

/// A chain of sets, as its last link and the chain before that.
#[derive(Clone, Copy)]
struct Path {
    end: Visit,
    before: Option<usize>,
    /// The numbers of its sets and of their cells.
    length: usize,
    size: usize,
}

/// A breadth-first search from set to set, which keeps its buffers from one start to the next.
struct PathSearch<'a> {
    sets: &'a [Set],
    rivals: &'a [Vec<Visit>],
    paths: Vec<Path>,
    /// For each set, the digits by which it has been reached.
    seen: Vec<Digits>,
}

impl PathSearch<'_> {
    /// Finds the shortest path from the `first` set, leaving it by the digit `link`, to each other set.
    /// It ends once no path is left that could grow within `largest` cells.
    fn run(&mut self, (first, link): Visit, longest: usize, largest: usize) {
        self.seen.clear();
        self.seen.resize(self.sets.len(), Digits::default());
        self.paths.clear();
        let first_size = self.sets[first].size;
        self.paths.push(Path {
            end: (first, 0),
            before: None,
            length: 1,
            size: first_size,
        });
        let mut last_promising = 0;
        let mut at = 0;
        while at <= last_promising {
            let path = self.paths[at];
            let (set, lost) = path.end;
            let links = if at == 0 {
                Digits::only(link)
            } else {
                self.sets[set].digits - Digits::only(lost)
            };
            for &(next, digit) in &self.rivals[set] {
                if !(links - self.seen[next]).contains(digit)
                    || self.back_from(path).any(|(visited, _)| visited == next)
                {
                    continue;
                }
                self.seen[next] = self.seen[next] | Digits::only(digit);
                let longer = Path {
                    end: (next, digit),
                    before: Some(at),
                    length: path.length + 1,
                    size: path.size + self.sets[next].size,
                };
                if longer.length < longest && longer.size + first_size <= largest {
                    last_promising = self.paths.len();
                }
                self.paths.push(longer);
            }
            at += 1;
        }
    }

    /// Yields the links of a path, from the last to the first.
    fn back_from(&self, path: Path) -> impl Iterator<Item = Visit> {
        let earlier = |path: &Path| path.before.map(|at| self.paths[at]);
        std::iter::successors(Some(path), earlier).map(|path| path.end)
    }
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
