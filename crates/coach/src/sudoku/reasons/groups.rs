//! Chains through groups of cells and almost locked sets.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{AlmostLocked, Bond, Candidate, Cell, Digits, Group, Size};

fn set(set: &AlmostLocked, v: Voice) -> String {
    say!(
        v.words(),
        "set-of",
        cells = v.cells(&set.cells),
        digits = v.digits(set.digits)
    )
}

pub(super) fn chain(
    nodes: &[Group],
    bonds: &[Bond],
    is_loop: bool,
    size: Size,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let link = |(at, ([from, to], bond)): (usize, (&[Group; 2], &Bond))| {
        let lost = v.digit(from.digit);
        let digit = v.digit(to.digit);
        match bond {
            Bond::Cell => say!(
                words,
                "link-in-cell",
                first = at,
                cell = v.cells(&to.cells),
                lost = lost,
                digit = digit
            ),
            Bond::Unit(unit) => say!(
                words,
                "group-link",
                first = at,
                from = v.any_cell(&from.cells),
                unit = v.unit(*unit, size),
                digit = digit,
                to = v.any_cell(&to.cells)
            ),
            Bond::Set(own) => say!(
                words,
                "set-link",
                first = at,
                set = set(own, v),
                lost = lost,
                digit = digit,
                to = v.any_cell(&to.cells)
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
            digit = v.digit(node.digit),
            cells = v.any_cell(&node.cells)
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
    eliminations.iter().map(|own| own.digit).collect()
}

pub(super) fn set_chain(
    sets: &[AlmostLocked],
    links: &[u8],
    eliminations: &[Candidate],
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let removed = v.any_digit(removed(eliminations));
    let digits: Vec<String> = [removed.clone()]
        .into_iter()
        .chain(links.iter().map(|&digit| v.digit(digit)))
        .chain([removed.clone()])
        .collect();
    let link = |(at, (own, pair)): (usize, (&AlmostLocked, &[String]))| {
        say!(
            words,
            "set-in-chain",
            first = at,
            set = set(own, v),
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
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let digits = v.digits(removed(eliminations));
    let pivot = say!(
        words,
        "why-pivot",
        cell = v.cell(stem),
        digits = v.any_digit(petals.iter().map(|(digit, _)| *digit).collect())
    );
    let petal = |(own, petal): &(u8, AlmostLocked)| {
        say!(
            words,
            "why-petal",
            own = v.digit(*own),
            set = set(petal, v),
            digits = &*digits
        )
    };
    [pivot]
        .into_iter()
        .chain(petals.iter().map(petal))
        .chain([say!(words, "why-blossom", digits = &*digits)])
        .collect()
}
