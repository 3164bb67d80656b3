//! Text that the teacher typed, made fit to print.

use crate::block::BODY;
use hamle_coach::{Words, printable, say};
use std::collections::BTreeSet;

/// Cuts it after `longest` letters and replaces those that the font lacks, with a warning for each.
/// `what` is `title`, `instructions`, `author`, `preface` or `name`.
pub(crate) fn fit_to_print(
    text: &str,
    what: &str,
    longest: usize,
    words: Words,
    warnings: &mut Vec<String>,
) -> String {
    let mut text = text.to_owned();
    if let Some((end, _)) = text.char_indices().nth(longest) {
        text.replace_range(end.., "…");
        warnings.push(say!(words, "text-cut", what = what, most = longest));
    }
    let shown = |letter: char| printable(&letter.to_string());
    let is_lacking = |letter: char| {
        !letter.is_whitespace()
            && (!BODY.has(letter)
                || !BODY.bold().has(letter)
                || shown(letter) != letter.to_string())
    };
    let lacking: BTreeSet<char> = text.chars().filter(|&letter| is_lacking(letter)).collect();
    if !lacking.is_empty() {
        let name = |&letter: &char| format!("{} (U+{:04X})", shown(letter), u32::from(letter));
        let letters: Vec<String> = lacking.iter().take(8).map(name).collect();
        warnings.push(say!(
            words,
            "letters-lacking",
            what = what,
            letters = letters.join(", ")
        ));
    }
    text.replace(is_lacking, "\u{fffd}")
}
