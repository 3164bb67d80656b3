//! The ways in which a file says whether the lamps must end on or off.

use super::numbers::Numbers;
use crate::text::{Line, fold};
use hamle_lambada::Target;

pub(super) fn target_on(line: &Line, numbers: &Numbers<'_>) -> Option<Target> {
    match *numbers {
        Numbers::One(number) if number.value == 1 && !number.text.starts_with(['0', '+']) => {
            Some(Target::On)
        }
        Numbers::One(number) if number.value == 0 && !number.text.starts_with("00") => {
            Some(Target::Off)
        }
        Numbers::Text(word)
            if (line.text.trim_end_matches([' ', '\t', ',', ';', '"', '}'])).ends_with(word)
                && !line.text.contains(|c: char| c.is_ascii_digit()) =>
        {
            target_named(word)
        }
        _ => None,
    }
}

pub(super) fn target_named(word: &str) -> Option<Target> {
    match fold(word).as_str() {
        "on" | "yanik" => Some(Target::On),
        "off" | "sonuk" => Some(Target::Off),
        _ => None,
    }
}
