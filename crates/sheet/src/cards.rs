//! Sudoku's lessons and every game's examples as cards: a picture with a few sentences.

use crate::block::{BODY, Block, HEADING, SMALL, THIN, columns_in};
use hamle_draw::TextStyle;

const GAP: f32 = 14.0;
const NARROWEST_TEXT: f32 = 90.0;
/// Three such cards fit across A4, and two wide ones.
pub(crate) const NARROW: f32 = 150.0;
pub(crate) const WIDE: f32 = 235.0;

/// How many cards of at least this width stand in a row, and how wide each is.
pub(crate) fn columns(width: f32, narrowest: f32) -> (usize, f32) {
    columns_in(width, narrowest, GAP)
}

/// A lesson in blocks between which a page may end. `cards` makes its cards for a width, which is at
/// least `narrowest` if the page allows.
pub(crate) fn lesson(
    [width, narrowest]: [f32; 2],
    title: &str,
    summary: &str,
    cards: impl Fn(f32) -> Vec<Block>,
) -> Vec<Block> {
    let (columns, card_width) = columns(width, narrowest);
    let cards = cards(card_width);
    let mut rows = cards.chunks(columns).map(|row| Block::row(width, GAP, row));
    let mut first = Block::of_text(width, title, HEADING);
    first.paragraph(0.0, summary, TextStyle::sized(9.0).bold());
    first.top += 6.0;
    if let Some(row) = rows.next() {
        first.add(0.0, &row);
    }
    [first].into_iter().chain(rows).collect()
}

/// A kind of puzzle: its name and its rules, and with them a small one, unsolved and solved.
pub(crate) fn example(
    width: f32,
    name: &str,
    rules: &[String],
    pictures: &[(String, Block)],
) -> Block {
    let titled = |(title, picture): &(String, Block)| {
        let mut block = Block::of_text(picture.width, title, SMALL);
        block.top += 2.0;
        block.add(0.0, picture);
        block
    };
    let pictures: Vec<Block> = pictures.iter().map(titled).collect();
    let taken: f32 = pictures.iter().map(|picture| picture.width + GAP).sum();
    let is_beside = width - taken >= NARROWEST_TEXT;
    let mut text = Block::of_text(
        if is_beside { width - taken } else { width },
        name,
        BODY.bold(),
    );
    for rule in rules {
        text.top += 3.0;
        text.paragraph(0.0, rule, TextStyle::sized(8.5));
    }
    let mut block = Block::new(width);
    block.rule(THIN);
    block.top += 8.0;
    if is_beside {
        block.add(
            0.0,
            &Block::row(width, GAP, &[vec![text], pictures].concat()),
        );
    } else {
        block.add(0.0, &Block::row(width, GAP, &pictures));
        block.top += 6.0;
        block.add(0.0, &text);
    }
    block
}
