//! The figure in black and greys that a photocopy keeps apart.

use super::{Figure, Role, Shape};
use hamle_draw::{Colour, Drawing, Paint, Point, TextStyle};

const SHADE: Colour = Colour(0xcccccc);
const FAINT: Colour = Colour(0x808080);

impl Figure<'_> {
    /// Draws the lines and the marks of a board whose cells are `pitch` wide. Digits go on top.
    pub(in crate::sudoku) fn paint(self, drawing: &mut Drawing, corner: Point, pitch: f32) {
        let side = self.0.size().side() as f32;
        let at = |[right, down]: [f32; 2]| Point {
            x: corner.x + right * pitch,
            y: corner.y + down * pitch,
        };
        let pen = |colour, width| Paint::default().outlined(colour, width);
        let thick = (side * pitch / 120.0).clamp(1.4, 2.4);
        for line in (1..self.0.size().side()).map(|line| line as f32) {
            drawing.line(at([line, 0.0]), at([line, side]), pen(Colour::BLACK, 0.45));
            drawing.line(at([0.0, line]), at([side, line]), pen(Colour::BLACK, 0.45));
        }
        for Shape {
            role,
            from,
            to,
            text,
        } in self.shapes()
        {
            let from = at(from);
            let to = at(to);
            let width = to.x - from.x;
            let height = to.y - from.y;
            let middle = Point {
                x: from.x + width / 2.0,
                y: from.y + height / 2.0,
            };
            match role {
                Role::Even => drawing.rectangle(from, width, height, Paint::filled(SHADE)),
                Role::Odd => drawing.circle(middle, width / 2.0, pen(Colour::BLACK, 0.3 * thick)),
                Role::Diagonal => drawing.line(from, to, pen(FAINT, 0.4 * thick)),
                Role::Cage => drawing.line(from, to, pen(Colour::BLACK, 0.3 * thick).dashed()),
                Role::Wall => drawing.line(from, to, pen(Colour::BLACK, thick)),
                Role::Bar => drawing.rectangle(
                    from,
                    width,
                    height,
                    Paint::filled(Colour::WHITE).outlined(Colour::BLACK, 0.55 * thick),
                ),
                Role::Sum => {
                    drawing.rectangle(from, width, height, Paint::filled(Colour::WHITE));
                    drawing.write(
                        middle,
                        text.unwrap_or_default(),
                        TextStyle::sized(0.9 * height).centred().bold(),
                    );
                }
            }
        }
        drawing.rectangle(
            corner,
            side * pitch,
            side * pitch,
            pen(Colour::BLACK, 1.25 * thick),
        );
    }
}
