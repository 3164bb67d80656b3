//! A file as rows of cells.

use super::words::{self, Heading};
use crate::input::{Item, Workbook, csv};
use crate::limits::{LARGEST_CLASS_LIST, MOST_CLASS_LIST_ROWS};
use crate::problem::Warnings;
use crate::text::{Content, Line, decode, open};
use crate::{Cause, Problem, ReadError};
use calamine::{Reader, Xls, XlsOptions};
use std::io::{Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The first bytes of the workbooks of Excel 97 to 2003, which school systems still give out.
const XLS: &[u8] = b"\xd0\xcf\x11\xe0";
const MOST_XLS_CELLS: usize = 1 << 20;
/// No list has its names further to the right.
const MOST_COLUMNS: usize = 64;

/// A row that is not empty.
pub(super) struct Row {
    pub(super) number: u64,
    pub(super) cells: Vec<String>,
}

impl Row {
    fn new(number: u64, cells: impl Iterator<Item = String>) -> Self {
        let is_invisible = |letter| matches!(letter, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}');
        let tidied = |cell: String| cell.replace(is_invisible, "").trim().to_owned();
        Self {
            number,
            cells: cells.take(MOST_COLUMNS).map(tidied).collect(),
        }
    }

    fn of_line(line: &Line, separator: u8) -> Self {
        let fields = csv::split(&line.text, separator).into_iter();
        Self::new(line.number, fields.map(csv::content))
    }

    /// The number of cells that are not empty.
    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub(super) fn read(
    source: impl Read + Send,
    warnings: &mut Warnings,
) -> Result<Vec<Row>, ReadError> {
    let bytes = within_limit(source)?;
    let mut rows = match open(&bytes[..])? {
        _ if cfg!(feature = "non-utf8") && bytes.starts_with(XLS) => of_xls(&bytes, warnings)?,
        Content::Text(text) | Content::Bitmap(text) => of_text(&decode(&within_limit(text)?))?,
        Content::Workbook(packed) => of_xlsx(Workbook::read(packed)?, warnings)?,
        _ => return Err(Problem::on_line(1, Cause::NotText).into()),
    };
    rows.retain(|row| row.filled() > 0);
    if rows.len() > MOST_CLASS_LIST_ROWS {
        return Err(too_long().into());
    }
    Ok(rows)
}

fn too_long() -> Box<Problem> {
    let cause = Cause::ClassListTooLong {
        most_rows: MOST_CLASS_LIST_ROWS,
        most_megabytes: LARGEST_CLASS_LIST >> 20,
    };
    Problem::on_line(1, cause)
}

fn within_limit(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source
        .take(LARGEST_CLASS_LIST + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_CLASS_LIST {
        return Err(too_long().into());
    }
    Ok(bytes)
}

fn of_text(text: &str) -> Result<Vec<Row>, Box<Problem>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    // Some systems give out a web page under the name of a workbook.
    if text.trim_start().starts_with('<') && text.to_ascii_lowercase().contains("<table") {
        return Err(Problem::on_line(1, Cause::ListInWebPage));
    }
    let lines = lines_of(&text);
    let separator = separator_of(&lines);
    if let [line] = &lines[..] {
        return Ok(names_on_one_line(line, separator));
    }
    Ok(lines
        .iter()
        .map(|line| Row::of_line(line, separator))
        .collect())
}

/// The lines that say something. A spreadsheet puts quotes round a cell that has several lines.
fn lines_of(text: &str) -> Vec<Line> {
    const MOST_IN_A_CELL: usize = 4;
    let mut rest = text.split(['\n', '\r']).zip(1..);
    let mut lines = Vec::new();
    while let Some((first, number)) = rest.next() {
        let mut text = first.to_owned();
        if csv::has_odd_quotes(first)
            && let Some(last) = rest
                .clone()
                .take(MOST_IN_A_CELL)
                .position(|(line, _)| csv::has_odd_quotes(line))
        {
            text.extend(
                rest.by_ref()
                    .take(last + 1)
                    .flat_map(|(line, _)| [" ", line]),
            );
        }
        let is_remark = text.starts_with("sep=") || text.starts_with("# ");
        if text.contains(char::is_alphanumeric) && !is_remark {
            lines.push(Line::new(number, text));
        }
        if lines.len() > MOST_CLASS_LIST_ROWS {
            break;
        }
    }
    lines
}

/// The one that most lines have. A comma in a few names separates nothing.
fn separator_of(lines: &[Line]) -> u8 {
    let is_usual = |&separator: &u8| {
        let having = lines
            .iter()
            .filter(|line| line.text.as_bytes().contains(&separator));
        2 * having.count() >= lines.len()
    };
    let mut separators = csv::SEPARATORS.into_iter().chain([b'|']);
    separators.find(is_usual).unwrap_or(b'\t')
}

/// A lone line with no number and no heading is a list that someone has typed with commas.
fn names_on_one_line(line: &Line, separator: u8) -> Vec<Row> {
    let row = Row::of_line(line, separator);
    if row
        .cells
        .iter()
        .any(|cell| words::is_number(cell) || Heading::of(cell).is_some())
    {
        return vec![row];
    }
    let fields = csv::split(&line.text, separator).into_iter();
    let alone = |field| Row::new(line.number, [csv::content(field)].into_iter());
    fields.take(MOST_CLASS_LIST_ROWS + 1).map(alone).collect()
}

fn of_xlsx(mut workbook: Workbook, warnings: &mut Warnings) -> Result<Vec<Row>, Box<Problem>> {
    workbook.keep_first_sheet();
    let mut rows = Vec::new();
    while let Some(item) = workbook.next() {
        match item {
            _ if rows.len() > MOST_CLASS_LIST_ROWS => return Err(too_long()),
            Item::Line(line) if !line.text.trim().is_empty() => {
                rows.push(Row::of_line(&line, b'\t'));
            }
            Item::Warning(problem) => warnings.add(|| problem),
            Item::Invalid(problem) => return Err(problem),
            _ => {}
        }
    }
    Ok(rows)
}

fn of_xls(bytes: &[u8], warnings: &mut Warnings) -> Result<Vec<Row>, Box<Problem>> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let read = || Xls::new_with_options(Cursor::new(bytes), options).map(sheets_in_order);
    // The library is not free of panics on damaged files.
    let Ok(Ok(sheets)) = catch_unwind(AssertUnwindSafe(read)) else {
        return Err(Problem::on_line(1, Cause::BrokenWorkbook));
    };
    let mut filled = sheets.into_iter().filter(|(_, cells)| !cells.is_empty());
    let Some((_, cells)) = filled.next() else {
        return Ok(Vec::new());
    };
    for (name, _) in filled {
        warnings.add(|| Problem::on_line(1, Cause::SheetSkipped { name }));
    }
    let first_number = cells.start().map_or(1, |(row, _)| u64::from(row) + 1);
    let row = |(number, cells): (u64, &[calamine::Data])| {
        Row::new(number, cells.iter().map(ToString::to_string))
    };
    Ok((first_number..).zip(cells.rows()).map(row).collect())
}

/// The library's own list of all sheets is sorted by name.
fn sheets_in_order(mut xls: Xls<Cursor<&[u8]>>) -> Vec<(String, calamine::Range<calamine::Data>)> {
    let names = xls.sheet_names().into_iter();
    names
        .filter_map(|name| Some((name.clone(), xls.worksheet_range(&name).ok()?)))
        .collect()
}
