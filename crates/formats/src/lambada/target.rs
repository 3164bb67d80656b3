//! The ways in which a file says whether the lamps must end on or off.

use super::numbers::Numbers;
use crate::input::{is_listed, mentions};
use crate::text::{Line, fold, words};
use hamle_lambada::Target;

pub(super) const TARGET_NAMES: &str = "target goal hedef amac";

/// What may stand before the word for the target, as in "Goal: all lamps on".
const LEADS: &str = "all lamps lights turn switch the is hepsi tumu butun tum lambalar";

pub(super) fn target_on(line: &Line, numbers: &Numbers<'_>) -> Option<Target> {
    match *numbers {
        Numbers::One(number) if number.value == 1 && !number.text.starts_with(['0', '+']) => {
            Some(Target::On)
        }
        Numbers::One(number) if number.value == 0 && !number.text.starts_with("00") => {
            Some(Target::Off)
        }
        Numbers::Text(_) if !line.text.contains(|c: char| c.is_ascii_digit()) => {
            let text = fold(&line.text);
            let mut rest = words(&text)
                .filter(|word| !is_listed(word, TARGET_NAMES) && !is_listed(word, LEADS));
            let target = target_named(rest.next()?)?;
            // "Lights off" alone may be a title.
            let is_meant = mentions(&text, TARGET_NAMES) || words(&text).count() == 1;
            (is_meant && rest.next().is_none()).then_some(target)
        }
        _ => None,
    }
}

pub(super) fn target_named(word: &str) -> Option<Target> {
    match fold(word).as_str() {
        "on" | "yanik" | "acik" => Some(Target::On),
        "off" | "sonuk" | "kapali" => Some(Target::Off),
        _ => None,
    }
}
