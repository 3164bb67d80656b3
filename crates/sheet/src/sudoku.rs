use crate::booklet::{Booklet, Content, Exercise};
use crate::order::{Deal, Order, Refusal};
use crate::page::{Block, GREY, TINT, at, pen};
use hamle_coach::sudoku::{self, Figure, KeyStep, Lesson, Voice};
use hamle_coach::{Allowance, Status, say};
use hamle_draw::{Paint, Type};
use hamle_sudoku::{
    Budget, Cell, Grid, Level, Position, Rules, Search, Size, Variant, Verdict, Wish,
};
use std::collections::BTreeMap;

/// Which Sudoku puzzles go on the sheets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SudokuOrder {
    /// With no level, ratings or technique, each sheet rises from easy to hard.
    pub wish: Wish,
    /// These, instead of generated ones. Of the wish only the technique then counts, for the
    /// lesson and the key.
    pub puzzles: Vec<Grid>,
    /// Heads each sheet with the technique's lesson.
    pub lesson: bool,
    /// More given puzzles, which may be variants.
    pub starts: Vec<Position>,
    /// The rules of the generated puzzles, which each sheet takes in turn. By default those of the wish.
    pub kinds: Vec<Vec<Variant>>,
}

struct Task {
    puzzle: Position,
    solution: Grid,
    level: Option<Level>,
    step: Option<KeyStep>,
    is_labelled: bool,
    voice: Voice,
}

impl Order {
    /// Sudoku sheets. The key has each solution, and the step that the puzzle is about.
    pub fn sudoku(&self, wanted: &SudokuOrder, allowance: &Allowance) -> Result<Booklet, Refusal> {
        let words = self.words();
        let voice = self.voice;
        let technique = wanted.wish.technique;
        let mut warnings = Vec::new();
        let plain = wanted.puzzles.iter().cloned().map(Position::new);
        let given: Vec<Position> = plain.chain(wanted.starts.iter().cloned()).collect();
        let size = given
            .iter()
            .map(Position::size)
            .max()
            .unwrap_or(wanted.wish.size);
        let lesson = technique
            .filter(|_| wanted.lesson)
            .and_then(|own| sudoku::lesson(own, voice));
        let per_page = match size {
            Size::Four | Size::Six if lesson.is_none() => 6,
            Size::Six if technique.is_some_and(|own| own.technique().variant().is_some()) => 2,
            Size::Nine if lesson.is_some() => 2,
            Size::Four | Size::Six | Size::Nine => 4,
            _ => 1,
        };
        let (deal, puzzles) = match given.is_empty() {
            true => self
                .deal(per_page, None)
                .and_then(|deal| Ok((deal, self.generate(wanted, deal, allowance)?)))?,
            false => self.deal_given(&given, per_page, &mut warnings)?,
        };
        let is_over = || allowance.is_over();
        let search = Search::new().within(Budget::default().until(&is_over));
        let task = |(puzzle, number): (Position, usize)| {
            let found = search.run_givens(&puzzle);
            let refuse = |status, id| {
                Err(Refusal {
                    status,
                    text: say!(words, id, number = number),
                })
            };
            match (found.verdict(), found.first()) {
                _ if allowance.is_over() => refuse(Status::Unproven, "time-ran-out"),
                (Verdict::Unique, Some(solution)) => Ok(Task {
                    solution: solution.clone(),
                    level: search.level(&puzzle),
                    step: sudoku::key_step_from(&puzzle, technique, allowance, voice),
                    is_labelled: technique.is_some(),
                    puzzle,
                    voice,
                }),
                (Verdict::None, _) => refuse(Status::No, "sudoku-none"),
                _ => refuse(Status::No, "sudoku-multiple"),
            }
        };
        let exercises: Vec<Task> = puzzles
            .into_iter()
            .zip(1..)
            .map(task)
            .collect::<Result<_, _>>()?;
        let strays = exercises
            .iter()
            .filter(|task| task.step.as_ref().is_none_or(|step| !step.is_wanted))
            .count();
        warnings.extend(
            (technique.is_some() && strays > 0)
                .then(|| say!(words, "technique-unused", count = strays)),
        );
        let has_steps = exercises.iter().any(|task| task.step.is_some());
        let is_uniform = exercises.iter().all(|task| task.puzzle.size() == size);
        let last = Grid::symbol(size.side() as u8).to_string();
        let content = Content {
            usual_title: technique.map_or("Sudoku".to_owned(), |own| {
                format!("Sudoku: {}", voice.technique(own))
            }),
            rules: say!(
                words,
                "sudoku-rules",
                last = last,
                side = if is_uniform { size.side() } else { 0 }
            ),
            banner: &|width| lesson.as_ref().map(|lesson| lesson_block(lesson, width)),
            key_banner: &|width| {
                let mut legend = Block::new(width);
                legend.paragraph(0.0, &say!(words, "sudoku-legend"), Type::sized(8.0));
                has_steps.then_some(legend)
            },
            key_columns: if size > Size::Nine { 2 } else { 4 } / if has_steps { 2 } else { 1 },
            is_generated: given.is_empty(),
            exercises,
            warnings,
        };
        Ok(content.lay_out(self, deal))
    }

    fn generate(
        &self,
        wanted: &SudokuOrder,
        deal: Deal,
        allowance: &Allowance,
    ) -> Result<Vec<Position>, Refusal> {
        let make = |wish: &Wish, count: usize, seed: u64| {
            let mut puzzles = Vec::new();
            let made = sudoku::generate(wish, count as u64, seed, allowance, self.voice, |batch| {
                puzzles.extend(batch.into_iter().map(|made| made.start()));
                true
            });
            made.map(|()| puzzles).map_err(|unmet| Refusal {
                status: unmet.outcome,
                text: unmet.text,
            })
        };
        let wish = &wanted.wish;
        let kinds = if wanted.kinds.is_empty() {
            std::slice::from_ref(&wish.variants)
        } else {
            &wanted.kinds
        };
        let rises = wish.level.is_none() && wish.ratings.is_none() && wish.technique.is_none();
        let level_at = |place: usize| match 12 * place / deal.count {
            ..=3 => Level::Easy,
            4..=7 => Level::Medium,
            _ => Level::Hard,
        };
        let mut places: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for place in 0..deal.count {
            let kind = &kinds[place % kinds.len()];
            let first_alike = kinds.iter().position(|other| other == kind).unwrap_or(0);
            places
                .entry((first_alike, rises.then(|| level_at(place))))
                .or_default()
                .push(place);
        }
        let mut all = BTreeMap::new();
        for ((kind, level), places) in places {
            let mut wish = wish.clone();
            wish.variants.clone_from(&kinds[kind]);
            wish.level = level.or(wish.level);
            // With one seed they would share their solutions.
            let seed =
                self.seed ^ level.map_or(0, |level| level as u64) << 60 ^ (kind as u64) << 50;
            let spots =
                (0..deal.pupils).flat_map(|pupil| places.iter().map(move |&place| (pupil, place)));
            all.extend(spots.zip(make(&wish, places.len() * deal.pupils, seed)?));
        }
        Ok(all.into_values().collect())
    }
}

fn lesson_block(lesson: &Lesson, width: f32) -> Block {
    const PICTURE: f32 = 270.0;
    const PADDING: f32 = 11.0;
    let picture = lesson.example_drawing();
    let mut block = Block::new(width);
    let text_in = |size: f32| {
        let mut text = Block::new(width - PICTURE - PADDING);
        text.top = PADDING;
        text.paragraph(0.0, &lesson.name, Type::sized(11.5).bold());
        for paragraph in [&lesson.lesson, &lesson.example_text()] {
            text.top += 5.0;
            text.paragraph(0.0, paragraph, Type::sized(size));
        }
        text
    };
    let text = [9.0, 8.0]
        .into_iter()
        .map(text_in)
        .find(|text| text.top < PICTURE - PADDING)
        .unwrap_or_else(|| text_in(7.0));
    block.drawing.place(&picture, at(0.0, 0.0), PICTURE);
    block.add(PICTURE, &text);
    block.top = PICTURE.max(text.top + PADDING) - 3.0;
    block
        .drawing
        .rectangle(at(0.0, 0.0), width, block.top, pen(0.6));
    block
}

impl Task {
    /// A variant's rules, to go under its grid.
    fn rules(&self, width: f32) -> Block {
        let mut block = Block::new(width);
        for rule in Figure(self.puzzle.rules()).rules(self.voice) {
            block.top += 4.0;
            block.paragraph(0.0, &rule.text, Type::sized(8.0));
            rule.stress
                .iter()
                .for_each(|text| block.paragraph(0.0, text, Type::sized(8.0).bold()));
        }
        block
    }
    /// A grid this wide, labels included. `face` gives a cell's digit, its weight and its shade.
    fn grid(
        &self,
        rules: &Rules,
        width: f32,
        is_labelled: bool,
        face: impl Fn(Cell) -> (Option<u8>, bool, bool),
    ) -> Block {
        let size = self.puzzle.size();
        let mut block = Block::new(width);
        let margin = if is_labelled {
            (0.045 * width).clamp(8.0, 14.0)
        } else {
            0.0
        };
        let pitch = (width - margin) / size.side() as f32;
        let corner = |col: f32, row: f32| at(margin + col * pitch, margin + row * pitch);
        let middle = |cell: Cell| corner(cell.col() as f32 - 0.5, cell.row() as f32 - 0.5);
        for cell in size.cells().filter(|&cell| face(cell).2) {
            let corner = corner(cell.col() as f32 - 1.0, cell.row() as f32 - 1.0);
            block
                .drawing
                .rectangle(corner, pitch, pitch, Paint::filled(TINT));
            block.drawing.circle(middle(cell), 0.46 * pitch, pen(0.6));
        }
        Figure(rules).paint(&mut block.drawing, corner(0.0, 0.0), pitch);
        // Marks leave a digit less room.
        let style = Type::sized(if rules.is_classic() { 0.6 } else { 0.52 } * pitch).centred();
        for cell in size.cells() {
            if let (Some(digit), is_bold, _) = face(cell) {
                block.drawing.write(
                    middle(cell),
                    Grid::symbol(digit),
                    if is_bold { style.bold() } else { style },
                );
            }
        }
        for line in (1..=size.side()).filter(|_| is_labelled) {
            let middle = margin + (line as f32 - 0.5) * pitch;
            let style = Type::sized(0.62 * margin).centred().coloured(GREY);
            block
                .drawing
                .write(at(middle, 0.35 * margin), self.voice.column(line), style);
            block
                .drawing
                .write(at(0.35 * margin, middle), line.to_string(), style);
        }
        block.top = width;
        block
    }
}

impl Exercise for Task {
    fn identity(&self) -> String {
        let solution = (!self.puzzle.rules().is_classic()).then(|| self.solution.to_string());
        self.puzzle.givens().to_string() + &solution.unwrap_or_default()
    }

    fn caption(&self) -> String {
        let level = self
            .level
            .filter(|_| !self.is_labelled)
            .map(|level| self.voice.level(level));
        let name =
            Some(Figure(self.puzzle.rules()).name(self.voice)).filter(|name| !name.is_empty());
        name.into_iter()
            .chain(level)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn question(&self, width: f32, height: f32) -> Block {
        // Under a small grid the rules may be wider than it.
        let room = width.min(height.max(180.0));
        let rules = self.rules(room);
        let side = width.min(height - rules.top);
        let face = |cell| (self.puzzle.givens().get(cell), false, false);
        let grid = self.grid(self.puzzle.rules(), side, self.is_labelled, face);
        let mut block = Block::new(if self.puzzle.rules().is_classic() {
            side
        } else {
            room
        });
        block.add(0.0, &grid);
        block.add(0.0, &rules);
        block
    }

    fn answer(&self, width: f32) -> Block {
        let side = width.min(if self.puzzle.size() > Size::Nine {
            248.0
        } else {
            117.0
        });
        let known = self
            .step
            .as_ref()
            .map_or(self.puzzle.givens(), |step| &step.before);
        let is_used = |cell| {
            self.step
                .as_ref()
                .is_some_and(|step| step.cells.contains(&cell))
        };
        // In so small a grid, any marks but the walls would hide the digits.
        let size = self.puzzle.size();
        let regions: Vec<usize> = size
            .cells()
            .map(|cell| self.puzzle.rules().region_of(cell))
            .collect();
        let walls = Rules::classic(size)
            .with_regions(&regions)
            .unwrap_or(Rules::classic(size));
        let grid = self.grid(&walls, side, self.step.is_some(), |cell| {
            (
                self.solution.get(cell),
                known.get(cell).is_some(),
                is_used(cell),
            )
        });
        let mut block = Block::new(width);
        if let Some(step) = &self.step {
            block.paragraph(side + 7.0, &step.heading, Type::sized(7.5).bold());
            block.paragraph(side + 7.0, &step.text, Type::sized(7.0));
        }
        let bottom = std::mem::take(&mut block.top);
        block.add(0.0, &grid);
        block.top = block.top.max(bottom);
        block
    }
}
