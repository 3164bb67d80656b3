use crate::booklet::{Booklet, Content, Exercise};
use crate::order::{Deal, Order, Refusal};
use crate::page::{Block, GREY, TINT, at, pen};
use hamle_coach::sudoku::{self, KeyStep, Lesson, Voice};
use hamle_coach::{Allowance, Status, say};
use hamle_draw::{Paint, Type};
use hamle_sudoku::{Budget, Cell, Grid, Level, Search, Size, Verdict, Wish};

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
}

struct Task {
    puzzle: Grid,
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
        let size = wanted
            .puzzles
            .iter()
            .map(Grid::size)
            .max()
            .unwrap_or(wanted.wish.size);
        let lesson = technique
            .filter(|_| wanted.lesson)
            .and_then(|own| sudoku::lesson(own, voice));
        let per_page = match size {
            Size::Four | Size::Six if lesson.is_none() => 6,
            Size::Nine if lesson.is_some() => 2,
            Size::Four | Size::Six | Size::Nine => 4,
            _ => 1,
        };
        let (deal, puzzles) = match wanted.puzzles.is_empty() {
            true => self
                .deal(per_page, None)
                .and_then(|deal| Ok((deal, self.generate(&wanted.wish, deal, allowance)?)))?,
            false => self.deal_given(&wanted.puzzles, per_page, &mut warnings)?,
        };
        let is_over = || allowance.is_over();
        let search = Search::new().within(Budget::default().until(&is_over));
        let task = |(puzzle, number): (Grid, usize)| {
            let found = search.run(&puzzle);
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
                    level: search.rate(&puzzle).ok().map(|found| found.level),
                    step: sudoku::key_step(&puzzle, technique, allowance, voice),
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
            is_generated: wanted.puzzles.is_empty(),
            exercises,
            warnings,
        };
        Ok(content.lay_out(self, deal))
    }

    fn generate(
        &self,
        wish: &Wish,
        deal: Deal,
        allowance: &Allowance,
    ) -> Result<Vec<Grid>, Refusal> {
        let make = |wish: &Wish, count: usize, seed: u64| {
            let mut puzzles = Vec::new();
            let made = sudoku::generate(wish, count as u64, seed, allowance, self.voice, |batch| {
                puzzles.extend(batch.into_iter().map(|made| made.puzzle));
                true
            });
            made.map(|()| puzzles).map_err(|unmet| Refusal {
                status: unmet.outcome,
                text: unmet.text,
            })
        };
        if wish.level.is_some() || wish.ratings.is_some() || wish.technique.is_some() {
            return make(wish, deal.total(), self.seed);
        }
        let level_at = |place: usize| match 12 * place / deal.count {
            ..=3 => Level::Easy,
            4..=7 => Level::Medium,
            _ => Level::Hard,
        };
        let mut sheets = vec![Vec::new(); deal.pupils];
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let mut wish = wish.clone();
            let each = (0..deal.count)
                .filter(|&place| level_at(place) == level)
                .count();
            wish.level = Some(level);
            // With one seed the levels would share their solutions.
            let puzzles = make(&wish, each * deal.pupils, self.seed ^ (level as u64) << 60)?;
            sheets
                .iter_mut()
                .zip(puzzles.chunks(each.max(1)))
                .for_each(|(sheet, own)| sheet.extend_from_slice(own));
        }
        Ok(sheets.concat())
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
    /// A grid this wide, labels included. `face` gives a cell's digit, its weight and its shade.
    fn grid(
        &self,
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
        let length = width - margin;
        let thick = (width / 120.0).clamp(1.1, 2.4);
        let pitch = length / size.side() as f32;
        let corner = |col: f32, row: f32| at(margin + col * pitch, margin + row * pitch);
        for cell in size.cells() {
            let (digit, is_bold, is_shaded) = face(cell);
            let col = cell.col() as f32;
            let row = cell.row() as f32;
            if is_shaded {
                block.drawing.rectangle(
                    corner(col - 1.0, row - 1.0),
                    pitch,
                    pitch,
                    Paint::filled(TINT),
                );
                block
                    .drawing
                    .circle(corner(col - 0.5, row - 0.5), 0.46 * pitch, pen(0.6));
            }
            let style = Type::sized(0.6 * pitch).centred();
            let style = if is_bold { style.bold() } else { style };
            digit.iter().for_each(|&digit| {
                block
                    .drawing
                    .write(corner(col - 0.5, row - 0.5), Grid::symbol(digit), style)
            });
        }
        for (line, end) in (1..size.side()).map(|line| (line, size.side() as f32)) {
            let weight = |period| {
                pen(if line.is_multiple_of(period) {
                    thick
                } else {
                    0.45
                })
            };
            block.drawing.line(
                corner(line as f32, 0.0),
                corner(line as f32, end),
                weight(size.box_width()),
            );
            block.drawing.line(
                corner(0.0, line as f32),
                corner(end, line as f32),
                weight(size.box_height()),
            );
        }
        block
            .drawing
            .rectangle(corner(0.0, 0.0), length, length, pen(1.25 * thick));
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
        self.puzzle.to_string()
    }

    fn caption(&self) -> String {
        self.level
            .filter(|_| !self.is_labelled)
            .map(|level| self.voice.level(level))
            .unwrap_or_default()
    }

    fn question(&self, width: f32, height: f32) -> Block {
        self.grid(width.min(height), self.is_labelled, |cell| {
            (self.puzzle.get(cell), false, false)
        })
    }

    fn answer(&self, width: f32) -> Block {
        let side = width.min(if self.puzzle.size() > Size::Nine {
            248.0
        } else {
            117.0
        });
        let known = self.step.as_ref().map_or(&self.puzzle, |step| &step.before);
        let is_used = |cell| {
            self.step
                .as_ref()
                .is_some_and(|step| step.cells.contains(&cell))
        };
        let grid = self.grid(side, self.step.is_some(), |cell| {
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
