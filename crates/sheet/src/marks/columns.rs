//! Where things stand on the sheet in which marks are entered, and how formulas name those places.

use super::MarkBook;
use hamle_coach::say;
use rust_xlsxwriter::utility::{cell_range_absolute, quote_sheet_name, row_col_to_cell};
use rust_xlsxwriter::{ColNum, RowNum};

/// The title, the instructions and the points come before it.
pub(super) const HEAD_ROW: RowNum = 4;
pub(super) const POINTS_ROW: RowNum = HEAD_ROW - 1;

/// A run of columns with one for each question.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) first: ColNum,
    pub(super) last: ColNum,
}

/// A pupil's row has all that its formulas need, so the rows can be sorted. The columns from `shares` on
/// are hidden.
pub(super) struct Columns {
    pub(super) sheet_name: String,
    pub(super) pupils: RowNum,
    pub(super) number: ColNum,
    pub(super) name: ColNum,
    pub(super) team: Option<ColNum>,
    pub(super) marks: Run,
    pub(super) time: Option<ColNum>,
    pub(super) total: ColNum,
    pub(super) rank: ColNum,
    pub(super) answers: Run,
    /// The part of each question's points that the pupil has earned, from 0 to 1.
    pub(super) shares: Run,
    pub(super) topics: Run,
    /// The finishing time, or for someone without one a later time than any.
    pub(super) tie_time: ColNum,
    /// The line in the ranking, which unlike the rank is never shared.
    pub(super) line: ColNum,
}

impl Columns {
    pub(super) fn of(book: &MarkBook<'_>) -> Self {
        let count = book.questions().len() as ColNum;
        let has_teams = book.is_contest || book.rows.iter().any(|row| row.team.is_some());
        let mut next = 0;
        let mut take = |width: ColNum| {
            next += width;
            Run {
                first: next - width,
                last: next - 1,
            }
        };
        Self {
            sheet_name: say!(book.words, "marks-sheet"),
            pupils: book.rows.len() as RowNum,
            number: take(1).first,
            name: take(1).first,
            team: has_teams.then(|| take(1).first),
            marks: take(count),
            time: book.is_contest.then(|| take(1).first),
            total: take(1).first,
            rank: take(1).first,
            answers: take(count),
            shares: take(count),
            topics: take(count),
            tie_time: take(1).first,
            line: take(1).first,
        }
    }

    /// The rows of the pupils.
    pub(super) fn rows(&self) -> std::ops::RangeInclusive<RowNum> {
        HEAD_ROW + 1..=HEAD_ROW + self.pupils
    }

    /// A column from its head to the last pupil, such as `$B$5:$B$35`.
    pub(super) fn all(&self, column: ColNum) -> String {
        // With the head in it, even the column of one pupil is a range. No formula counts a head's text.
        cell_range_absolute(HEAD_ROW, column, HEAD_ROW + self.pupils, column)
    }

    /// The same reference for a formula on another sheet.
    pub(super) fn afar(&self, reference: &str) -> String {
        format!("{}!{reference}", quote_sheet_name(&self.sheet_name))
    }
}

impl Run {
    pub(super) fn each(self) -> std::ops::RangeInclusive<ColNum> {
        self.first..=self.last
    }

    /// Its cells in one row, such as `C6:H6`.
    pub(super) fn in_row(self, row: RowNum) -> String {
        format!("{}:{}", cell(row, self.first), cell(row, self.last))
    }
}

/// Such as `C6`.
pub(super) fn cell(row: RowNum, column: ColNum) -> String {
    row_col_to_cell(row, column)
}
