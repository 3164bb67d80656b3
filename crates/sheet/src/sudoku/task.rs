//! One Sudoku on a sheet and in the key.

use super::grid::{LARGE_DIGITS, Picture};
use super::work::Work;
use crate::WORDS;
use crate::block::{Block, SMALL};
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::refusal::{Reason, Refusal, time_ran_out};
use hamle_coach::sudoku::{Figure, KeyStep, Voice, hard_step, key_step};
use hamle_coach::{Ordinal, Words, joined, say};
use hamle_sudoku::{
    Budget, Grid, Level, Logic, Position, Rules, Search, Selector, Size, Technique, Verdict,
};

/// The side of a cell in the key, at which its digit is 8 points.
const KEY_PITCH: f32 = 10.2;
const MOST_RESULTS: usize = 4;

/// What the puzzles of an order are for.
#[derive(Clone, Copy)]
pub(super) struct Purpose {
    /// The number of techniques that the sheets are about.
    pub(super) techniques: usize,
    /// Only the technique's step is asked for.
    pub(super) is_practice: bool,
    /// A teacher will mark them.
    pub(super) is_marked: bool,
    /// The key gives the reasons for a step.
    pub(super) is_explained: bool,
    /// The key shows the step at which pupils get stuck.
    pub(super) is_in_course: bool,
    /// The workbook names the technique of each.
    pub(super) has_topic: bool,
    /// A variant's rules stand under each of its grids.
    pub(super) repeats_rules: bool,
    pub(super) voice: Voice,
}

pub(super) struct Task {
    pub(super) puzzle: Position,
    solution: Grid,
    level: Option<Level>,
    /// The one that it is about, or for the workbook the hardest that it needs.
    technique: Option<Selector>,
    step: Option<KeyStep>,
    purpose: Purpose,
}

impl Task {
    /// It is about the hardest of the `techniques` that it needs.
    pub(super) fn new(
        puzzle: Position,
        number: Ordinal,
        techniques: &[Selector],
        purpose: Purpose,
        engines: &dyn Engines,
    ) -> Result<Self, Refusal> {
        let search = Search::new().within(Budget::default().until(engines.interrupt()));
        let logic = Logic::new(&puzzle, search);
        let found = logic.solutions();
        let words = WORDS.words(purpose.voice.language());
        let refuse = |reason, id| Err(Refusal::new(reason, say!(words, id, number = number)));
        let solution = match (found.verdict(), found.first()) {
            _ if engines.is_over() => return Err(time_ran_out(number, words)),
            (Verdict::Unique, Some(solution)) => solution.clone(),
            (Verdict::None, _) => return refuse(Reason::Impossible, "sudoku-none"),
            _ => return refuse(Reason::Impossible, "sudoku-multiple"),
        };
        let is_needed = |&selector: &Selector| {
            techniques.len() == 1
                || key_step(logic.clone(), Some(selector), purpose.voice)
                    .is_some_and(|step| step.is_wanted)
        };
        let mut technique = techniques.iter().copied().filter(is_needed).max();
        let has_step = purpose.is_explained || purpose.techniques > 0;
        let step = if purpose.is_in_course {
            hard_step(logic, purpose.voice)
        } else if has_step {
            key_step(logic, technique, purpose.voice)
        } else {
            None
        };
        let is_off_topic =
            purpose.techniques > 0 && step.as_ref().is_none_or(|step| !step.is_wanted);
        if purpose.has_topic && (technique.is_none() || is_off_topic) {
            technique = Work::of(&puzzle, engines).hardest.map(Selector::from);
        }
        let difficulty = search.rating_to_level().rate(puzzle.puzzle());
        let task = Self {
            level: difficulty.ok().and_then(|difficulty| difficulty.level()),
            technique,
            step,
            puzzle,
            solution,
            purpose,
        };
        if engines.is_over() {
            return Err(time_ran_out(number, words));
        }
        if purpose.is_practice && !task.has_wanted_step() {
            return refuse(Reason::Impossible, "sudoku-no-practice");
        }
        Ok(task)
    }

    pub(super) fn has_wanted_step(&self) -> bool {
        self.step.as_ref().is_some_and(|step| step.is_wanted)
    }

    pub(super) fn answer_width(&self) -> f32 {
        let grid = KEY_PITCH * self.puzzle.size().side().max(7) as f32;
        match &self.step {
            Some(_) if self.purpose.is_explained => grid + 150.0,
            _ if self.purpose.is_in_course => grid.max(90.0),
            _ => grid,
        }
    }

    fn words(&self) -> Words {
        WORDS.words(self.purpose.voice.language())
    }

    fn practised_step(&self) -> Option<&KeyStep> {
        if self.purpose.is_practice {
            self.step.as_ref()
        } else {
            None
        }
    }

    /// The emptiest row of each half of the grid, which can hardly be filled without the rest.
    fn marked_rows(&self) -> Vec<Ordinal> {
        if !self.purpose.is_marked || self.purpose.is_practice {
            return Vec::new();
        }
        let side = self.puzzle.size().side();
        let rows: Vec<&[u8]> = self.puzzle.givens().digits().chunks(side).collect();
        let givens_in = |row: &Ordinal| {
            rows[row.index()]
                .iter()
                .filter(|&&digit| digit != 0)
                .count()
        };
        [0..side / 2, side / 2..side]
            .into_iter()
            .filter_map(|half| half.map(Ordinal::at).min_by_key(givens_in))
            .collect()
    }

    /// A variant's rules, to go under its grid.
    fn rules(&self, width: f32) -> Block {
        let mut block = Block::new(width);
        if !self.purpose.repeats_rules {
            return block;
        }
        for rule in Figure(self.puzzle.rules()).rules(self.purpose.voice) {
            block.top += 4.0;
            block.paragraph(0.0, &rule.text, SMALL);
            rule.stress
                .iter()
                .for_each(|text| block.paragraph(0.0, text, SMALL.bold()));
        }
        block
    }

    fn solved_grid(&self, width: f32) -> Block {
        // In so small a grid, any marks but the walls would hide the digits.
        let size = self.puzzle.size();
        let regions: Vec<usize> = size
            .cells()
            .map(|cell| self.puzzle.rules().region_of(cell))
            .collect();
        let walls = Rules::classic(size)
            .with_regions(&regions)
            .unwrap_or(Rules::classic(size));
        let mut picture = Picture::new(&walls, &self.solution);
        picture.digit_size = LARGE_DIGITS;
        picture.bold = Some(
            self.step
                .as_ref()
                .map_or(self.puzzle.givens(), |step| &step.before),
        );
        if let Some(step) = &self.step {
            picture.ringed = &step.cells;
            picture.axes = self.purpose.is_explained.then_some(self.purpose.voice);
        }
        picture.draw(width)
    }
}

impl Exercise for Task {
    fn identity(&self) -> String {
        let solution = (!self.puzzle.rules().is_classic()).then(|| self.solution.to_string());
        let shown = self
            .practised_step()
            .map_or(self.puzzle.givens(), |step| &step.before);
        shown.to_string() + &solution.unwrap_or_default()
    }

    fn caption(&self) -> String {
        let voice = self.purpose.voice;
        let name = Some(Figure(self.puzzle.rules()).name(voice)).filter(|name| !name.is_empty());
        // On a sheet about one technique, the title says how hard the puzzles are.
        let level = match self.purpose.techniques {
            0 if !self.purpose.is_in_course => self.level.map(|level| voice.level(level)),
            2.. if self.purpose.is_practice => Some(self.topic()),
            _ => None,
        };
        joined(" · ", [name, level])
    }

    fn question(&self, width: f32, height: f32) -> Block {
        // Under a small grid the rules may be wider than it.
        let room = width.min(height.max(180.0));
        let rules = self.rules(room);
        let side = width.min(height - rules.top).max(60.0);
        let marked_rows = self.marked_rows();
        let mut picture = Picture::new(self.puzzle.rules(), self.puzzle.givens());
        picture.marked_rows = &marked_rows;
        let is_taught = self.purpose.techniques > 0 || self.purpose.is_in_course;
        picture.axes = is_taught.then_some(self.purpose.voice);
        if let Some(step) = self.practised_step() {
            let is_by_eye = self
                .technique
                .is_some_and(|selector| selector.technique() <= Technique::NakedSingle);
            picture.digits = &step.before;
            picture.pencil_marks = (!is_by_eye).then_some(&step.position);
        }
        let mut block = Block::new(if rules.top == 0.0 { side } else { room });
        block.add(0.0, &picture.draw(side));
        block.add(0.0, &rules);
        block
    }

    fn mark(&self) -> String {
        if let Some(step) = self.practised_step() {
            let more = (step.results.len() > MOST_RESULTS).then(|| "…".to_owned());
            let results: Vec<String> = step
                .results
                .iter()
                .take(MOST_RESULTS)
                .cloned()
                .chain(more)
                .collect();
            return results.join(" / ");
        }
        let side = self.puzzle.size().side();
        let row = |row: Ordinal| {
            let digits = &self.solution.digits()[row.index() * side..][..side];
            digits
                .iter()
                .map(|&digit| Grid::symbol(digit))
                .collect::<String>()
        };
        self.marked_rows()
            .into_iter()
            .map(row)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn answers(&self, width: f32) -> Vec<Block> {
        let side = self.puzzle.size().side() as f32;
        let mut block = Block::new(width);
        match &self.step {
            Some(step) if self.purpose.is_explained => {
                let grid = self.solved_grid(KEY_PITCH * side.max(7.0) + 14.0);
                let mut text =
                    Block::of_text(width - grid.width - 7.0, &step.heading, SMALL.bold());
                text.paragraph(0.0, &step.text, SMALL);
                block = Block::row(width, 7.0, &[grid, text]);
            }
            step => {
                block.add(0.0, &self.solved_grid(width.min(16.0 * side)));
                // The marking table of a practice sheet has the result already.
                let is_in_table = self.purpose.is_practice && self.purpose.is_marked;
                if !is_in_table && let Some(step) = step {
                    block.top += 2.0;
                    block.paragraph(0.0, &step.results[..1].concat(), SMALL);
                }
            }
        }
        vec![block]
    }

    fn hard_step(&self) -> Option<String> {
        let step = self.step.as_ref().filter(|_| !self.purpose.is_explained)?;
        Some(step.heading.clone())
    }

    fn legend(&self) -> Option<String> {
        self.step
            .as_ref()
            .map(|_| say!(self.words(), "sudoku-legend"))
    }

    fn points(&self) -> u64 {
        let for_size = match self.puzzle.size() {
            Size::Four => 1,
            Size::Six => 2,
            Size::Nine => 5,
            Size::Twelve => 10,
            _ => 15,
        };
        let for_rules = self.puzzle.rules().variants().count() as u64;
        for_size * ([2, 3, 5, 7, 10][self.level.unwrap_or(Level::Extreme) as usize] + for_rules)
    }

    fn topic(&self) -> String {
        let voice = self.purpose.voice;
        self.technique
            .map(|selector| voice.technique(selector))
            .unwrap_or_default()
    }

    fn section(&self) -> (usize, String) {
        let level = self.level.unwrap_or(Level::Extreme);
        (level as usize, self.purpose.voice.level(level))
    }
}
