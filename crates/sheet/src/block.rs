//! Drawings that grow downwards, and the inks that they use.

use hamle_draw::{Colour, Drawing, Paint, Point, TextStyle};

/// Dark enough for a copier to keep.
pub(crate) const GREY: Colour = Colour(0x444444);
/// Light enough for digits to stay clear on it. A copier may lose it.
pub(crate) const TINT: Colour = Colour(0xdddddd);
/// No line on a page is thinner, and no text in a book smaller. Printers of books ask for these, and a
/// copier keeps them.
pub(crate) const THIN: f32 = 0.75;
pub(crate) const SMALLEST_TEXT: f32 = 7.0;
pub(crate) const BODY: TextStyle = TextStyle::sized(9.5);
pub(crate) const SMALL: TextStyle = TextStyle::sized(8.0);
pub(crate) const HEADING: TextStyle = TextStyle::sized(12.0).bold();

pub(crate) fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

pub(crate) fn pen(width: f32) -> Paint {
    Paint::default().outlined(Colour::BLACK, width)
}

/// A drawing of fixed width, with the height used so far.
#[derive(Clone)]
pub(crate) struct Block {
    pub(crate) drawing: Drawing,
    pub(crate) width: f32,
    pub(crate) top: f32,
}

impl Block {
    pub(crate) fn new(width: f32) -> Self {
        Self {
            drawing: Drawing::new("", width, 0.0),
            width,
            top: 0.0,
        }
    }

    pub(crate) fn of_text(width: f32, text: &str, style: TextStyle) -> Self {
        let mut block = Self::new(width);
        block.paragraph(0.0, text, style);
        block
    }

    /// Blocks side by side, with their tops level.
    pub(crate) fn row(width: f32, gap: f32, blocks: &[Self]) -> Self {
        let mut row = Self::new(width);
        let mut left = 0.0;
        for block in blocks {
            row.drawing
                .place(&block.drawing, at(left, 0.0), block.width);
            row.top = row.top.max(block.top);
            left += block.width + gap;
        }
        row
    }

    /// Text from `left` to the right edge.
    pub(crate) fn paragraph(&mut self, left: f32, text: &str, style: TextStyle) {
        self.lines(left, style.wrap(text, self.width - left), style);
    }

    pub(crate) fn centred(&mut self, text: &str, style: TextStyle) {
        self.lines(
            self.width / 2.0,
            style.wrap(text, self.width),
            style.centred(),
        );
    }

    fn lines(&mut self, x: f32, lines: Vec<String>, style: TextStyle) {
        for line in lines {
            self.drawing
                .write(at(x, self.top + style.leading() / 2.0), line, style);
            self.top += style.leading();
        }
    }

    pub(crate) fn add(&mut self, left: f32, other: &Self) {
        self.drawing
            .place(&other.drawing, at(left, self.top), other.width);
        self.top += other.top;
    }

    /// A label, and a line to write on that ends at `right`.
    pub(crate) fn blank(&mut self, label: &str, left: f32, right: f32) {
        self.drawing.write(at(left, self.top), label, BODY);
        let start = left + BODY.width(label) + 5.0;
        let y = self.top + 5.0;
        self.drawing.line(at(start, y), at(right, y), pen(THIN));
    }

    /// Writes on the line that [`Self::blank`] has drawn at this height.
    pub(crate) fn fill_blank(&mut self, label: &str, left: f32, right: f32, text: &str) {
        let start = left + BODY.width(label) + 8.0;
        let natural = TextStyle::sized(12.0).bold().width(text);
        let size = (12.0 * (right - start) / natural).min(12.0);
        let place = at(start, self.top + 2.0 - size / 2.0);
        self.drawing
            .write(place, text, TextStyle::sized(size).bold());
    }

    /// A box to tick, and its label.
    pub(crate) fn tick_box(&mut self, left: f32, label: &str) {
        self.drawing
            .rectangle(at(left, self.top - 4.5), 9.0, 9.0, pen(0.8));
        self.drawing.write(at(left + 14.0, self.top), label, BODY);
    }

    pub(crate) fn is_legible(&self) -> bool {
        // Scaling a drawing to its own width may round a size down.
        let smallest = self.drawing.smallest_text();
        smallest.is_none_or(|size| size > SMALLEST_TEXT - 0.001)
    }

    /// A line across the whole width.
    pub(crate) fn rule(&mut self, weight: f32) {
        self.drawing
            .line(at(0.0, self.top), at(self.width, self.top), pen(weight));
    }

    /// The same, made smaller if it is higher than this.
    pub(crate) fn within(self, height: f32) -> Self {
        if self.top <= height {
            return self;
        }
        let height = height.max(1.0);
        let mut smaller = Self::new(self.width * height / self.top);
        smaller
            .drawing
            .place(&self.drawing, at(0.0, 0.0), smaller.width);
        smaller.top = height;
        smaller
    }
}

/// How many blocks of at least the `narrowest` width stand in a row, and how wide each is.
pub(crate) fn columns_in(width: f32, narrowest: f32, gap: f32) -> (usize, f32) {
    let count = ((width + gap) / (narrowest + gap)).floor().max(1.0);
    (count as usize, (width + gap) / count - gap)
}
