//! A book to be bound: a title page, the contents and the rules, sections, and the solutions.

use super::{GAP, Job};
use crate::block::{BODY, Block, GREY, SMALL, at};
use crate::booklet::Booklet;
use crate::exercise::Numbered;
use crate::page::{Flow, fitted};
use crate::refusal::Refusal;
use hamle_coach::{Ordinal, say};
use hamle_draw::{Drawing, TextStyle};

/// The title page and its back.
const UNNUMBERED: usize = 2;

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
        // The references take no room of their own, so they are the same the second time.
        let draft = self.draft(&self.draft(&Draft::default())?)?;
        let mut bodies = [self.title_pages().into(), draft.pages].concat();
        let numbered = UNNUMBERED..bodies.len();
        if bodies.len() % 2 == 1 {
            bodies.push(Block::new(self.frame.width));
        }
        let page = |(body, number): (_, Ordinal)| {
            self.frame.bound(
                body,
                &self.title,
                number,
                numbered.contains(&number.index()),
            )
        };
        let mut sheets: Vec<Drawing> = bodies.iter().zip(Ordinal::all()).map(page).collect();
        let index_of_first = |pages: &[Ordinal]| pages.first().map_or(0, |page| page.index());
        Ok(Booklet {
            set: self.content.set.clone(),
            key: sheets.split_off(index_of_first(&draft.solutions)),
            sheets,
            warnings: self.content.warnings.clone(),
            first_with_puzzles: index_of_first(&draft.puzzles),
        })
    }

    /// Page references can only be known after a first layout, so they are taken from the `earlier` one.
    fn draft(&self, earlier: &Draft) -> Result<Draft, Refusal> {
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
        let sections: Vec<&[Numbered<'_>]> = puzzles
            .chunk_by(|one, next| one.exercise.section() == next.exercise.section())
            .collect();

        let mut flow = Flow::new(self.frame, Block::new(self.frame.width));
        flow.add(self.heading("contents"), 6.0);
        for line in 0..=sections.len() {
            flow.add(self.contents_line(earlier.contents.get(line)), 3.0);
        }
        let arrows = say!(self.words, "arrows");
        flow.add(Block::of_text(self.frame.width, &arrows, SMALL), 2.0 * GAP);
        self.add_rules(&mut flow);
        for section in sections {
            let name = section[0].exercise.section().1;
            self.open_section(&mut flow, &name);
            let first = flow.place();
            draft.contents.push((name, page_of(first)));
            draft.puzzles.extend(
                (0..section.len()).map(|index| page_of(first + index / self.deal.per_page)),
            );
            self.add_puzzles(&mut flow, section)?;
        }

        let name = say!(self.words, "solutions");
        self.open_section(&mut flow, &name);
        draft.contents.push((name, page_of(flow.place())));
        let mut answers = Vec::new();
        for (number, exercise) in self.set(0) {
            let caption = reference("on-page", &earlier.puzzles, number);
            answers.extend(self.answers(number, exercise, &caption)?.into_iter().next());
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
            head.rule(0.5);
            head.top += 10.0;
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

    fn title_pages(&self) -> [Block; UNNUMBERED] {
        let width = self.frame.width;
        let mut front = Block::new(width);
        front.top = 0.28 * self.frame.height;
        front.centred(
            &self.title,
            fitted(&self.title, width, &[(30.0, 2), (20.0, 4), (12.0, 12)]),
        );
        front.top += GAP;
        front.rule(1.8);
        front.top += GAP;
        front.centred(
            &say!(self.words, "book-size", count = self.deal.count),
            TextStyle::sized(12.0),
        );
        let mut back = Block::new(width);
        back.top = self.frame.height - 3.0 * SMALL.leading();
        back.paragraph(0.0, &self.source, SMALL.coloured(GREY));
        [front, back]
    }
}
