//! The answer key: a table to mark from, and then the solutions.

use super::{GAP, Job};
use crate::block::{Block, SMALL, columns_in};
use crate::exercise::{Exercise, labelled};
use crate::page::Flow;
use crate::refusal::Refusal;
use crate::table::Table;
use hamle_coach::{Ordinal, say};
use hamle_draw::{Drawing, TextStyle};

const ANSWER_GAP: f32 = 9.0;
const NAME: TextStyle = TextStyle::sized(7.0);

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
            self.frame
                .head(&self.imprint.title, &say!(self.words, "key")),
        );
        if let Some(unit) = self.order.unit {
            flow.add(self.order.briefing(unit), 8.0);
        }
        flow.add(
            Block::of_text(self.frame.width, &self.content.marking, SMALL),
            8.0,
        );
        if !points.is_empty() {
            flow.add(
                Block::of_text(self.frame.width, &self.content.scoring, SMALL),
                8.0,
            );
        }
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
            let (sheet, name) = if self.deal.sets > 1 {
                (
                    say!(self.words, "sheet", number = set),
                    self.imprint.name(set.index()),
                )
            } else {
                (String::new(), "")
            };
            for (number, exercise) in self.set(set.index()) {
                answers.extend(self.answers(number, exercise, &sheet, name)?);
            }
        }
        self.add_answers(&mut flow, &answers)?;
        if self.deal.sets == 1 && !self.imprint.names.is_empty() {
            flow.turn();
            let pieces = self
                .mark_list()
                .pieces(self.frame.width, self.frame.height - flow.head.top);
            flow.add_all(&pieces, GAP);
        }
        Ok(self.frame.loose(
            &flow.finish(),
            &self.imprint.title,
            &self.imprint.for_key,
            "",
        ))
    }

    /// Where all have the same puzzles, the class gets a table of its own, to be filled in.
    fn mark_list(&self) -> Table {
        let numbers = Ordinal::first(self.deal.count).map(|number| number.to_string());
        let head = [say!(self.words, "pupil")].into_iter().chain(numbers);
        let head: Vec<String> = head.chain([say!(self.words, "total")]).collect();
        let line =
            |name: &String| [vec![name.clone()], vec![String::new(); head.len() - 1]].concat();
        let lines: Vec<Vec<String>> = self.imprint.names.iter().map(line).collect();
        Table {
            rows: [vec![head], lines].concat(),
            widest_cell: 150.0,
            widest_word: 115.0,
            row_height: 17.0,
        }
    }

    fn line_for_each_pupil(&self) -> Table {
        let numbers = Ordinal::first(self.deal.count).map(|number| number.to_string());
        let line = |set: Ordinal| {
            let marks = self.set(set.index()).map(|(_, exercise)| exercise.mark());
            let label = match self.imprint.names.get(set.index()) {
                Some(name) => format!("{set}. {name}"),
                None => say!(self.words, "sheet", number = set),
            };
            [label].into_iter().chain(marks).collect()
        };
        let head = [String::new()].into_iter().chain(numbers).collect();
        let for_labels = if self.imprint.names.is_empty() {
            60.0
        } else {
            0.24 * self.frame.width
        };
        Table {
            rows: [head]
                .into_iter()
                .chain(Ordinal::first(self.deal.sets).map(line))
                .collect(),
            widest_cell: (self.frame.width - for_labels) / self.deal.count.min(6) as f32 - 7.0,
            widest_word: 115.0,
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
            widest_word: 115.0,
            row_height: 17.0,
        }
    }

    /// How many solutions stand in a row, and the width of each.
    fn answer_columns(&self) -> Option<(usize, f32)> {
        let narrowest = self.content.answer_width?;
        Some(columns_in(self.frame.width, narrowest, ANSWER_GAP))
    }

    pub(super) fn answers(
        &self,
        number: Ordinal,
        exercise: &dyn Exercise,
        caption: &str,
        name: &str,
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
        let answer = |(index, block): (usize, &Block)| {
            let mut named = Block::of_text(block.width, name, NAME);
            named.top += if name.is_empty() { 0.0 } else { 2.0 };
            named.add(0.0, block);
            Answer {
                block: labelled(number, if index == 0 { caption } else { &or }, "", &named),
                legend: exercise.legend(),
            }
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
