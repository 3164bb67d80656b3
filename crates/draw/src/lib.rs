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

#[cfg(feature = "pdf")]
mod font;
#[cfg(feature = "pdf")]
mod pdf;
mod svg;

#[cfg(feature = "pdf")]
pub use {font::FONT_NOTICE, pdf::PdfError};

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
        Self {
            fill: Some(colour),
            ..Self::default()
        }
    }

    /// The same with an outline of this width.
    #[must_use]
    pub fn outlined(self, colour: Colour, width: f32) -> Self {
        Self {
            stroke: Some((colour, width)),
            ..self
        }
    }

    /// The same with a dashed outline.
    #[must_use]
    pub fn dashed(self) -> Self {
        Self {
            is_dashed: true,
            ..self
        }
    }
}

/// How a line of text is set. By default it is black and starts at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    size: f32,
    is_bold: bool,
    anchor: Anchor,
    colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Anchor {
    Start,
    Middle,
    End,
}

impl Type {
    /// Regular letters of this size.
    pub const fn sized(size: f32) -> Self {
        Self {
            size,
            is_bold: false,
            anchor: Anchor::Start,
            colour: Colour::BLACK,
        }
    }

    /// The same in bold.
    #[must_use]
    pub const fn bold(self) -> Self {
        Self {
            is_bold: true,
            ..self
        }
    }

    /// The same, centred on its point.
    #[must_use]
    pub const fn centred(self) -> Self {
        Self {
            anchor: Anchor::Middle,
            ..self
        }
    }

    /// The same, ending at its point.
    #[must_use]
    pub const fn flush_right(self) -> Self {
        Self {
            anchor: Anchor::End,
            ..self
        }
    }

    /// The same in this colour.
    #[must_use]
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// A comfortable distance between lines.
    pub fn leading(self) -> f32 {
        1.35 * self.size
    }

    /// Where digits and capitals stand if their middle is at this height.
    fn baseline(self, middle: f32) -> f32 {
        middle + 0.365 * self.size
    }
}

#[derive(Clone, Debug)]
enum Shape {
    Rectangle {
        corner: Point,
        width: f32,
        height: f32,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
    Line {
        from: Point,
        to: Point,
    },
    Text {
        place: Point,
        style: Type,
        text: String,
    },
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
        Self {
            title: title.into(),
            width,
            height,
            shapes: Vec::new(),
        }
    }

    /// Adds a rectangle by its top left corner.
    pub fn rectangle(&mut self, corner: Point, width: f32, height: f32, paint: Paint) {
        self.shapes.push((
            Shape::Rectangle {
                corner,
                width,
                height,
            },
            paint,
        ));
    }

    /// Adds a circle.
    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.shapes.push((Shape::Circle { centre, radius }, paint));
    }

    /// Adds a straight line.
    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.shapes.push((Shape::Line { from, to }, paint));
    }

    /// Adds a line of text, level with the point at its middle.
    pub fn write(&mut self, place: Point, text: impl Into<String>, style: Type) {
        self.shapes.push((
            Shape::Text {
                place,
                style,
                text: text.into(),
            },
            Paint::filled(style.colour),
        ));
    }

    /// Adds a line of text, centred on a point.
    pub fn text(&mut self, centre: Point, size: f32, text: impl Into<String>, colour: Colour) {
        self.write(centre, text, Type::sized(size).centred().coloured(colour));
    }

    /// Adds the shapes of another drawing, scaled to this width, with its top left at `corner`.
    pub fn place(&mut self, other: &Self, corner: Point, width: f32) {
        let scale = width / other.width;
        let moved = |Point { x, y }| Point {
            x: corner.x + scale * x,
            y: corner.y + scale * y,
        };
        self.shapes
            .extend(other.shapes.iter().cloned().map(|(shape, paint)| {
                let shape = match shape {
                    Shape::Rectangle {
                        corner,
                        width,
                        height,
                    } => Shape::Rectangle {
                        corner: moved(corner),
                        width: scale * width,
                        height: scale * height,
                    },
                    Shape::Circle { centre, radius } => Shape::Circle {
                        centre: moved(centre),
                        radius: scale * radius,
                    },
                    Shape::Line { from, to } => Shape::Line {
                        from: moved(from),
                        to: moved(to),
                    },
                    Shape::Text { place, style, text } => Shape::Text {
                        place: moved(place),
                        style: Type {
                            size: scale * style.size,
                            ..style
                        },
                        text,
                    },
                };
                (
                    shape,
                    Paint {
                        stroke: paint.stroke.map(|(colour, width)| (colour, scale * width)),
                        ..paint
                    },
                )
            }));
    }

    /// The width and the height.
    pub fn size(&self) -> (f32, f32) {
        (self.width, self.height)
    }

    /// Changes the page's height, for a drawing whose length shows only as it is made.
    pub fn set_height(&mut self, height: f32) {
        self.height = height;
    }
}
