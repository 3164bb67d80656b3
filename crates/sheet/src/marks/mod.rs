//! The workbook in which a teacher marks a set of sheets.
//!
//! Its formulas use only functions that Excel 2007 and LibreOffice both have, and none needs to be
//! entered as an array. Every text is written as a string, so no name can become a formula.

mod columns;
mod entry;
mod rankings;
mod styles;
mod topics;

use columns::Columns;
use hamle_coach::Words;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, XlsxError};
use std::io::{Cursor, Read};

/// The same sheets must give the same bytes, so every workbook has this year as its date. A program that
/// saves it writes another.
const YEAR: u16 = 2000;

/// All that the workbook has to know.
pub(crate) struct MarkBook<'a> {
    pub(crate) title: String,
    /// The foot of the key.
    pub(crate) source: &'a str,
    /// How to read the answers.
    pub(crate) marking: &'a str,
    /// There is at least one, and each has as many questions, with the same points.
    pub(crate) rows: Vec<PupilRow>,
    /// It takes finishing times and teams.
    pub(crate) is_contest: bool,
    pub(crate) words: Words,
}

pub(crate) struct PupilRow {
    pub(crate) name: String,
    pub(crate) team: Option<String>,
    pub(crate) questions: Vec<Question>,
}

pub(crate) struct Question {
    pub(crate) answer: String,
    pub(crate) topic: String,
    pub(crate) points: u64,
    /// If it has this, its mark is the number of the pupil's presses.
    pub(crate) fewest_presses: Option<usize>,
}

impl MarkBook<'_> {
    pub(crate) fn to_xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let columns = Columns::of(self);
        let mut sheets = vec![self.entry_sheet(&columns)?, self.ranking_sheet(&columns)?];
        if columns.team.is_some() {
            sheets.push(self.team_sheet(&columns)?);
        }
        sheets.extend(self.topic_sheets(&columns)?);
        let mut workbook = Workbook::new();
        for sheet in sheets {
            workbook.push_worksheet(sheet);
        }
        let date = ExcelDateTime::from_ymd(YEAR, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
        workbook.save_to_buffer()
    }

    fn questions(&self) -> &[Question] {
        self.rows.first().map_or(&[], |row| &row.questions)
    }
}

/// Whether a file is a workbook for marking that no program has saved since, and so holds nobody's work.
pub fn is_untouched_workbook(file: &[u8]) -> bool {
    let properties = || {
        let mut archive = zip::ZipArchive::new(Cursor::new(file)).ok()?;
        let mut text = String::new();
        let entry = archive.by_name("docProps/core.xml").ok()?;
        entry.take(1 << 16).read_to_string(&mut text).ok()?;
        Some(text)
    };
    properties()
        .is_some_and(|text| text.contains(&format!(">{YEAR}-01-01T00:00:00Z</dcterms:modified>")))
}
