use crate::booklet::{Booklet, Content, Exercise};
use crate::order::{Order, Refusal};
use crate::page::{Block, GREY, TINT, at, pen};
use hamle_coach::lambada::{self, Goal};
use hamle_coach::{Allowance, Status, Words, say};
use hamle_draw::{Colour, Paint, Point, Type};
use hamle_lambada::{Board, Outcome, Puzzle, Size, Target, Wish};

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
}

impl LambadaOrder {
    /// Larger boards cannot be read on paper.
    pub const LONGEST_SIDE: usize = 29;
}

struct Task {
    puzzle: Puzzle,
    outcome: Outcome,
    words: Words,
}

impl Order {
    /// Lambada sheets. The key marks the presses of a shortest solution.
    pub fn lambada(
        &self,
        wanted: &LambadaOrder,
        allowance: &Allowance,
    ) -> Result<Booklet, Refusal> {
        let words = self.words();
        let language = self.voice.language();
        let mut warnings = Vec::new();
        let size = wanted
            .size
            .unwrap_or(Size::new(5, 5).expect("it is a size"));
        let longer = |size: Size| size.width().max(size.height());
        let side = wanted
            .puzzles
            .iter()
            .map(|puzzle| longer(puzzle.size()))
            .max()
            .unwrap_or(longer(size));
        if side > LambadaOrder::LONGEST_SIDE {
            let text = say!(words, "board-too-large", most = LambadaOrder::LONGEST_SIDE);
            return Err(Refusal {
                status: Status::Invalid,
                text,
            });
        }
        let (per_page, key_columns) = match side {
            ..=7 => (6, 4),
            8..=12 => (4, 3),
            _ => (1, 2),
        };
        let (deal, puzzles) = if wanted.puzzles.is_empty() {
            let deal = self.deal(per_page, None)?;
            let mut seed = self.seed.wrapping_mul(1 << 24);
            let make = |place: usize, _| {
                let presses = (3 + place * 4 / deal.count.max(4))
                    .min(2 * size.cell_count() / 3)
                    .max(1);
                seed = seed.wrapping_add(1);
                let target = wanted.target.unwrap_or(Target::Off);
                let wish = wanted.wish.unwrap_or(Wish::Minimum(presses));
                let made = lambada::generate(size, target, wish, seed, allowance, language);
                made.map(|made| made.puzzle).map_err(|refusal| Refusal {
                    status: refusal.status,
                    text: refusal.text,
                })
            };
            (deal, self.fill(deal, make)?)
        } else {
            self.deal_given(&wanted.puzzles, per_page, &mut warnings)?
        };
        let task = |(puzzle, number): (Puzzle, usize)| match lambada::solve(
            &puzzle,
            Goal::Fewest,
            allowance,
            language,
        )
        .outcome
        {
            Outcome::BestFound(_) => Err(Refusal {
                status: Status::Unproven,
                text: say!(words, "time-ran-out", number = number),
            }),
            outcome => Ok(Task {
                puzzle,
                outcome,
                words,
            }),
        };
        let exercises: Vec<Task> = puzzles
            .into_iter()
            .zip(1..)
            .map(task)
            .collect::<Result<_, _>>()?;
        let has_presses = exercises
            .iter()
            .any(|task| task.outcome.presses().is_some());
        let content = Content {
            usual_title: "Lambada".to_owned(),
            rules: say!(words, "lambada-rules"),
            banner: &|_| None,
            key_banner: &|width| {
                let mut legend = Block::new(width);
                legend.paragraph(0.0, &say!(words, "lambada-legend"), Type::sized(8.0));
                has_presses.then_some(legend)
            },
            exercises,
            key_columns,
            is_generated: wanted.puzzles.is_empty(),
            warnings,
        };
        Ok(content.lay_out(self, deal))
    }
}

/// A small sun, so that a pupil's pencil still shows on the cell.
fn lit_lamp(block: &mut Block, centre: Point, pitch: f32) {
    let line = (pitch / 32.0).max(0.5);
    block.drawing.circle(
        centre,
        0.19 * pitch,
        Paint::filled(Colour::WHITE).outlined(Colour::BLACK, line),
    );
    for (dx, dy) in [(1.0, 0.0), (0.707, 0.707), (0.0, 1.0), (-0.707, 0.707)] {
        for sign in [pitch, -pitch] {
            let ray = |reach: f32| at(centre.x + sign * reach * dx, centre.y + sign * reach * dy);
            block.drawing.line(ray(0.26), ray(0.38), pen(line));
        }
    }
}

impl Task {
    /// The board with its axes, and on each `marked` cell a cross for a press or a ring for the witness.
    fn board(&self, width: f32, height: f32, marked: Option<&Board>) -> Block {
        let size = self.puzzle.size();
        let margin = (0.075 * width.min(height)).clamp(10.0, 17.0);
        let across = size.width() as f32;
        let down = size.height() as f32;
        let pitch = ((width - margin) / across)
            .min((height - margin) / down)
            .min(80.0);
        let mut block = Block::new((margin + across * pitch).max(width.min(120.0)));
        let centre = |x: usize, y: usize| {
            at(
                margin + (x as f32 - 0.5) * pitch,
                (down + 0.5 - y as f32) * pitch,
            )
        };
        for cell in Board::full(size).cells() {
            let Point { x, y } = centre(cell.x, cell.y);
            let half = pitch / 2.0;
            let is_lit = self.puzzle.lit().contains(cell);
            let paint = Paint::filled(if is_lit { Colour::WHITE } else { TINT })
                .outlined(Colour::BLACK, 0.5);
            block
                .drawing
                .rectangle(at(x - half, y - half), pitch, pitch, paint);
            if is_lit {
                lit_lamp(&mut block, at(x, y), pitch);
            }
            match (
                marked.is_some_and(|all| all.contains(cell)),
                self.outcome.presses(),
            ) {
                (true, Some(_)) => [0.33 * pitch, -0.33 * pitch].into_iter().for_each(|slope| {
                    block.drawing.line(
                        at(x - slope.abs(), y - slope),
                        at(x + slope.abs(), y + slope),
                        pen(0.13 * pitch),
                    );
                }),
                (true, None) => block
                    .drawing
                    .circle(at(x, y), 0.44 * pitch, pen(0.08 * pitch)),
                (false, _) => {}
            }
        }
        block.drawing.rectangle(
            at(margin, 0.0),
            across * pitch,
            down * pitch,
            pen((width / 130.0).clamp(1.1, 2.0)),
        );
        let style = Type::sized((0.55 * margin).min(0.62 * pitch))
            .centred()
            .coloured(GREY);
        let axis = down * pitch + 0.6 * margin;
        (1..=size.width()).for_each(|x| {
            block
                .drawing
                .write(at(centre(x, 1).x, axis), x.to_string(), style)
        });
        (1..=size.height()).for_each(|y| {
            block
                .drawing
                .write(at(0.4 * margin, centre(1, y).y), y.to_string(), style)
        });
        block.top = down * pitch + margin;
        block
    }
}

impl Exercise for Task {
    fn identity(&self) -> String {
        let size = self.puzzle.size();
        let lit: Vec<_> = self
            .puzzle
            .lit()
            .cells()
            .map(|cell| [cell.x, cell.y])
            .collect();
        let is_on = self.puzzle.target() == Target::On;
        format!("{}x{} {is_on} {lit:?}", size.width(), size.height())
    }

    fn caption(&self) -> String {
        let target = if self.puzzle.target() == Target::On {
            "on"
        } else {
            "off"
        };
        match self.outcome.presses() {
            Some(presses) => {
                say!(
                    self.words,
                    "lambada-task",
                    target = target,
                    count = presses.count()
                )
            }
            None => say!(self.words, "lambada-question", target = target),
        }
    }

    fn question(&self, width: f32, height: f32) -> Block {
        self.board(width, height, None)
    }

    fn answer(&self, width: f32) -> Block {
        let (marked, text) = match &self.outcome {
            Outcome::Unsolvable(witness) => (witness, say!(self.words, "lambada-witness")),
            Outcome::Minimal(presses) | Outcome::BestFound(presses) => {
                let cells = presses
                    .cells()
                    .filter(|_| presses.count() <= 12)
                    .map(|cell| format!(" ({},{})", cell.x, cell.y));
                (presses, self.caption() + &cells.collect::<String>())
            }
        };
        let mut block = Block::new(width);
        block.add(0.0, &self.board(width, width, Some(marked)));
        block.top += 2.0;
        block.paragraph(0.0, &text, Type::sized(7.0));
        block
    }
}
