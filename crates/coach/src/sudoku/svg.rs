//! Steps drawn one under another, each with its caption. Every tint has a dark outline, the pattern's
//! candidates are ringed, and removed ones are crossed out, so the picture also reads in black and white.

use super::closings::Closing;
use super::figure::Figure;
use super::highlight::{Highlight, marks_in};
use super::note_layout::{NOTE_SIZE, NoteLayout};
use super::painter::Painter;
use super::step::Scene;
use super::voice::Voice;
use hamle_draw::{Colour, Drawing, Paint, Point, TextStyle};
use hamle_sudoku::{Candidate, Cell, Position, Unit};

const WIDTH: f32 = 420.0;
const MARGIN: f32 = 30.0;
const INK: Colour = Colour(0x1c2333);
const FAINT: Colour = Colour(0x444c60);
const PATTERN: Colour = Colour(0x1c5fc4);
const REMOVED: Colour = Colour(0xc4281c);
const CLOSED: Colour = Colour(0x4a52a4);
const UNIT_TINT: Colour = Colour(0xedf2fb);
const CELL_TINT: Colour = Colour(0xffefb0);

/// Words with no picture, as an SVG file.
pub fn words_as_svg(text: &str) -> String {
    let mut page = Page::new(text);
    page.caption(text);
    page.finish()
}

pub(super) struct Page {
    drawing: Drawing,
    /// Where the next thing goes.
    top: f32,
    /// The space under a board.
    gap: f32,
}

impl Page {
    pub(super) fn new(title: &str) -> Self {
        Self {
            drawing: Drawing::new(title, WIDTH, 0.0),
            top: 20.0,
            gap: 30.0,
        }
    }

    /// For one board and no caption. Its lines keep their weight at any width.
    pub(super) fn of_width(title: &str, width: f32) -> Self {
        Self {
            drawing: Drawing::new(title, width, 0.0),
            top: 0.0,
            gap: 6.0,
        }
    }

    pub(super) fn finish(self) -> String {
        self.into_drawing().to_svg()
    }

    pub(super) fn into_drawing(mut self) -> Drawing {
        self.drawing.set_height(self.top);
        self.drawing
    }

    pub(super) fn caption(&mut self, text: &str) {
        for line in textwrap::wrap(text, 66) {
            let start = Point {
                x: MARGIN - 12.0,
                y: self.top,
            };
            self.drawing
                .write(start, line, TextStyle::sized(10.5).coloured(INK));
            self.top += 15.0;
        }
        self.top += 10.0;
    }

    pub(super) fn scene(&mut self, scene: &Scene, shows_result: bool) {
        let highlight = scene.highlight_with_notes(shows_result);
        self.board(&scene.position, &highlight, scene.voice);
    }

    /// The digits of a position, with the marks of a highlight.
    pub(super) fn board(&mut self, position: &Position, highlight: &Highlight, voice: Voice) {
        let side = position.size().side() as f32;
        let (width, _) = self.drawing.size();
        let label_size = (width / 28.0).max(7.0);
        let margin = 2.0 * label_size;
        let board = Painter {
            rules: position.rules(),
            corner: Point {
                x: margin,
                y: self.top.max(label_size) + 0.8 * label_size,
            },
            pitch: (width - 1.2 * margin) / side,
        };
        self.tints(board, highlight);
        self.closings(board, highlight);
        self.grid(board, position, label_size, voice);
        self.outlines(board, highlight);
        self.placements(board, highlight, voice);
        self.links(board, highlight);
        self.notes(board, position, highlight, voice);
        self.top = board.point(0.0, side).y + self.gap;
    }

    fn tints(&mut self, board: Painter<'_>, Highlight { units, cells, .. }: &Highlight) {
        for cell in board.rules.size().cells() {
            if cells.contains(&cell) {
                board.tint(&mut self.drawing, cell, CELL_TINT);
            } else if units.iter().any(|&unit| board.rules.is_in(cell, unit)) {
                board.tint(&mut self.drawing, cell, UNIT_TINT);
            }
        }
    }

    /// A line round each unit, clear of its walls and of its pencil marks, and a stroke across
    /// each corner of the pattern's cells.
    fn outlines(&mut self, board: Painter<'_>, Highlight { units, cells, .. }: &Highlight) {
        let from_middle = |cell: Cell, [right, down]: [f32; 2]| {
            let middle = board.middle(cell);
            Point {
                x: middle.x + right * board.pitch,
                y: middle.y + down * board.pitch,
            }
        };
        let pen = Paint::default().outlined(PATTERN, 1.0);
        let inset = -(3.0 / board.pitch).min(0.16);
        let figure = Figure(board.rules);
        for &unit in units {
            let is_in_unit = |cell| board.rules.is_in(cell, unit);
            for cell in board.rules.size().cells().filter(|&cell| is_in_unit(cell)) {
                for ends in figure.outline_in(cell, inset, is_in_unit) {
                    let [from, to] = ends.map(|end| from_middle(cell, end));
                    self.drawing.line(from, to, pen);
                }
            }
        }
        let pen = Paint::default().outlined(PATTERN, 0.1 * board.pitch);
        for &cell in cells {
            for [right, down] in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
                let from = from_middle(cell, [0.47 * right, 0.3 * down]);
                let to = from_middle(cell, [0.3 * right, 0.47 * down]);
                self.drawing.line(from, to, pen);
            }
        }
    }

    /// A ring round each digit that closes cells, and a stroke from it through them. A box has no
    /// direction, so there each closed cell gets a short dash.
    fn closings(&mut self, board: Painter<'_>, highlight: &Highlight) {
        let pen = Paint::default().outlined(CLOSED, (0.03 * board.pitch).min(1.2));
        for Closing { copy, unit, cells } in &highlight.closings {
            let from = board.middle(copy.cell);
            for to in cells.iter().map(|&cell| board.middle(cell)) {
                if matches!(unit, Unit::Box(_)) {
                    let [left, right] = [-0.2, 0.2].map(|reach| Point {
                        x: to.x + reach * board.pitch,
                        ..to
                    });
                    self.drawing.line(left, right, pen);
                } else {
                    self.drawing.line(from, to, pen);
                }
            }
            let ring = Paint::filled(Colour::WHITE).outlined(CLOSED, 1.0);
            self.drawing.circle(from, 0.4 * board.pitch, ring);
        }
    }

    fn grid(&mut self, board: Painter<'_>, position: &Position, label_size: f32, voice: Voice) {
        board.lines(&mut self.drawing);
        board.axes(
            &mut self.drawing,
            0.95 * label_size,
            TextStyle::sized(label_size).coloured(FAINT),
            voice,
        );
        let style = TextStyle::sized(0.6 * board.pitch).coloured(INK);
        for cell in position.size().cells() {
            if let Some(digit) = position.filled().get(cell) {
                board.digit(&mut self.drawing, cell, voice.symbol(digit), style);
            }
        }
    }

    fn placements(&mut self, board: Painter<'_>, highlight: &Highlight, voice: Voice) {
        let style = TextStyle::sized(0.6 * board.pitch).coloured(PATTERN);
        let ring = Paint::default().outlined(PATTERN, (0.05 * board.pitch).min(1.5));
        for &Candidate { cell, digit } in &highlight.placements {
            self.drawing
                .circle(board.middle(cell), 0.42 * board.pitch, ring);
            board.digit(&mut self.drawing, cell, voice.symbol(digit), style);
        }
    }

    fn links(&mut self, board: Painter<'_>, highlight: &Highlight) {
        let pen = Paint::default().outlined(PATTERN, 1.0);
        for link in &highlight.links {
            if link.from.cell != link.to.cell {
                let [from, to] = [link.from, link.to].map(|end| board.place_of_note(end));
                self.drawing
                    .line(from, to, if link.is_strong { pen } else { pen.dashed() });
            }
        }
    }

    fn notes(
        &mut self,
        board: Painter<'_>,
        position: &Position,
        highlight: &Highlight,
        voice: Voice,
    ) {
        let layout = NoteLayout::of(board, position, highlight);
        let radius = 0.49 * layout.room;
        let size = NOTE_SIZE * layout.room;
        let has_lines = !highlight.links.is_empty()
            || !highlight.closings.is_empty()
            || !highlight.units.is_empty()
            || !highlight.cells.is_empty();
        for cell in position.size().cells() {
            for (index, note) in marks_in(cell, highlight.notes_in(cell, position)).enumerate() {
                let centre = layout.place(board, note, index);
                let is_removed = highlight.eliminations.contains(&note);
                let colour = if is_removed {
                    REMOVED
                } else if highlight.candidates.contains(&note) {
                    PATTERN
                } else {
                    FAINT
                };
                let backing = Paint::filled(Colour::WHITE);
                if colour != FAINT {
                    self.drawing
                        .circle(centre, radius, backing.outlined(colour, 0.75));
                } else if has_lines {
                    // A line that passes must not seem to cross the mark out.
                    self.drawing.circle(centre, radius, backing);
                }
                let style = TextStyle::sized(size).coloured(colour);
                self.drawing
                    .write(centre, voice.symbol(note.digit), style.centred());
                if is_removed {
                    let [from, to] = [-radius, radius].map(|reach| Point {
                        x: centre.x + reach,
                        y: centre.y - reach,
                    });
                    self.drawing
                        .line(from, to, Paint::default().outlined(REMOVED, 0.9));
                }
            }
        }
    }
}
