//! The fast path for large files. It takes runs of clean records straight from the input buffer,
//! and accepts only what the general reader would read in the same way. A run has the size of the puzzle
//! before it. `bench read` shows the gain.

mod grid;
mod json;
mod line;
mod row_layout;
mod small;
mod values;

use super::parser::Parser;
use super::siblings::Siblings;
use super::{Layout, Options, PuzzleRecord, Record};
use crate::input::{Header, Syntax};
use crate::text::{Lines, after_ending};
use hamle_sudoku::{Grid, Size};
use std::iter::repeat_with;
use values::Values;

pub(super) struct Shortcut {
    objects: json::Objects,
    columns: line::Columns,
    values: Values,
}

/// One try at the text that comes next.
pub(super) struct Run<'r, 'a> {
    shortcut: &'r mut Shortcut,
    lines: &'r mut Lines<'a>,
    parser: &'r mut Parser,
    batch: &'r mut Vec<Record>,
    most: usize,
}

impl Shortcut {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            objects: json::Objects::default(),
            columns: line::Columns::default(),
            values: Values::new(options),
        }
    }

    #[inline]
    pub(super) fn run<'r, 'a>(
        &'r mut self,
        lines: &'r mut Lines<'a>,
        parser: &'r mut Parser,
        batch: &'r mut Vec<Record>,
        most: usize,
    ) -> Run<'r, 'a> {
        Run {
            shortcut: self,
            lines,
            parser,
            batch,
            most,
        }
    }
}

impl Run<'_, '_> {
    /// Takes one-line puzzles, the rows of a table, or JSON Lines.
    #[inline]
    pub(super) fn take_lines(&mut self, header: Option<&Header>) {
        if self.lines.unread().starts_with(b"{") && header.is_none() {
            return self.take_json(|text, shortcut, siblings, record| {
                let (rest, endings) = shortcut.objects.read(text, &mut shortcut.values, record)?;
                siblings
                    .is_settled_on(&shortcut.objects.keys)
                    .then_some((after_ending(rest)?, endings + 1))
            });
        }
        if !self.parser.options.allows(Layout::OneLine) {
            return;
        }
        let with_answers = self.parser.options.with_answers;
        self.shortcut.columns.follow(header, with_answers);
        self.take(
            Layout::OneLine,
            self.parser.likely_size(),
            |text, shortcut, _, record| {
                Some((
                    shortcut.columns.read(text, &mut shortcut.values, record)?,
                    1,
                ))
            },
        );
    }

    /// Takes lines that hold nothing but a 4×4. Returns whether it stopped because the buffer ran out.
    pub(super) fn take_small_lines(&mut self) -> bool {
        let options = &self.parser.options;
        if small::split_line(self.lines.unread()).is_none()
            || !options.allows(Layout::OneLine)
            || self.parser.records.is_simple_sudoku
            || !self.parser.is_idle(Size::Four)
        {
            return false;
        }
        let layout = if options.allows(Layout::Grid) {
            Layout::Grid
        } else {
            Layout::OneLine
        };
        // No row that is kept goes on in the next.
        let may_be_rows =
            options.size.is_none() && layout == Layout::Grid && !self.lines.is_keeping();
        let sure = small::sure_lines(self.lines.unread(), self.most + 1, may_be_rows);
        let mut left = sure.count;
        self.take(layout, Size::Four, |text, _, _, record| {
            left = left.checked_sub(1)?;
            let (cells, rest) = small::split_line(text)?;
            record.puzzle.read_line(cells).then_some((rest, 1))
        });
        sure.is_cut && !self.lines.has_ended()
    }

    /// Takes the items of a list.
    pub(super) fn take_items(&mut self) {
        self.take_json(|text, shortcut, siblings, record| {
            let (item, before) = json::after_space(text.strip_prefix(b",")?);
            record.line += before;
            let (rest, endings) = match item.first()? {
                b'{' => {
                    let read = shortcut.objects.read(item, &mut shortcut.values, record)?;
                    siblings
                        .is_settled_on(&shortcut.objects.keys)
                        .then_some(read)?
                }
                _ => (json::read_puzzle(item, record)?, 0),
            };
            Some((rest, before + endings))
        });
    }

    #[inline]
    fn take_json(
        &mut self,
        read: impl for<'t> FnMut(
            &'t [u8],
            &mut Shortcut,
            &Siblings,
            &mut PuzzleRecord,
        ) -> Option<(&'t [u8], u64)>,
    ) {
        if self
            .parser
            .options
            .from
            .is_none_or(|format| format.has_syntax(Syntax::Lists))
        {
            let layout = if self.parser.follows_one_line() {
                Layout::OneLine
            } else {
                Layout::Record
            };
            self.take(layout, self.parser.likely_size(), read);
        }
    }

    /// Lets `read` fill in records for as long as it can. It gives the text
    /// after its record, and the number of line endings before that.
    #[inline]
    fn take(
        &mut self,
        layout: Layout,
        size: Size,
        mut read: impl for<'t> FnMut(
            &'t [u8],
            &mut Shortcut,
            &Siblings,
            &mut PuzzleRecord,
        ) -> Option<(&'t [u8], u64)>,
    ) {
        if !self.parser.is_idle(size) {
            return;
        }
        let Self {
            shortcut,
            lines,
            parser,
            batch,
            most,
        } = self;
        // The last of the run is held back, and the one that was held takes the first place.
        let was_holding = parser.records.held.is_some();
        let start = batch.len();
        batch.extend(parser.records.held.take().map(Record::Puzzle));
        let first = batch.len();
        let room = *most + 1;
        let mut end = first;
        let mut number = lines.number();
        let mut rest = lines.unread();
        loop {
            // Empty records are appended ahead and filled in place, because moving memory that has
            // only just been written is slow.
            if end == batch.len() {
                add_blanks(batch, size, (end - first + 1).min(room.saturating_sub(end)));
            }
            let Some(Record::Puzzle(record)) = batch.get_mut(end) else {
                break;
            };
            record.line = number;
            let Some((after, endings)) = read(rest, shortcut, &parser.siblings, record) else {
                break;
            };
            (rest, number, end) = (after, number + endings, end + 1);
        }
        batch.truncate(end);
        lines.advance(lines.unread().len() - rest.len(), number - lines.number());
        if end > start
            && let Some(Record::Puzzle(last)) = batch.pop()
        {
            if end == first && was_holding {
                parser.records.held = Some(last);
            } else {
                parser.records.adopt_all(&mut batch[first..]);
                parser.records.hold(last, layout == Layout::Grid);
                parser.note_shortcut(layout);
            }
        }
    }

    /// Takes grids of nine rows. A grid is taken only if another follows it, which shows that no
    /// pencil marks or remarks do. Returns whether it stopped because the buffer ran out.
    pub(super) fn take_grids(&mut self) -> bool {
        let Self {
            lines,
            parser,
            batch,
            most,
            ..
        } = self;
        let mut rest = lines.unread();
        let mut next = grid::read(rest);
        let is_followed = next
            .as_ref()
            .is_some_and(|grid| grid::read(grid.rest).is_some());
        if !is_followed
            || lines.is_keeping()
            || !parser.options.allows(Layout::Grid)
            || !parser.end_whole_grids()
        {
            return false;
        }
        batch.extend(parser.records.ready.drain(..));
        let first = batch.len();
        let mut number = lines.number();
        while batch.len() < *most
            && let Some(grid) = next.take()
            && let Some(after) = grid::read(grid.rest)
        {
            batch.push(Record::Puzzle(PuzzleRecord::new(
                number + grid.lines_before,
                grid.givens,
            )));
            (rest, number, next) = (grid.rest, number + grid.lines, Some(after));
        }
        let left = rest.len();
        lines.advance(lines.unread().len() - left, number - lines.number());
        parser.records.adopt_all(&mut batch[first..]);
        parser.note_shortcut(Layout::Grid);
        left < 2 * grid::LONGEST_GRID && lines.is_full()
    }
}

fn add_blanks(batch: &mut Vec<Record>, size: Size, count: usize) {
    let blank = |size| Record::Puzzle(PuzzleRecord::new(0, Grid::empty(size)));
    // A record of a known size is written in place. Any other is put together and then moved.
    match size {
        Size::Four => batch.extend(repeat_with(|| blank(Size::Four)).take(count)),
        Size::Six => batch.extend(repeat_with(|| blank(Size::Six)).take(count)),
        Size::Nine => batch.extend(repeat_with(|| blank(Size::Nine)).take(count)),
        _ => batch.extend(repeat_with(|| blank(size)).take(count)),
    }
}
