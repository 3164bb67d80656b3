//! Reads the rules that a file states, in words or in fields, and holds them against those that
//! were asked for.

use super::{Options, typed};
use crate::input::{Field, is_listed, mentions};
use crate::text::fold;

const LAST: &str = "last final son sonuncu";
const LOSING: &str = "loses lose loser losing kaybeder kaybeden";
const WINNING: &str = "wins win winner kazanir kazanan";
const MISERE: &str = "misere mizer anti";

/// Names of other games, and moves that Nim does not have.
const OTHER_GAMES: &str = "wythoff kayles fibonacci moore staircase circular lasker \
    merdiven split splits divide merge bolebilir bolunebilir";

/// Words for what a move takes, for an upper bound, and for what a number may count besides stones.
const TAKING: &str = "limit take takes remove subtraction hamlede";
const BOUNDS: &str = "most max maximum than fazla cok";
const OTHER_UNITS: &str = "points seconds minutes s sec min heaps piles players puan saniye dakika \
    sn dk yigin oyuncu";

const NUMBERS: [&str; 9] = [
    "two iki",
    "three uc",
    "four dort",
    "five bes",
    "six alti",
    "seven yedi",
    "eight sekiz",
    "nine dokuz",
    "ten",
];

/// Whether a field's name asks what the last stone does.
pub(super) fn names_ending(key: &str) -> bool {
    let is_last = mentions(key, LAST) && (mentions(key, LOSING) || mentions(key, WINNING));
    is_last
        || mentions(key, MISERE)
        || matches!(
            key,
            "last" | "last_stone" | "normal" | "normal_play" | "is_normal"
        )
}

/// Whether such a field says that the last stone loses.
pub(super) fn is_misere(field: &Field) -> Option<bool> {
    let key = &field.name.key;
    let text = fold(&field.value.texts().join(" "));
    let says_losing = |text: &str| mentions(text, MISERE) || mentions(text, LOSING);
    let says_winning = |text: &str| mentions(text, WINNING) || mentions(text, "normal");
    match field.value.switch() {
        Some(is_on) if says_losing(key) || says_winning(key) => Some(is_on == says_losing(key)),
        _ => (says_losing(&text) || says_winning(&text)).then(|| says_losing(&text)),
    }
}

pub(super) fn are_takes_of(options: &Options, text: &str) -> bool {
    let amounts = typed::words(text).into_iter().map(str::parse);
    let Ok(mut amounts) = amounts.collect::<Result<Vec<u64>, _>>() else {
        return false;
    };
    amounts.sort_unstable();
    options.takes.as_ref() == Some(&amounts)
        || options
            .limit
            .is_some_and(|limit| amounts.into_iter().eq(1..=limit))
}

/// Whether a folded text states an ending or a limit that was not asked for.
pub(super) fn contradicts(text: &str, options: &Options) -> bool {
    let is_denied = mentions(text, "no not non false off");
    let is_misere =
        !is_denied && (mentions(text, MISERE) || mentions(text, LAST) && mentions(text, LOSING));
    let is_normal =
        !is_misere && !is_denied && mentions(text, LAST) && mentions(text, "wins kazanir");
    is_misere && !options.is_misere
        || is_normal && options.is_misere
        || has_other_limit(text, options)
}

pub(super) fn has_limit(text: &str) -> bool {
    !amounts_in(&fold(text)).is_empty()
}

fn has_other_limit(text: &str, options: &Options) -> bool {
    let amounts = amounts_in(text);
    let asked = Vec::from_iter(options.limit.iter().chain(options.takes.iter().flatten()));
    let is_as_asked = !asked.is_empty() && asked.iter().all(|amount| amounts.contains(amount));
    !amounts.is_empty() && !is_as_asked
}

/// The numbers in a folded text, if it says how many stones a move may take.
fn amounts_in(text: &str) -> Vec<u64> {
    let parts = text.split(|c: char| !c.is_alphanumeric());
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty() && *part != "of"));
    let is_at = |at: Option<usize>, list| {
        let part = at.and_then(|at| parts.get(at));
        part.is_some_and(|part| is_listed(part, list))
    };
    let has_phrase = |first, second| {
        let mut pairs = parts.windows(2);
        pairs.any(|pair| is_listed(pair[0], first) && is_listed(pair[1], second))
    };
    let mut is_about_moves = mentions(text, TAKING) && !has_phrase("time", "limit")
        || has_phrase("per each every a", "turn move time");
    let mut amounts = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let follows = |list| is_at(at.checked_sub(1), list);
        // A number in words is an amount only after one of these, and not in "two players".
        let in_words = (2..).zip(NUMBERS).find(|(_, names)| is_listed(part, names));
        let in_words = in_words.filter(|_| follows(BOUNDS) || follows("to or veya"));
        let digits = part.trim_matches(char::is_alphabetic).parse().ok();
        let Some(amount) = digits.or(in_words.map(|(amount, _)| amount)) else {
            continue;
        };
        // "Take 1 from heap 2" is a move, and no rule.
        if follows("heap pile") && mentions(text, "from") {
            return Vec::new();
        }
        if !is_at(Some(at + 1), OTHER_UNITS) {
            is_about_moves |= follows(BOUNDS);
            amounts.push(amount);
        }
    }
    amounts.retain(|_| is_about_moves);
    amounts
}

pub(super) fn names_other_game(text: &str) -> bool {
    mentions(text, OTHER_GAMES)
}
