mod board;
mod task;
mod teaching;

use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::{Deal, Needs};
use crate::exercise::Exercise;
use crate::order::{Order, Refusal};
use hamle_coach::{Allowance, Ordinal, Status, lambada, say};
use hamle_lambada::{Puzzle, Size, Target, Wish};
use task::Task;

/// Which Lambada boards go on the sheets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LambadaOrder {
    /// 5×5 by default.
    pub size: Option<Size>,
    /// All off by default.
    pub target: Option<Target>,
    /// By default each sheet's boards need three presses, then four, and so on.
    pub wish: Option<Wish>,
    /// These, instead of generated ones.
    pub puzzles: Vec<Puzzle>,
    /// Opens each sheet with lessons.
    pub lesson: bool,
    /// Their ids. By default those that the boards need, or all if there are no boards.
    pub topics: Vec<&'static str>,
}

impl LambadaOrder {
    /// Larger boards cannot be read on paper.
    pub const LONGEST_SIDE: usize = 29;
}

impl Order {
    /// Lambada sheets. The key marks the presses of a shortest solution.
    pub fn lambada(
        &self,
        wanted: &LambadaOrder,
        allowance: &Allowance,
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
            return Err(Refusal::new(Status::Invalid, text));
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
            (deal, self.make_boards(wanted, size, deal, allowance)?)
        } else {
            self.deal_given(&wanted.puzzles, needs, &mut warnings)?
        };
        let is_explained = self.explains(deal);
        let task = |(puzzle, number)| Task::new(puzzle, number, is_explained, words, allowance);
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
            is_generated: wanted.puzzles.is_empty(),
            warnings,
        };
        content.lay_out(self, deal, allowance)
    }

    fn make_boards(
        &self,
        wanted: &LambadaOrder,
        size: Size,
        deal: Deal,
        allowance: &Allowance,
    ) -> Result<Vec<Puzzle>, Refusal> {
        let target = wanted.target.unwrap_or(Target::Off);
        let mut seed = self.seed.wrapping_mul(1 << 24);
        let mut most_presses = (2 * size.cell_count() / 3).max(1);
        self.fill(deal, allowance, |place| {
            seed = seed.wrapping_add(1);
            loop {
                let presses = (3 + place * 4 / deal.count.max(4)).min(most_presses);
                let wish = wanted.wish.unwrap_or(Wish::Minimum(presses));
                match lambada::generate(size, target, wish, seed, allowance, self.voice.language())
                {
                    Ok(made) => return Ok(made.puzzle),
                    // On some small boards no puzzle needs as many presses as the default asks for.
                    Err(refusal)
                        if refusal.status == Status::No && wanted.wish.is_none() && presses > 1 =>
                    {
                        most_presses = presses - 1;
                    }
                    Err(refusal) => return Err(Refusal::new(refusal.status, refusal.text)),
                }
            }
        })
    }
}
