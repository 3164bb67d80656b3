mod making;
mod order;
mod stones;
mod task;
mod teaching;
mod tournament;

pub use order::{NimOrder, System};

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::{Deal, Needs};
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
    /// Nim sheets, or a tournament. The key has every winning move.
    pub fn nim(&self, wanted: &NimOrder, engines: &dyn Engines) -> Result<Booklet, Refusal> {
        if self.layout == Layout::Tournament {
            return self.tournament(wanted, engines);
        }
        let words = self.words();
        let mut warnings = Vec::new();
        let needs = Needs {
            per_page: 6,
            kinds: 1,
            has_lesson: wanted.lesson,
        };
        let (deal, positions) = if wanted.positions.is_empty() {
            let deal = self.deal(needs, None)?;
            let positions = match self.saved_positions(deal)? {
                Some(positions) => positions,
                None => self.draw_positions(wanted, deal, engines, &mut warnings)?,
            };
            (deal, positions)
        } else {
            self.deal_given(&self.given_positions(wanted)?, needs, &mut warnings)?
        };
        let set = wanted
            .positions
            .is_empty()
            .then(|| Set::Nim(positions.clone()));
        let is_counting = (0..deal.count.max(1)).any(|place| wanted.counts_at(place));
        let is_explained = self.explains(deal);
        let mut tasks = self.tasks(wanted, positions, deal, is_explained, engines)?;
        let mut rules = say!(
            words,
            if is_counting {
                "nim-rules-count"
            } else {
                "nim-rules"
            }
        );
        let is_uniform = tasks
            .windows(2)
            .all(|pair| pair[0].rules() == pair[1].rules());
        if self.layout == Layout::Worksheet && is_uniform && !is_counting && tasks.len() > 1 {
            rules = format!("{} {rules}", tasks[0].rules());
            tasks.iter_mut().for_each(|task| task.shows_rules = false);
        }

        // Otherwise the table would be about another game than any on the sheet. A lesson gives it away.
        let has_table =
            (wanted.mode != Some(Mode::Heaps) || wanted.rules.is_some()) && !wanted.lesson;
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
            rules,
            scoring: say!(words, "nim-scoring"),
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

    /// Those of the order's saved set, if it has one.
    fn saved_positions(&self, deal: Deal) -> Result<Option<Vec<Position>>, Refusal> {
        let fits =
            |position: &Position| (1..=NimOrder::MOST_HEAPS).contains(&position.heaps().len());
        match &self.set {
            Some(Set::Nim(positions)) if positions.iter().all(fits) => {
                self.take_over(positions, deal).map(Some)
            }
            Some(_) => Err(self.other_set()),
            None => Ok(None),
        }
    }

    fn given_positions(&self, wanted: &NimOrder) -> Result<Vec<Position>, Refusal> {
        let read = |(heaps, number): (&Vec<u64>, Ordinal)| {
            wanted.position_of(heaps).ok_or_else(|| {
                let text = say!(
                    self.words(),
                    "too-many-heaps",
                    number = number,
                    most = NimOrder::MOST_HEAPS
                );
                Refusal::new(Reason::Invalid, text)
            })
        };
        wanted
            .positions
            .iter()
            .zip(Ordinal::all())
            .map(read)
            .collect()
    }

    /// Finds out who wins each position.
    fn tasks(
        &self,
        wanted: &NimOrder,
        positions: Vec<Position>,
        deal: Deal,
        is_explained: bool,
        engines: &dyn Engines,
    ) -> Result<Vec<Task>, Refusal> {
        let words = self.words();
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
            task.ok_or_else(|| {
                Refusal::new(
                    Reason::Unfinished,
                    say!(words, "nim-undecided", number = number),
                )
            })
        };
        let numbered = positions.into_iter().zip(Ordinal::all());
        numbered.zip(deal.places()).map(task).collect()
    }
}
