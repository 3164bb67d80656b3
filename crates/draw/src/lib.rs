//! A drawing is a list of shapes, which can be written as SVG or PDF. This crate knows nothing of
//! the games.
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
//!
//! This crate is a part of the `hamle` program, and its items may change in any release.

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
    /// The distance from the left edge.
    pub x: f32,
    /// The distance from the top edge.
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
    /// A fill in this colour, with no outline.
    pub fn filled(colour: Colour) -> Self {
        Self {
            fill: Some(colour),
            ..Self::default()
        }
    }

    /// Adds an outline of this colour and width.
    #[must_use]
    pub fn outlined(self, colour: Colour, width: f32) -> Self {
        Self {
            stroke: Some((colour, width)),
            ..self
        }
    }

    /// Makes the outline dashed.
    #[must_use]
    pub fn dashed(self) -> Self {
        Self {
            is_dashed: true,
            ..self
        }
    }
}

/// The style of a line of text: its size, weight, alignment and colour. By default the text is black,
/// and starts at the point where it is placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    size: f32,
    is_bold: bool,
    anchor: Anchor,
    colour: Colour,
}

/// The part of a line of text that lies at the point where it is placed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Anchor {
    Start,
    Middle,
    End,
}

impl TextStyle {
    /// Text of regular weight, with this font size in points.
    pub const fn sized(size: f32) -> Self {
        Self {
            size,
            is_bold: false,
            anchor: Anchor::Start,
            colour: Colour::BLACK,
        }
    }

    /// Makes the text bold.
    #[must_use]
    pub const fn bold(self) -> Self {
        Self {
            is_bold: true,
            ..self
        }
    }

    /// Centres the text on its point.
    #[must_use]
    pub const fn centred(self) -> Self {
        Self {
            anchor: Anchor::Middle,
            ..self
        }
    }

    /// Makes the text end at its point.
    #[must_use]
    pub const fn flush_right(self) -> Self {
        Self {
            anchor: Anchor::End,
            ..self
        }
    }

    /// Gives the text this colour.
    #[must_use]
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// A comfortable distance between lines.
    pub fn leading(self) -> f32 {
        1.35 * self.size
    }

    /// The y of the baseline that centres digits and capitals vertically on `middle`.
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
        style: TextStyle,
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

    /// Adds a line of text. It is centred vertically on `place`, and aligned as `style` says.
    pub fn write(&mut self, place: Point, text: impl Into<String>, style: TextStyle) {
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
        self.write(
            centre,
            text,
            TextStyle::sized(size).centred().coloured(colour),
        );
    }

    /// Adds the shapes of another drawing, scaled to this width, with its top left at `corner`.
    pub fn place(&mut self, other: &Self, corner: Point, width: f32) {
        let scale = width / other.width;
        let moved = |Point { x, y }| Point {
            x: corner.x + scale * x,
            y: corner.y + scale * y,
        };
        for (mut shape, mut paint) in other.shapes.iter().cloned() {
            match &mut shape {
                Shape::Rectangle {
                    corner,
                    width,
                    height,
                } => {
                    *corner = moved(*corner);
                    *width *= scale;
                    *height *= scale;
                }
                Shape::Circle { centre, radius } => {
                    *centre = moved(*centre);
                    *radius *= scale;
                }
                Shape::Line { from, to } => {
                    *from = moved(*from);
                    *to = moved(*to);
                }
                Shape::Text { place, style, .. } => {
                    *place = moved(*place);
                    style.size *= scale;
                }
            }
            if let Some((_, stroke_width)) = &mut paint.stroke {
                *stroke_width *= scale;
            }
            self.shapes.push((shape, paint));
        }
    }

    /// Widens every line that is thinner than this.
    pub fn thicken_lines(&mut self, least: f32) {
        for (_, paint) in &mut self.shapes {
            if let Some((_, width)) = &mut paint.stroke {
                *width = width.max(least);
            }
        }
    }

    /// The size of its smallest text, if it has any.
    pub fn smallest_text(&self) -> Option<f32> {
        let sizes = self.shapes.iter().filter_map(|(shape, _)| match shape {
            Shape::Text { style, text, .. } if !text.is_empty() => Some(style.size),
            _ => None,
        });
        sizes.reduce(f32::min)
    }

    /// The width and the height.
    pub fn size(&self) -> (f32, f32) {
        (self.width, self.height)
    }

    /// Changes the page's height, for a drawing whose height is known only once it is finished.
    pub fn set_height(&mut self, height: f32) {
        self.height = height;
    }
}
