//! The pupils in a school's list: a text, a CSV file or a workbook.
//!
//! ```
//! let file = "5-B Sınıf Listesi\nNo;Adı;Soyadı\n14;Ayşe;Yılmaz\n27;Çağrı;Işık\n";
//! let list = hamle_formats::class_list::read(file.as_bytes())?;
//! assert_eq!(list.pupils[1].name, "Çağrı Işık");
//! # Ok::<(), hamle_formats::ReadError>(())
//! ```

mod columns;
mod rows;
mod words;

use crate::problem::Warnings;
use crate::text::quoted;
use crate::{Cause, Problem, ReadError};
use columns::Columns;
use rows::Row;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::io::Read;
use unicode_normalization::UnicodeNormalization;

/// One line of a class list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pupil {
    /// The given name and then the surname, if the list has them apart.
    pub name: String,
    /// The pupil's team in a contest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
}

impl Pupil {
    /// Tidies the spaces, and joins letters with the marks that some systems store apart from them.
    pub fn new(name: &str, team: Option<&str>) -> Self {
        let tidied = |text: &str| -> String {
            let words: Vec<&str> = text.split_whitespace().collect();
            words.join(" ").nfc().collect()
        };
        Self {
            name: tidied(name),
            team: team.map(tidied).filter(|team| !team.is_empty()),
        }
    }
}

/// What was read from a file.
#[derive(Clone, Debug)]
pub struct ClassList {
    /// In the order of the file. There is at least one.
    pub pupils: Vec<Pupil>,
    /// Lines that may have been misjudged, and sheets that were not read.
    pub warnings: Vec<Problem>,
}

/// Reads a list in any usual encoding, with or without a title, a header and numbers.
pub fn read(source: impl Read + Send) -> Result<ClassList, ReadError> {
    let mut warnings = Warnings::default();
    let rows = rows::read(source, &mut warnings)?;
    // A lone heading over a wider table is its title, and says nothing of the columns.
    let is_one_column = 2 * rows.iter().filter(|row| row.filled() == 1).count() > rows.len();
    let is_header =
        |row: &Row| (is_one_column || row.filled() > 1) && !Columns::named_in(row).is_empty();
    let mut pupils = Vec::new();
    if let Some(first) = rows.iter().position(is_header) {
        warn_of_names_above(&rows[..first], &rows[first], &mut warnings);
        // A list of several pages repeats its header, and each header holds until the next.
        for table in rows[first..].chunk_by(|_, next| !is_header(next)) {
            let (header, body) = (&table[0], &table[1..]);
            for columns in Columns::named_in(header) {
                pupils.extend(pupils_in(
                    body,
                    &columns.aligned(header, body),
                    &mut warnings,
                ));
            }
        }
    } else {
        pupils = pupils_in(&rows, &Columns::guessed(&rows)?, &mut warnings);
    }
    if pupils.is_empty() {
        return Err(Problem::on_line(1, Cause::NoNames).into());
    }
    Ok(ClassList {
        pupils,
        warnings: warnings.0,
    })
}

/// All that stands above a header is its title. But several plain lines there may be a list of their own.
fn warn_of_names_above(above: &[Row], header: &Row, warnings: &mut Warnings) {
    for columns in Columns::named_in(header) {
        let entries = above.iter().filter_map(|row| Entry::of(row, &columns));
        let plain: Vec<Entry<'_>> = entries.filter(|entry| !entry.has_title_word).collect();
        if plain.len() > 1 {
            plain
                .iter()
                .for_each(|entry| entry.warn(warnings, |text| Cause::NotAName { text }));
        }
    }
}

/// A row that has something where the names stand.
struct Entry<'a> {
    row: &'a Row,
    /// The name with any number in front of it.
    written: String,
    pupil: Pupil,
    /// A number stands before the name, in its cell or in another.
    is_numbered: bool,
    /// No column comes before the name.
    starts_row: bool,
    /// It has a word of a title or of a total.
    has_title_word: bool,
}

impl<'a> Entry<'a> {
    fn of(row: &'a Row, columns: &Columns) -> Option<Self> {
        let parts: Vec<&str> = columns.name.iter().map(|&at| row.cell(at)).collect();
        let written = parts.join(" ");
        let name = words::without_number(&written);
        if !name.contains(char::is_alphanumeric) {
            return None;
        }
        let first_column = columns.name.iter().copied().min().unwrap_or(0);
        let mut cells_before = row.cells.iter().take(first_column);
        Some(Self {
            row,
            is_numbered: words::starts_with_number(&written)
                || cells_before.any(|cell| words::is_number(cell)),
            starts_row: first_column == 0,
            has_title_word: words::is_title(&written),
            pupil: Pupil::new(name, columns.team.map(|at| row.cell(at))),
            written,
        })
    }

    fn warn(&self, warnings: &mut Warnings, cause: fn(String) -> Cause) {
        warnings.add(|| Problem::on_line(self.row.number, cause(quoted(self.written.trim()))));
    }
}

/// Titles and totals are told from names by how they differ from most of the rows. So a list may
/// well consist of "Pupil 1", "Pupil 2" and so on.
fn pupils_in(rows: &[Row], columns: &Columns, warnings: &mut Warnings) -> Vec<Pupil> {
    let entries: Vec<Entry<'_>> = rows
        .iter()
        .filter_map(|row| Entry::of(row, columns))
        .collect();
    let is_usual = |has: fn(&Entry<'_>) -> bool| {
        2 * entries.iter().filter(|entry| has(entry)).count() > entries.len()
    };
    let are_numbered = is_usual(|entry| entry.is_numbered);
    let are_title_words_usual = is_usual(|entry| entry.has_title_word);
    let has_sexes = is_usual(|entry| words::without_sex(&entry.pupil.name).is_some());
    let mut pupils = Vec::new();
    for entry in &entries {
        let lacks_number = are_numbered && !entry.is_numbered;
        let is_title = entry.has_title_word && !are_title_words_usual && !entry.is_numbered;
        let is_above_list = pupils.is_empty() && !columns.has_header;
        // One word of a title may be a surname, and a pupil's number may be missing. Two signs are proof.
        let is_surely_no_name =
            entry.has_title_word && lacks_number || is_title && words::is_note(&entry.written);
        let may_be_title = is_above_list && (is_title || lacks_number && entry.starts_row);
        if is_surely_no_name || may_be_title {
            if !(is_surely_no_name && is_above_list) {
                entry.warn(warnings, |text| Cause::NotAName { text });
            }
            continue;
        }
        if lacks_number || is_title {
            entry.warn(warnings, |text| Cause::DoubtfulName { text });
        }
        let mut pupil = entry.pupil.clone();
        if has_sexes && let Some(name) = words::without_sex(&entry.pupil.name) {
            pupil.name = name.to_owned();
        }
        pupils.push(pupil);
    }
    pupils
}
