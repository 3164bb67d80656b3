//! What the Lambada and Nim readers share: a file as rows, whether text, a sheet or a list.

mod brackets;
mod item;
mod numbers;

pub(crate) use item::{Item, Visit};
pub(crate) use numbers::{Number, not_a_number, number};

use crate::text::{Content, Line, Lines, is_date, quoted, tidy};
use crate::{Cause, Problem, workbook};
use brackets::Brackets;
use std::io;

/// Why a file was not read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// Reading its bytes failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Its content is wrong.
    #[error(transparent)]
    Invalid(#[from] Box<Problem>),
}

/// Collects the first twenty warnings, and drops the rest.
#[derive(Default)]
pub(crate) struct Warnings(pub(crate) Vec<Problem>);

impl Warnings {
    pub(crate) fn add(&mut self, warning: impl FnOnce() -> Box<Problem>) {
        if self.0.len() < 20 {
            self.0.push(*warning());
        }
    }
}

/// Shows `visit` the rows of a text, or of a workbook's first sheet that has any, until it fails.
pub(crate) fn for_each(content: Content<'_>, visit: &mut Visit<'_>) -> Result<(), ReadError> {
    match content {
        Content::Text(text) => {
            let mut lines = Lines::new(text);
            let mut brackets = Brackets::default();
            while let Some(line) = lines.next_line()? {
                brackets.unfold(tidied(line?), visit)?;
            }
            Ok(brackets.finish()?)
        }
        Content::Workbook(packed) => {
            let mut sheet = FirstSheet::default();
            let mut result = Ok(());
            workbook::read(packed, &mut |item| {
                if result.is_ok() {
                    result = sheet.pass_on(item, visit);
                }
            })??;
            Ok(result?)
        }
        Content::Bitmap(_) | Content::Binary => Err(Problem::on_line(1, Cause::NotText).into()),
    }
}

fn tidied(line: Line) -> Line {
    Line {
        text: tidy(line.text),
        ..line
    }
}

#[derive(Default)]
struct FirstSheet {
    last_row: u64,
    is_over: bool,
    /// A later sheet, until its first row has been warned of.
    skipped: Option<String>,
}

impl FirstSheet {
    /// A sheet lists no empty rows, yet they may be dark lamps.
    const MOST_EMPTY_ROWS: usize = 64;

    fn pass_on(
        &mut self,
        item: workbook::Item<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Box<Problem>> {
        match item {
            workbook::Item::StartOfSheet(name) if self.is_over => self.skipped = Some(quoted(name)),
            workbook::Item::Row(row) if self.is_over => {
                if let Some(name) = self.skipped.take() {
                    let cause = Cause::SheetSkipped { name };
                    visit(Item::Warning(Problem::on_line(row.number, cause)))?;
                }
            }
            workbook::Item::Row(row) => {
                for number in (self.last_row + 1..row.number).take(Self::MOST_EMPTY_ROWS) {
                    let text = "\t\t".into();
                    visit(Item::Row(Line { number, text }))?;
                }
                self.last_row = row.number;
                visit(Item::Row(tidied(row)))?;
            }
            workbook::Item::Warning(warning) if !self.is_over => visit(Item::Warning(warning))?,
            workbook::Item::EndOfSheet(_) => self.is_over = self.last_row > 0,
            _ => {}
        }
        Ok(())
    }
}

/// Whether a line that has words is a title, and not a line of numbers with a typing mistake.
pub(crate) fn is_title(line: &Line) -> bool {
    let text = line.text.trim_matches([' ', '\t', '"', ',', ';']);
    is_date(text)
        || text
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.chars().count() >= 2)
}
