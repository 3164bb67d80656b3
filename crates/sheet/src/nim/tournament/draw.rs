//! Who plays whom.

use crate::nim::System;
use hamle_coach::Ordinal;

/// Groups have this many players, or one fewer. Five players stay together.
const GROUP_SIZE: usize = 4;

/// Someone who sits down to a match.
#[derive(Clone, Copy)]
pub(super) enum Seat {
    Player(Ordinal),
    WinnerOfGroup(Ordinal),
    WinnerOfMatch(Ordinal),
}

/// The part of the tournament to which a match belongs.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Group {
        group: Ordinal,
        round: Ordinal,
    },
    /// So many rounds follow this one.
    KnockOut {
        round: Ordinal,
        later_rounds: u32,
    },
}

pub(super) struct Match {
    pub(super) stage: Stage,
    pub(super) seats: [Seat; 2],
}

pub(super) struct Draw {
    pub(super) groups: Vec<Vec<Ordinal>>,
    /// Round by round. Nobody has two matches in one round, so those can be played at once.
    pub(super) matches: Vec<Match>,
}

impl Draw {
    /// `players` are in the order in which they were drawn.
    pub(super) fn new(players: &[Ordinal], system: System) -> Self {
        let mut draw = Self {
            groups: Vec::new(),
            matches: Vec::new(),
        };
        let entrants = match system {
            System::KnockOut => players.iter().copied().map(Seat::Player).collect(),
            System::Groups => {
                draw.add_groups(players);
                Ordinal::first(draw.groups.len())
                    .map(Seat::WinnerOfGroup)
                    .collect()
            }
        };
        draw.add_knock_out(entrants);
        draw
    }

    fn add_groups(&mut self, players: &[Ordinal]) {
        let count = match players.len() {
            ..=5 => 1,
            more => more.div_ceil(GROUP_SIZE),
        };
        let members = |group: usize| players.iter().copied().skip(group).step_by(count).collect();
        self.groups = (0..count).map(members).collect();
        for round in Ordinal::first(GROUP_SIZE + 1) {
            for (members, group) in self.groups.iter().zip(Ordinal::all()) {
                let in_round = pairs(members.len(), round.index()).map(|pair| Match {
                    stage: Stage::Group { group, round },
                    seats: pair.map(|index| Seat::Player(members[index])),
                });
                self.matches.extend(in_round);
            }
        }
    }

    /// The first round leaves a power of two, so nobody sits out a later one.
    fn add_knock_out(&mut self, mut entrants: Vec<Seat>) {
        let mut round = 0;
        while entrants.len() > 1 {
            let left = entrants.len().next_power_of_two() / 2;
            let stage = Stage::KnockOut {
                round: Ordinal::at(round),
                later_rounds: left.ilog2(),
            };
            let mut next = entrants.split_off(2 * (entrants.len() - left));
            for &seats in entrants.as_chunks().0 {
                next.push(Seat::WinnerOfMatch(Ordinal::at(self.matches.len())));
                self.matches.push(Match { stage, seats });
            }
            entrants = next;
            round += 1;
        }
    }
}

/// The pairs of one round of all against all. Two players meet in the round that is the remainder of the
/// sum of their indexes by an odd number of rounds. The one who would meet themselves sits out, or in an even
/// group meets the last player.
fn pairs(players: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let rounds = players.saturating_sub(1) | 1;
    let all = (0..players).flat_map(move |one| (one + 1..players).map(move |other| [one, other]));
    all.filter(move |&[one, other]| {
        (one + if other == rounds { one } else { other }) % rounds == round
    })
}
