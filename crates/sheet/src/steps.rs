//! The lessons of Lambada and Nim, in print that a child can read: one step under another, each with its
//! picture, and at the end what to remember.

use crate::block::{Block, THIN, at, pen};
use crate::layouts::{GAP, NAME_LINE};
use crate::order::{Layout, Order};
use crate::page::{Flow, Frame};
use hamle_coach::{Words, say};
use hamle_draw::TextStyle;

/// The sizes of text that a lesson may have, the largest first.
const SIZES: [f32; 7] = [14.0, 13.0, 12.0, 11.5, 11.0, 10.5, 10.0];
/// Those at which a short lesson has its pictures as wide as the page.
const ROOMY_SIZES: [f32; 2] = [14.0, 12.0];

/// How large a lesson is printed.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) width: f32,
    /// The size of its text. Pictures grow with it.
    pub(crate) size: f32,
    /// Every picture stands under its words.
    is_roomy: bool,
    pub(crate) words: Words,
}

/// A thought, a picture, and what it shows.
pub(crate) struct Step {
    pub(crate) thought: String,
    pub(crate) picture: Block,
    pub(crate) outcome: String,
}

/// The lessons that `make` lays out, as large as they can be on the fewest pages. So no step has a page
/// to itself, and no page stays half empty.
pub(crate) fn filling_pages(order: &Order, make: impl Fn(Look) -> Vec<Block>) -> Vec<Block> {
    let frame = Frame::of(order);
    let look = |size, is_roomy| Look {
        is_roomy,
        width: frame.width,
        size,
        words: order.words(),
    };
    // In a booklet or a book they share their pages with the rules.
    if order.layout != Layout::Worksheet {
        return make(look(10.0, false));
    }
    let badge = say!(order.words(), "sheet", number = order.pupils.unwrap_or(1));
    let mut head = frame.head(&order.title_or(""), &badge);
    if order.count == Some(0) && !order.class.is_empty() {
        head.top += NAME_LINE;
    }
    let pages = |blocks: &Vec<Block>| {
        let mut flow = Flow::new(frame, head.clone());
        flow.add_all(blocks, GAP);
        flow.finish().len()
    };
    let roomy = ROOMY_SIZES.map(|size| look(size, true));
    let choices = roomy
        .into_iter()
        .chain(SIZES.map(|size| look(size, false)))
        .map(make);
    choices.min_by_key(pages).unwrap_or_default()
}

impl Look {
    pub(crate) fn text(self) -> TextStyle {
        TextStyle::sized(self.size)
    }

    /// The width that a picture should keep to. A wider one goes under its words.
    pub(crate) fn widest_picture(self) -> f32 {
        if self.is_roomy {
            0.8 * self.width
        } else {
            0.48 * self.width
        }
    }

    /// The most room that one lamp or stone takes.
    pub(crate) fn largest_pitch(self) -> f32 {
        self.size * if self.is_roomy { 2.3 } else { 1.7 }
    }

    /// A lesson in blocks between which a page may end. `aids` come before the summary.
    pub(crate) fn lesson(
        self,
        title: &str,
        steps: &[Step],
        aids: Option<Block>,
        summary: &str,
    ) -> Vec<Block> {
        let mut blocks = Vec::new();
        for step in steps {
            let mut block = Block::new(self.width);
            if blocks.is_empty() {
                block.paragraph(0.0, title, TextStyle::sized(self.size + 4.0).bold());
                block.top += 0.5 * self.size;
            }
            block.add(0.0, &self.step(step));
            blocks.push(block);
        }
        let summary = self.aside(&say!(self.words, "remember"), summary);
        blocks.extend(aids);
        // The summary must not be left alone on a page.
        if let Some(last) = blocks.last_mut() {
            last.top += 0.8 * GAP;
            last.add(0.0, &summary);
        }
        blocks
    }

    fn step(
        self,
        Step {
            thought,
            picture,
            outcome,
        }: &Step,
    ) -> Block {
        let is_beside = !self.is_roomy && picture.width <= self.widest_picture() + 0.1;
        let width = if is_beside {
            self.width - picture.width - GAP
        } else {
            self.width
        };
        let mut text = Block::of_text(width, thought, self.text());
        text.top += 0.35 * self.size;
        if !is_beside {
            text.add(0.0, picture);
            text.top += 0.35 * self.size;
        }
        text.paragraph(0.0, &format!("→ {outcome}"), self.text().bold());
        if is_beside {
            return Block::row(self.width, GAP, &[text, picture.clone()]);
        }
        text
    }

    /// A text after a few words of introduction, with a heavy line down its left side.
    pub(crate) fn aside(self, heading: &str, text: &str) -> Block {
        const INDENT: f32 = 10.0;
        let mut block = Block::new(self.width);
        block.paragraph(INDENT, &format!("{heading} {text}"), self.text());
        block
            .drawing
            .line(at(2.0, 0.0), at(2.0, block.top), pen(4.0 * THIN));
        block
    }
}
