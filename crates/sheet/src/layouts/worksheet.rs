//! A sheet for each pupil.

use super::{GAP, Job, NAME_LINE};
use crate::block::{BODY, Block};
use crate::booklet::Booklet;
use crate::page::Flow;
use crate::refusal::Refusal;
use hamle_coach::{Ordinal, say};

/// A lesson gets pages of its own, rather than leave each puzzle less than this.
const SMALLEST_PUZZLE: f32 = 125.0;

impl Job<'_> {
    pub(crate) fn worksheets(&self) -> Result<Booklet, Refusal> {
        let mut sheets = Vec::new();
        let mut first_with_puzzles = 0;
        for pupil in Ordinal::first(self.deal.pupils) {
            self.check_time()?;
            let mut flow = self.opening(pupil);
            first_with_puzzles = if self.deal.count > 0 { flow.place() } else { 0 };
            self.add_puzzles(
                &mut flow,
                &self.numbered(pupil.index() % self.deal.sets, |_| String::new()),
                self.deal.per_page,
            )?;
            sheets.extend(self.pupils_pages(&flow.finish(), pupil));
        }
        Ok(Booklet {
            set: self.content.set.clone(),
            sheets,
            key: self.key(&[])?,
            warnings: self.content.warnings.clone(),
            first_with_puzzles,
            workbook: self.workbook(&[])?,
        })
    }

    /// What comes before the first puzzle.
    fn opening(&self, pupil: Ordinal) -> Flow {
        let badge = match self.deal.count {
            0 => String::new(),
            _ if self.deal.sets < self.deal.pupils => String::new(),
            _ => say!(self.words, "sheet", number = pupil),
        };
        let name = self.imprint.name(pupil.index());
        let mut bare_head = self.frame.head(&self.imprint.title, &badge);
        let head = self.with_name_and_rules(bare_head.clone(), name);
        if self.deal.count == 0 && !name.is_empty() {
            let top = bare_head.top;
            bare_head.paragraph(0.0, name, BODY.bold());
            bare_head.top = bare_head.top.max(top + NAME_LINE);
        }
        let lesson = &self.content.lesson;
        let warm_up = self.content.warm_up.as_ref().map(|[blank, _]| blank);
        let taken: f32 = lesson
            .iter()
            .chain(warm_up)
            .map(|block| block.top + GAP)
            .sum();
        let left = self.slots(self.deal.per_page, self.frame.height - head.top - taken);

        let mut flow = Flow::new(self.frame, head.clone());
        if self.deal.count == 0 || !lesson.is_empty() && left.square() < SMALLEST_PUZZLE {
            flow = Flow::new(self.frame, bare_head);
            flow.add_all(lesson, GAP);
            flow.head = head;
            flow.turn();
        } else {
            flow.add_all(lesson, GAP);
        }
        if self.deal.count > 0
            && let Some(warm_up) = warm_up
        {
            flow.add(warm_up.clone(), GAP);
        }
        flow
    }

    fn with_name_and_rules(&self, mut head: Block, name: &str) -> Block {
        head.top += 12.0;
        let label = say!(self.words, "name");
        head.blank(&label, 0.0, 0.64 * head.width);
        if !name.is_empty() {
            head.fill_blank(&label, 0.0, 0.64 * head.width, name);
        }
        head.blank(&say!(self.words, "date"), 0.68 * head.width, head.width);
        head.top += 17.0;
        head.paragraph(0.0, &self.content.rules, BODY);
        head.top += 12.0;
        head
    }
}
