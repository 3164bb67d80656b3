mod board;
mod order;
mod task;
mod teaching;

pub use order::LambadaOrder;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::{Deal, Needs};
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::order::Order;
use crate::refusal::{Reason, Refusal};
use crate::set::Set;
use hamle_coach::{Ordinal, say};
use hamle_lambada::{Puzzle, Size, Target, Wish};
use task::Task;

impl Order {
    /// Lambada sheets. The key marks the presses of a shortest solution.
    pub fn lambada(
        &self,
        wanted: &LambadaOrder,
        engines: &dyn Engines,
    ) -> Result<Booklet, Refusal> {
        let words = self.words();
        let mut warnings = Vec::new();
        let size = wanted
            .size
            .unwrap_or(Size::new(5, 5).expect("it is a size"));
        let longer = |size: Size| size.width().max(size.height());
        let sides = wanted.puzzles.iter().map(|puzzle| longer(puzzle.size()));
        let side = sides.max().unwrap_or(longer(size));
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
            kinds: 1,
            has_lesson: wanted.lesson,
        };
        let (deal, puzzles) = if wanted.puzzles.is_empty() {
            let deal = self.deal(needs, None)?;
            let puzzles = match &self.set {
                Some(Set::Lambada(boards)) if boards.iter().all(|board| board.size() == size) => {
                    self.take_over(boards, deal)?
                }
                Some(_) => return Err(self.other_set()),
                None => self.make_boards(wanted, size, deal, engines)?,
            };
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
        let tasks: Vec<Task> = puzzles
            .into_iter()
            .zip(Ordinal::all())
            .map(task)
            .collect::<Result<_, _>>()?;
        let content = Content {
            usual_title: "Lambada".to_owned(),
            rules: say!(words, "lambada-rules"),
            lesson: teaching::lessons(self, wanted, &tasks),
            examples: teaching::examples(self, &tasks),
            warm_up: None,
            most_columns: 3,
            marking: say!(words, "lambada-marking"),
            answer_width: Some((8.5 * side as f32).max(if is_explained { 115.0 } else { 62.0 })),
            exercises: tasks
                .into_iter()
                .map(|task| Box::new(task) as Box<dyn Exercise>)
                .collect(),
            set,
            warnings,
        };
        content.lay_out(self, deal, engines)
    }

    fn make_boards(
        &self,
        wanted: &LambadaOrder,
        size: Size,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Puzzle>, Refusal> {
        let target = wanted.target.unwrap_or(Target::Off);
        let mut seed = self.seed.wrapping_mul(1 << 24);
        let mut most_presses = (2 * size.cell_count() / 3).max(1);
        self.fill(deal, engines, |place| {
            seed = seed.wrapping_add(1);
            loop {
                let presses = (3 + place * 4 / deal.count.max(4)).min(most_presses);
                let wish = wanted.wish.unwrap_or(Wish::Minimum(presses));
                match engines.make_lambada(size, target, wish, seed) {
                    Ok(puzzle) => return Ok(puzzle),
                    // On some small boards no puzzle needs as many presses as the default asks for.
                    Err(refusal)
                        if refusal.reason == Reason::Impossible
                            && wanted.wish.is_none()
                            && presses > 1 =>
                    {
                        most_presses = presses - 1;
                    }
                    Err(refusal) => return Err(refusal),
                }
            }
        })
    }
}
