//! The answer key: a table to mark from, and then the solutions.

use super::{GAP, Job};
use crate::block::{Block, SMALL};
use crate::exercise::{Exercise, labelled};
use crate::page::Flow;
use crate::refusal::Refusal;
use crate::table::Table;
use hamle_coach::{Ordinal, say};
use hamle_draw::Drawing;

const ANSWER_GAP: f32 = 9.0;

/// A solution with its label.
pub(super) struct Answer {
    block: Block,
    legend: Option<String>,
}

impl Job<'_> {
    /// The pages of the key. `points` has each puzzle's points in a contest, and is otherwise empty.
    pub(super) fn key(&self, points: &[u64]) -> Result<Vec<Drawing>, Refusal> {
        if self.content.exercises.is_empty() {
            return Ok(Vec::new());
        }
        let mut flow = Flow::new(
            self.frame,
            self.frame.head(&self.title, &say!(self.words, "key")),
        );
        if let Some(unit) = self.order.unit {
            flow.add(self.order.briefing(unit), 8.0);
        }
        flow.add(
            Block::of_text(self.frame.width, &self.content.marking, SMALL),
            8.0,
        );
        let table = if self.deal.sets > 1 {
            self.line_for_each_pupil()
        } else {
            self.line_for_each_puzzle(points)
        };
        flow.add_all(&table.pieces(self.frame.width, flow.room()), GAP);
        if let Some([_, filled]) = &self.content.warm_up {
            flow.add(filled.clone(), GAP);
        }
        let mut answers = Vec::new();
        for set in Ordinal::first(self.deal.sets) {
            let sheet = if self.deal.sets > 1 {
                say!(self.words, "sheet", number = set)
            } else {
                String::new()
            };
            for (number, exercise) in self.set(set.index()) {
                answers.extend(self.answers(number, exercise, &sheet)?);
            }
        }
        self.add_answers(&mut flow, &answers)?;
        Ok(self.frame.loose(&flow.finish(), &self.title, &self.source))
    }

    fn line_for_each_pupil(&self) -> Table {
        let numbers = Ordinal::first(self.deal.count).map(|number| number.to_string());
        let line = |set: Ordinal| {
            let marks = self.set(set.index()).map(|(_, exercise)| exercise.mark());
            [say!(self.words, "sheet", number = set)]
                .into_iter()
                .chain(marks)
                .collect()
        };
        let head = [String::new()].into_iter().chain(numbers).collect();
        Table {
            rows: [head]
                .into_iter()
                .chain(Ordinal::first(self.deal.sets).map(line))
                .collect(),
            widest_cell: (self.frame.width - 60.0) / self.deal.count.min(4) as f32 - 7.0,
            row_height: 17.0,
        }
    }

    fn line_for_each_puzzle(&self, points: &[u64]) -> Table {
        let mut head = vec![say!(self.words, "puzzle"), say!(self.words, "answer")];
        head.extend(points.first().map(|_| say!(self.words, "points")));
        let line = |(number, exercise): (Ordinal, &dyn Exercise)| {
            let worth = points.get(number.index()).map(u64::to_string);
            [number.to_string(), exercise.mark()]
                .into_iter()
                .chain(worth)
                .collect()
        };
        Table {
            rows: [head].into_iter().chain(self.set(0).map(line)).collect(),
            widest_cell: self.frame.width - 130.0,
            row_height: 17.0,
        }
    }

    /// How many solutions stand in a row, and the width of each.
    fn answer_columns(&self) -> Option<(usize, f32)> {
        let room = self.frame.width + ANSWER_GAP;
        let columns = (room / (self.content.answer_width? + ANSWER_GAP))
            .floor()
            .max(1.0);
        Some((columns as usize, room / columns - ANSWER_GAP))
    }

    pub(super) fn answers(
        &self,
        number: Ordinal,
        exercise: &dyn Exercise,
        caption: &str,
    ) -> Result<Vec<Answer>, Refusal> {
        self.check_time()?;
        let mut blocks = self
            .answer_columns()
            .map_or(Vec::new(), |(_, width)| exercise.answers(width));
        if self.order.unit.is_some()
            && let (Some(first), Some(step)) = (blocks.first_mut(), exercise.hard_step())
        {
            first.top += 2.0;
            first.paragraph(0.0, &step, SMALL);
        }
        let or = say!(self.words, "or");
        let answer = |(index, block): (usize, &Block)| Answer {
            block: labelled(number, if index == 0 { caption } else { &or }, "", block),
            legend: exercise.legend(),
        };
        Ok(blocks.iter().enumerate().map(answer).collect())
    }

    /// A legend stands only on the pages whose solutions need it. Gives each solution's page.
    pub(super) fn add_answers(
        &self,
        flow: &mut Flow,
        answers: &[Answer],
    ) -> Result<Vec<usize>, Refusal> {
        let columns = self.answer_columns().map_or(1, |(columns, _)| columns);
        let mut places = Vec::new();
        let mut shown = Vec::new();
        for row in answers.chunks(columns) {
            self.check_time()?;
            let mut block = self.answer_row(row, &mut shown);
            if block.top > flow.room() {
                flow.turn();
                shown.clear();
                block = self.answer_row(row, &mut shown);
            }
            flow.add(block, ANSWER_GAP);
            places.extend(row.iter().map(|_| flow.place()));
        }
        Ok(places)
    }

    fn answer_row<'a>(&self, row: &'a [Answer], legends_shown: &mut Vec<&'a str>) -> Block {
        let mut block = Block::new(self.frame.width);
        for legend in row.iter().filter_map(|answer| answer.legend.as_deref()) {
            if !legends_shown.contains(&legend) {
                legends_shown.push(legend);
                block.paragraph(0.0, legend, SMALL);
                block.top += 6.0;
            }
        }
        let blocks: Vec<Block> = row.iter().map(|answer| answer.block.clone()).collect();
        block.add(0.0, &Block::row(self.frame.width, ANSWER_GAP, &blocks));
        block
    }
}
