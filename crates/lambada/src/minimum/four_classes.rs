//! The exact search for nullities k up to 64, which takes about 2^(k/2) steps.
//!
//! A mix's gain is the sum of its gains in the four classes of cells. Call the two highest of those
//! g1 ≥ g2. The total is at most g1 + 3 g2, so a mix that beats the best so far has two keys near
//! the top of their classes' lists. The search goes through the four lists merged, best first. It
//! takes each key as the g2, the *follower*, and pairs it with every earlier key that could be its
//! g1, the *leader*. The result is proved once no key outside the lists could be a g2. Until then
//! the search starts over with longer lists.
//!
//! Work goes in rounds whose tasks share nothing, so threads do not change the answer.

use super::Best;
use super::class::Class;
use super::pairing::Pairing;
use super::shortlist::{Entry, Shortlist};
use super::terms::Term;
use crate::budget::{Meter, Spent};
use fearless_simd::{Level, dispatch};
use std::collections::BTreeMap;

/// Four lists this long and their tables take about 500 MB.
const LONGEST_LIST: usize = 1 << 23;
const TASKS_PER_ROUND: usize = 16;
const STEPS_PER_ROUND: u64 = 1 << 24;

pub(super) fn search(
    classes: [Vec<Term>; 4],
    nullity: usize,
    best: &mut Best,
    meter: &mut Meter<'_>,
) -> Result<(), Spent> {
    search_from(4, classes, nullity, best, meter)
}

/// The first lists hold 2^`spare_bits` times the square root of their class's keys.
pub(super) fn search_from(
    spare_bits: usize,
    classes: [Vec<Term>; 4],
    nullity: usize,
    best: &mut Best,
    meter: &mut Meter<'_>,
) -> Result<(), Spent> {
    let classes = classes.map(Class::new);
    let key_bits = classes.iter().map(Class::key_bits).max().unwrap_or(0);
    if key_bits > Class::MOST_KEY_BITS {
        return Err(Spent);
    }
    let mut length = 1 << (key_bits / 2 + spare_bits);
    while length <= LONGEST_LIST {
        let lists: Vec<Shortlist> = classes
            .iter()
            .map(|class| Shortlist::new(class, length, meter))
            .collect::<Result<_, _>>()?;
        let mut scan = MergedScan::new(&classes, &lists, nullity).ok_or(Spent)?;
        scan.run(best, meter)?;
        if lists
            .iter()
            .filter_map(|list| list.others)
            .all(|gain| !scan.could_be_second(gain, best))
        {
            return Ok(());
        }
        length *= 8;
    }
    Err(Spent)
}

/// A key that may be the g1 for later keys of another class.
struct Leader {
    gain: i32,
    /// Its position in the merged order.
    turn: u32,
    /// The low bits of what it contributes to the keys of the other two classes.
    others: [u32; 2],
    key: u64,
}

/// The leaders of one class for the followers of another.
struct Route {
    leading: usize,
    following: usize,
    pairing: Pairing,
    /// The leaders, grouped by their [check](super::pairing::Share::check), with the best first in
    /// each group.
    leaders: BTreeMap<u64, Vec<Leader>>,
}

#[derive(Clone, Copy)]
struct Follower {
    class: usize,
    entry: Entry,
    turn: u32,
}

struct MergedScan<'a> {
    classes: &'a [Class; 4],
    lists: &'a [Shortlist],
    routes: Vec<Route>,
    /// How many entries of each list have been taken.
    taken: [usize; 4],
    highest: i64,
    offsets: i64,
}

impl<'a> MergedScan<'a> {
    fn new(classes: &'a [Class; 4], lists: &'a [Shortlist], nullity: usize) -> Option<Self> {
        let pairs = (0..16)
            .map(|both| [both / 4, both % 4])
            .filter(|[a, b]| a != b);
        let routes = pairs.map(|pair @ [leading, following]| {
            let pairing = Pairing::new(classes, pair, nullity)?;
            Some(Route {
                leading,
                following,
                pairing,
                leaders: BTreeMap::new(),
            })
        });
        Some(Self {
            routes: routes.collect::<Option<_>>()?,
            taken: [0; 4],
            highest: lists.iter().map(|list| list.entries[0].gain).max()?.into(),
            offsets: lists.iter().map(|list| list.offset).sum(),
            classes,
            lists,
        })
    }

    fn could_be_second(&self, gain: i64, best: &Best) -> bool {
        self.offsets + self.highest + 3 * gain > best.gain
    }

    fn run(&mut self, best: &mut Best, meter: &mut Meter<'_>) -> Result<(), Spent> {
        let mut per_round = TASKS_PER_ROUND;
        let mut steps = 0;
        loop {
            let followers: Vec<Follower> = std::iter::from_fn(|| self.take_next(best))
                .take(per_round)
                .collect();
            if followers.is_empty() {
                return Ok(());
            }
            let tasks: Vec<&[Follower]> = followers.chunks(per_round / TASKS_PER_ROUND).collect();
            let results = meter.map(
                tasks.len(),
                steps,
                |task| dispatch!(Level::new(), _simd => self.pair_all(tasks[task], *best)),
            );
            steps = results.iter().map(|&(_, steps)| steps).sum();
            *best = results.iter().fold(
                *best,
                |best, &(found, _)| if found.gain > best.gain { found } else { best },
            );
            meter.spend(steps)?;
            per_round = if steps < STEPS_PER_ROUND {
                2 * per_round
            } else {
                per_round / 2
            }
            .max(TASKS_PER_ROUND);
        }
    }

    /// Takes the best key that is left in any list, unless it is too low to be the g2 of a better
    /// mix.
    fn take_next(&mut self, best: &Best) -> Option<Follower> {
        let heads = (0..4)
            .filter_map(|class| Some((class, *self.lists[class].entries.get(self.taken[class])?)));
        let (class, entry) = heads.max_by_key(|(_, entry)| entry.gain)?;
        if !self.could_be_second(entry.gain.into(), best) {
            return None;
        }
        self.taken[class] += 1;
        let turn = self.taken.iter().sum::<usize>() as u32;
        if self.offsets + 4 * i64::from(entry.gain) > best.gain {
            for route in self
                .routes
                .iter_mut()
                .filter(|route| route.leading == class)
            {
                let share = route.pairing.share(0, entry.key);
                let leader = Leader {
                    gain: entry.gain,
                    turn,
                    others: share.others.map(|key| key as u32),
                    key: entry.key,
                };
                route.leaders.entry(share.check).or_default().push(leader);
            }
        }
        Some(Follower { class, entry, turn })
    }

    /// The best mix in which one of `followers` is the g2, and the steps that it took to find.
    #[inline(always)]
    fn pair_all(&self, followers: &[Follower], mut best: Best) -> (Best, u64) {
        let mut steps = 0;
        for follower in followers {
            for route in self
                .routes
                .iter()
                .filter(|route| route.following == follower.class)
            {
                steps += self.pair(follower, route, &mut best);
            }
        }
        (best, steps)
    }

    #[inline(always)]
    fn pair(&self, follower: &Follower, route: &Route, best: &mut Best) -> u64 {
        let mut steps = 64;
        let follower_share = route.pairing.share(1, follower.entry.key);
        let Some(leaders) = route.leaders.get(&follower_share.check) else {
            return steps;
        };
        let second = i64::from(follower.entry.gain);
        let [third, fourth] = route.pairing.others;
        let third_list = &self.lists[third];
        let fourth_list = &self.lists[fourth];
        for &free in &route.pairing.free {
            let follower_share = follower_share ^ free;
            for leader in leaders {
                // To beat the best mix, the gains of the other two classes must add up to more than
                // this.
                let needed = best.gain - self.offsets - i64::from(leader.gain) - second;
                if leader.turn > follower.turn || 2 * second <= needed {
                    break;
                }
                steps += 2;
                let third_most =
                    third_list.ceiling(leader.others[0] ^ follower_share.others[0] as u32, second);
                if third_most + second <= needed {
                    continue;
                }
                let fourth_most =
                    fourth_list.ceiling(leader.others[1] ^ follower_share.others[1] as u32, second);
                if third_most + fourth_most <= needed {
                    continue;
                }
                steps += self.classes[third].steps_per_gain();
                let both = route.pairing.share(0, leader.key) ^ follower_share;
                let third_gain = self.classes[third].gain(both.others[0]) - third_list.offset;
                if third_gain + fourth_most <= needed {
                    continue;
                }
                let rest =
                    third_gain + self.classes[fourth].gain(both.others[1]) - fourth_list.offset;
                if rest > needed {
                    *best = Best {
                        gain: best.gain + rest - needed,
                        mix: both.mix,
                    };
                }
            }
        }
        steps
    }
}
