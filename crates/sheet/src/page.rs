//! The frame of a page, and blocks that grow downwards.

use crate::{Order, Paper};
use hamle_coach::say;
use hamle_draw::{Colour, Drawing, Paint, Point, Type};

pub(crate) const MARGIN: f32 = 42.0;
pub(crate) const GUTTER: f32 = 24.0;
/// Dark enough for a copier to keep.
pub(crate) const GREY: Colour = Colour(0x444444);
/// Light enough for digits to stay clear on it.
pub(crate) const TINT: Colour = Colour(0xdddddd);
pub(crate) const BODY: Type = Type::sized(9.5);

pub(crate) fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

pub(crate) fn pen(width: f32) -> Paint {
    Paint::default().outlined(Colour::BLACK, width)
}

/// A drawing of fixed width, with the height used so far.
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

    /// Text from `left` to the right edge.
    pub(crate) fn paragraph(&mut self, left: f32, text: &str, style: Type) {
        for line in style.wrap(text, self.width - left) {
            self.drawing
                .write(at(left, self.top + style.leading() / 2.0), line, style);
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
        self.drawing.line(at(start, y), at(right, y), pen(0.5));
    }
}

pub(crate) struct Page {
    pub(crate) body: Block,
    /// The height that the body may take.
    pub(crate) height: f32,
    paper: (f32, f32),
}

impl Page {
    /// A page with its title, and `badge` in a box beside that. Long titles wrap, and then shrink.
    pub(crate) fn new(order: &Order, title: &str, badge: &str) -> Self {
        let paper = if order.paper == Paper::Letter {
            (612.0, 792.0)
        } else {
            (595.28, 841.89)
        };
        let mut body = Block::new(paper.0 - 2.0 * MARGIN);
        let badge_style = Type::sized(11.0).bold().centred();
        let badge_width = badge_style.width(badge) + 20.0;
        let mut heading = Block::new(body.width - badge_width - 16.0);
        let sizes = [(21.0, 1), (17.0, 2), (13.0, 3), (10.0, 4)]
            .into_iter()
            .map(|(size, lines)| (Type::sized(size).bold(), lines));
        let fitting = sizes
            .into_iter()
            .find(|(style, lines)| style.wrap(title, heading.width).len() <= *lines);
        heading.paragraph(
            0.0,
            title,
            fitting.map_or(Type::sized(7.0).bold(), |(style, _)| style),
        );
        body.drawing.rectangle(
            at(body.width - badge_width, 2.0),
            badge_width,
            24.0,
            pen(1.2),
        );
        body.drawing
            .write(at(body.width - badge_width / 2.0, 14.0), badge, badge_style);
        body.add(0.0, &heading);
        body.top = body.top.max(26.0) + 7.0;
        body.drawing
            .line(at(0.0, body.top), at(body.width, body.top), pen(1.8));
        body.top += 12.0;
        Self {
            body,
            height: paper.1 - 2.0 * MARGIN - 8.0,
            paper,
        }
    }

    pub(crate) fn ask_for_name(&mut self, order: &Order) {
        let body = &mut self.body;
        let words = order.words();
        body.top += 12.0;
        body.blank(&say!(words, "name"), 0.0, 0.64 * body.width);
        body.blank(&say!(words, "date"), 0.68 * body.width, body.width);
        body.top += 17.0;
    }

    pub(crate) fn finish(self, title: &str, footer: [&str; 2]) -> Drawing {
        let (width, height) = self.paper;
        let small = Type::sized(7.5).coloured(GREY);
        let mut page = Drawing::new(title, width, height);
        page.place(&self.body.drawing, at(MARGIN, MARGIN), self.body.width);
        page.write(at(MARGIN, height - 32.0), footer[0], small);
        page.write(
            at(width - MARGIN, height - 32.0),
            footer[1],
            small.flush_right(),
        );
        page
    }
}
