//! Decides where the scanner may hand its items to the fast path.

use super::events::Event;
use super::frame::Frame;
use super::{Scanner, shortcut};
use crate::limits::DEEPEST_NESTING;
use crate::sudoku::PuzzleRecord;
use crate::sudoku::grid_shortcut::after_ending;
use hamle_sudoku::{Grid, Size};

impl Scanner {
    /// Reads the puzzles that `text` starts with, as far as they are like those before. Gives the rest.
    #[inline]
    pub(super) fn take_clean_run<'t>(&mut self, mut text: &'t [u8]) -> Option<&'t [u8]> {
        if !matches!(text.first()?, b'"' | b'{' | b'[') || !self.is_between_items() {
            return None;
        }
        let mut rest = None;
        while let Some((givens, _, after)) = self.clean_item(text) {
            self.events
                .push(Event::Clean(PuzzleRecord::new(self.line, givens)));
            self.last = closer_of(text);
            rest = Some(after);
            match after.strip_prefix(b",") {
                Some(next) if self.is_open() && self.events.len() < Self::MOST_WAITING => {
                    text = shortcut::after_indent(next);
                }
                _ => break,
            }
        }
        rest
    }

    /// Whether an item on the next lines would be a record at once.
    pub(in crate::sudoku) fn is_between_lines_of_items(&self) -> bool {
        let is_plain_list = |frame: &Frame| frame.key.is_none() && frame.variant.is_none();
        self.events.is_empty()
            && self.is_between_items()
            && self.frames.iter().all(is_plain_list)
            && (!self.is_open() || self.line_opener.is_none())
    }

    /// Reads an item that takes whole lines from `line` on. Gives its puzzle, the rest and their number.
    #[inline]
    pub(in crate::sudoku) fn take_clean_item<'t>(
        &mut self,
        line: u64,
        text: &'t [u8],
    ) -> Option<(PuzzleRecord, &'t [u8], u64)> {
        let item = if self.is_open() {
            shortcut::after_indent(text)
        } else if text.starts_with(b"{\"") {
            text
        } else {
            return None;
        };
        let (givens, lines_before, after) = self.clean_item(item)?;
        let rest = after_ending(if self.is_open() {
            after.strip_prefix(b",")?
        } else {
            after
        })?;
        let endings = if item.starts_with(b"{") {
            self.objects.endings
        } else {
            0
        };
        // A line of JSON Lines that was cut short must not go on in the next.
        if !self.is_open() && endings > 0 {
            return None;
        }
        self.last = if self.is_open() { ',' } else { '}' };
        self.line = line + endings;
        self.frames
            .iter_mut()
            .for_each(|frame| frame.is_spilled = true);
        Some((
            PuzzleRecord::new(line + lines_before, givens),
            rest,
            endings + 1,
        ))
    }

    fn is_between_items(&self) -> bool {
        let wants_more =
            self.options.with_answers || self.options.size.is_some_and(|size| size != Size::Nine);
        self.closing_quote.is_none()
            && self.atom.is_empty()
            && !self.atom_is_done
            && self
                .frames
                .last()
                .is_none_or(|frame| frame.key.is_none() && frame.cell_count == 0)
            && self.answer_frame().is_none()
            && !wants_more
    }

    /// The puzzle, the line endings before it, and what follows the item.
    #[inline]
    fn clean_item<'t>(&mut self, text: &'t [u8]) -> Option<(Grid, u64, &'t [u8])> {
        let list = self.frames.last();
        let (givens, rest) = match text.first()? {
            b'"' if list?.holds_puzzles => shortcut::string(text)?,
            b'[' if list?.is_list_of_grids()
                && self.options.pick.is_none()
                && self.frames.len() + 2 <= DEEPEST_NESTING =>
            {
                shortcut::rows(text)?
            }
            b'{' => {
                let siblings = self.siblings.get(self.frames.len())?;
                let object = self.objects.read(text)?;
                return siblings
                    .is_settled_on(&self.objects.folded_keys)
                    .then_some(object);
            }
            _ => return None,
        };
        Some((givens, 0, rest))
    }
}

fn closer_of(item: &[u8]) -> char {
    match item.first() {
        Some(b'{') => '}',
        Some(b'[') => ']',
        _ => '"',
    }
}
