mod making;
mod order;
mod task;
mod teaching;

pub use order::NimOrder;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::Needs;
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::order::{Layout, Order};
use crate::page::Frame;
use crate::refusal::{Reason, Refusal, time_ran_out};
use crate::set::Set;
use hamle_coach::{Ordinal, say};
use hamle_nim::{Mode, Position};
use task::Task;

impl Order {
    /// Nim sheets, each with the count-back table to fill in. The key has every winning move.
    pub fn nim(&self, wanted: &NimOrder, engines: &dyn Engines) -> Result<Booklet, Refusal> {
        let words = self.words();
        let mut warnings = Vec::new();
        let refuse = |reason, id, number: Ordinal| {
            Refusal::new(
                reason,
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
            let fits =
                |position: &Position| (1..=NimOrder::MOST_HEAPS).contains(&position.heaps().len());
            let positions = match &self.set {
                Some(Set::Nim(positions)) if positions.iter().all(fits) => {
                    self.take_over(positions, deal)?
                }
                Some(_) => return Err(self.other_set()),
                None => self.draw_positions(wanted, deal, engines, &mut warnings)?,
            };
            (deal, positions)
        } else {
            let read = |(heaps, number): (&Vec<u64>, Ordinal)| {
                wanted
                    .position_of(heaps)
                    .ok_or_else(|| refuse(Reason::Invalid, "too-many-heaps", number))
            };
            let given: Vec<Position> = wanted
                .positions
                .iter()
                .zip(Ordinal::all())
                .map(read)
                .collect::<Result<_, _>>()?;
            self.deal_given(&given, needs, &mut warnings)?
        };
        let set = wanted
            .positions
            .is_empty()
            .then(|| Set::Nim(positions.clone()));
        let is_counting = (0..deal.count.max(1)).any(|place| wanted.counts_at(place));
        let is_explained = self.explains(deal);
        let task = |((position, number), place)| {
            let task = Task::new(
                position,
                wanted.counts_at(place),
                is_explained,
                words,
                engines.interrupt(),
            );
            if engines.is_over() {
                return Err(time_ran_out(number, words));
            }
            task.ok_or_else(|| refuse(Reason::Unfinished, "nim-undecided", number))
        };
        let tasks: Vec<Task> = positions
            .into_iter()
            .zip(Ordinal::all())
            .zip(deal.places())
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
                _ => (is_explained || self.unit.is_some()).then_some(150.0),
            },
            exercises: tasks
                .into_iter()
                .map(|task| Box::new(task) as Box<dyn Exercise>)
                .collect(),
            set,
            warnings,
        };
        content.lay_out(self, deal, engines)
    }
}
