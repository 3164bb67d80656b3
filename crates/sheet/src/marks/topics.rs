//! The sheet that says, for each technique, who has missed it.

use super::columns::{Columns, HEAD_ROW, cell};
use super::styles::LONGEST_TEXT;
use super::{MarkBook, styles};
use hamle_coach::say;
use rust_xlsxwriter::utility::{quote_sheet_name, row_col_to_cell_absolute};
use rust_xlsxwriter::{ColNum, RowNum, Worksheet, XlsxError};

/// The row of the head.
const TOP: RowNum = 2;
/// About so many letters fit a line of the column of names.
const NAMES_WIDTH: usize = 70;

impl MarkBook<'_> {
    /// That sheet, and a hidden one on which its lists of names are built up pupil by pupil.
    pub(super) fn topic_sheets(&self, columns: &Columns) -> Result<[Worksheet; 2], XlsxError> {
        let workings_name = say!(self.words, "workings-sheet");
        let mut workings = self.new_sheet(&workings_name)?;
        workings.set_hidden(true);
        let mut sheet = self.new_sheet(&say!(self.words, "topics-sheet"))?;
        sheet
            .set_landscape()
            .write_string(1, 0, say!(self.words, "topics-help"))?;
        let heads = [
            ("topic", 30),
            ("marked", 12),
            ("missed", 12),
            ("who-missed", NAMES_WIDTH),
        ];
        for ((id, width), column) in heads.into_iter().zip(0..) {
            sheet.write_string_with_format(TOP, column, say!(self.words, id), &styles::head())?;
            sheet.set_column_width(column, width as f64)?;
        }
        let afar = |reference: String| format!("{}!{reference}", quote_sheet_name(&workings_name));
        for (topic, index) in self.topics().into_iter().zip(0..) {
            let [missed, names] = [2 * index, 2 * index + 1];
            write_workings(&mut workings, columns, topic, [missed, names])?;
            let row = TOP + 1 + RowNum::from(index);
            let all = afar(columns.all(missed));
            let list = afar(cell(*columns.rows().end(), names));
            sheet.write_string_with_format(row, 0, topic, &styles::text())?;
            sheet.write_formula_with_format(
                row,
                1,
                format!("COUNT({all})").as_str(),
                &styles::number(),
            )?;
            sheet.write_formula_with_format(
                row,
                2,
                format!("SUM({all})").as_str(),
                &styles::number(),
            )?;
            sheet.write_formula_with_format(
                row,
                3,
                list.as_str(),
                &styles::plain().set_text_wrap(),
            )?;
            sheet.set_row_height(row, self.height_of_all_names())?;
        }
        Ok([sheet, workings])
    }

    /// In the order in which the sheets first have them.
    fn topics(&self) -> Vec<&str> {
        let mut topics = Vec::new();
        for question in self.rows.iter().flat_map(|row| &row.questions) {
            if !question.topic.is_empty() && !topics.contains(&question.topic.as_str()) {
                topics.push(&question.topic);
            }
        }
        topics
    }

    /// Excel does not fit a row to a text that a formula has changed.
    fn height_of_all_names(&self) -> f64 {
        let letters: usize = self
            .rows
            .iter()
            .map(|row| row.name.chars().count() + 2)
            .sum();
        15.0 * letters.div_ceil(NAMES_WIDTH).clamp(2, 20) as f64
    }
}

/// `missed` gets 1 or 0 for each pupil who was marked on the topic, and `names` the list so far.
fn write_workings(
    sheet: &mut Worksheet,
    columns: &Columns,
    topic: &str,
    [missed, names]: [ColNum; 2],
) -> Result<(), XlsxError> {
    sheet.write_string(HEAD_ROW, missed, topic)?;
    let topic = row_col_to_cell_absolute(HEAD_ROW, missed);
    for row in columns.rows() {
        let [topics, shares] =
            [columns.topics, columns.shares].map(|run| columns.afar(&run.in_row(row)));
        let marked = format!("({topics}={topic})*ISNUMBER({shares})");
        let has_missed =
            format!("IF(SUMPRODUCT({marked})=0,\"\",MIN(1,SUMPRODUCT({marked}*({shares}<1))))");
        let (above, name) = (cell(row - 1, names), columns.afar(&cell(row, columns.name)));
        let number = columns.afar(&cell(row, columns.number));
        let all_names = columns.afar(&columns.all(columns.name));
        // Namesakes are told apart by their numbers.
        let name =
            format!("{name}&IF(SUMPRODUCT(--({all_names}={name}))>1,\" (\"&{number}&\")\",\"\")");
        let list = format!(
            "LEFT({above}&IF({}=1,IF({above}=\"\",\"\",\", \")&{name},\"\"),{LONGEST_TEXT})",
            cell(row, missed)
        );
        sheet.write_formula(row, missed, has_missed.as_str())?;
        sheet.write_formula(row, names, list.as_str())?;
    }
    Ok(())
}
