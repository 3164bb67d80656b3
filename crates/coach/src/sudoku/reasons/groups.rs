//! Chains through groups of cells and almost locked sets.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{AlmostLocked, Bond, Candidate, Cell, Digits, Group, Size};

fn set(set: &AlmostLocked, voice: Voice) -> String {
    say!(
        voice.words(),
        "set-of",
        cells = voice.cells(&set.cells),
        digits = voice.digits(set.digits)
    )
}

pub(super) fn chain(
    nodes: &[Group],
    bonds: &[Bond],
    is_loop: bool,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let link = |(at, ([from, to], bond)): (usize, (&[Group; 2], &Bond))| {
        let lost = voice.digit(from.digit);
        let digit = voice.digit(to.digit);
        match bond {
            Bond::Cell => say!(
                words,
                "link-in-cell",
                first = at,
                cell = voice.cells(&to.cells),
                lost = lost,
                digit = digit
            ),
            Bond::Unit(unit) => say!(
                words,
                "group-link",
                first = at,
                from = voice.any_cell(&from.cells),
                unit = voice.unit(*unit, size),
                digit = digit,
                to = voice.any_cell(&to.cells)
            ),
            Bond::Set(locked) => say!(
                words,
                "set-link",
                first = at,
                set = set(locked, voice),
                lost = lost,
                digit = digit,
                to = voice.any_cell(&to.cells)
            ),
        }
    };
    let mut parts: Vec<String> = nodes
        .as_chunks()
        .0
        .iter()
        .zip(bonds)
        .enumerate()
        .map(link)
        .collect();
    let claim = |node: &Group| {
        say!(
            words,
            "digit-in",
            digit = voice.digit(node.digit),
            cells = voice.any_cell(&node.cells)
        )
    };
    if let [start, .., end] = nodes {
        parts.push(match is_loop {
            true => say!(words, "why-loop"),
            false if start == end => say!(words, "why-itself", claim = claim(start)),
            false => say!(
                words,
                "why-either-group",
                one = claim(start),
                other = claim(end)
            ),
        });
    }
    parts
}

fn removed(eliminations: &[Candidate]) -> Digits {
    eliminations.iter().map(|gone| gone.digit).collect()
}

pub(super) fn set_chain(
    sets: &[AlmostLocked],
    links: &[u8],
    eliminations: &[Candidate],
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let removed = voice.any_digit(removed(eliminations));
    let digits: Vec<String> = [removed.clone()]
        .into_iter()
        .chain(links.iter().map(|&digit| voice.digit(digit)))
        .chain([removed.clone()])
        .collect();
    let link = |(at, (locked, pair)): (usize, (&AlmostLocked, &[String]))| {
        say!(
            words,
            "set-in-chain",
            first = at,
            set = set(locked, voice),
            lost = &*pair[0],
            digit = &*pair[1]
        )
    };
    let links = sets.iter().zip(digits.windows(2)).enumerate().map(link);
    links
        .chain([say!(words, "why-end-sets", digits = removed)])
        .collect()
}

pub(super) fn blossom(
    stem: Cell,
    petals: &[(u8, AlmostLocked)],
    eliminations: &[Candidate],
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let digits = voice.digits(removed(eliminations));
    let pivot = say!(
        words,
        "why-pivot",
        cell = voice.cell(stem),
        digits = voice.any_digit(petals.iter().map(|(digit, _)| *digit).collect())
    );
    let petal = |(stem_digit, petal): &(u8, AlmostLocked)| {
        say!(
            words,
            "why-petal",
            own = voice.digit(*stem_digit),
            set = set(petal, voice),
            digits = &*digits
        )
    };
    [pivot]
        .into_iter()
        .chain(petals.iter().map(petal))
        .chain([say!(words, "why-blossom", digits = &*digits)])
        .collect()
}
