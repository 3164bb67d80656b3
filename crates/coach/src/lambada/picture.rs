//! Boards drawn in text and as SVG, with y = 1 at the bottom.

use crate::words::LAMBADA;
use crate::{Language, say};
use hamle_draw::{Colour, Drawing, Paint, Point};
use hamle_lambada::{Board, Cell};

/// `#` is a lit lamp and `.` a dark one; brackets go around the cells of `marked`.
pub fn text_picture(lit: &Board, marked: Option<&Board>) -> String {
    let size = lit.size();
    let margin = size.height().to_string().len();
    let mut text = String::new();
    for y in (1..=size.height()).rev() {
        let cells = (1..=size.width()).map(|x| {
            let lamp = if lit.contains(Cell { x, y }) {
                '#'
            } else {
                '.'
            };
            if marked.is_some_and(|marked| marked.contains(Cell { x, y })) {
                format!("[{lamp}]")
            } else {
                format!(" {lamp} ")
            }
        });
        text += format!("  {y:>margin$} {}", cells.collect::<String>()).trim_end();
        text.push('\n');
    }
    let numbers = (1..=size.width()).map(|x| format!("{:>2} ", x % 100));
    text + format!("  {:margin$} {}", "", numbers.collect::<String>()).trim_end()
}

/// The same with the buttons that are pressed an odd number of times in brackets, and their number below.
pub fn crosses_picture(lit: &Board, crosses: &Board, language: Language) -> String {
    let words = LAMBADA.words(language);
    let legend = say!(words, "crosses-legend", count = crosses.count());
    format!("{}\n  {legend}", text_picture(lit, Some(crosses)))
}

/// Lit lamps are light and dark ones dark, with a ring on each cell of `marked`.
pub fn svg_picture(lit: &Board, marked: Option<&Board>, title: &str) -> String {
    const PITCH: f32 = 24.0;
    const GAP: f32 = 2.0;
    const LIT: Colour = Colour(0xffd84d);
    const DARK: Colour = Colour(0x37415a);
    let width = lit.size().width();
    let height = lit.size().height();
    let mut drawing = Drawing::new(
        title,
        (width as f32 + 1.5) * PITCH,
        (height as f32 + 1.5) * PITCH,
    );
    let centre = |x: usize, y: usize| Point {
        x: (x as f32 + 0.5) * PITCH,
        y: ((height + 1 - y) as f32) * PITCH,
    };
    for cell in Board::full(lit.size()).cells() {
        let (lamp, ring) = if lit.contains(cell) {
            (LIT, Colour::BLACK)
        } else {
            (DARK, Colour::WHITE)
        };
        let middle = centre(cell.x, cell.y);
        let side = PITCH - GAP;
        let corner = Point {
            x: middle.x - side / 2.0,
            y: middle.y - side / 2.0,
        };
        drawing.rectangle(corner, side, side, Paint::filled(lamp).outlined(DARK, 0.5));
        if marked.is_some_and(|marked| marked.contains(cell)) {
            drawing.circle(middle, PITCH / 4.0, Paint::default().outlined(ring, 2.5));
        }
    }
    (1..=width).for_each(|x| drawing.text(centre(x, 0), 10.0, x.to_string(), DARK));
    (1..=height).for_each(|y| drawing.text(centre(0, y), 10.0, y.to_string(), DARK));
    drawing.to_svg()
}
