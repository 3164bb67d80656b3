//! The margins of a page, its head and its foot, and blocks that run on from page to page.

use crate::block::{BODY, Block, GREY, THIN, at, pen};
use crate::order::{Layout, Order};
use hamle_coach::Ordinal;
use hamle_draw::{Drawing, TextStyle};

const FOOT: TextStyle = TextStyle::sized(7.5).coloured(GREY);

/// The size and the margins of an order's pages, in points.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    paper: (f32, f32),
    /// The margin on the side that is bound.
    inner_margin: f32,
    outer_margin: f32,
    /// The margin at the top and at the bottom.
    margin: f32,
    /// What is left for the content.
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Frame {
    pub(crate) fn of(order: &Order) -> Self {
        let paper = order.paper.size();
        let (inner_margin, outer_margin, margin) = match order.layout {
            // A paperback of up to 700 pages needs three quarters of an inch, clear of the widest line.
            Layout::Book => (56.0, 34.0, 36.0),
            _ if order.paper.is_small() => (32.0, 32.0, 32.0),
            _ => (42.0, 42.0, 42.0),
        };
        Self {
            paper,
            inner_margin,
            outer_margin,
            margin,
            width: paper.0 - inner_margin - outer_margin,
            height: paper.1 - 2.0 * margin - 8.0,
        }
    }

    /// The same for a book of so many pages. A thick one needs seven eighths of an inch at the binding,
    /// which the outer margin can spare.
    pub(crate) fn bound_with(self, pages: usize) -> Self {
        let more = if pages > 700 { 9.0 } else { 0.0 };
        Self {
            inner_margin: self.inner_margin + more,
            outer_margin: self.outer_margin - more,
            ..self
        }
    }

    /// A title, with `badge` in a box beside it. Long titles wrap, and then shrink.
    pub(crate) fn head(self, title: &str, badge: &str) -> Block {
        let mut head = Block::new(self.width);
        let badge_style = TextStyle::sized(11.0).bold().centred();
        let badge_width = if badge.is_empty() {
            0.0
        } else {
            badge_style.width(badge) + 20.0
        };
        let room = self.width - badge_width - 16.0;
        let heading = fitted(title, room, &[(21.0, 1), (17.0, 2), (13.0, 3), (10.0, 4)]);
        if !badge.is_empty() {
            let left = self.width - badge_width;
            head.drawing
                .rectangle(at(left, 2.0), badge_width, 24.0, pen(1.2));
            head.drawing
                .write(at(left + badge_width / 2.0, 14.0), badge, badge_style);
        }
        head.add(0.0, &Block::of_text(room, title, heading));
        head.top = head.top.max(26.0) + 7.0;
        head.rule(1.8);
        head.top += 12.0;
        head
    }

    /// Loose pages, each with `source` at its foot. Several are numbered, and have their owner's name,
    /// so that they find each other again.
    pub(crate) fn loose(
        self,
        bodies: &[Block],
        title: &str,
        source: &str,
        owner: &str,
    ) -> Vec<Drawing> {
        const NUMBER_WIDTH: f32 = 30.0;
        let room = self.width - FOOT.width(source) - NUMBER_WIDTH - 10.0;
        let owner = FOOT.wrap(owner, room).into_iter().next();
        let page = |(body, number): (&Block, Ordinal)| {
            let mut page = self.page(body, title, self.margin);
            page.write(at(self.margin, self.foot()), source, FOOT);
            if bodies.len() > 1 {
                let place = at(self.margin + self.width, self.foot());
                page.write(
                    place,
                    format!("{number}/{}", bodies.len()),
                    FOOT.flush_right(),
                );
                if let Some(owner) = &owner {
                    let place = at(place.x - NUMBER_WIDTH, place.y);
                    page.write(place, owner, FOOT.flush_right());
                }
            }
            page
        };
        bodies.iter().zip(Ordinal::all()).map(page).collect()
    }

    /// A page of a book. Odd pages lie on the right, and the number stands at the outer edge.
    pub(crate) fn bound(
        self,
        body: &Block,
        title: &str,
        number: Ordinal,
        is_numbered: bool,
    ) -> Drawing {
        let style = TextStyle::sized(8.5);
        let (left, edge, style) = if number.number() % 2 == 1 {
            (self.inner_margin, self.width, style.flush_right())
        } else {
            (self.outer_margin, 0.0, style)
        };
        let mut page = self.page(body, title, left);
        if is_numbered {
            page.write(at(left + edge, self.foot()), number.to_string(), style);
        }
        page
    }

    /// Writes at the foot of a book's page, on the other side from its number.
    pub(crate) fn add_to_foot(self, page: &mut Drawing, number: Ordinal, text: &str) {
        let (x, style) = if number.number() % 2 == 1 {
            (self.inner_margin, FOOT)
        } else {
            (self.outer_margin + self.width, FOOT.flush_right())
        };
        page.write(at(x, self.foot()), text, style);
    }

    fn page(self, body: &Block, title: &str, left: f32) -> Drawing {
        let mut page = Drawing::new(title, self.paper.0, self.paper.1);
        page.place(&body.drawing, at(left, self.margin), body.width);
        page.thicken_lines(THIN);
        page
    }

    fn foot(self) -> f32 {
        self.paper.1 - (self.margin - 4.0).min(32.0)
    }
}

/// Bold letters of the first size at which the text takes no more than so many lines.
pub(crate) fn fitted(text: &str, width: f32, sizes: &[(f32, usize)]) -> TextStyle {
    let fits = |&&(size, lines): &&(f32, usize)| {
        TextStyle::sized(size).bold().wrap(text, width).len() <= lines
    };
    TextStyle::sized(sizes.iter().find(fits).map_or(7.0, |&(size, _)| size)).bold()
}

/// Pages that are being filled.
pub(crate) struct Flow {
    /// What every further page starts with.
    pub(crate) head: Block,
    pub(crate) page: Block,
    height: f32,
    full: Vec<Block>,
    is_fresh: bool,
}

impl Flow {
    pub(crate) fn new(frame: Frame, head: Block) -> Self {
        Self {
            page: head.clone(),
            head,
            height: frame.height,
            full: Vec::new(),
            is_fresh: true,
        }
    }

    /// The height that is left on this page.
    pub(crate) fn room(&self) -> f32 {
        self.height - self.page.top
    }

    /// The index of this page.
    pub(crate) fn place(&self) -> usize {
        self.full.len()
    }

    /// Goes to a new page, unless this one has nothing but its head.
    pub(crate) fn turn(&mut self) {
        let last = std::mem::replace(&mut self.page, self.head.clone());
        if !self.is_fresh {
            self.full.push(last);
        }
        self.is_fresh = true;
    }

    /// Adds a block, on a new page if need be, and leaves a gap under it.
    pub(crate) fn add(&mut self, block: Block, gap: f32) {
        if block.top > self.room() {
            self.turn();
        }
        self.page.add(0.0, &block.within(self.room()));
        self.page.top += gap;
        self.is_fresh = false;
    }

    pub(crate) fn add_all(&mut self, blocks: &[Block], gap: f32) {
        blocks.iter().for_each(|block| self.add(block.clone(), gap));
    }

    /// Adds a paragraph for each line of a text. A page may end within one.
    pub(crate) fn add_text(&mut self, text: &str) {
        let width = self.page.width;
        for paragraph in text
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty())
        {
            for line in BODY.wrap(paragraph, width) {
                self.add(Block::of_text(width + 1.0, &line, BODY), 0.0);
            }
            self.page.top += 6.0;
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Block> {
        self.turn();
        self.full
    }
}
