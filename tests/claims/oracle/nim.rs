//! Nim by minimax. A move is a heap, counted from 1, and the stones taken from it.

use std::collections::HashMap;

pub(crate) type Move = (usize, u64);

#[derive(Clone, Debug)]
pub(crate) struct Nim {
    /// `None` allows any amount.
    takes: Option<Vec<u64>>,
    is_misere: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl Nim {
    pub(crate) fn new(takes: Option<Vec<u64>>, is_misere: bool) -> Self {
        Self {
            takes,
            is_misere,
            known: HashMap::new(),
        }
    }

    pub(crate) fn moves(&self, heaps: &[u64]) -> Vec<Move> {
        let mut moves = Vec::new();
        for (heap, &stones) in (1..).zip(heaps) {
            for take in 1..=stones {
                if self.takes.as_ref().is_none_or(|all| all.contains(&take)) {
                    moves.push((heap, take));
                }
            }
        }
        moves
    }

    /// The heaps after a move, which must be legal.
    #[track_caller]
    pub(crate) fn play(&self, heaps: &[u64], (heap, take): Move) -> Vec<u64> {
        assert!(
            self.moves(heaps).contains(&(heap, take)),
            "{heap}:{take} is illegal in {heaps:?}"
        );
        after(heaps, (heap, take))
    }

    pub(crate) fn mover_wins(&mut self, heaps: &[u64]) -> bool {
        let mut sorted = heaps.to_vec();
        sorted.sort_unstable();
        if let Some(&known) = self.known.get(&sorted) {
            return known;
        }
        let moves = self.moves(heaps);
        let wins = if moves.is_empty() {
            self.is_misere
        } else {
            moves
                .into_iter()
                .any(|chosen| !self.mover_wins(&after(heaps, chosen)))
        };
        self.known.insert(sorted, wins);
        wins
    }

    pub(crate) fn winning_moves(&mut self, heaps: &[u64]) -> Vec<Move> {
        let mut moves = self.moves(heaps);
        moves.retain(|&chosen| !self.mover_wins(&after(heaps, chosen)));
        moves
    }
}

fn after(heaps: &[u64], (heap, take): Move) -> Vec<u64> {
    let mut after = heaps.to_vec();
    after[heap - 1] -= take;
    after
}
