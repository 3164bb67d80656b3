//! The sheet in which marks are entered, with a row for each pupil.

use super::columns::{Columns, HEAD_ROW, POINTS_ROW, cell};
use super::{MarkBook, PupilRow, Question, styles};
use hamle_coach::{Ordinal, joined, say};
use rust_xlsxwriter::utility::cell_range_absolute;
use rust_xlsxwriter::{
    DataValidation, DataValidationRule, Format, FormatAlign, Formula, RowNum, Worksheet, XlsxError,
};

/// This is later than any finishing time, and small enough for a team's sum to keep its seconds.
const NEVER: u32 = 100_000;

impl MarkBook<'_> {
    pub(super) fn entry_sheet(&self, columns: &Columns) -> Result<Worksheet, XlsxError> {
        let mut sheet = self.new_sheet(&columns.sheet_name)?;
        sheet
            .set_landscape()
            .set_freeze_panes(HEAD_ROW + 1, columns.name + 1)?;
        self.write_instructions(&mut sheet, columns)?;
        self.write_head(&mut sheet, columns)?;
        self.refuse_wrong_entries(&mut sheet, columns)?;
        for ((row, pupil), number) in columns.rows().zip(&self.rows).zip(1..) {
            sheet.write_with_format(row, columns.number, number, &styles::number())?;
            write_pupil(&mut sheet, columns, row, pupil)?;
            write_results(&mut sheet, columns, row)?;
        }
        sheet.set_print_area(0, 0, *columns.rows().end(), columns.rank)?;
        for column in columns.shares.first..=columns.line {
            sheet.set_column_hidden(column)?;
        }
        Ok(sheet)
    }

    fn write_instructions(
        &self,
        sheet: &mut Worksheet,
        columns: &Columns,
    ) -> Result<(), XlsxError> {
        let takes_presses = self
            .questions()
            .iter()
            .any(|question| question.fewest_presses.is_some());
        let how = if takes_presses {
            "enter-presses"
        } else {
            "enter-marks"
        };
        let sentences = [
            Some(say!(self.words, how)),
            Some(say!(self.words, "enter-nothing")),
            self.is_contest.then(|| say!(self.words, "enter-times")),
        ];
        let wrapped = Format::new().set_text_wrap().set_align(FormatAlign::Top);
        sheet.write_string(1, 0, self.source)?;
        sheet.merge_range(2, 0, 2, columns.rank, &joined(" ", sentences), &wrapped)?;
        // It takes two rows, since a merged range must have two cells and the answers may have one column.
        sheet.merge_range(
            2,
            columns.answers.first,
            POINTS_ROW,
            columns.answers.last,
            self.marking,
            &wrapped,
        )?;
        sheet.set_row_height(2, if self.is_contest { 64 } else { 48 })?;
        Ok(())
    }

    fn write_head(&self, sheet: &mut Worksheet, columns: &Columns) -> Result<(), XlsxError> {
        let words = self.words;
        let mut heads = vec![
            (columns.number, say!(words, "sheet-number"), 6),
            (columns.name, say!(words, "pupil"), self.name_width()),
            (columns.total, say!(words, "total"), 9),
            (columns.rank, say!(words, "rank"), 7),
        ];
        heads.extend(columns.team.map(|column| (column, say!(words, "team"), 16)));
        heads.extend(columns.time.map(|column| (column, say!(words, "time"), 11)));
        for ((mark, answer), number) in columns
            .marks
            .each()
            .zip(columns.answers.each())
            .zip(Ordinal::all())
        {
            let answers = self
                .rows
                .iter()
                .map(|row| row.questions[number.index()].answer.chars().count());
            let width = answers.max().unwrap_or(0).clamp(12, 50) + 2;
            heads.push((mark, number.to_string(), 6));
            heads.push((answer, say!(words, "answer-number", number = number), width));
        }
        for (column, text, width) in heads {
            sheet.write_string_with_format(HEAD_ROW, column, text, &styles::head())?;
            sheet.set_column_width(column, width as f64)?;
        }
        sheet.write_string_with_format(
            POINTS_ROW,
            columns.name,
            say!(words, "points"),
            &styles::plain(),
        )?;
        for (column, question) in columns.marks.each().zip(self.questions()) {
            sheet.write_with_format(POINTS_ROW, column, question.points, &styles::number())?;
        }
        let most = format!("SUM({})", columns.marks.in_row(POINTS_ROW));
        sheet.write_formula_with_format(
            POINTS_ROW,
            columns.total,
            most.as_str(),
            &styles::number(),
        )?;
        Ok(())
    }

    /// A slip in typing would otherwise count as a wrong answer, or as no time.
    fn refuse_wrong_entries(
        &self,
        sheet: &mut Worksheet,
        columns: &Columns,
    ) -> Result<(), XlsxError> {
        let (first, last) = columns.rows().into_inner();
        for (column, question) in columns.marks.each().zip(self.questions()) {
            let mark = cell(first, column);
            let rule = match question.fewest_presses {
                Some(fewest) => DataValidation::new()
                    .allow_custom(Formula::new(format!(
                        "AND(ISNUMBER({mark}),OR({mark}=0,{mark}>={fewest}))"
                    )))
                    .set_error_message(say!(self.words, "wrong-presses", fewest = fewest))?,
                None => DataValidation::new()
                    .allow_decimal_number(DataValidationRule::Between(0.0, 1.0))
                    .set_error_message(say!(self.words, "wrong-mark"))?,
            };
            sheet.add_data_validation(first, column, last, column, &rule)?;
        }
        if let Some(column) = columns.time {
            let rule = DataValidation::new()
                .allow_decimal_number(DataValidationRule::GreaterThanOrEqualTo(0.0))
                .set_error_message(say!(self.words, "wrong-time"))?;
            sheet.add_data_validation(first, column, last, column, &rule)?;
        }
        Ok(())
    }
}

fn write_pupil(
    sheet: &mut Worksheet,
    columns: &Columns,
    row: RowNum,
    pupil: &PupilRow,
) -> Result<(), XlsxError> {
    let text = styles::text();
    let entry = styles::to_fill_in(styles::number());
    sheet.write_string_with_format(row, columns.name, styles::fitted(&pupil.name), &text)?;
    if let Some(column) = columns.team {
        let team = styles::fitted(pupil.team.as_deref().unwrap_or_default());
        sheet.write_string_with_format(row, column, team, &styles::to_fill_in(text.clone()))?;
    }
    if let Some(column) = columns.time {
        sheet.write_blank(row, column, &entry)?;
    }
    for (question, index) in pupil.questions.iter().zip(0..) {
        let mark = columns.marks.first + index;
        sheet.write_blank(row, mark, &entry)?;
        sheet.write_string_with_format(
            row,
            columns.answers.first + index,
            &question.answer,
            &text,
        )?;
        let share = share(question, &cell(row, mark), &columns.marks.in_row(row));
        sheet.write_formula(row, columns.shares.first + index, share.as_str())?;
        sheet.write_string(row, columns.topics.first + index, &question.topic)?;
    }
    Ok(())
}

/// A pupil with no mark at all was absent. For any other, an empty cell is a wrong answer.
fn share(question: &Question, mark: &str, all_marks: &str) -> String {
    // A number that was pasted in may be stored as text.
    let number = format!("IFERROR({mark}*1,0)");
    let earned = match question.fewest_presses {
        Some(fewest) => format!("IF({number}>={fewest},{fewest}/{mark},0)"),
        None => format!("MAX(0,MIN(1,{number}))"),
    };
    format!("IF(COUNTA({all_marks})=0,\"\",{earned})")
}

fn write_results(sheet: &mut Worksheet, columns: &Columns, row: RowNum) -> Result<(), XlsxError> {
    let points = cell_range_absolute(
        POINTS_ROW,
        columns.marks.first,
        POINTS_ROW,
        columns.marks.last,
    );
    let [marks, shares] = [columns.marks, columns.shares].map(|run| run.in_row(row));
    let [total, rank, time, number] = [
        columns.total,
        columns.rank,
        columns.tie_time,
        columns.number,
    ]
    .map(|column| cell(row, column));
    let [totals, ranks, times, numbers] = [
        columns.total,
        columns.rank,
        columns.tie_time,
        columns.number,
    ]
    .map(|column| columns.all(column));
    let if_present = |formula: String| format!("IF(COUNTA({marks})=0,\"\",{formula})");
    // Totals that look the same are the same, so that no hidden decimal breaks a tie.
    let sum = if_present(format!("ROUND(SUMPRODUCT({shares},{points}),2)"));
    let place = if_present(rank_formula([&total, &totals], [&time, &times]));
    let line = if_present(format!(
        "{rank}+SUMPRODUCT(({ranks}={rank})*({numbers}<{number}))"
    ));
    let tie_time = match columns.time.map(|column| cell(row, column)) {
        Some(entered) => format!("IF({entered}=\"\",{NEVER},IFERROR({entered}*1,{NEVER}))"),
        None => "0".to_owned(),
    };
    let bold = styles::number().set_bold();
    sheet.write_formula_with_format(row, columns.total, sum.as_str(), &bold)?;
    sheet.write_formula_with_format(row, columns.rank, place.as_str(), &bold)?;
    sheet.write_formula(row, columns.tie_time, tie_time.as_str())?;
    sheet.write_formula(row, columns.line, line.as_str())?;
    Ok(())
}

/// One more than the number of those with a higher total, or with the same and an earlier time. Each pair
/// is a cell and its column.
pub(super) fn rank_formula([total, totals]: [&str; 2], [time, times]: [&str; 2]) -> String {
    format!(
        "1+SUMPRODUCT(ISNUMBER({totals})*(({totals}>{total})+({totals}={total})*({times}<{time})))"
    )
}
