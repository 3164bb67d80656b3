//! The digits on the board that close cells to their own kind, which is all that a pupil without
//! pencil marks can see.

use super::unit::UnitReport;
use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Candidate, Cell, Digits, Pattern, Position, Unit};
use schemars::JsonSchema;
use serde::Serialize;

/// A digit that closes one of its units, and so these cells of the pattern's unit.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(into = "ClosingReport")]
#[schemars(with = "ClosingReport")]
pub(super) struct Closing {
    pub(super) copy: Candidate,
    pub(super) unit: Unit,
    pub(super) cells: Vec<Cell>,
}

/// A digit on the board, and the cells that it closes to its own kind.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Closing")]
struct ClosingReport {
    from: Candidate,
    /// The unit that the digit shares with those cells.
    unit: UnitReport,
    cells: Vec<Cell>,
}

impl From<Closing> for ClosingReport {
    fn from(closing: Closing) -> Self {
        Self {
            from: closing.copy,
            unit: closing.unit.into(),
            cells: closing.cells,
        }
    }
}

/// Why a digit fits only a few cells of a unit.
pub(super) struct Closed {
    digit: u8,
    pub(super) closings: Vec<Closing>,
    /// The other cells whose cage has it.
    caged: Vec<Cell>,
    /// The cells that lost it in an earlier step.
    erased: Vec<Cell>,
}

impl Closed {
    /// For each digit that a pattern confines to a few cells.
    pub(super) fn of(pattern: &Pattern, position: &Position) -> Vec<Self> {
        let all = || position.size().cells();
        let holding = |digit| all().filter(move |&cell| position.filled().get(cell) == Some(digit));
        let in_unit = |unit: Unit, digit, kept: &[Cell], copies: Vec<Cell>| {
            let others = position
                .rules()
                .cells_in(unit)
                .filter(|cell| !kept.contains(cell));
            Self::new(position, digit, others.collect(), &copies)
        };
        match pattern {
            Pattern::HiddenSingle {
                unit,
                cell,
                digit,
                copies,
                ..
            } => vec![in_unit(*unit, *digit, &[*cell], copies.clone())],
            Pattern::Intersection {
                digit,
                source: unit,
                cells,
                ..
            }
            | Pattern::Sight {
                digit, unit, cells, ..
            } => {
                vec![in_unit(*unit, *digit, cells, holding(*digit).collect())]
            }
            Pattern::HiddenSet {
                unit,
                cells,
                digits,
                ..
            } => digits
                .iter()
                .map(|digit| in_unit(*unit, digit, cells, holding(digit).collect()))
                .collect(),
            Pattern::Places {
                digit,
                cells,
                copies,
                ..
            } => vec![Self::new(
                position,
                *digit,
                all().filter(|cell| !cells.contains(cell)).collect(),
                copies,
            )],
            _ => Vec::new(),
        }
    }

    /// Explains why `digit` fits none of the cells in `left`. To need few sentences, it takes the copy
    /// and the unit that close the most cells, again and again.
    fn new(position: &Position, digit: u8, mut left: Vec<Cell>, copies: &[Cell]) -> Self {
        let rules = position.rules();
        left.retain(|&cell| position.filled().get(cell).is_none());
        let mut closings = Vec::new();
        loop {
            let within = |unit: Unit| {
                left.iter()
                    .copied()
                    .filter(move |&open| rules.is_in(open, unit))
            };
            let all = copies
                .iter()
                .flat_map(|&cell| rules.units_of(cell).map(move |unit| (cell, unit)));
            let best = all
                .min_by_key(|&(_, unit)| std::cmp::Reverse(within(unit).count()))
                .map(|(cell, unit)| Closing {
                    copy: Candidate { cell, digit },
                    unit,
                    cells: within(unit).collect(),
                });
            let Some(best) = best.filter(|best| !best.cells.is_empty()) else {
                closings.sort_by_key(|closing: &Closing| closing.copy);
                let (caged, erased) = left
                    .into_iter()
                    .partition(|&cell| in_cage_of(position, cell).contains(digit));
                return Self {
                    digit,
                    closings,
                    caged,
                    erased,
                };
            };
            left.retain(|cell| !best.cells.contains(cell));
            closings.push(best);
        }
    }

    /// The candidates that no digit on the board accounts for.
    pub(super) fn erasures(&self) -> impl Iterator<Item = Candidate> {
        let digit = self.digit;
        self.erased
            .iter()
            .map(move |&cell| Candidate { cell, digit })
    }

    pub(super) fn sentences(&self, position: &Position, voice: Voice) -> Vec<String> {
        let words = voice.words();
        let digit = voice.digit(self.digit);
        let mut closings: Vec<&Closing> = self.closings.iter().collect();
        closings.sort_by_key(|closing| closing.unit);
        let units: Vec<Unit> = closings.iter().map(|closing| closing.unit).collect();
        let mut copies = Vec::new();
        for closing in closings {
            if !copies.contains(&closing.copy.cell) {
                copies.push(closing.copy.cell);
            }
        }
        let kind = match units[..] {
            [only] => voice.kind(only),
            _ if units.iter().any(|unit| matches!(unit, Unit::Box(_))) => "mixed",
            _ => "lines",
        };
        let closed = (!units.is_empty()).then(|| {
            say!(
                words,
                "why-closed",
                places = voice.in_units(&units, position.size()),
                closed = kind,
                digit = &*digit,
                cells = voice.cells(&copies)
            )
        });
        let erased =
            (!self.erased.is_empty()).then(|| crossed_out(&self.erased, self.digit, voice));
        let caged = self
            .caged
            .iter()
            .map(|&cell| blocked_in_cage(cell, self.digit, voice));
        closed.into_iter().chain(caged).chain(erased).collect()
    }
}

pub(super) fn crossed_out(cells: &[Cell], digit: u8, voice: Voice) -> String {
    say!(
        voice.words(),
        "why-erased",
        digit = voice.digit(digit),
        cells = voice.cells(cells)
    )
}

pub(super) fn blocked_in_cage(cell: Cell, digit: u8, voice: Voice) -> String {
    say!(
        voice.variant_words(),
        "why-blocked-in-cage",
        digit = voice.digit(digit),
        cell = voice.cell(cell)
    )
}

/// The digits that stand in a cell's cage.
fn in_cage_of(position: &Position, cell: Cell) -> Digits {
    let members = position
        .rules()
        .cage_of(cell)
        .into_iter()
        .flat_map(|cage| &cage.cells);
    members
        .filter_map(|&other| position.filled().get(other))
        .collect()
}

/// For a cell that holds only `kept`: the other digits that stand in each of its units, those that
/// stand in its cage, and the rest.
pub(super) fn ruled_out(
    position: &Position,
    cell: Cell,
    kept: Digits,
) -> (Vec<(Unit, Digits)>, Digits, Digits) {
    let rules = position.rules();
    let mut left = Digits::all(position.size()) - kept;
    let mut by_unit = Vec::new();
    for unit in rules.units_of(cell) {
        let members = rules.cells_in(unit);
        let digits = left
            & members
                .filter_map(|other| position.filled().get(other))
                .collect();
        left = left - digits;
        by_unit.extend((!digits.is_empty()).then_some((unit, digits)));
    }
    let in_cage = left & in_cage_of(position, cell);
    (by_unit, in_cage, left - in_cage)
}
