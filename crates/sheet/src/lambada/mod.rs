mod board;
mod making;
mod order;
mod task;
mod teaching;

pub use order::LambadaOrder;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::Needs;
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::order::{Layout, Order};
use crate::refusal::{Reason, Refusal};
use crate::set::Set;
use hamle_coach::{Ordinal, joined, say};
use hamle_lambada::Puzzle;
use task::{Ask, Task};

/// The least side of a lamp in the key, at which a copy still shows its sun under a cross.
const KEY_PITCH: f32 = 13.0;

impl Order {
    /// Lambada sheets. The key marks the presses of a shortest solution.
    pub fn lambada(
        &self,
        wanted: &LambadaOrder,
        engines: &dyn Engines,
    ) -> Result<Booklet, Refusal> {
        let words = self.words();
        let mut warnings = Vec::new();
        let side = wanted.longest_side();
        if side > LambadaOrder::LONGEST_SIDE {
            let text = say!(words, "board-too-large", most = LambadaOrder::LONGEST_SIDE);
            return Err(Refusal::new(Reason::Invalid, text));
        }
        let per_page = match side {
            ..=7 => 6,
            8..=12 => 4,
            _ => 1,
        };
        let needs = Needs {
            per_page,
            kinds: wanted.series.sizes.len().max(1),
            has_lesson: wanted.lesson,
        };
        let (deal, puzzles) = if wanted.puzzles.is_empty() {
            let deal = self.deal(needs, None)?;
            let fits = |(board, place): (&Puzzle, usize)| {
                board.size() == wanted.size_at(place, deal.count)
            };
            let puzzles = match &self.set {
                Some(Set::Lambada(boards)) if boards.iter().zip(deal.places()).all(fits) => {
                    self.take_over(boards, deal)?
                }
                Some(_) => return Err(self.other_set()),
                None if self.is_fair => {
                    self.make_fair_boards(wanted, deal, engines, &mut warnings)?
                }
                None => self.make_boards(wanted, deal, engines)?,
            };
            let kinds = wanted.series.sizes.len();
            if (1..kinds).contains(&deal.count) {
                warnings.push(say!(
                    words,
                    "sizes-left-out",
                    count = deal.count,
                    kinds = kinds
                ));
            }
            if wanted.unsolvable && !self.is_fair && deal.count > 1 {
                warnings.push(say!(words, "all-unsolvable"));
            }
            (deal, puzzles)
        } else {
            self.deal_given(&wanted.puzzles, needs, &mut warnings)?
        };
        let set = wanted
            .puzzles
            .is_empty()
            .then(|| Set::Lambada(puzzles.clone()));
        let is_explained = self.explains(deal);
        let task = |(puzzle, number)| Task::new(puzzle, number, is_explained, words, engines);
        let numbered = puzzles.into_iter().zip(Ordinal::all());
        let mut tasks: Vec<Task> = numbered.map(task).collect::<Result<_, _>>()?;
        // If only the boards without a solution asked whether they have one, that would be their answer.
        let is_open =
            wanted.unsolvable || tasks.iter().any(|task| task.outcome.presses().is_none());
        for (task, place) in tasks.iter_mut().zip(deal.places()) {
            task.drill = wanted.drill_at(place);
            task.ask = match task.drill {
                _ if is_open => Ask::Whether,
                _ if self.layout == Layout::Contest => Ask::FewForPoints,
                Some(drill) if !drill.asks_for_fewest() => Ask::Anyhow,
                _ => Ask::Fewest,
            };
        }
        let takes_any = tasks.iter().any(|task| task.ask == Ask::Anyhow);
        let marking = [
            Some(say!(
                words,
                if is_open {
                    "lambada-marking-whether"
                } else {
                    "lambada-marking"
                }
            )),
            takes_any.then(|| say!(words, "lambada-any-length")),
        ];
        let has_text = is_explained || self.unit.is_some();
        let content = Content {
            usual_title: "Lambada".to_owned(),
            rules: say!(
                words,
                if is_open {
                    "lambada-rules-whether"
                } else {
                    "lambada-rules"
                }
            ),
            scoring: say!(
                words,
                if is_open {
                    "lambada-scoring-whether"
                } else {
                    "lambada-scoring"
                }
            ),
            lesson: teaching::lessons(self, wanted, &tasks),
            examples: teaching::examples(self, &tasks),
            warm_up: None,
            most_columns: 3,
            marking: joined(" ", marking),
            answer_width: Some((KEY_PITCH * side as f32).max(if has_text { 115.0 } else { 62.0 })),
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
