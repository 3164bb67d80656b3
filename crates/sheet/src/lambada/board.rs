//! A board with its lamps.

use crate::block::{Block, GREY, THIN, TINT, at, pen};
use hamle_draw::{Colour, Paint, Point, TextStyle};
use hamle_lambada::{Board, Cell};

#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    pub(super) lit: &'a Board,
    pub(super) crossed: Option<&'a Board>,
    pub(super) ringed: Option<&'a Board>,
    pub(super) has_axes: bool,
}

impl<'a> Picture<'a> {
    pub(super) fn new(lit: &'a Board) -> Self {
        Self {
            lit,
            crossed: None,
            ringed: None,
            has_axes: false,
        }
    }

    /// At most this wide and this high.
    pub(super) fn draw(self, width: f32, height: f32) -> Block {
        let size = self.lit.size();
        let margin = if self.has_axes {
            (0.075 * width.min(height)).clamp(12.0, 17.0)
        } else {
            0.0
        };
        let across = size.width() as f32;
        let down = size.height() as f32;
        let pitch = ((width - margin) / across)
            .min((height - margin) / down)
            .min(80.0);
        let mut block = Block::new(margin + across * pitch);
        let centre = |x: usize, y: usize| {
            at(
                margin + (x as f32 - 0.5) * pitch,
                (down + 0.5 - y as f32) * pitch,
            )
        };
        for cell in Board::full(size).cells() {
            self.lamp(&mut block, cell, centre(cell.x, cell.y), pitch);
        }
        let frame = pen((width / 130.0).clamp(1.5, 2.0));
        block
            .drawing
            .rectangle(at(margin, 0.0), across * pitch, down * pitch, frame);
        if self.has_axes {
            let style = TextStyle::sized((0.6 * margin).min(0.62 * pitch))
                .centred()
                .coloured(GREY);
            for x in 1..=size.width() {
                block.drawing.write(
                    at(centre(x, 1).x, down * pitch + 0.6 * margin),
                    x.to_string(),
                    style,
                );
            }
            for y in 1..=size.height() {
                block
                    .drawing
                    .write(at(0.4 * margin, centre(1, y).y), y.to_string(), style);
            }
        }
        block.top = down * pitch + margin;
        block
    }

    fn lamp(self, block: &mut Block, cell: Cell, centre: Point, pitch: f32) {
        let Point { x, y } = centre;
        let is_lit = self.lit.contains(cell);
        let paint =
            Paint::filled(if is_lit { Colour::WHITE } else { TINT }).outlined(Colour::BLACK, THIN);
        block
            .drawing
            .rectangle(at(x - pitch / 2.0, y - pitch / 2.0), pitch, pitch, paint);
        if is_lit {
            sun(block, centre, pitch);
        }
        if self.ringed.is_some_and(|all| all.contains(cell)) {
            block
                .drawing
                .circle(centre, 0.44 * pitch, pen(0.08 * pitch));
        }
        if self.crossed.is_some_and(|all| all.contains(cell)) {
            let reach = 0.33 * pitch;
            for slope in [reach, -reach] {
                block.drawing.line(
                    at(x - reach, y - slope),
                    at(x + reach, y + slope),
                    pen(0.13 * pitch),
                );
            }
        }
    }
}

/// A copier may lose the grey of the dark lamps, so every lit one has a sun. It is small, so that a
/// pupil's pencil still shows on the cell.
fn sun(block: &mut Block, centre: Point, pitch: f32) {
    let line = (pitch / 32.0).max(THIN);
    block.drawing.circle(
        centre,
        0.19 * pitch,
        Paint::filled(Colour::WHITE).outlined(Colour::BLACK, line),
    );
    for (dx, dy) in [(1.0, 0.0), (0.707, 0.707), (0.0, 1.0), (-0.707, 0.707)] {
        for sign in [pitch, -pitch] {
            let ray = |reach: f32| at(centre.x + sign * reach * dx, centre.y + sign * reach * dy);
            block.drawing.line(ray(0.26), ray(0.38), pen(line));
        }
    }
}
