//! A drawing is a list of shapes. This crate knows no game.
//!
//! ```
//! use hamle_draw::{Colour, Drawing, Paint, Point};
//!
//! let mut drawing = Drawing::new("A dot", 20.0, 20.0);
//! drawing.circle(Point { x: 10.0, y: 10.0 }, 4.0, Paint::filled(Colour::BLACK));
//! assert!(drawing.to_svg().contains("<circle"));
//! ```
//!
//! Lengths are in points, with y running down from the top.

mod svg;

/// A place in a drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// Red, green and blue, as `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Black.
    pub const BLACK: Self = Self(0);
    /// White.
    pub const WHITE: Self = Self(0xff_ffff);
}

/// How a shape is filled and outlined. The default draws nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint {
    fill: Option<Colour>,
    stroke: Option<(Colour, f32)>,
    is_dashed: bool,
}

impl Paint {
    /// Filled, with no outline.
    pub fn filled(colour: Colour) -> Self {
        Self { fill: Some(colour), ..Self::default() }
    }

    /// The same with an outline of this width.
    #[must_use]
    pub fn outlined(self, colour: Colour, width: f32) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }

    /// The same with a dashed outline.
    #[must_use]
    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }
}

#[derive(Clone, Debug)]
enum Shape {
    Rectangle { corner: Point, width: f32, height: f32 },
    Circle { centre: Point, radius: f32 },
    Line { from: Point, to: Point },
    Text { place: Point, is_centred: bool, size: f32, text: String },
}

/// Shapes on a white page; later ones cover earlier ones.
#[derive(Clone, Debug)]
pub struct Drawing {
    title: String,
    width: f32,
    height: f32,
    shapes: Vec<(Shape, Paint)>,
}

impl Drawing {
    /// An empty page. The title is what a screen reader says of it.
    pub fn new(title: impl Into<String>, width: f32, height: f32) -> Self {
        Self { title: title.into(), width, height, shapes: Vec::new() }
    }

    /// Adds a rectangle by its top left corner.
    pub fn rectangle(&mut self, corner: Point, width: f32, height: f32, paint: Paint) {
        self.shapes.push((Shape::Rectangle { corner, width, height }, paint));
    }

    /// Adds a circle.
    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.shapes.push((Shape::Circle { centre, radius }, paint));
    }

    /// Adds a straight line.
    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.shapes.push((Shape::Line { from, to }, paint));
    }

    /// Adds a line of text, centred on a point.
    pub fn text(&mut self, centre: Point, size: f32, text: impl Into<String>, colour: Colour) {
        self.shapes.push((
            Shape::Text { place: centre, is_centred: true, size, text: text.into() },
            Paint::filled(colour),
        ));
    }

    /// Adds a line of text that starts at a point, level with its middle.
    pub fn text_from(&mut self, start: Point, size: f32, text: impl Into<String>, colour: Colour) {
        self.shapes.push((
            Shape::Text { place: start, is_centred: false, size, text: text.into() },
            Paint::filled(colour),
        ));
    }

    /// Changes the page's height, for a drawing whose length shows only as it is made.
    pub fn set_height(&mut self, height: f32) {
        self.height = height;
    }
}
