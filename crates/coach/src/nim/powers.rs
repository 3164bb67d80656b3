//! Heaps written as 4s, 2s and 1s.

use super::counting::nim_sum;
use crate::{Words, say};
use hamle_nim::Heap;

/// Beyond this many powers, a column for each would not fit a screen.
const MOST_COLUMNS: u32 = 10;

/// The table, and a sentence about its odd columns.
pub(super) fn table(values: &[u64], words: Words) -> (String, String) {
    let columns = values
        .iter()
        .max()
        .and_then(|largest| largest.checked_ilog2())
        .unwrap_or(0)
        + 1;
    let powers: Vec<u64> = (0..columns).rev().map(|bit| 1 << bit).collect();
    let count = |power: u64| values.iter().filter(|&&value| value & power != 0).count();
    let odd: Vec<u64> = powers
        .iter()
        .copied()
        .filter(|&power| count(power) % 2 == 1)
        .collect();
    let label = |heap: Heap| say!(words, "table-heap", heap = heap);
    let row = |label: String, cells: Vec<String>| [vec![label], cells].concat();

    if columns > MOST_COLUMNS {
        let binary = |value: u64| format!("{value:0width$b}", width = columns as usize);
        let mut rows: Vec<_> = Heap::all()
            .zip(values)
            .map(|(heap, &value)| vec![label(heap), binary(value)])
            .collect();
        rows.push(vec![
            say!(words, "table-odd"),
            binary(odd.iter().sum()).replace('0', " ").replace('1', "^"),
        ]);
        return (aligned(&rows), say!(words, "odd-marked"));
    }
    let mut rows = vec![row(
        String::new(),
        powers.iter().map(u64::to_string).collect(),
    )];
    for (heap, value) in Heap::all().zip(values) {
        let cells = powers
            .iter()
            .map(|power| if value & power == 0 { "." } else { "1" }.to_owned());
        rows.push(row(format!("{}: {value}", label(heap)), cells.collect()));
    }
    rows.push(row(
        say!(words, "table-count"),
        powers
            .iter()
            .map(|&power| count(power).to_string())
            .collect(),
    ));
    (
        aligned(&rows),
        say!(
            words,
            "odd-columns",
            count = odd.len(),
            columns = words.language().list(&odd)
        ),
    )
}

/// How the heap and the amount follow from the odd columns, if there are any. This holds only
/// where each heap counts as its stones.
pub(super) fn choice(values: &[u64], words: Words) -> Option<String> {
    let odd = nim_sum(values);
    let largest = 1u64 << odd.checked_ilog2()?;
    Some(say!(
        words,
        "choose-heap",
        largest = largest,
        count = odd.count_ones()
    ))
}

fn aligned(rows: &[Vec<String>]) -> String {
    let widths: Vec<usize> = (0..rows[0].len())
        .map(|column| {
            rows.iter()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .skip(1)
            .map(|(cell, &width)| format!("  {cell:>width$}"));
        format!("  {:1$} {2}", row[0], widths[0], cells.collect::<String>())
            .trim_end()
            .to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
