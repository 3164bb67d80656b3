//! Where the pencil marks of a drawn step go. On a small board a few marks leave their usual places, so that
//! they can be large enough to read.

use super::highlight::Highlight;
use super::painter::Painter;
use hamle_draw::Point;
use hamle_sudoku::{Candidate, Position, Variant};

/// The size of a mark's digit, as a share of its room.
pub(super) const NOTE_SIZE: f32 = 0.93;
/// The room in which a digit is 7 points.
const LEGIBLE_ROOM: f32 = 7.55;

pub(super) struct NoteLayout {
    /// The side of the square that each mark has.
    pub(super) room: f32,
    /// So many stand side by side, in their order. With `None` each digit has its usual place.
    across: Option<usize>,
}

impl NoteLayout {
    pub(super) fn of(board: Painter<'_>, position: &Position, highlight: &Highlight) -> Self {
        let usual = board.room_for_note();
        let counts = position
            .size()
            .cells()
            .map(|cell| highlight.notes_in(cell, position).len());
        let across = match counts.max() {
            // A link runs between the usual places of its marks.
            _ if !highlight.links.is_empty() => None,
            Some(1) => Some(1),
            // A cage's sum would lie under the first of them.
            Some(2..=4) if usual < LEGIBLE_ROOM && !board.rules.has(Variant::Killer) => Some(2),
            _ => None,
        };
        let enlarged = LEGIBLE_ROOM.min(0.48 * board.pitch);
        let room = match across {
            // It must stay much smaller than a digit, or it would pass for one.
            Some(1) => enlarged.max(0.3 * board.pitch),
            Some(_) => enlarged,
            None => usual,
        };
        Self { room, across }
    }

    /// The middle of the mark that has this index among those of its cell.
    pub(super) fn place(&self, board: Painter<'_>, note: Candidate, index: usize) -> Point {
        let Some(across) = self.across else {
            return board.place_of_note(note);
        };
        let offset = |place: usize| (place as f32 - (across - 1) as f32 / 2.0) * self.room;
        let middle = board.middle(note.cell);
        Point {
            x: middle.x + offset(index % across),
            y: middle.y + offset(index / across),
        }
    }
}
