//! Chains as forums write them, such as `(4=7)r3c5-(7)r3c1=(7)r9c1 => r9c5<>7`.

use hamle_sudoku::{Bond, Candidate, Cell, Grid, Pattern, Rules, Size, Step};
use std::fmt::Write;

/// `None` for a step that is no chain.
pub(super) fn of(step: &Step, rules: &Rules) -> Option<String> {
    let size = rules.size();
    let within = |lost, gained, cells: &[Cell]| within(lost, gained, cells, size);
    let between = |from: (u8, &[Cell]), to: (u8, &[Cell])| between(from, to, size);
    let links: Vec<String> = match &step.pattern {
        Pattern::RemotePairs { cells, digits, .. } => {
            let gone = *step.eliminations.first()?;
            let other = digits.iter().find(|&digit| digit != gone.digit)?;
            let turns = [(gone.digit, other), (other, gone.digit)]
                .into_iter()
                .cycle();
            let stretch = stretch_around(gone.cell, cells, rules)?.iter().zip(turns);
            stretch
                .map(|(&cell, (lost, gained))| within(lost, gained, &[cell]))
                .collect()
        }
        Pattern::Chain { .. } | Pattern::WWing { .. } => {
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
    let gone = |gone: &Candidate| format!("{}<>{}", gone.cell, Grid::symbol(gone.digit));
    let results: Vec<String> = step.eliminations.iter().map(gone).collect();
    Some(format!(
        "{}{closing} => {}",
        links.join("-"),
        results.join(", ")
    ))
}

/// The longest run of remote pairs whose ends hold different digits and both see `cell`.
fn stretch_around<'a>(cell: Cell, pairs: &'a [Cell], rules: &Rules) -> Option<&'a [Cell]> {
    let even_lengths = (1..=pairs.len() / 2).rev().map(|half| 2 * half);
    let mut runs = even_lengths.flat_map(|length| pairs.windows(length));
    runs.find(|run| rules.are_peers(cell, run[0]) && rules.are_peers(cell, run[run.len() - 1]))
}

fn within(lost: u8, gained: u8, cells: &[Cell], size: Size) -> String {
    format!(
        "({}={}){}",
        Grid::symbol(lost),
        Grid::symbol(gained),
        names(cells, size)
    )
}

fn between((lost, from): (u8, &[Cell]), (gained, to): (u8, &[Cell]), size: Size) -> String {
    match from == to {
        true => within(lost, gained, to, size),
        false => format!(
            "({}){}=({}){}",
            Grid::symbol(lost),
            names(from, size),
            Grid::symbol(gained),
            names(to, size)
        ),
    }
}

/// Cells of one line share its number, as in `r1c23`, unless the grid has a column 12 or the like.
fn names(cells: &[Cell], size: Size) -> String {
    let numbers = |of: fn(Cell) -> usize| {
        let mut all: Vec<usize> = cells.iter().map(|&cell| of(cell)).collect();
        all.dedup();
        all
    };
    let [rows, columns] = [Cell::row, Cell::col].map(numbers);
    if rows.len().min(columns.len()) > 1 || size > Size::Nine {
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
