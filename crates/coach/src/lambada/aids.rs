//! What a pupil keeps at hand for a board of one size: its table, and its quiet patterns.

use super::method::Table;
use crate::words::LAMBADA;
use crate::{Language, Ordinal, say};
use hamle_lambada::{Board, Cell, Size};
use schemars::JsonSchema;
use serde::Serialize;

/// The aids of the lessons' method. Either is empty where it is not needed.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Aids {
    /// For each button of the top row, the x of the bottom lamps that it changes after a chase.
    pub table: Vec<Vec<usize>>,
    /// Sets of presses that change nothing. Where there are more than three, the rest are mixes of these.
    pub patterns: Vec<Board>,
}

impl Aids {
    /// `None` for a board that is too wide for a table, or has no rows to chase through.
    pub fn of(size: Size) -> Option<Self> {
        let table = Table::of(size)?;
        Some(Self {
            table: table.listed(),
            patterns: table.quiet_patterns(),
        })
    }

    /// Both in plain text, for a board of this size. A line has at most `width` characters if a pattern fits.
    pub fn describe(&self, size: Size, width: usize, language: Language) -> Vec<String> {
        let words = LAMBADA.words(language);
        let mut blocks = Vec::new();
        if !self.table.is_empty() {
            blocks.extend(Table::of(size).map(|table| table.drawn(None, words)));
        }
        let titled = |(pattern, number): (&Board, Ordinal)| {
            let title = say!(
                words,
                "pattern-title",
                number = number,
                count = pattern.count()
            );
            let row = |y| {
                let sign = |x| {
                    if pattern.contains(Cell { x, y }) {
                        "x "
                    } else {
                        ". "
                    }
                };
                (1..=size.width()).map(sign).collect::<String>()
            };
            [title]
                .into_iter()
                .chain((1..=size.height()).rev().map(row))
                .collect()
        };
        let pictures: Vec<Vec<String>> = self
            .patterns
            .iter()
            .zip(Ordinal::all())
            .map(titled)
            .collect();
        let pitch = 2 + pictures
            .iter()
            .flatten()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        for side_by_side in pictures.chunks((width / pitch).max(1)) {
            let line = |index: usize| {
                let parts = side_by_side
                    .iter()
                    .map(|lines| format!("  {:1$}", lines[index], pitch - 2));
                parts.collect::<String>().trim_end().to_owned()
            };
            blocks.push((0..=size.height()).map(line).collect::<Vec<_>>().join("\n"));
        }
        blocks
    }
}
