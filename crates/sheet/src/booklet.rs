//! Lays exercises out on sheets, and their answers in the key.

use crate::order::{Deal, Order};
use crate::page::{BODY, Block, GREY, GUTTER, Page, at};
use hamle_coach::{printable, say};
use hamle_draw::{Colour, Drawing, Paint, PdfError, Type};

/// The pages that were made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Booklet {
    /// The pupils' pages.
    pub sheets: Vec<Drawing>,
    /// The teacher's pages.
    pub key: Vec<Drawing>,
    /// What the teacher should know, in words.
    pub warnings: Vec<String>,
}

impl Booklet {
    /// Pages as a PDF file in this order's language.
    pub fn pdf(pages: &[Drawing], order: &Order) -> Result<Vec<u8>, PdfError> {
        Drawing::to_pdf(pages, order.voice.language().tag())
    }

    /// Pages one under another as an SVG file.
    pub fn svg(pages: &[Drawing]) -> String {
        let [first, rest @ ..] = pages else {
            return Drawing::new("", 0.0, 0.0).to_svg();
        };
        let mut all = first.clone();
        let (width, height) = first.size();
        for (page, top) in rest.iter().zip((1..).map(|number| number as f32 * height)) {
            all.line(
                at(0.0, top),
                at(width, top),
                Paint::default().outlined(GREY, 0.5).dashed(),
            );
            all.place(page, at(0.0, top), width);
        }
        all.set_height(pages.len() as f32 * height);
        all.to_svg()
    }
}

pub(crate) trait Exercise {
    const MOST_COLUMNS: usize = 3;

    /// What tells it from every other, in any language.
    fn identity(&self) -> String;
    /// A few words beside its number.
    fn caption(&self) -> String;
    /// At most this wide and this high.
    fn question(&self, width: f32, height: f32) -> Block;
    fn answer(&self, width: f32) -> Block;
}

/// The parts that differ from game to game.
pub(crate) struct Content<'a, E> {
    pub(crate) usual_title: String,
    pub(crate) rules: String,
    /// For a width, what heads each sheet and what heads the key.
    pub(crate) banner: &'a dyn Fn(f32) -> Option<Block>,
    pub(crate) key_banner: &'a dyn Fn(f32) -> Option<Block>,
    pub(crate) exercises: Vec<E>,
    pub(crate) key_columns: usize,
    pub(crate) is_generated: bool,
    pub(crate) warnings: Vec<String>,
}

const LABEL_HEIGHT: f32 = 19.0;
const LONGEST_TITLE: usize = 400;

/// `content` under its number and caption.
fn labelled(number: usize, caption: &str, content: &Block) -> Block {
    let mut block = Block::new(content.width);
    let style = Type::sized(9.5).bold().centred();
    let tag = style.width(&number.to_string()) + 9.0;
    block
        .drawing
        .rectangle(at(0.0, 0.0), tag, 14.0, Paint::filled(Colour::BLACK));
    block.drawing.write(
        at(tag / 2.0, 7.0),
        number.to_string(),
        style.coloured(Colour::WHITE),
    );
    let start = tag + 6.0;
    let size = (9.0 * (content.width - start) / Type::sized(9.0).width(caption)).min(9.0);
    block
        .drawing
        .write(at(start, 7.0), caption, Type::sized(size));
    block.top = LABEL_HEIGHT;
    block.add(0.0, content);
    block
}

impl<E: Exercise> Content<'_, E> {
    pub(crate) fn lay_out(mut self, order: &Order, deal: Deal) -> Booklet {
        let title = self.title(order);
        let source = self.source(order, deal);
        let sheets = (0..deal.pupils)
            .flat_map(|pupil| self.sheet(order, deal, [&title, &source], pupil))
            .collect();
        Booklet {
            sheets,
            key: self.key(order, deal, [&title, &source]),
            warnings: self.warnings,
        }
    }

    /// The foot of every page. Its code comes from the puzzles, so only their own key has the same.
    fn source(&self, order: &Order, deal: Deal) -> String {
        let identities: Vec<String> = self.exercises.iter().map(E::identity).collect();
        let checksum =
            crc32fast::hash(format!("{} {}", deal.count, identities.join(" ")).as_bytes());
        let command = if self.is_generated {
            format!("hamle --seed {}", order.seed)
        } else {
            "hamle".to_owned()
        };
        let set = say!(
            order.words(),
            "set",
            pupils = deal.pupils,
            count = deal.count,
            code = format!("{:05X}", checksum >> 12)
        );
        format!("{command} · {set}")
    }

    fn title(&mut self, order: &Order) -> String {
        let words = order
            .title
            .iter()
            .flat_map(|title| title.split_whitespace());
        let whole = Some(words.collect::<Vec<_>>().join(" ")).filter(|title| !title.is_empty());
        let mut title = whole.unwrap_or_else(|| self.usual_title.clone());
        if let Some((end, _)) = title.char_indices().nth(LONGEST_TITLE) {
            title.replace_range(end.., "…");
            self.warnings
                .push(say!(order.words(), "title-cut", most = LONGEST_TITLE));
        }
        let is_lacking = |letter: char| {
            !BODY.bold().has(letter) || printable(&letter.to_string()) != letter.to_string()
        };
        let lacking: std::collections::BTreeSet<char> =
            title.chars().filter(|&letter| is_lacking(letter)).collect();
        if !lacking.is_empty() {
            let named = lacking.iter().map(|&letter| {
                format!(
                    "{} (U+{:04X})",
                    printable(&letter.to_string()),
                    u32::from(letter)
                )
            });
            self.warnings.push(say!(
                order.words(),
                "letters-lacking",
                letters = named.take(8).collect::<Vec<_>>().join(", ")
            ));
        }
        title.replace(is_lacking, "\u{fffd}")
    }

    fn sheet(
        &self,
        order: &Order,
        deal: Deal,
        [title, source]: [&str; 2],
        pupil: usize,
    ) -> Vec<Drawing> {
        let words = order.words();
        let first = pupil * deal.count;
        let numbers: Vec<usize> = (first..first + deal.count).collect();
        let page = |(index, numbers): (usize, &[usize])| {
            let mut page = Page::new(order, title, &say!(words, "sheet", number = pupil + 1));
            page.ask_for_name(order);
            page.body.paragraph(0.0, &self.rules, BODY);
            page.body.top += 12.0;
            if let Some(banner) = (index == 0)
                .then(|| (self.banner)(page.body.width))
                .flatten()
            {
                page.body.add(0.0, &banner);
                page.body.top += 16.0;
            }
            self.fill_page(&mut page, numbers, deal.per_page);
            let count = deal.count.div_ceil(deal.per_page);
            page.finish(
                title,
                [
                    source,
                    &if count > 1 {
                        format!("{}/{count}", index + 1)
                    } else {
                        String::new()
                    },
                ],
            )
        };
        numbers
            .chunks(deal.per_page)
            .enumerate()
            .map(page)
            .collect()
    }

    /// In as many columns as give the largest squares.
    fn fill_page(&self, page: &mut Page, numbers: &[usize], per_page: usize) {
        const ROW_GAP: f32 = 14.0;
        let body = &mut page.body;
        let height = page.height;
        let slot = |columns: usize| {
            let across = columns as f32;
            let down = (per_page / columns) as f32;
            (
                (body.width + GUTTER) / across - GUTTER,
                (height - body.top + ROW_GAP) / down - ROW_GAP - LABEL_HEIGHT,
            )
        };
        let square = |&columns: &usize| slot(columns).0.min(slot(columns).1) as i32;
        let columns = (1..=E::MOST_COLUMNS)
            .filter(|&columns| per_page.is_multiple_of(columns))
            .max_by_key(square)
            .unwrap_or(1);
        let (width, height) = slot(columns);
        let top = body.top;
        for (place, &number) in numbers.iter().enumerate() {
            let exercise = &self.exercises[number];
            let block = labelled(
                number + 1,
                &exercise.caption(),
                &exercise.question(width, height),
            );
            body.top = top + (place / columns) as f32 * (height + ROW_GAP + LABEL_HEIGHT);
            // The outer columns keep to the margins, unless that would leave a wide gap.
            let spare = width - block.width;
            let column = (place % columns) as f32;
            let shift = if columns > 1 && spare < 40.0 {
                column / (columns - 1) as f32
            } else {
                0.5
            };
            body.add(column * (width + GUTTER) + spare * shift, &block);
        }
    }

    fn key(&self, order: &Order, deal: Deal, [title, source]: [&str; 2]) -> Vec<Drawing> {
        const GAP: f32 = 14.0;
        let words = order.words();
        let new_page = || Page::new(order, title, &say!(words, "key"));
        let mut page = new_page();
        let mut pages = Vec::new();
        if let Some(banner) = (self.key_banner)(page.body.width) {
            page.body.add(0.0, &banner);
            page.body.top += GAP;
        }
        let width = (page.body.width + GAP) / self.key_columns as f32 - GAP;
        let numbers: Vec<usize> = (0..self.exercises.len()).collect();
        for row in numbers.chunks(self.key_columns) {
            let answer = |&number: &usize| {
                let sheet = say!(words, "sheet", number = number / deal.count + 1);
                labelled(number + 1, &sheet, &self.exercises[number].answer(width))
            };
            let blocks: Vec<Block> = row.iter().map(answer).collect();
            let height = blocks.iter().map(|block| block.top).fold(0.0, f32::max);
            if page.body.top + height > page.height {
                pages.push(std::mem::replace(&mut page, new_page()));
            }
            let top = page.body.top;
            for (column, block) in blocks.iter().enumerate() {
                page.body.top = top;
                page.body.add(column as f32 * (width + GAP), block);
            }
            page.body.top = top + height + GAP;
        }
        pages.push(page);
        let count = pages.len();
        pages
            .into_iter()
            .zip(1..)
            .map(|(page, number)| page.finish(title, [source, &format!("{number}/{count}")]))
            .collect()
    }
}
