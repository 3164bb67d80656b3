//! The rules and single moves in words.

use crate::words::NIM;
use crate::{Language, Words, say};
use hamle_nim::{Move, Position, Rules};

/// The rules for a game with this many heaps.
pub fn describe_rules(rules: &Rules, heaps: usize, language: Language) -> String {
    rules_text(rules, heaps, NIM.words(language))
}

/// A move in words, such as "take 2, leaving 12"; `None` if it is illegal.
pub fn describe_move(position: &Position, chosen: Move, language: Language) -> Option<String> {
    position.play(chosen).ok()?;
    Some(move_text(position, chosen, NIM.words(language)))
}

pub(super) fn takes_text(rules: &Rules, heaps: usize, words: Words) -> String {
    match (rules.limit(), rules.listed()) {
        (Some(limit), _) => say!(words, "rule-limit", limit = limit, heaps = heaps),
        (_, Some(all)) => {
            say!(
                words,
                "rule-listed",
                takes = words.language().alternatives(all),
                heaps = heaps
            )
        }
        _ => say!(words, "rule-any", heaps = heaps),
    }
}

pub(super) fn rules_text(rules: &Rules, heaps: usize, words: Words) -> String {
    // Without a take of 1, stones can be left over at the end.
    let id = if rules.allows(1) {
        "rule-ending"
    } else {
        "rule-stuck"
    };
    format!(
        "{} {}",
        takes_text(rules, heaps, words),
        say!(words, id, ending = rules.ending().id())
    )
}

pub(super) fn move_text(position: &Position, chosen: Move, words: Words) -> String {
    say!(
        words,
        "move",
        heaps = position.heaps().len(),
        heap = chosen.heap(),
        take = chosen.take,
        left = position.stones(chosen.heap()) - chosen.take
    )
}
