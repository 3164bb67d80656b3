//! What an [`Input`](super::Input) yields, whatever its format.

use super::names::Name;
use super::tatham::Save;
use super::value::{Field, Record, Shape, Value};
use crate::Problem;
use crate::text::Line;

pub(crate) enum Item {
    /// A line as it was typed, or a sheet's row with tabs between its cells.
    Line(Line),
    /// Text that is certainly no data, such as what a program has left around a list.
    Caption(Line),
    /// A string or a word in a list.
    Text(Line),
    /// A list that holds no other. Its items may be the cells of a row, or rows themselves.
    List(Vec<Line>),
    /// The end of a list that holds others.
    EndOfLists,
    /// A line that only frames a table, such as its header or its totals. Its rows come as records.
    Frame,
    Record(Record),
    /// The start of something too large to hold whole. Its fields and items follow one by one.
    Open(Name),
    Field(Field),
    Close,
    Save(Save),
    /// The start of a workbook's sheet, with its name.
    Sheet(String),
    Warning(Box<Problem>),
    Invalid(Box<Problem>),
}

impl Item {
    /// The line on which it stands, as far as that is known.
    pub(crate) fn line(&self) -> u64 {
        match self {
            Self::Line(line) | Self::Caption(line) | Self::Text(line) => line.number,
            Self::List(items) => items.first().map_or(1, |first| first.number),
            Self::Record(record) => record.line,
            Self::Warning(problem) | Self::Invalid(problem) => problem.line,
            _ => 1,
        }
    }

    /// The items of a value. A list that is read piece by piece gives the same.
    pub(crate) fn all_of(value: Value) -> Vec<Self> {
        let line = value.line;
        match value.shape {
            Shape::Word(text) | Shape::Text(text) => vec![Self::Text(Line::new(line, text))],
            Shape::Object(fields) => {
                let row = None;
                vec![Self::Record(Record { line, fields, row })]
            }
            Shape::List(values) if values.iter().all(|value| value.text().is_some()) => {
                let lines = values.into_iter().filter_map(|value| match value.shape {
                    Shape::Word(text) | Shape::Text(text) => Some(Line::new(value.line, text)),
                    _ => None,
                });
                vec![Self::List(lines.collect())]
            }
            Shape::List(values) => {
                let items = values.into_iter().flat_map(Self::all_of);
                items.chain([Self::EndOfLists]).collect()
            }
        }
    }
}
