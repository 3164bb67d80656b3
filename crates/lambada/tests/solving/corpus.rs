//! Published and independently computed tables.

use crate::{minimum, oracle, size};
use hamle_lambada::{Board, Puzzle, Target};

fn rows(name: &str) -> Vec<Vec<String>> {
    let path = format!(
        "{}/../../../shared/corpus/lambada/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<_> = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn number(field: &str) -> usize {
    field.parse().unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn nullities() {
    for row in rows("contest-nullity.tsv") {
        assert_eq!(
            size(number(&row[0]), number(&row[1])).nullity(),
            number(&row[2]),
            "{row:?}"
        );
    }
    for row in rows("square-nullity.tsv") {
        assert_eq!(
            size(number(&row[0]), number(&row[0])).nullity(),
            number(&row[1]),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn flipping_whole_squares_up_to_79() {
    let rows = rows("all-on-minimum.tsv");
    assert_eq!(rows.len(), 79);
    for row in rows {
        let puzzle = Puzzle::opposite_of(size(number(&row[0]), number(&row[0])), Target::On);
        assert_eq!(minimum(&puzzle), Some(number(&row[1])), "{row:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn boards_of_high_nullity() {
    for row in rows("high-nullity.tsv") {
        let mut lit = Board::empty(size(number(&row[0]), number(&row[1])));
        for (cell, _) in oracle::cells(lit.size())
            .into_iter()
            .zip(row[3].chars())
            .filter(|&(_, bit)| bit == '1')
        {
            lit.insert(cell).unwrap();
        }
        let target = if row[2] == "1" {
            Target::On
        } else {
            Target::Off
        };
        assert_eq!(
            minimum(&Puzzle::new(lit, target)),
            Some(number(&row[4])),
            "{:?}",
            &row[..3]
        );
    }
}
