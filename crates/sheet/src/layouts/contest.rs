//! One booklet for everyone: a cover, the rules with examples, and the puzzles with their points.

use super::{GAP, Job};
use crate::block::Block;
use crate::booklet::Booklet;
use crate::page::{Flow, fitted};
use crate::refusal::Refusal;
use crate::table::Table;
use crate::typed::fit_to_print;
use hamle_coach::{Ordinal, say};
use hamle_draw::TextStyle;

const LONGEST_INSTRUCTIONS: usize = 5000;
/// The distance between the lines that a pupil fills in.
const LINE_SPACING: f32 = 32.0;

impl Job<'_> {
    pub(crate) fn contest(&self) -> Result<Booklet, Refusal> {
        let mut warnings = self.content.warnings.clone();
        let points = self.points();
        let mut flow = Flow::new(self.frame, self.frame.head(&self.imprint.title, ""));
        flow.page = Block::new(self.frame.width);
        let cover = self.cover(&points);
        let name_line = cover.top - LINE_SPACING;
        flow.add(cover, 2.0 * GAP);
        flow.add_all(&self.score_table(&points), GAP);
        self.add_instructions(&mut flow, &mut warnings);
        flow.turn();
        self.add_rules(&mut flow);
        flow.turn();

        let first_with_puzzles = flow.place();
        let worth =
            |number: Ordinal| say!(self.words, "points-each", count = points[number.index()]);
        self.add_puzzles(&mut flow, &self.numbered(0, worth), self.deal.per_page)?;
        // Printed on both sides, each booklet must start on a new leaf.
        if flow.place() % 2 == 1 {
            flow.add(self.heading("notes"), 0.0);
        }
        let bodies = flow.finish();
        let mut sheets = Vec::new();
        for pupil in Ordinal::first(self.deal.pupils) {
            self.check_time()?;
            let mut bodies = bodies.clone();
            if let (Some(name), Some(cover)) =
                (self.imprint.names.get(pupil.index()), bodies.first_mut())
            {
                cover.top = name_line;
                cover.fill_blank(&say!(self.words, "name"), 0.0, self.frame.width, name);
            }
            sheets.extend(self.pupils_pages(&bodies, pupil));
        }
        Ok(Booklet {
            set: self.content.set.clone(),
            sheets,
            key: self.key(&points)?,
            warnings,
            first_with_puzzles,
            workbook: self.workbook(&points)?,
        })
    }

    fn points(&self) -> Vec<u64> {
        match self.order.points[..] {
            [] => self.set(0).map(|(_, exercise)| exercise.points()).collect(),
            [each] => vec![each; self.deal.count],
            _ => self.order.points.clone(),
        }
    }

    fn cover(&self, points: &[u64]) -> Block {
        let width = self.frame.width;
        let mut cover = Block::new(width);
        cover.top = 0.04 * self.frame.height;
        cover.centred(
            &self.imprint.title,
            fitted(
                &self.imprint.title,
                width,
                &[(28.0, 2), (20.0, 3), (12.0, 8)],
            ),
        );
        cover.top += 8.0;
        let time = match self.order.minutes {
            Some(minutes) => say!(self.words, "minutes", count = minutes),
            None => say!(self.words, "minutes-blank"),
        };
        let facts = say!(
            self.words,
            "contest-facts",
            count = points.len(),
            points = total(points),
            time = time
        );
        cover.centred(&facts, TextStyle::sized(12.0));
        cover.top += GAP;
        cover.rule(1.8);
        cover.top += LINE_SPACING;
        cover.blank(&say!(self.words, "name"), 0.0, width);
        cover.top += LINE_SPACING;
        cover.blank(&say!(self.words, "class"), 0.0, 0.46 * width);
        cover.blank(&say!(self.words, "finished-at"), 0.5 * width, width);
        cover
    }

    fn score_table(&self, points: &[u64]) -> Vec<Block> {
        let row = |id: &str, cells: Vec<String>, last: String| {
            [vec![say!(self.words, id)], cells, vec![last]].concat()
        };
        let numbers = Ordinal::first(points.len())
            .map(|number| number.to_string())
            .collect();
        let table = Table {
            rows: vec![
                row("puzzle", numbers, say!(self.words, "total")),
                row(
                    "points",
                    points.iter().map(u64::to_string).collect(),
                    total(points).to_string(),
                ),
                row("score", vec![String::new(); points.len()], String::new()),
            ],
            widest_cell: 80.0,
            widest_word: 0.0,
            row_height: 22.0,
        };
        table.pieces(self.frame.width, self.frame.height)
    }

    fn add_instructions(&self, flow: &mut Flow, warnings: &mut Vec<String>) {
        let text = match self
            .order
            .instructions
            .as_deref()
            .filter(|text| !text.trim().is_empty())
        {
            Some(typed) => fit_to_print(
                typed,
                "instructions",
                LONGEST_INSTRUCTIONS,
                self.words,
                warnings,
            ),
            None => say!(self.words, "usual-instructions"),
        };
        flow.page.top += GAP;
        flow.add(self.heading("instructions"), 6.0);
        flow.add_text(&text);
        // The teacher's own instructions replace the usual ones, but never the rule that the key marks by.
        flow.page.top += 6.0;
        flow.add(self.heading("scoring"), 6.0);
        flow.add_text(&self.content.scoring);
        flow.add_text(&say!(self.words, "scoring-ties"));
    }
}

fn total(points: &[u64]) -> u64 {
    points.iter().fold(0, |sum, &each| sum.saturating_add(each))
}
