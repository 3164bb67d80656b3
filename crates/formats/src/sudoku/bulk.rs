//! Takes runs of clean records straight from the buffer, through the three shortcuts.

use super::grid_shortcut::{self, LONGEST_GRID};
use super::{PuzzleRecord, Record, list, parser::Parser, shortcut, spaced::Spaced};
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
            // Blanks are laid out ahead and filled in place, since moving fresh bytes is slow.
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

    /// The same for the items of a list that have lines of their own, and for JSON Lines.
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
            let text = Some(text).filter(|_| batch.len() < most)?;
            let (puzzle, rest, lines) = list.take_clean_item(number, text)?;
            batch.push(Record::Puzzle(puzzle));
            Some((rest, lines))
        });
        self.note(batch[start..].last());
    }

    /// The same for grids. One is taken only if another follows, and so its pencil marks do not.
    /// Returns whether it stopped for want of text.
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
            let own = next.take().or_else(|| grid_shortcut::read(text))?;
            next = Some(grid_shortcut::read(own.rest)?);
            if batch.len() == start {
                spaced.release(parser);
                parser.end_whole_grids().then_some(())?;
            }
            (batch.len() < most && parser.records.ready.is_empty()).then_some(())?;
            batch.push(Record::Puzzle(PuzzleRecord::new(
                number + own.lines_before,
                own.givens,
            )));
            Some((own.rest, own.lines))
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
