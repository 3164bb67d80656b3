//! Reads the rules that a file states, in words or in fields, and holds them against those that
//! were asked for.

use super::{Options, typed};
use crate::input::{Field, mentions};
use crate::text::{fold, words};

const LAST: &str = "last final son sonuncu";
const LOSING: &str = "loses lose loser losing kaybeder kaybeden";
const WINNING: &str = "wins win winner kazanir kazanan";
const MISERE: &str = "misere mizer anti";

/// Names of other games, and moves that Nim does not have.
const OTHER_GAMES: &str = "wythoff kayles fibonacci moore staircase circular lasker \
    merdiven split splits divide merge bolebilir bolunebilir";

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

fn has_other_limit(text: &str, options: &Options) -> bool {
    if !mentions(text, "limit take takes remove most subtraction fazla") || mentions(text, "time") {
        return false;
    }
    let digits = text.split(|c: char| !c.is_ascii_digit());
    let mut numbers: Vec<u64> = digits.filter_map(|digits| digits.parse().ok()).collect();
    // A number in words is a limit only after one of these, and not in "two players".
    let all = Vec::from_iter(words(text));
    let bounds = all
        .windows(2)
        .filter(|pair| mentions(pair[0], "most to or fazla veya"));
    numbers.extend(bounds.filter_map(|pair| {
        (2..)
            .zip(NUMBERS)
            .find(|(_, names)| mentions(pair[1], names))
            .map(|(number, _)| number)
    }));
    let asked = Vec::from_iter(options.limit.iter().chain(options.takes.iter().flatten()));
    let is_as_asked = !asked.is_empty() && asked.iter().all(|amount| numbers.contains(amount));
    !numbers.is_empty() && !is_as_asked
}

pub(super) fn names_other_game(text: &str) -> bool {
    mentions(text, OTHER_GAMES)
}
