//! The figure on paper. A photocopy may turn any pale grey white, so every mark has dark lines.

use super::{Figure, Role, Shape};
use hamle_draw::{Colour, Drawing, Paint, Point, TextStyle};

const SHADE: Colour = Colour(0xdddddd);
const DARK_GREY: Colour = Colour(0x555555);
const THIN: f32 = 0.75;
/// Printers of books ask for no smaller letters.
const LEGIBLE: f32 = 7.0;

impl Figure<'_> {
    /// Draws the lines and the marks of a board whose cells are `pitch` wide. Digits go on top.
    pub(in crate::sudoku) fn paint(self, drawing: &mut Drawing, corner: Point, pitch: f32) {
        let side = self.0.size().side() as f32;
        let at = |[right, down]: [f32; 2]| Point {
            x: corner.x + right * pitch,
            y: corner.y + down * pitch,
        };
        let pen = |colour, width| Paint::default().outlined(colour, width);
        let thick = (side * pitch / 120.0).clamp(1.7, 2.4);
        for line in (1..self.0.size().side()).map(|line| line as f32) {
            drawing.line(at([line, 0.0]), at([line, side]), pen(Colour::BLACK, THIN));
            drawing.line(at([0.0, line]), at([side, line]), pen(Colour::BLACK, THIN));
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
                Role::Even => {
                    let paint = Paint::filled(SHADE).outlined(Colour::BLACK, THIN);
                    drawing.rectangle(from, width, height, paint);
                }
                Role::Odd => drawing.circle(middle, width / 2.0, pen(Colour::BLACK, THIN)),
                Role::Diagonal => drawing.line(from, to, pen(DARK_GREY, THIN)),
                Role::Cage => drawing.line(from, to, pen(Colour::BLACK, THIN).dashed()),
                Role::Wall => drawing.line(from, to, pen(Colour::BLACK, thick)),
                Role::Bar => drawing.rectangle(
                    from,
                    width,
                    height,
                    Paint::filled(Colour::WHITE).outlined(Colour::BLACK, 0.55 * thick),
                ),
                Role::Sum => {
                    // In a small cell the sum grows towards a legible size, as far as the digit leaves room.
                    let growth = (LEGIBLE / (0.9 * height)).clamp(1.0, 1.3);
                    let [width, height] = [growth * width, growth * height];
                    drawing.rectangle(from, width, height, Paint::filled(Colour::WHITE));
                    let middle = Point {
                        x: from.x + width / 2.0,
                        y: from.y + height / 2.0,
                    };
                    let style = TextStyle::sized(0.9 * height).centred().bold();
                    drawing.write(middle, text.unwrap_or_default(), style);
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
