//! The fast path for large files. It takes runs of well-formed 9×9 records straight from the input
//! buffer, without the parser.

use super::grid_shortcut::{self, LONGEST_GRID};
use super::parser::Parser;
use super::spaced::Spaced;
use super::{PuzzleRecord, Record, list, shortcut};
use crate::text::Lines;
use hamle_sudoku::{Grid, Size};
use std::iter::repeat_with;

pub(super) struct Bulk<'r, 'a> {
    pub(super) lines: &'r mut Lines<'a>,
    pub(super) parser: &'r mut Parser,
    pub(super) spaced: &'r mut Spaced,
}

impl Bulk<'_, '_> {
    /// Appends one-line puzzles until `batch` holds `most`.
    #[inline]
    pub(super) fn take_lines(&mut self, batch: &mut Vec<Record>, most: usize) {
        if !self.parser.is_idle() {
            return;
        }
        let start = batch.len();
        let mut end = batch.len();
        self.lines.take_while(|number, text| {
            // Empty records are appended ahead and filled in place, because moving memory that has
            // only just been written is slow.
            if end == batch.len() {
                let blank = || Record::Puzzle(PuzzleRecord::new(0, Grid::empty(Size::Nine)));
                batch.extend(repeat_with(blank).take((end - start + 1).min(most - end)));
            }
            let Record::Puzzle(puzzle) = batch.get_mut(end)? else {
                return None;
            };
            puzzle.line = number;
            let rest = shortcut::read(text, &mut puzzle.puzzle)?;
            end += 1;
            Some((rest, 1))
        });
        batch.truncate(end);
        self.note(batch[start..].last());
    }

    /// Appends the items of a list that have lines of their own, or the records of JSON Lines.
    pub(super) fn take_items(
        &mut self,
        list: &mut list::Scanner,
        batch: &mut Vec<Record>,
        most: usize,
    ) {
        if !self.parser.is_idle() || !list.is_between_lines_of_items() {
            return;
        }
        let start = batch.len();
        self.lines.take_while(|number, text| {
            if batch.len() >= most {
                return None;
            }
            let (puzzle, rest, lines) = list.take_clean_item(number, text)?;
            batch.push(Record::Puzzle(puzzle));
            Some((rest, lines))
        });
        self.note(batch[start..].last());
    }

    /// Appends grids of nine rows. A grid is taken only if another follows it, which shows that no
    /// pencil marks do. Returns whether it stopped because the buffer ran out.
    pub(super) fn take_grids(&mut self, batch: &mut Vec<Record>, most: usize) -> bool {
        let start = batch.len();
        let mut next = None;
        let mut left = usize::MAX;
        let Self {
            lines,
            parser,
            spaced,
        } = self;
        lines.take_while(|number, text| {
            left = text.len();
            let grid = next.take().or_else(|| grid_shortcut::read(text))?;
            next = Some(grid_shortcut::read(grid.rest)?);
            if batch.len() == start {
                spaced.release(parser);
                if !parser.end_whole_grids() {
                    return None;
                }
            }
            if batch.len() >= most || !parser.records.ready.is_empty() {
                return None;
            }
            batch.push(Record::Puzzle(PuzzleRecord::new(
                number + grid.lines_before,
                grid.givens,
            )));
            Some((grid.rest, grid.lines))
        });
        self.note(batch[start..].last());
        batch.len() > start && left < 2 * LONGEST_GRID && self.lines.is_full()
    }

    fn note(&mut self, last: Option<&Record>) {
        if let Some(Record::Puzzle(last)) = last {
            self.spaced.release(self.parser);
            self.parser.note_batch(last.givens());
        }
    }
}
