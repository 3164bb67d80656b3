//! Positions as the oracle sees them, and the ones that the tests go through.

use crate::oracle::nim::{Move, Nim};
use crate::reader::{Check, Random, ensure};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Takes {
    Any,
    UpTo(u64),
    Listed(&'static [u64]),
}

#[derive(Clone)]
pub(super) struct Position {
    pub(super) heaps: Vec<u64>,
    pub(super) takes: Takes,
    pub(super) is_misere: bool,
    /// Positions under the same rules share what has been worked out.
    oracle: Rc<RefCell<Nim>>,
    normal_values: Rc<RefCell<Vec<u64>>>,
}

impl Position {
    pub(super) fn new(heaps: &[u64], takes: Takes, is_misere: bool) -> Self {
        let amounts = match takes {
            Takes::Any => None,
            Takes::UpTo(limit) => Some((1..=limit).collect()),
            Takes::Listed(amounts) => Some(amounts.to_vec()),
        };
        Self {
            heaps: heaps.to_vec(),
            takes,
            is_misere,
            oracle: Rc::new(RefCell::new(Nim::new(amounts, is_misere))),
            normal_values: Rc::default(),
        }
    }

    /// Other heaps under the same rules.
    pub(super) fn with(&self, heaps: &[u64]) -> Self {
        Self {
            heaps: heaps.to_vec(),
            ..self.clone()
        }
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.oracle.borrow().moves(&self.heaps)
    }

    pub(super) fn winning_moves(&self) -> Vec<Move> {
        self.oracle.borrow_mut().winning_moves(&self.heaps)
    }

    pub(super) fn is_won(&self) -> bool {
        self.oracle.borrow_mut().mover_wins(&self.heaps)
    }

    pub(super) fn is_over(&self) -> bool {
        self.moves().is_empty()
    }

    pub(super) fn after(&self, chosen: Move) -> Self {
        self.with(&self.oracle.borrow().play(&self.heaps, chosen))
    }

    /// The position after each move.
    pub(super) fn successors(&self) -> impl Iterator<Item = Self> {
        self.moves().into_iter().map(|chosen| self.after(chosen))
    }

    pub(super) fn stones(&self) -> u64 {
        self.heaps.iter().sum()
    }

    /// The limit plus one, which two moves can make together.
    pub(super) fn round(&self) -> Result<u64, String> {
        match self.takes {
            Takes::UpTo(limit) => Ok(limit + 1),
            _ => Err("there is no limit".into()),
        }
    }

    /// The lone heaps that the mover loses, in rising order.
    pub(super) fn lost_heaps(&self, up_to: u64) -> Vec<u64> {
        (0..=up_to)
            .filter(|&stones| !self.with(&[stones]).is_won())
            .collect()
    }

    /// The least number that no move from this heap leads to, given the values of smaller heaps.
    pub(super) fn least_unreached(&self, stones: u64, values: &[u64]) -> u64 {
        let moves = self.with(&[stones]).moves();
        let reached: BTreeSet<u64> = moves
            .iter()
            .map(|(_, take)| values[(stones - take) as usize])
            .collect();
        (0..).find(|value| !reached.contains(value)).unwrap()
    }

    /// A heap's Grundy value in normal play, which is what it counts as beside other heaps.
    pub(super) fn value(&self, stones: u64) -> u64 {
        let mut values = self.normal_values.borrow_mut();
        for next in values.len() as u64..=stones {
            let value = self.least_unreached(next, &values);
            values.push(value);
        }
        values[stones as usize]
    }

    pub(super) fn values(&self) -> Vec<u64> {
        self.heaps
            .iter()
            .map(|&stones| self.value(stones))
            .collect()
    }

    /// The powers of two that occur an odd number of times in the values, as the bits of a number.
    pub(super) fn odd_columns(&self) -> u64 {
        self.values().iter().fold(0, |odd, value| odd ^ value)
    }

    /// Holds a rule to its word: it finds a move just if one wins, and each that it finds wins.
    pub(super) fn rule_wins(&self, is_wanted: impl Fn(&Self) -> bool) -> Check {
        let found: Vec<Self> = self.successors().filter(is_wanted).collect();
        ensure(!found.iter().any(Self::is_won), "a move by this rule loses")?;
        ensure(
            !found.is_empty() || !self.is_won(),
            "the rule finds no move",
        )
    }

    /// The fields of a request.
    pub(super) fn fields(&self) -> Value {
        let mut fields = json!({ "heaps": self.heaps, "misere": self.is_misere });
        match self.takes {
            Takes::Any => {}
            Takes::UpTo(limit) => fields["limit"] = limit.into(),
            Takes::Listed(amounts) => fields["takes"] = amounts.into(),
        }
        fields
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.fields())
    }
}

/// An empty position for each set of rules.
pub(super) fn all_rules() -> Vec<Position> {
    let takes = [
        Takes::Any,
        Takes::UpTo(1),
        Takes::UpTo(2),
        Takes::UpTo(3),
        Takes::UpTo(5),
        Takes::Listed(&[1, 3, 4]),
        Takes::Listed(&[2, 3, 7]),
        // Its values repeat only from heap 8 on.
        Takes::Listed(&[2, 4, 7]),
        Takes::Listed(&[3]),
    ];
    let both_endings = |takes| [false, true].map(|is_misere| Position::new(&[], takes, is_misere));
    takes.into_iter().flat_map(both_endings).collect()
}

/// Under each set of rules, the cases where explanations change, and some drawn ones.
pub(super) fn positions(drawn: usize) -> Vec<Position> {
    const CHOSEN: [&[u64]; 21] = [
        &[0],
        &[1],
        &[2],
        &[3],
        &[4],
        &[7],
        &[12],
        &[21],
        &[61],
        &[1, 1],
        &[0, 5],
        &[4, 1],
        &[2, 2],
        &[4, 4],
        &[2, 4],
        &[6, 9],
        &[10, 13],
        &[1, 1, 1],
        &[1, 1, 6],
        &[1, 2, 3],
        &[3, 5, 7],
    ];
    let mut random = Random(1);
    let mut positions = Vec::new();
    for rules in all_rules() {
        positions.extend(CHOSEN.map(|heaps| rules.with(heaps)));
        for _ in 0..drawn {
            let (count, bound) = [(1, 40), (2, 18), (3, 10), (4, 6)][random.below(4)];
            let heaps: Vec<u64> = (0..count).map(|_| random.below(bound) as u64).collect();
            positions.push(rules.with(&heaps));
        }
    }
    positions
}
