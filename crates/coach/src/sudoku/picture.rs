//! A step drawn in plain text. Nothing depends on colour.

use super::{figure::Figure, step::Scene, voice::Voice};
use crate::Ordinal;
use crate::say;
use hamle_sudoku::{Candidate, Cell, Digits, Grid, Position, Rules};

/// A grid with its rows and columns labelled.
pub(super) fn of_grid(grid: &Grid, rules: &Rules, voice: Voice) -> String {
    table(rules, voice, |cell| {
        voice.symbol(grid.get(cell).unwrap_or(0)).into()
    })
}

/// The clues, and both digits wherever the two solutions differ.
pub(super) fn of_difference(position: &Position, solutions: &[Grid; 2], voice: Voice) -> String {
    table(position.rules(), voice, |cell| {
        let symbol = |grid: &Grid| voice.symbol(grid.get(cell).unwrap_or(0));
        match solutions.each_ref().map(symbol) {
            [one, other] if one != other => format!(" {one}/{other} "),
            _ => format!(" {} ", symbol(position.givens())),
        }
    })
}

impl Scene {
    /// The pattern with a legend; the result shows only with `shows_result`.
    pub(super) fn picture(&self, shows_result: bool, voice: Voice) -> String {
        let step = &self.step;
        let filled = self.position.filled();
        let cells = self.step.pattern.cells();
        if let Some(&Candidate {
            cell: target,
            digit,
        }) = step.placements.first()
        {
            return table(self.position.rules(), voice, |cell| {
                match voice.symbol(filled.get(cell).unwrap_or(0)) {
                    _ if cell == target && shows_result => format!("[{}]", voice.symbol(digit)),
                    _ if cell == target
                        && step.technique != hamle_sudoku::Technique::HiddenSingle =>
                    {
                        "[?]".to_owned()
                    }
                    symbol if cell != target && cells.contains(&cell) => format!("({symbol})"),
                    symbol => format!(" {symbol} "),
                }
            });
        }
        let shown = self.digits_shown();
        let marks_in = self.marks_shown();
        let closers: Vec<Cell> = self.closings().iter().map(|own| own.copy.cell).collect();
        let small = |digits: Digits| {
            digits
                .iter()
                .map(|digit| voice.small_symbol(digit))
                .collect::<String>()
        };
        let grid = table(self.position.rules(), voice, |cell| {
            let marks = marks_in(cell);
            let gone = step
                .eliminations
                .iter()
                .filter(|gone| shows_result && gone.cell == cell);
            let gone: Digits = gone.map(|gone| gone.digit).collect();
            let text = match filled.get(cell) {
                Some(digit) => voice.digit(digit),
                None if marks.is_empty() => ".".to_owned(),
                None => small(marks - gone) + if gone.is_empty() { "" } else { "⁻" } + &small(gone),
            };
            match text {
                _ if cells.contains(&cell) => format!("[{text}]"),
                _ if closers.contains(&cell) => format!("({text})"),
                _ => format!(" {text} "),
            }
        });
        let legend = say!(
            voice.words(),
            "legend",
            count = shown.len(),
            digit = voice.digits(shown)
        );
        let removed = if shows_result && !step.eliminations.is_empty() {
            say!(voice.words(), "legend-removed")
        } else {
            String::new()
        };
        format!(
            "{grid}\n{}",
            crate::wrapped("    ", format!("{legend} {removed}").trim_end())
        )
    }
}

/// How a variant's picture shows its rules, on lines that follow it.
pub(super) fn legend(rules: &Rules, voice: Voice) -> String {
    match rules.is_classic() {
        true => String::new(),
        false => format!("\n{}", crate::wrapped("    ", &Figure(rules).legend(voice))),
    }
}

/// A variant's table, in which every side of a cell can show a mark.
fn in_lattice(figure: Figure<'_>, voice: Voice, text: impl Fn(Cell) -> String) -> String {
    let size = figure.0.size();
    let texts: Vec<String> = size
        .cells()
        .map(|cell| text(cell).trim().to_owned())
        .collect();
    let width = texts
        .iter()
        .map(|text| text.chars().count())
        .chain([3, figure.narrowest_cell()])
        .max()
        .unwrap_or(0);
    let header: String = (1..=size.side())
        .map(|column| format!(" {:^width$}", voice.column(column)))
        .collect();
    let mut lines = vec![format!("{:6}{}", "", header.trim_end())];
    let mut rows = texts.chunks(size.side()).zip(Ordinal::all());
    for (at, line) in figure.lattice(width, 1).into_iter().enumerate() {
        lines.push(match (at % 2 == 1).then(|| rows.next()).flatten() {
            Some((texts, row)) => {
                let cells = texts
                    .iter()
                    .map(|text| format!("{text:^width$}"))
                    .chain([String::new()]);
                let sides = line.chars().step_by(width + 1);
                format!(
                    "{row:5} {}",
                    sides
                        .zip(cells)
                        .map(|(side, cell)| format!("{side}{cell}"))
                        .collect::<String>()
                )
            }
            None => format!("{:6}{line}", ""),
        });
    }
    lines.join("\n")
}

fn table(rules: &Rules, voice: Voice, text: impl Fn(Cell) -> String) -> String {
    if !rules.is_classic() {
        return in_lattice(Figure(rules), voice, text);
    }
    let size = rules.size();
    let side = size.side();
    let header = (1..=side).map(|column| voice.column(column));
    let cells: Vec<String> = header.chain(size.cells().map(text)).collect();
    let widths: Vec<usize> = (0..side)
        .map(|column| {
            cells
                .iter()
                .skip(column)
                .step_by(side)
                .map(|text| text.chars().count())
                .max()
                .unwrap_or(0)
        })
        .collect();
    // Cells that may have brackets bring their own margins.
    let gap = if cells[side].chars().count() == 1 {
        " "
    } else {
        ""
    };
    let line = |cells: &[String], bar: &str| {
        let padded: Vec<String> = cells
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{cell:^width$}"))
            .collect();
        padded
            .chunks(size.box_width())
            .map(|part| part.join(gap))
            .collect::<Vec<_>>()
            .join(&format!("{gap}{bar}{gap}"))
    };
    let mut lines = Vec::new();
    for (row, cells) in cells.chunks(side).enumerate() {
        if row > 1 && (row - 1).is_multiple_of(size.box_height()) {
            lines.push(format!(
                "{:7}{}",
                "",
                line(cells, "|")
                    .replace(|c| c != '|', "-")
                    .replace('|', "+")
            ));
        }
        lines.push(if row == 0 {
            format!("{:7}{}", "", line(cells, " "))
        } else {
            format!("{row:5}  {}", line(cells, "|"))
        });
    }
    lines
        .iter()
        .map(|line| line.trim_end())
        .collect::<Vec<_>>()
        .join("\n")
}
