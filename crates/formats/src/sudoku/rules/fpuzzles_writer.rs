//! Writes the JSON of f-puzzles, and a link that holds it packed.

use hamle_sudoku::{Cell, Parity, Position, Rules, Variant};
use serde::Serialize;
use std::ops::Not;

#[derive(Serialize)]
struct Board {
    size: usize,
    grid: Vec<Vec<Square>>,
    #[serde(rename = "diagonal+", skip_serializing_if = "Not::not")]
    rising: bool,
    #[serde(rename = "diagonal-", skip_serializing_if = "Not::not")]
    falling: bool,
    #[serde(skip_serializing_if = "Not::not")]
    nonconsecutive: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    odd: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    even: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    difference: Vec<Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    killercage: Vec<Group>,
}

#[derive(Serialize)]
struct Square {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    #[serde(skip_serializing_if = "Not::not")]
    given: bool,
    /// From 0; by default the cell's box.
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<usize>,
}

#[derive(Serialize)]
struct Mark {
    cell: String,
}

#[derive(Serialize)]
struct Group {
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
}

pub(in crate::sudoku) fn write(position: &Position) -> String {
    let size = position.size();
    let rules = position.rules();
    let name = |cell: &Cell| cell.to_string().to_uppercase();
    let square = |cell| Square {
        value: position.filled().get(cell),
        given: position.givens().get(cell).is_some(),
        region: Some(rules.region_of(cell))
            .filter(|&region| region != Rules::classic(size).region_of(cell))
            .map(|region| region - 1),
    };
    let all: Vec<Cell> = size.cells().collect();
    let marks = |parity| {
        all.iter()
            .filter(|&&cell| rules.parity_of(cell) == Some(parity))
            .map(|cell| Mark { cell: name(cell) })
            .collect()
    };
    let group = |cells: &[Cell], value| Group {
        cells: cells.iter().map(name).collect(),
        value,
    };
    let board = Board {
        size: size.side(),
        grid: all
            .chunks(size.side())
            .map(|row| row.iter().copied().map(square).collect())
            .collect(),
        rising: rules.has(Variant::Diagonal),
        falling: rules.has(Variant::Diagonal),
        nonconsecutive: rules.has(Variant::Consecutive),
        odd: marks(Parity::Odd),
        even: marks(Parity::Even),
        difference: rules.bars().iter().map(|bar| group(bar, None)).collect(),
        killercage: rules
            .cages()
            .iter()
            .map(|cage| group(&cage.cells, Some(cage.sum.to_string())))
            .collect(),
    };
    serde_json::to_string(&board).unwrap_or_default()
}

pub(in crate::sudoku) fn write_link(position: &Position) -> String {
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&write(position))
    )
}
