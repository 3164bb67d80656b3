//! A row of nine cells in one fixed spelling, which is checked a whole vector at a time.

const WIDEST: usize = 32;

pub(super) struct RowLayout {
    length: usize,
    places: [u8; 9],
    /// The bytes between the cells, and all bits for where they stand.
    frame: [u8; WIDEST],
    is_frame: [u8; WIDEST],
}

impl RowLayout {
    /// `#` stands for a cell.
    pub(super) const fn new(pattern: &[u8]) -> Self {
        let mut layout = Self {
            length: pattern.len(),
            places: [0; 9],
            frame: [0; WIDEST],
            is_frame: [0; WIDEST],
        };
        let (mut at, mut cell) = (0, 0);
        while at < pattern.len() {
            if pattern[at] == b'#' {
                layout.places[cell] = at as u8;
                cell += 1;
            } else {
                layout.frame[at] = pattern[at];
                layout.is_frame[at] = u8::MAX;
            }
            at += 1;
        }
        layout
    }

    /// Copies the row's cells, whatever symbols they are, and returns the text after it. It fails
    /// within the last 32 bytes of a text, where no whole vector can be read.
    #[inline(always)]
    pub(super) fn read<'a>(&self, text: &'a [u8], row: &mut [u8; 9]) -> Option<&'a [u8]> {
        let bytes = text.first_chunk::<WIDEST>()?;
        let flaws = (0..WIDEST).fold(0, |flaws, at| {
            flaws | (bytes[at] & self.is_frame[at] ^ self.frame[at])
        });
        for (cell, place) in row.iter_mut().zip(self.places) {
            *cell = bytes[usize::from(place) % WIDEST];
        }
        if flaws != 0 {
            return None;
        }
        text.get(self.length..)
    }
}
