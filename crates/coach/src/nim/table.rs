//! Won and lost heaps with their Grundy values.

use super::rules::rules_text;
use crate::words::NIM;
use crate::{Language, joined, say, wrapped};
use hamle_nim::{Ending, Period, Rules};

/// The rules and the period of their table. `cut_at` is the number of heaps listed, if that is fewer
/// than were asked for.
pub fn describe_table(
    rules: &Rules,
    period: Option<Period>,
    cut_at: Option<usize>,
    language: Language,
) -> String {
    let words = NIM.words(language);
    let period = match period {
        Some(Period { length, start }) => say!(words, "period", length = length, start = start),
        None if rules.listed().is_some() => say!(words, "period-unproved"),
        None => say!(words, "period-none"),
    };
    let misere = (rules.ending() == Ending::Misere).then(|| say!(words, "table-misere"));
    let cut = cut_at.map(|count| say!(words, "table-cut", count = count));
    joined(
        " ",
        [Some(rules_text(rules, 1, words)), Some(period), misere, cut],
    )
}

/// The values of the heaps from 0, in blocks that fit a terminal, and a legend.
pub fn draw_table(grundy: &[u64], ending: Ending, language: Language) -> String {
    let words = NIM.words(language);
    let labels = ["row-heap", "row-outcome", "row-grundy"].map(|id| say!(words, id));
    let letters = ["letter-won", "letter-lost"].map(|id| say!(words, id));
    let margin = labels
        .iter()
        .map(|label| label.chars().count())
        .max()
        .unwrap_or(0);
    let width = grundy.len().saturating_sub(1).to_string().len() + 1;
    let across = [20, 10, 5]
        .into_iter()
        .find(|across| margin + across * width <= 80)
        .unwrap_or(5);
    let blocks = grundy.chunks(across).enumerate().map(|(block, values)| {
        let cell = |row: usize, (at, &value): (usize, &u64)| match row {
            0 => format!("{:width$}", block * across + at),
            1 => format!("{:>width$}", letters[usize::from(value == 0)]),
            _ => format!("{value:width$}"),
        };
        let cells = |row| {
            values
                .iter()
                .enumerate()
                .map(|entry| cell(row, entry))
                .collect::<String>()
        };
        [0, 1, 2]
            .map(|row| format!("{:margin$}{}", labels[row], cells(row)))
            .join("\n")
    });
    let legend = wrapped("", &say!(words, "table-legend", ending = ending.id()));
    blocks.chain([legend]).collect::<Vec<_>>().join("\n\n")
}
