//! Draws grids in DejaVu, which the network has never seen, and digits as a pen would.

use hamle_sudoku::{Cell, Grid};
use image::{Rgb, RgbImage};
use rand::RngExt;
use rand_pcg::Pcg64;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [20, 20, 20];
pub(crate) const WHITE: Colour = [255, 255, 255];
pub(crate) const PENCIL: Colour = [95, 95, 100];

/// Each digit as strokes through points of a square of side 100. Three points make a curve.
const STROKES: [&str; 9] = [
    "55,2 52,50 47,98",
    "22,25 50,-15 72,22 75,50 20,95 50,90 85,95",
    "25,10 85,-5 68,32 60,44 42,46 95,55 70,86 48,108 20,88",
    "45,3 30,40 15,65 50,66 88,62|64,30 63,60 60,100",
    "32,6 30,25 27,45 80,30 76,68 68,112 20,88|32,6 55,6 80,2",
    "66,2 20,35 25,75 35,112 68,90 90,55 55,55 35,58 26,72",
    "15,8 50,6 82,4 58,45 42,100|32,54 55,52 80,50",
    "68,10 30,-10 28,22 32,42 56,54 90,85 52,97 10,95 36,60 75,35 68,10",
    "72,12 40,-12 24,22 20,58 56,42 70,32 72,12 72,60 66,100",
];

pub(crate) struct Page {
    pixmap: Pixmap,
    pub(crate) font: &'static [u8],
    /// The top left corner of the grid that is being drawn, and the side of its cells.
    pub(crate) corner: (f32, f32),
    pub(crate) pitch: f32,
}

impl Page {
    pub(crate) fn new(width: u32, height: u32, [red, green, blue]: Colour) -> Self {
        let mut pixmap = Pixmap::new(width, height).unwrap();
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Self {
            pixmap,
            font: dejavu::sans::regular(),
            corner: (0.0, 0.0),
            pitch: 1.0,
        }
    }

    /// A square page with a margin of a cell around the grid.
    pub(crate) fn around(puzzle: &Grid, pitch: u32, paper: Colour) -> Self {
        let side = (puzzle.size().side() as u32 + 2) * pitch;
        let mut page = Self::new(side, side, paper);
        page.pitch = pitch as f32;
        page.corner = (page.pitch, page.pitch);
        page
    }

    pub(crate) fn of(puzzle: &Grid) -> Self {
        let mut page = Self::around(puzzle, 60, WHITE);
        page.puzzle(puzzle, BLACK);
        page
    }

    pub(crate) fn puzzle(&mut self, puzzle: &Grid, ink: Colour) {
        self.lines(puzzle.size(), [ink; 2]);
        self.print(puzzle, ink);
    }

    pub(crate) fn lines(&mut self, size: hamle_sudoku::Size, [thick, thin]: [Colour; 2]) {
        let side = size.side() as f32;
        for (width, ink, [across, down]) in [
            (0.02, thin, [1, 1]),
            (0.06, thick, [size.box_width(), size.box_height()]),
        ] {
            for at in (0..=size.side()).step_by(across).map(|line| line as f32) {
                self.line((at, 0.0), (at, side), width, ink);
            }
            for at in (0..=size.side()).step_by(down).map(|line| line as f32) {
                self.line((0.0, at), (side, at), width, ink);
            }
        }
    }

    pub(crate) fn print(&mut self, digits: &Grid, ink: Colour) {
        for (cell, digit) in filled(digits) {
            self.letter(char::from(b'0' + digit), middle(cell), 0.55, ink);
        }
    }

    pub(crate) fn write(&mut self, digits: &Grid, rng: &mut Pcg64) {
        for (cell, digit) in filled(digits) {
            self.scribble(digit, middle(cell), rng.random_range(0.58..0.7), rng);
        }
    }

    /// Places and lengths count in cells, from the grid's corner.
    fn in_cells(&self) -> Transform {
        Transform::from_translate(self.corner.0, self.corner.1).pre_scale(self.pitch, self.pitch)
    }

    pub(crate) fn shade(&mut self, cell: Cell, colour: Colour) {
        let (x, y) = middle(cell);
        let square = Rect::from_xywh(x - 0.5, y - 0.5, 1.0, 1.0).unwrap();
        let (paint, transform) = (paint(colour), self.in_cells());
        self.pixmap.fill_rect(square, &paint, transform, None);
    }

    pub(crate) fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, ink: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        self.stroke(&path.finish().unwrap(), width, ink);
    }

    fn stroke(&mut self, path: &Path, width: f32, ink: Colour) {
        let stroke = Stroke {
            width: width * self.pitch,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let path = path.clone().transform(self.in_cells()).unwrap();
        (self.pixmap).stroke_path(&path, &paint(ink), &stroke, Transform::identity(), None);
    }

    pub(crate) fn letter(&mut self, letter: char, (x, y): (f32, f32), height: f32, ink: Colour) {
        let font = FontRef::new(self.font).unwrap();
        let glyph = font.charmap().map(letter).unwrap();
        let mut outline = Outline(PathBuilder::new());
        let settings = (Size::unscaled(), LocationRef::default());
        let glyph = font.outline_glyphs().get(glyph).unwrap();
        glyph.draw(settings, &mut outline).unwrap();
        let path = outline.0.finish().unwrap();
        let bounds = path.bounds();
        let scale = height / bounds.height();
        let transform = (self.in_cells().pre_translate(x, y).pre_scale(scale, -scale))
            .pre_translate(
                -bounds.left() - bounds.width() / 2.0,
                -bounds.top() - bounds.height() / 2.0,
            );
        (self.pixmap).fill_path(&path, &paint(ink), FillRule::Winding, transform, None);
    }

    pub(crate) fn scribble(&mut self, digit: u8, (x, y): (f32, f32), height: f32, rng: &mut Pcg64) {
        let (slant, shift) = (rng.random_range(0.0..0.2), rng.random_range(-0.06..0.06));
        let mut path = PathBuilder::new();
        for stroke in STROKES[usize::from(digit) - 1].split('|') {
            let place = |point: &str| {
                let numbers = <[&str; 2]>::from(point.split_once(',').unwrap());
                let [across, down] = numbers.map(|number| {
                    (number.parse::<f32>().unwrap() - 50.0 + rng.random_range(-3.0..3.0)) * height
                        / 100.0
                });
                (x + shift + 0.85 * across - slant * down, y + down)
            };
            let points: Vec<(f32, f32)> = stroke.split(' ').map(place).collect();
            path.move_to(points[0].0, points[0].1);
            for [bend, end] in points[1..].as_chunks().0 {
                path.quad_to(bend.0, bend.1, end.0, end.1);
            }
        }
        self.stroke(&path.finish().unwrap(), 0.02 + 0.025 * height, PENCIL);
    }

    pub(crate) fn image(&self) -> RgbImage {
        RgbImage::from_fn(self.pixmap.width(), self.pixmap.height(), |x, y| {
            let pixel = self.pixmap.pixel(x, y).unwrap();
            Rgb([pixel.red(), pixel.green(), pixel.blue()])
        })
    }
}

pub(crate) fn middle(cell: Cell) -> (f32, f32) {
    (cell.col_index() as f32 + 0.5, cell.row_index() as f32 + 0.5)
}

pub(crate) fn filled(grid: &Grid) -> impl Iterator<Item = (Cell, u8)> {
    (grid.size().cells()).filter_map(|cell| Some((cell, grid.get(cell)?)))
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

struct Outline(PathBuilder);

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
