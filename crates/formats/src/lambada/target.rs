//! The ways in which a file says whether the lamps must end on or off.

use super::numbers::Numbers;
use crate::input::{is_listed, mentions};
use crate::text::{Line, fold, words};
use hamle_lambada::Target;

pub(super) const TARGET_NAMES: &str = "target goal hedef amac";

/// What may stand before the word for the target, as in "Goal: all lamps on".
const LEADS: &str = "lamps lights switch the is lambalar lambalari isiklari";

/// Words that make a target of such a line. "Lights off" alone may be a title.
const DEMANDS: &str = "all turn hepsi hepsini tumu butun tum";

pub(super) fn target_on(line: &Line, numbers: &Numbers<'_>) -> Option<Target> {
    match *numbers {
        Numbers::One(number) if number.value == 1 && !number.text.starts_with(['0', '+']) => {
            Some(Target::On)
        }
        Numbers::One(number) if number.value == 0 && !number.text.starts_with("00") => {
            Some(Target::Off)
        }
        Numbers::Text(_) | Numbers::None if !line.text.contains(|c: char| c.is_ascii_digit()) => {
            let text = fold(&line.text);
            let is_lead = |word: &&str| {
                let lists = [TARGET_NAMES, LEADS, DEMANDS];
                lists.iter().any(|list| is_listed(word, list))
            };
            let mut rest = words(&text).filter(|word| !is_lead(word));
            let target = target_named(rest.next()?)?;
            let is_meant = mentions(&text, TARGET_NAMES)
                || mentions(&text, DEMANDS)
                // "Lit:" alone labels a list of lamps.
                || words(&text).count() == 1 && !mentions(&text, "lit dark unlit");
            (is_meant && rest.next().is_none()).then_some(target)
        }
        _ => None,
    }
}

pub(super) fn target_named(word: &str) -> Option<Target> {
    match fold(word).as_str() {
        "on" | "lit" | "yanik" | "acik" | "yak" | "yakin" => Some(Target::On),
        "off" | "dark" | "unlit" | "sonuk" | "kapali" | "sondur" | "sondurun" => Some(Target::Off),
        _ => None,
    }
}

/// Whether the line only says that the target comes next.
pub(super) fn announces_target(line: &Line) -> bool {
    let text = fold(&line.text);
    matches!(words(&text).collect::<Vec<_>>()[..], [word] if is_listed(word, TARGET_NAMES))
}
