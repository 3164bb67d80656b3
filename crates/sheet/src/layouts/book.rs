//! A book to be bound: a title page, the contents and the rules, sections, and the solutions.

use super::{GAP, Job};
use crate::block::{BODY, Block, GREY, SMALL, SMALLEST_TEXT, THIN, at};
use crate::booklet::Booklet;
use crate::exercise::Numbered;
use crate::order::Order;
use crate::page::{Flow, fitted};
use crate::refusal::Refusal;
use crate::typed::fit_to_print;
use hamle_coach::{Ordinal, say};
use hamle_draw::{Drawing, TextStyle};

/// The title page and its back.
const UNNUMBERED: usize = 2;
/// Print-on-demand services bind paperbacks of so many pages.
const FEWEST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;
const LONGEST_AUTHOR: usize = 200;
const LONGEST_PREFACE: usize = 20_000;
/// The height of the head of a section's pages.
const HEAD: f32 = 30.0;

/// What is the same in every draft.
struct Plan {
    preface: Option<String>,
    /// The puzzles on a page of each section.
    per_page: Vec<usize>,
}

/// The pages after the title page and its back, and the printed number of the page on which each thing stands.
#[derive(Default)]
struct Draft {
    pages: Vec<Block>,
    contents: Vec<(String, Ordinal)>,
    puzzles: Vec<Ordinal>,
    solutions: Vec<Ordinal>,
}

impl Job<'_> {
    pub(crate) fn book(&self) -> Result<Booklet, Refusal> {
        let mut warnings = self.content.warnings.clone();
        let mut typed = |text: &Option<String>, what, longest| {
            let text = text.as_deref().filter(|text| !text.trim().is_empty())?;
            Some(fit_to_print(text, what, longest, self.words, &mut warnings))
        };
        let author = typed(&self.order.author, "author", LONGEST_AUTHOR);
        let plan = Plan {
            preface: typed(&self.order.preface, "preface", LONGEST_PREFACE),
            per_page: self.legible_per_page()?,
        };
        // The references take no room of their own, so they are the same the second time.
        let draft = self.draft(&plan, &self.draft(&plan, &Draft::default())?)?;
        let mut bodies = [self.title_pages(author.as_deref()).into(), draft.pages].concat();
        let length = bodies.len().next_multiple_of(2).max(FEWEST_PAGES);
        let numbered = UNNUMBERED..bodies.len();
        bodies.resize(length, self.page_for_notes());
        warnings.extend(self.broken_rules(&bodies));
        let frame = self.frame.bound_with(length);
        let page = |(body, number): (_, Ordinal)| {
            frame.bound(
                body,
                &self.imprint.title,
                number,
                numbered.contains(&number.index()),
            )
        };
        let mut sheets: Vec<Drawing> = bodies.iter().zip(Ordinal::all()).map(page).collect();
        // The seed makes the answers, so it stands under the last of them.
        if let Some(last) = draft.solutions.last() {
            frame.add_to_foot(&mut sheets[last.index()], *last, &self.imprint.for_key);
        }
        let index_of_first = |pages: &[Ordinal]| pages.first().map_or(0, |page| page.index());
        Ok(Booklet {
            set: self.content.set.clone(),
            key: sheets.split_off(index_of_first(&draft.solutions)),
            sheets,
            warnings,
            first_with_puzzles: index_of_first(&draft.puzzles),
            workbook: None,
        })
    }

    /// For each section, the most puzzles that a page holds before their sums or notes get too small.
    fn legible_per_page(&self) -> Result<Vec<usize>, Refusal> {
        let puzzles = self.numbered(0, |_| say!(self.words, "solution-on", page = MOST_PAGES));
        let mut all = Vec::new();
        for section in sections(&puzzles) {
            self.check_time()?;
            let is_legible = |&per_page: &usize| {
                let slots = self.slots(per_page, self.frame.height - HEAD);
                section
                    .chunks(per_page)
                    .all(|page| slots.fill(page).is_legible())
            };
            let choices = Order::PER_PAGE.into_iter().rev();
            let legible = || {
                choices
                    .filter(|&count| count <= self.deal.per_page)
                    .find(is_legible)
            };
            all.push(self.order.per_page.or_else(legible).unwrap_or(1));
        }
        Ok(all)
    }

    /// What a print-on-demand service would object to.
    fn broken_rules(&self, bodies: &[Block]) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(index) = bodies.iter().position(|body| !body.is_legible()) {
            let least = SMALLEST_TEXT as usize;
            warnings.push(say!(
                self.words,
                "small-print",
                page = Ordinal::at(index),
                least = least
            ));
        }
        if bodies.len() > MOST_PAGES {
            warnings.push(say!(
                self.words,
                "thick-book",
                pages = bodies.len(),
                most = MOST_PAGES
            ));
        }
        warnings
    }

    /// It is ruled, since services refuse a run of blank pages.
    fn page_for_notes(&self) -> Block {
        const SPACING: f32 = 24.0;
        let mut page = self.heading("notes");
        while page.top + SPACING < self.frame.height {
            page.top += SPACING;
            page.rule(THIN);
        }
        page
    }

    /// Page references can only be known after a first layout, so they are taken from the `earlier` one.
    fn draft(&self, plan: &Plan, earlier: &Draft) -> Result<Draft, Refusal> {
        let mut draft = Draft::default();
        let page_of = |place: usize| Ordinal::at(UNNUMBERED + place);
        let reference = |id: &str, pages: &[Ordinal], number: Ordinal| {
            say!(
                self.words,
                id,
                page = pages.get(number.index()).copied().unwrap_or(page_of(0))
            )
        };
        let puzzles = self.numbered(0, |number| {
            reference("solution-on", &earlier.solutions, number)
        });

        let mut flow = Flow::new(self.frame, Block::new(self.frame.width));
        if let Some(preface) = &plan.preface {
            flow.add(self.heading("preface"), 6.0);
            flow.add_text(preface);
            flow.turn();
        }
        flow.add(self.heading("contents"), 6.0);
        for line in 0..=plan.per_page.len() {
            flow.add(self.contents_line(earlier.contents.get(line)), 3.0);
        }
        let arrows = say!(self.words, "arrows");
        flow.add(Block::of_text(self.frame.width, &arrows, SMALL), 2.0 * GAP);
        self.add_rules(&mut flow);
        for (section, &per_page) in sections(&puzzles).zip(&plan.per_page) {
            let name = section[0].exercise.section().1;
            self.open_section(&mut flow, &name);
            let first = flow.place();
            draft.contents.push((name, page_of(first)));
            draft
                .puzzles
                .extend((0..section.len()).map(|index| page_of(first + index / per_page)));
            self.add_puzzles(&mut flow, section, per_page)?;
        }

        let name = say!(self.words, "solutions");
        self.open_section(&mut flow, &name);
        draft.contents.push((name, page_of(flow.place())));
        let mut answers = Vec::new();
        for (number, exercise) in self.set(0) {
            let caption = reference("on-page", &earlier.puzzles, number);
            answers.extend(
                self.answers(number, exercise, &caption, "")?
                    .into_iter()
                    .next(),
            );
        }
        draft.solutions = self
            .add_answers(&mut flow, &answers)?
            .into_iter()
            .map(page_of)
            .collect();
        draft.pages = flow.finish();
        Ok(draft)
    }

    /// Starts a page. The name runs on at the head of each that follows.
    fn open_section(&self, flow: &mut Flow, name: &str) {
        let head = |style: TextStyle| {
            let mut head = Block::new(self.frame.width);
            head.drawing
                .write(at(head.width / 2.0, 8.0), name, style.centred());
            head.top = 20.0;
            head.rule(THIN);
            head.top = HEAD;
            head
        };
        flow.head = head(TextStyle::sized(15.0).bold());
        flow.turn();
        flow.head = head(TextStyle::sized(8.5).coloured(GREY));
    }

    fn contents_line(&self, entry: Option<&(String, Ordinal)>) -> Block {
        let mut line = Block::new(self.frame.width);
        line.top = BODY.leading();
        if let Some((name, page)) = entry {
            line.drawing.write(at(0.0, line.top / 2.0), name, BODY);
            line.drawing.write(
                at(line.width, line.top / 2.0),
                page.to_string(),
                BODY.flush_right(),
            );
        }
        line
    }

    fn title_pages(&self, author: Option<&str>) -> [Block; UNNUMBERED] {
        let width = self.frame.width;
        let mut front = Block::new(width);
        front.top = 0.28 * self.frame.height;
        front.centred(
            &self.imprint.title,
            fitted(
                &self.imprint.title,
                width,
                &[(30.0, 2), (20.0, 4), (12.0, 12)],
            ),
        );
        front.top += GAP;
        front.rule(1.8);
        front.top += GAP;
        front.centred(
            &say!(self.words, "book-size", count = self.deal.count),
            TextStyle::sized(12.0),
        );
        if let Some(author) = author {
            front.top += 3.0 * GAP;
            front.centred(author, TextStyle::sized(15.0));
        }
        let mut back = Block::new(width);
        back.top = self.frame.height - 3.0 * SMALL.leading();
        back.paragraph(0.0, &self.imprint.for_pupils, SMALL.coloured(GREY));
        [front, back]
    }
}

fn sections<'a, 'b>(puzzles: &'a [Numbered<'b>]) -> impl Iterator<Item = &'a [Numbered<'b>]> {
    puzzles.chunk_by(|one, next| one.exercise.section() == next.exercise.section())
}
