//! Sums of cages, and of the units that cages nearly cover.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Cell, Digits, Size, Unit};

/// Nobody reads a longer list.
const MOST_SETS_NAMED: usize = 6;

pub(super) fn cage(
    cells: &[Cell],
    open: &[Cell],
    [sum, rest]: [u32; 2],
    sets: &[Digits],
    claimed: Digits,
    voice: Voice,
) -> Vec<String> {
    let words = voice.variant_words();
    let mut parts = vec![say!(
        words,
        "why-cage",
        cells = voice.cells(cells),
        count = cells.len(),
        sum = sum
    )];
    if open.len() == 1 {
        parts
            .extend((cells.len() > 1).then(|| say!(words, "why-cage-filled", filled = sum - rest)));
        return parts;
    }
    parts.extend(
        (open.len() < cells.len())
            .then(|| say!(words, "why-leaves", cells = voice.cells(open), rest = rest)),
    );
    let added = |set: &Digits| {
        set.iter()
            .map(|digit| digit.to_string())
            .collect::<Vec<_>>()
            .join("+")
    };
    parts.push(match sets.len() {
        ..=MOST_SETS_NAMED => say!(
            words,
            "why-cage-sets",
            sets = voice.language.alternatives(sets.iter().map(added))
        ),
        count => say!(words, "why-cage-many-sets", count = count),
    });
    parts.push(match claimed.is_empty() {
        true => say!(words, "why-unused"),
        false => say!(
            words,
            "why-cage-claim",
            digits = voice.digits(claimed),
            count = claimed.len()
        ),
    });
    parts
}

/// `inside` less `outside` makes `difference`, and the `open` ones among them `rest`.
pub(super) fn balance(
    units: &[Unit],
    [inside, outside]: [&[Cell]; 2],
    open: &[Cell],
    [difference, rest]: [i32; 2],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let words = voice.variant_words();
    let total = (units.len() * size.side() * (size.side() + 1) / 2) as i32;
    let shape = match (inside.is_empty(), outside.is_empty()) {
        (false, true) => "inside",
        (true, false) => "outside",
        _ => "both",
    };
    let mut parts = vec![
        say!(
            words,
            "why-total",
            units = voice.units(units, size),
            total = total
        ),
        say!(
            words,
            "why-cages-cover",
            shape = shape,
            sum = total - difference,
            inside = voice.cells(inside),
            outside = voice.cells(outside)
        ),
    ];
    let [plus, minus] = [inside, outside].map(|cells| {
        cells
            .iter()
            .copied()
            .filter(|cell| open.contains(cell))
            .collect::<Vec<_>>()
    });
    let has_digits = open.len() < inside.len() + outside.len();
    parts.extend(has_digits.then(|| say!(words, "why-count-digits")));
    if open.len() > 1 {
        parts.push(match (plus.is_empty() || minus.is_empty(), rest) {
            (true, _) => say!(
                words,
                "why-leaves",
                cells = voice.cells(open),
                rest = rest.abs()
            ),
            (false, 0) => say!(
                words,
                "why-equal-sums",
                one = voice.cells(&plus),
                other = voice.cells(&minus)
            ),
            (false, 1..) => say!(
                words,
                "why-exceeds",
                more = voice.cells(&plus),
                less = voice.cells(&minus),
                by = rest
            ),
            (false, _) => say!(
                words,
                "why-exceeds",
                more = voice.cells(&minus),
                less = voice.cells(&plus),
                by = -rest
            ),
        });
        parts.push(say!(words, "why-unused"));
    }
    parts
}
