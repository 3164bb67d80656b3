//! What `check` says of a variant's marks: those that digits break, and those that were miscopied.

use super::{step::Place, voice::Voice};
use crate::say;
use hamle_sudoku::{Amendment, Breach, Cell, Parity, Rules};
use schemars::JsonSchema;
use serde::Serialize;

/// A change to one sum, bar or mark that leaves exactly one solution.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Amendment")]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum AmendmentReport {
    /// The cage with this first cell gets this sum.
    Sum { cell: Place, sum: u32 },
    /// A bar is put between the cells, or taken away.
    Bar { cells: [Place; 2] },
    /// The cell is marked as even.
    Even { cell: Place },
    /// The cell is marked as odd.
    Odd { cell: Place },
}

/// The change and its words.
pub(super) fn advise(
    amendment: Amendment,
    rules: &Rules,
    voice: Voice,
) -> Option<(AmendmentReport, String)> {
    let words = voice.variant_words();
    Some(match amendment {
        Amendment::Sum(cell, sum) => (
            AmendmentReport::Sum {
                cell: cell.into(),
                sum,
            },
            say!(
                words,
                "amend-sum",
                cell = voice.cell(cell),
                old = rules.cage_of(cell)?.sum,
                new = sum
            ),
        ),
        Amendment::Bar(cells @ [one, other]) => (
            AmendmentReport::Bar {
                cells: cells.map(Place::from),
            },
            say!(
                words,
                if rules.has_bar(one, other) {
                    "amend-no-bar"
                } else {
                    "amend-bar"
                },
                cells = voice.cells(&cells)
            ),
        ),
        Amendment::Parity(cell, Parity::Even) => (
            AmendmentReport::Even { cell: cell.into() },
            say!(words, "amend-even", cell = voice.cell(cell)),
        ),
        Amendment::Parity(cell, Parity::Odd) => (
            AmendmentReport::Odd { cell: cell.into() },
            say!(words, "amend-odd", cell = voice.cell(cell)),
        ),
        _ => return None,
    })
}

pub(super) fn describe(breach: Breach, rules: &Rules, voice: Voice) -> Option<String> {
    let words = voice.variant_words();
    let of_pair = |id, cells: [Cell; 2]| say!(words, id, cells = voice.cells(&cells));
    Some(match breach {
        Breach::Parity(cell) if rules.parity_of(cell) == Some(Parity::Even) => {
            say!(words, "breach-even", cell = voice.cell(cell))
        }
        Breach::Parity(cell) => say!(words, "breach-odd", cell = voice.cell(cell)),
        Breach::Bar(cells) => of_pair("breach-bar", cells),
        Breach::NoBar(cells) => of_pair("breach-no-bar", cells),
        Breach::Repeat(cells) => of_pair("breach-repeat", cells),
        Breach::Sum(cell, found) => say!(
            words,
            "breach-sum",
            cell = voice.cell(cell),
            found = found,
            sum = rules.cage_of(cell)?.sum
        ),
        _ => return None,
    })
}
