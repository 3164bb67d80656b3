//! Chains as forums write them, such as `(4=7)r3c5-(7)r3c1=(7)r9c1 => r9c5<>7`.

use hamle_sudoku::{Bond, Candidate, Cell, Grid, Pattern, Step};
use std::fmt::Write;

/// `None` for a step that is no chain.
pub(super) fn of(step: &Step) -> Option<String> {
    let links: Vec<String> = match &step.pattern {
        Pattern::Chain { .. } | Pattern::RemotePairs { .. } | Pattern::WWing { .. } => {
            let strong = step
                .pattern
                .links()
                .into_iter()
                .filter(|link| link.is_strong);
            strong
                .map(|link| {
                    between(
                        (link.from.digit, &[link.from.cell]),
                        (link.to.digit, &[link.to.cell]),
                    )
                })
                .collect()
        }
        Pattern::Wing {
            pivot,
            digits,
            pincers: [one, other],
            digit,
            ..
        } if digits.len() == 2 => {
            vec![
                within(*digit, one.digit, &[one.cell]),
                within(one.digit, other.digit, &[*pivot]),
                within(other.digit, *digit, &[other.cell]),
            ]
        }
        Pattern::GroupChain { nodes, bonds, .. } => {
            let link = |([from, to], bond): (&[hamle_sudoku::Group; 2], &Bond)| match bond {
                Bond::Set(set) => within(from.digit, to.digit, &set.cells),
                Bond::Cell | Bond::Unit(_) => {
                    between((from.digit, &from.cells), (to.digit, &to.cells))
                }
            };
            nodes.as_chunks().0.iter().zip(bonds).map(link).collect()
        }
        Pattern::SetChain { sets, links, .. } => {
            let end = step.eliminations.first()?.digit;
            let digits = [&[end][..], links, &[end]].concat();
            sets.iter()
                .zip(digits.windows(2))
                .map(|(set, pair)| within(pair[0], pair[1], &set.cells))
                .collect()
        }
        _ => return None,
    };
    let closing = if matches!(step.pattern, Pattern::GroupChain { is_loop: true, .. }) {
        "-loop"
    } else {
        ""
    };
    let gone = |own: &Candidate| format!("{}<>{}", own.cell, Grid::symbol(own.digit));
    let results: Vec<String> = step.eliminations.iter().map(gone).collect();
    Some(format!(
        "{}{closing} => {}",
        links.join("-"),
        results.join(", ")
    ))
}

fn within(lost: u8, gained: u8, cells: &[Cell]) -> String {
    format!(
        "({}={}){}",
        Grid::symbol(lost),
        Grid::symbol(gained),
        names(cells)
    )
}

fn between((lost, from): (u8, &[Cell]), (gained, to): (u8, &[Cell])) -> String {
    match from == to {
        true => within(lost, gained, to),
        false => format!(
            "({}){}=({}){}",
            Grid::symbol(lost),
            names(from),
            Grid::symbol(gained),
            names(to)
        ),
    }
}

/// Cells of one line share its number, as in `r1c23`, unless numbers have two digits.
fn names(cells: &[Cell]) -> String {
    let numbers = |of: fn(Cell) -> usize| {
        let mut all: Vec<usize> = cells.iter().map(|&cell| of(cell)).collect();
        all.dedup();
        all
    };
    let [rows, columns] = [Cell::row, Cell::col].map(numbers);
    if rows.len().min(columns.len()) > 1 || rows.iter().chain(&columns).any(|&number| number > 9) {
        return cells
            .iter()
            .map(Cell::to_string)
            .collect::<Vec<_>>()
            .join(",");
    }
    let joined = |numbers: &[usize]| {
        numbers.iter().fold(String::new(), |mut text, number| {
            let _ = write!(text, "{number}");
            text
        })
    };
    format!("r{}c{}", joined(&rows), joined(&columns))
}
