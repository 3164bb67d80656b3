//! Digits that break a rule, in words.

use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Cell, Grid, Parity, Rules, Violation};

const MOST_NAMED: usize = 6;

/// The first few places at which a grid breaks these rules; `None` if it breaks none.
pub fn describe_violations(grid: &Grid, rules: &Rules, voice: Voice) -> Option<String> {
    let violations = rules.violations(grid);
    if violations.is_empty() {
        return None;
    }
    let voice = voice.under(rules);
    let named = violations.iter().take(MOST_NAMED);
    let mut sentences: Vec<String> = named
        .map(|&violation| describe(violation, rules, voice))
        .collect();
    if violations.len() > MOST_NAMED {
        sentences.push(say!(
            voice.words(),
            "more-clashes",
            count = violations.len() - MOST_NAMED
        ));
    }
    Some(sentences.join(" "))
}

fn describe(violation: Violation, rules: &Rules, voice: Voice) -> String {
    let words = voice.variant_words();
    let of_pair = |id, cells: [Cell; 2]| say!(words, id, cells = voice.cells(&cells));
    match violation {
        Violation::RepeatInUnit {
            digit,
            cells: [first, second],
            unit,
        } => say!(
            voice.words(),
            "clash",
            first = voice.cell(first),
            second = voice.cell(second),
            unit = voice.kind(unit),
            digit = voice.digit(digit)
        ),
        Violation::RepeatInCage(cells) => of_pair("breach-repeat", cells),
        Violation::Parity(cell) if rules.parity_of(cell) == Some(Parity::Even) => {
            say!(words, "breach-even", cell = voice.cell(cell))
        }
        Violation::Parity(cell) => say!(words, "breach-odd", cell = voice.cell(cell)),
        Violation::Bar(cells) => of_pair("breach-bar", cells),
        Violation::NoBar(cells) => of_pair("breach-no-bar", cells),
        Violation::Sum {
            cage,
            expected,
            found,
        } => {
            say!(
                words,
                "breach-sum",
                cell = voice.cell(cage),
                found = found,
                sum = expected
            )
        }
    }
}
