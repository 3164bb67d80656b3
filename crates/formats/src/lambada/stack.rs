//! Rows that wait to become pictures, the top row first. What a rule, a blank line or an `O` means
//! shows only beside the other rows.

use super::InputFormat;
use super::boards::{Boards, TOO_LARGE};
use super::picture::{self, Stated};
use super::row::{Kind, Marks, Row};
use crate::problem::Warnings;
use crate::text::Line;
use crate::{Cause, Problem};
use hamle_lambada::{Size, Target};

struct Entry {
    row: Row,
    follows_gap: bool,
}

#[derive(Default)]
pub(super) struct Stack {
    entries: Vec<Entry>,
    /// The symbols used by the rows that are certainly lamps.
    marks: Marks,
    last_width: usize,
    pub(super) stated: Option<Stated>,
    /// The rows show presses, and are not read.
    pub(super) is_solution: bool,
    /// A title that is warned of if a size follows it.
    pub(super) doubtful_title: Option<Box<Problem>>,
}

impl Stack {
    /// Whether a row has come that is certainly lamps, and not a rule or a comment.
    pub(super) fn is_certain(&self) -> bool {
        self.marks != Marks::default()
    }

    pub(super) fn is_begun(&self) -> bool {
        self.last_width > 0
    }

    pub(super) fn is_as_wide_as(&self, row: &Row) -> bool {
        row.width == self.last_width
    }

    /// Whether the row would be the picture's next.
    pub(super) fn takes(&self, row: &Row) -> bool {
        let has_empty_cells = || self.entries.iter().any(|entry| entry.row.has_empty_cells());
        self.is_as_wide_as(row)
            || row.marks.meets(Marks::LIT) && !self.marks.meets(Marks::DARK) && has_empty_cells()
    }

    /// Whether the rows are a picture, and not comments under a size.
    pub(super) fn holds_board_of(&self, size: Size) -> bool {
        let fillers = self
            .entries
            .iter()
            .filter(|entry| entry.row.kind == Kind::Filler);
        self.is_certain() || self.last_width * fillers.count() == size.cell_count()
    }

    /// The line, if all that has come is a number.
    pub(super) fn lone_number(&self) -> Option<&Line> {
        let mut rows = self
            .entries
            .iter()
            .filter(|entry| entry.row.kind == Kind::Lamps);
        match (rows.next(), rows.next()) {
            (None, _) => self
                .stated
                .as_ref()
                .filter(|stated| stated.is_lone)
                .map(|stated| &stated.line),
            (Some(Entry { row, .. }), None) => {
                row.line.text.trim().parse::<u8>().ok().map(|_| &row.line)
            }
            _ => None,
        }
    }

    pub(super) fn push(
        &mut self,
        row: Row,
        follows_gap: bool,
        boards: &mut Boards<'_>,
    ) -> Result<(), Box<Problem>> {
        // A first line of `10` or `11` looks like a row of two lamps, but is the size if the next
        // row is that wide.
        if let [first] = &self.entries[..]
            && row.width > 2
            && first.row.line.text.trim() == row.width.to_string()
        {
            *self = Self {
                stated: Some(Stated::side(row.width as i64, &first.row.line)),
                ..Self::default()
            };
        }
        // A Markdown table may have an empty header, which is no row of dark lamps.
        if let [first] = &self.entries[..]
            && first.row.kind == Kind::Empty
            && row.line.text.contains("--")
        {
            self.entries.clear();
        }
        if row.width > Size::LONGEST_SIDE && row.kind != Kind::Stray {
            return Err(row.line.whole_problem(TOO_LARGE));
        }
        if follows_gap && self.entries.len() >= 2 * Size::LONGEST_SIDE {
            std::mem::take(self).finish(None, boards)?;
        } else if self.entries.len() > 3 * Size::LONGEST_SIDE {
            return Err(row.line.whole_problem(TOO_LARGE));
        }
        if row.kind == Kind::Lamps {
            self.marks = self.marks.with(row.marks);
        }
        if row.kind == Kind::Lamps
            || !self.is_certain() && row.marks.meets(Marks::LIT) && row.kind == Kind::Filler
        {
            self.last_width = row.width;
        }
        self.entries.push(Entry { row, follows_gap });
        Ok(())
    }

    pub(super) fn finish(
        mut self,
        target: Option<Target>,
        boards: &mut Boards<'_>,
    ) -> Result<(), Box<Problem>> {
        if self.is_solution {
            return Ok(());
        }
        if !self.is_begun() {
            return match self.stated {
                Some(stated) => Err(stated.line.whole_problem(Cause::ExpectedSize)),
                None => Ok(()),
            };
        }
        let has_empty_cells = self.spread_fields();
        let stated = self.stated.take();
        let entries = self.rows_that_count(has_empty_cells, &mut boards.warnings);
        let gaps = Vec::from_iter(entries.iter().map(|entry| entry.follows_gap));
        let rows = Vec::from_iter(entries.into_iter().map(|entry| entry.row));
        let setting = picture::Setting {
            stated,
            has_target: target.is_some(),
            has_empty_cells,
        };
        picture::divide(rows, &gaps, &setting, boards, |line, lit, boards| {
            boards.add(line, lit, target, InputFormat::Grid);
        });
        Ok(())
    }

    /// In a table with no symbol for dark lamps, makes the empty cells dark.
    fn spread_fields(&mut self) -> bool {
        let is_sparse =
            |entry: &Entry| entry.row.kind == Kind::Lamps && entry.row.has_empty_cells();
        if self.marks.meets(Marks::DARK.with(Marks::RING)) || !self.entries.iter().any(is_sparse) {
            return false;
        }
        let written = self
            .entries
            .iter()
            .filter(|entry| entry.row.kind == Kind::Lamps);
        let counts = written.filter_map(|entry| Some(entry.row.fields.as_ref()?.0));
        let width = counts.max().unwrap_or(0);
        for Entry { row, .. } in &mut self.entries {
            if let Some((_, lit)) = row.fields.take() {
                row.lit = lit;
            } else if row.width > 1 {
                continue;
            }
            (row.kind, row.width) = (Kind::Lamps, width);
        }
        true
    }

    /// Leaves out rules and comments, which become gaps.
    fn rows_that_count(self, has_empty_cells: bool, warnings: &mut Warnings) -> Vec<Entry> {
        let is_lamps = |entry: &Entry| entry.row.kind == Kind::Lamps;
        let mut widths_below: Vec<usize> = (self.entries.iter().rev())
            .scan(self.last_width, |width, entry| {
                *width = if is_lamps(entry) {
                    entry.row.width
                } else {
                    *width
                };
                Some(*width)
            })
            .collect();
        let mut kept: Vec<Entry> = Vec::new();
        let mut has_gap = false;
        for Entry { row, follows_gap } in self.entries {
            let below = widths_below.pop().unwrap_or_default();
            let above = kept.last().map_or(below, |entry| entry.row.width);
            let polarity = if row.marks.meets(Marks::LIT) {
                Marks::LIT
            } else {
                Marks::DARK
            };
            let is_in_use = self.marks.meets(row.marks) || !self.marks.meets(polarity);
            let is_inside = !kept.is_empty() && !follows_gap && !has_gap;
            let counts = match row.kind {
                Kind::Filler if [above, below].contains(&row.width) => is_in_use,
                Kind::Filler => is_inside && is_in_use && row.marks == Marks::HASH,
                Kind::Stray => {
                    !has_empty_cells
                        && [above, below]
                            .iter()
                            .any(|&width| row.is_damaged_row_of(width))
                        || has_empty_cells && row.width <= above
                }
                kind => kind == Kind::Lamps,
            };
            if counts {
                let follows_gap = std::mem::take(&mut has_gap) || follows_gap;
                kept.push(Entry { row, follows_gap });
                continue;
            }
            if row.kind == Kind::Filler
                && self.marks.meets(row.marks)
                && row.width.abs_diff(above) == 1
            {
                warnings.add(|| row.line.whole_problem(Cause::LineSkipped));
            }
            has_gap = true;
        }
        kept
    }
}
