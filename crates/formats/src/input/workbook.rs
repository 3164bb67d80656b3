//! An xlsx workbook as tab-separated lines.

use super::item::Item;
use crate::limits::{LARGEST_WORKBOOK, LONGEST_LINE};
use crate::text::{Line, Source, quoted};
use crate::{Cause, Problem};
use calamine::{DataRef, Reader, Xlsx, XlsxError};
use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use zip::ZipArchive;

/// Wide enough for a 16×16 puzzle and its solution in one row; cells further right get a warning.
const COLUMNS_READ: u32 = 1024;

const TOO_LARGE: Cause = Cause::WorkbookTooLarge {
    most_megabytes: LARGEST_WORKBOOK >> 20,
};

/// What stands for an empty row of a sheet.
pub(crate) const EMPTY_ROW: &str = "\t\t\t";

/// Yields the name of each sheet, and then its rows.
pub(crate) struct Workbook {
    /// Without the empty rows.
    items: VecDeque<Item>,
    next_row: u64,
}

impl Workbook {
    /// A sheet lists no empty rows, yet they may be rows of a grid. This many reach any edge.
    const MOST_EMPTY_ROWS: u64 = 64;

    pub(crate) fn read(source: Source<'_>) -> io::Result<Self> {
        let items = read_items(source)?;
        Ok(Self { items, next_row: 1 })
    }

    /// Replaces each sheet after the first that has any rows by a warning. The warnings come first,
    /// since a reader hands each on with the next puzzle.
    pub(crate) fn keep_first_sheet(&mut self) {
        let items = &mut self.items;
        let first = items.iter().position(|item| matches!(item, Item::Line(_)));
        let next =
            (first.unwrap_or(0)..items.len()).find(|&at| matches!(items[at], Item::Sheet(_)));
        let mut skipped = None;
        let mut warnings = VecDeque::new();
        for item in items.split_off(next.unwrap_or(items.len())) {
            match item {
                Item::Sheet(name) => skipped = Some(quoted(&name)),
                Item::Line(row) if let Some(name) = skipped.take() => {
                    let cause = Cause::SheetSkipped { name };
                    warnings.push_back(Item::Warning(Problem::on_line(row.number, cause)));
                }
                _ => {}
            }
        }
        warnings.append(items);
        *items = warnings;
    }

    /// The rows that are yet to come in this sheet.
    pub(super) fn rows_ahead(&self) -> impl Iterator<Item = &Line> {
        let sheet = self
            .items
            .iter()
            .take_while(|item| !matches!(item, Item::Sheet(_)));
        sheet.filter_map(|item| match item {
            Item::Line(row) => Some(row),
            _ => None,
        })
    }

    pub(crate) fn next(&mut self) -> Option<Item> {
        match self.items.front()? {
            Item::Sheet(_) => self.next_row = 1,
            Item::Line(row) => {
                let number = row
                    .number
                    .saturating_sub(Self::MOST_EMPTY_ROWS)
                    .max(self.next_row);
                self.next_row = number + 1;
                if number < row.number {
                    return Some(Item::Line(Line::new(number, EMPTY_ROW)));
                }
            }
            _ => {}
        }
        self.items.pop_front()
    }
}

fn read_items(source: Source<'_>) -> io::Result<VecDeque<Item>> {
    if !cfg!(feature = "non-utf8") {
        return Ok([Item::Invalid(Problem::on_line(1, Cause::NotText))].into());
    }
    let mut packed = Vec::new();
    source.take(LARGEST_WORKBOOK + 1).read_to_end(&mut packed)?;
    let mut items = VecDeque::new();
    let result = check_size(&packed).and_then(|()| {
        // The library is not free of panics on damaged files.
        let result = catch_unwind(AssertUnwindSafe(|| read_sheets(&packed, &mut items)));
        result
            .ok()
            .and_then(Result::ok)
            .ok_or(Cause::BrokenWorkbook)
    });
    if let Err(cause) = result {
        items.push_back(Item::Invalid(Problem::on_line(1, cause)));
    }
    Ok(items)
}

/// Unpacks the archive and discards the bytes, to measure it. The sizes that an archive states
/// cannot be trusted.
fn check_size(packed: &[u8]) -> Result<(), Cause> {
    if packed.len() as u64 > LARGEST_WORKBOOK {
        return Err(TOO_LARGE);
    }
    let mut archive = ZipArchive::new(Cursor::new(packed)).map_err(|_| Cause::BrokenWorkbook)?;
    let mut room = LARGEST_WORKBOOK;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| Cause::BrokenWorkbook)?;
        if entry.size() > room {
            return Err(TOO_LARGE);
        }
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink())
            .map_err(|_| Cause::BrokenWorkbook)?;
        room = room.checked_sub(size).ok_or(TOO_LARGE)?;
    }
    Ok(())
}

fn read_sheets(packed: &[u8], items: &mut VecDeque<Item>) -> Result<(), XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(packed))?;
    // Sheets can share a part, and cells a string, so the text is bounded on its own.
    let mut room = 4 * LARGEST_WORKBOOK as usize;
    for sheet in workbook.sheet_names() {
        // Cell by cell: a whole range would be as large as its farthest cell makes it.
        let mut cells = match workbook.worksheet_cells_reader(&sheet) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells?,
        };
        items.push_back(Item::Sheet(sheet.clone()));
        let mut row = None::<Line>;
        let mut tabs = 0;
        let mut warned = Vec::new();
        while let Some(cell) = cells.next_cell_with_formula_metadata()? {
            let number = u64::from(cell.pos.0) + 1;
            let column = cell.pos.1;
            let text = text_of(&cell.value);
            let loss = if matches!(cell.value, DataRef::Empty) && cell.formula.is_some() {
                Some(Cause::FormulaWithoutValue)
            } else if column >= COLUMNS_READ && !text.trim().is_empty() {
                Some(Cause::ColumnsSkipped { most: COLUMNS_READ })
            } else {
                None
            };
            if let Some(cause) = loss.filter(|cause| !warned.contains(cause)) {
                warned.push(cause.clone());
                items.push_back(Item::Warning(Problem::on_line(number, cause)));
            }
            room = room
                .checked_sub(
                    text.len() + 64 + column.saturating_sub(tabs).min(COLUMNS_READ) as usize,
                )
                .ok_or(XlsxError::Unexpected("too much text"))?;
            if text.trim().is_empty() || column >= COLUMNS_READ {
                continue;
            }
            if let Some(done) = row.take_if(|row| row.number != number) {
                items.push_back(Item::Line(done));
                tabs = 0;
            }
            let row = row.get_or_insert_with(|| Line {
                number,
                text: String::new(),
            });
            row.text.extend((tabs..column).map(|_| '\t'));
            tabs = tabs.max(column);
            if row.text.len() < LONGEST_LINE {
                row.text.push_str(&as_field(&text));
            }
        }
        items.extend(row.map(Item::Line));
    }
    Ok(())
}

/// A cell stays one field of one line, whatever it holds.
fn as_field(text: &str) -> String {
    let text = text.replace(['\t', '\r', '\n'], " ");
    if text.contains('"') {
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}

fn text_of(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if number.abs() >= 1e15 => {
            format!("{number:.5E}").replace('E', "E+")
        }
        DataRef::Float(number) => number.to_string(),
        DataRef::String(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::Error(_) => "error".into(),
        _ => "date".into(),
    }
}
