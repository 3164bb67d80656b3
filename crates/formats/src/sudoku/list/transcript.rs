//! The latest text of a list, from which an object can be read again once it has closed.

use crate::limits::LONGEST_LINE;

#[derive(Default)]
pub(super) struct Transcript {
    text: String,
    /// How many bytes came before `text`.
    forgotten: usize,
    /// Where the character being read stands, counting those too.
    pub(super) place: usize,
}

impl Transcript {
    /// Returns the place of the piece. What came before it is needed only if a bracket is open.
    pub(super) fn add(&mut self, piece: &str, is_open: bool) -> usize {
        if !is_open || self.text.len() > 2 * LONGEST_LINE {
            let kept = if is_open { LONGEST_LINE } else { 0 };
            let cut = self.text.floor_char_boundary(self.text.len() - kept);
            self.text.drain(..cut);
            self.forgotten += cut;
        }
        self.text.push_str(piece);
        self.forgotten + self.text.len() - piece.len()
    }

    /// From `start` to the bracket being read.
    pub(super) fn since(&self, start: usize) -> Option<&str> {
        self.text
            .get(start.checked_sub(self.forgotten)?..=self.place.checked_sub(self.forgotten)?)
    }
}
