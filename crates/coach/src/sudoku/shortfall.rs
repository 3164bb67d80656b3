//! Why the puzzles that were wished for were not made.

use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Impossible, Shortfall, Wish};

/// Why no puzzle can meet the wish.
pub fn describe_impossible(reason: Impossible, wish: &Wish, voice: Voice) -> String {
    let words = voice.words();
    match reason {
        Impossible::OffScale => say!(words, "impossible-off-scale"),
        Impossible::Contradictory => say!(words, "impossible-together"),
        Impossible::TooHardForFour => say!(words, "impossible-four"),
        Impossible::TooHardForFourVariant(highest) => {
            say!(
                words,
                "impossible-four-variant",
                level = voice.level(highest)
            )
        }
        Impossible::ClassicOnly => say!(words, "impossible-classic-only"),
        Impossible::NeverNeeded => {
            let name = wish.technique.map(|technique| voice.technique(technique));
            say!(
                words,
                "impossible-never-needed",
                name = name.unwrap_or_default()
            )
        }
        Impossible::Clues => {
            let (fewest, most) = wish.possible_clues().into_inner();
            say!(words, "impossible-clues", fewest = fewest, most = most)
        }
    }
}

/// Why only `made` of `count` puzzles were found.
pub fn describe_shortfall(
    reason: Shortfall,
    made: u64,
    count: u64,
    wish: &Wish,
    voice: Voice,
) -> String {
    let words = voice.words();
    let id = match reason {
        Shortfall::TooRare => "short-too-rare",
        Shortfall::TooFew => "short-too-few",
        Shortfall::Stopped => "short-stopped",
    };
    let mut sentences = vec![
        say!(words, "short-of", made = made, count = count),
        say!(words, id),
    ];
    if reason == Shortfall::TooRare && wish.clues.is_some() {
        sentences.push(say!(words, "short-clues"));
    }
    sentences.join(" ")
}
