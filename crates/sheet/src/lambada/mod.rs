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
use hamle_coach::lambada::Drill;
use hamle_coach::{Ordinal, joined, say};
use hamle_lambada::{Puzzle, Size, Target, Wish};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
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
        let longer = |size: Size| size.width().max(size.height());
        let sides = wanted.puzzles.iter().map(|puzzle| longer(puzzle.size()));
        let last_drill = wanted.drills.len().saturating_sub(1);
        let side = sides.max().unwrap_or(longer(wanted.size_at(last_drill)));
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
            let fits = |(board, place): (&Puzzle, usize)| board.size() == wanted.size_at(place);
            let puzzles = match &self.set {
                Some(Set::Lambada(boards)) if boards.iter().zip(deal.places()).all(fits) => {
                    self.take_over(boards, deal)?
                }
                Some(_) => return Err(self.other_set()),
                None if wanted.drills.is_empty() => self.make_boards(wanted, deal, engines)?,
                None => self.make_drills(wanted.drills, deal, engines)?,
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
        let task = |((puzzle, number), place)| {
            let task = Task::new(puzzle, number, is_explained, words, engines)?;
            Ok(task.of_drill(wanted.drill_at(place)))
        };
        let numbered = puzzles.into_iter().zip(Ordinal::all());
        let tasks: Vec<Task> = numbered
            .zip(deal.places())
            .map(task)
            .collect::<Result<_, _>>()?;
        let takes_any = tasks.iter().any(|task| !task.asks_for_fewest());
        let marking = [
            Some(say!(words, "lambada-marking")),
            takes_any.then(|| say!(words, "lambada-any-length")),
        ];
        let has_text = is_explained || self.unit.is_some();
        let content = Content {
            usual_title: "Lambada".to_owned(),
            rules: say!(words, "lambada-rules"),
            lesson: teaching::lessons(self, wanted, &tasks),
            examples: teaching::examples(self, &tasks),
            warm_up: None,
            most_columns: 3,
            marking: joined(" ", marking),
            answer_width: Some((8.5 * side as f32).max(if has_text { 115.0 } else { 62.0 })),
            exercises: tasks
                .into_iter()
                .map(|task| Box::new(task) as Box<dyn Exercise>)
                .collect(),
            set,
            warnings,
        };
        content.lay_out(self, deal, engines)
    }

    /// Some drills have so few boards that two pupils may share one.
    fn make_drills(
        &self,
        drills: &[Drill],
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Puzzle>, Refusal> {
        let seeds = &mut Pcg64::seed_from_u64(self.seed);
        let one_sheet = Deal { sets: 1, ..deal };
        let mut boards = Vec::new();
        for _ in 0..deal.sets {
            let make = |place: usize| Ok(drills[place % drills.len()].board(seeds.random()));
            boards.extend(self.fill(one_sheet, engines, make)?);
        }
        Ok(boards)
    }

    fn make_boards(
        &self,
        wanted: &LambadaOrder,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Puzzle>, Refusal> {
        let size = wanted.size_at(0);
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
