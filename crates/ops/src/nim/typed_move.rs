//! Moves as a player types them.

use super::game::Game;
use crate::words::WORDS;
use hamle_coach::{Language, say};
use hamle_nim::{Heap, Move};

impl Game {
    /// Reads an amount, `heap:take`, or in counting the numbers said or just the last of them. Whether
    /// the move is legal shows when it is played.
    pub fn read_move(&self, text: &str, language: Language) -> Result<Move, String> {
        let parts = text
            .split([' ', '\t', ',', ':', ';'])
            .filter(|part| !part.is_empty());
        let numbers: Vec<u64> = parts
            .map(str::parse)
            .collect::<Result<_, _>>()
            .unwrap_or_default();
        let live: Vec<(Heap, u64)> = self.position().live_heaps().collect();
        match (self.count(), &numbers[..], &live[..]) {
            (Some((said, _)), &[.., last], _) => {
                let is_run = numbers.len() == 1
                    || numbers
                        .iter()
                        .zip(1..)
                        .all(|(number, step)| number.checked_sub(said) == Some(step));
                // To take nothing is illegal, and its refusal says which numbers may be said.
                let take = if is_run { last.saturating_sub(said) } else { 0 };
                Ok(Move::new(Heap::FIRST, take))
            }
            (None, &[take], &[(only_heap, _)]) => Ok(Move::new(only_heap, take)),
            (None, &[heap, take], _) => Ok(Move::new(
                Heap::numbered(heap.try_into().unwrap_or(0)),
                take,
            )),
            _ => Err(say!(WORDS.words(language), "not-a-move")),
        }
    }
}
