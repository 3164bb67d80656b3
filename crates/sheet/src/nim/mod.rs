mod drawing;
mod task;
mod teaching;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::Needs;
use crate::exercise::Exercise;
use crate::order::{Layout, Order, Refusal, time_ran_out};
use crate::page::Frame;
use hamle_coach::{Allowance, Ordinal, Status, say};
use hamle_nim::{Ending, Mode, Position, Rules};
use task::Task;

/// Which Nim positions go on the sheets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NimOrder {
    /// By default each sheet goes from the 21 game over other limits to several heaps.
    pub mode: Option<Mode>,
    /// What may be taken, instead of what the mode has; its ending is ignored.
    pub rules: Option<Rules>,
    /// Who wins at the end.
    pub ending: Ending,
    /// The heaps of these positions, instead of drawn ones.
    pub positions: Vec<Vec<u64>>,
    /// Opens each sheet with lessons.
    pub lesson: bool,
    /// Their ids. By default those that the positions need, or all if there are no positions.
    pub topics: Vec<&'static str>,
}

impl NimOrder {
    /// More do not fit a page.
    pub const MOST_HEAPS: usize = 6;

    /// Those of one heap, unless the mode has its own.
    fn single_heap_rules(&self) -> Rules {
        let twenty_one = || Rules::up_to(3).unwrap_or_default();
        self.rules
            .clone()
            .unwrap_or_else(twenty_one)
            .with_ending(self.ending)
    }

    fn position_of(&self, heaps: &[u64]) -> Option<Position> {
        let rules = match heaps.len() {
            1 => self.single_heap_rules(),
            ..=Self::MOST_HEAPS => self
                .rules
                .clone()
                .unwrap_or_default()
                .with_ending(self.ending),
            _ => return None,
        };
        Position::new(heaps, rules).ok()
    }
}

impl Order {
    /// Nim sheets, each with the count-back table to fill in. The key has every winning move.
    pub fn nim(&self, wanted: &NimOrder, allowance: &Allowance) -> Result<Booklet, Refusal> {
        let words = self.words();
        let mut warnings = Vec::new();
        let refuse = |status, id, number: Ordinal| {
            Refusal::new(
                status,
                say!(words, id, number = number, most = NimOrder::MOST_HEAPS),
            )
        };
        let needs = Needs {
            per_page: 6,
            kinds: 1,
            has_lesson: wanted.lesson,
        };
        let (deal, positions) = if wanted.positions.is_empty() {
            let deal = self.deal(needs, None)?;
            (
                deal,
                self.draw_positions(wanted, deal, allowance, &mut warnings)?,
            )
        } else {
            let read = |(heaps, number): (&Vec<u64>, Ordinal)| {
                wanted
                    .position_of(heaps)
                    .ok_or_else(|| refuse(Status::Invalid, "too-many-heaps", number))
            };
            let given: Vec<Position> = wanted
                .positions
                .iter()
                .zip(Ordinal::all())
                .map(read)
                .collect::<Result<_, _>>()?;
            self.deal_given(&given, needs, &mut warnings)?
        };
        let is_counting = wanted.mode == Some(Mode::Count);
        let is_explained = self.explains(deal);
        let task = |(position, number)| {
            let task = Task::new(position, is_counting, is_explained, words, allowance);
            if allowance.is_over() {
                return Err(time_ran_out(number, words));
            }
            task.ok_or_else(|| refuse(Status::Unproven, "nim-undecided", number))
        };
        let tasks: Vec<Task> = positions
            .into_iter()
            .zip(Ordinal::all())
            .map(task)
            .collect::<Result<_, _>>()?;

        // Otherwise the table would be about another game than any on the sheet.
        let has_table = wanted.mode != Some(Mode::Heaps) || wanted.rules.is_some();
        let count_back = |is_key| {
            teaching::count_back(
                &wanted.single_heap_rules(),
                Frame::of(self).width,
                is_key,
                words,
            )
        };
        let content = Content {
            usual_title: say!(words, "nim-title"),
            rules: say!(
                words,
                if is_counting {
                    "nim-rules-count"
                } else {
                    "nim-rules"
                }
            ),
            lesson: teaching::lessons(self, wanted, &tasks),
            examples: teaching::examples(self, &tasks),
            warm_up: (has_table && self.layout == Layout::Worksheet)
                .then(|| [false, true].map(count_back)),
            most_columns: 2,
            marking: say!(words, "nim-marking"),
            answer_width: match self.layout {
                Layout::Book => Some(95.0),
                _ => is_explained.then_some(150.0),
            },
            exercises: tasks
                .into_iter()
                .map(|task| Box::new(task) as Box<dyn Exercise>)
                .collect(),
            is_generated: wanted.positions.is_empty(),
            warnings,
        };
        content.lay_out(self, deal, allowance)
    }
}
