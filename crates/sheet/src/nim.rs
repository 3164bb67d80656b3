use crate::booklet::{Booklet, Content, Exercise};
use crate::order::{Order, Refusal};
use crate::page::{BODY, Block, GREY, TINT, at, pen};
use hamle_coach::{Allowance, Status, Words, nim, say};
use hamle_draw::{Colour, Paint, Type};
use hamle_nim::{Budget, Ending, Mode, Player, Position, Rules, Table};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// Which Nim positions go on the sheets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NimOrder {
    /// By default each sheet goes from the 21 game over other limits to several heaps.
    pub mode: Option<Mode>,
    /// What may be taken, instead of what the mode has; its ending is ignored.
    pub rules: Option<Rules>,
    /// Who wins at the end.
    pub ending: Ending,
    /// The heaps of these positions, instead of drawn ones.
    pub positions: Vec<Vec<u64>>,
}

impl NimOrder {
    /// More do not fit a page.
    pub const MOST_HEAPS: usize = 6;

    /// The numbers grow when the small ones run out, and one position in three is lost.
    fn draw(&self, mode: Mode, repeats: u64, rng: &mut Pcg64) -> Option<Position> {
        let is_lost = rng.random_ratio(1, 3);
        let mut draw = || {
            let limit = if mode == Mode::Limit {
                rng.random_range(2..=7)
            } else {
                3
            };
            let usual = if mode == Mode::Heaps {
                Some(Rules::default())
            } else {
                Rules::up_to(limit).ok()
            };
            let rules = self.rules.clone().or(usual)?.with_ending(self.ending);
            let most = rules
                .takes(1000)
                .next_back()
                .filter(|_| mode != Mode::Heaps)
                .unwrap_or(0);
            let (heaps, range) = match mode {
                Mode::Heaps => (3 + u8::from(rng.random_ratio(1, 4)), 1..=7 + repeats / 12),
                _ => (
                    1,
                    2 * most + 2..=2 * most + 22 + repeats * (1 + repeats / 100),
                ),
            };
            let mut heaps: Vec<u64> = (0..heaps)
                .map(|_| rng.random_range(range.clone()))
                .collect();
            heaps.sort_unstable();
            Position::new(heaps, rules).ok()
        };
        let suits = |own: &Position| {
            own.analyze()
                .is_ok_and(|found| (found.winner == Player::Opponent) == is_lost)
        };
        (0..30).find_map(|_| draw().filter(suits)).or_else(draw)
    }
}

struct Task {
    position: Position,
    is_counting: bool,
    words: Words,
}

impl Order {
    /// Nim sheets, each with the count-back table to fill in. The key has every winning move.
    pub fn nim(&self, wanted: &NimOrder, allowance: &Allowance) -> Result<Booklet, Refusal> {
        let words = self.words();
        let mut warnings = Vec::new();
        let refuse = |status, id, number: usize| Refusal {
            status,
            text: say!(words, id, number = number, most = NimOrder::MOST_HEAPS),
        };
        let twenty_one = Rules::up_to(3).unwrap_or_default();
        let (deal, positions) = if wanted.positions.is_empty() {
            let deal = self.deal(6, None)?;
            let rng = &mut Pcg64::seed_from_u64(self.seed);
            let mode_at = |place: usize| {
                wanted
                    .mode
                    .unwrap_or([Mode::TwentyOne, Mode::Limit, Mode::Heaps][3 * place / deal.count])
            };
            let draw = |place, repeats| {
                wanted
                    .draw(mode_at(place), repeats, rng)
                    .ok_or_else(|| self.too_few(0, deal.total()))
            };
            let mut positions = self.fill(deal, draw)?;
            // The later ones are larger, so each place's positions are dealt out afresh.
            for index in (0..positions.len()).rev() {
                positions.swap(
                    index,
                    rng.random_range(0..=(index / deal.count) as u64) as usize * deal.count
                        + index % deal.count,
                );
            }
            (deal, positions)
        } else {
            let read = |(heaps, number): (&Vec<u64>, usize)| {
                let usual = if heaps.len() == 1 {
                    twenty_one.clone()
                } else {
                    Rules::default()
                };
                let position = Position::new(
                    &heaps[..],
                    wanted
                        .rules
                        .clone()
                        .unwrap_or(usual)
                        .with_ending(wanted.ending),
                );
                position
                    .ok()
                    .filter(|_| heaps.len() <= NimOrder::MOST_HEAPS)
                    .ok_or_else(|| refuse(Status::Invalid, "too-many-heaps", number))
            };
            let given: Vec<Position> = wanted
                .positions
                .iter()
                .zip(1..)
                .map(read)
                .collect::<Result<_, _>>()?;
            self.deal_given(&given, 6, &mut warnings)?
        };
        if let Some(index) = positions
            .iter()
            .position(|own| allowance.is_over() || own.analyze().is_err())
        {
            return Err(refuse(Status::Unproven, "nim-undecided", index + 1));
        }
        let table_rules = wanted
            .rules
            .clone()
            .unwrap_or(twenty_one)
            .with_ending(wanted.ending);
        let is_counting = |own: &Position| {
            wanted.mode == Some(Mode::Count)
                && own.heaps().len() == 1
                && own.rules().limit().is_some()
        };
        // The table would be about another game than any on the sheet.
        let has_table = wanted.mode != Some(Mode::Heaps) || wanted.rules.is_some();
        let content = Content {
            usual_title: say!(words, "nim-title"),
            rules: say!(
                words,
                if wanted.mode == Some(Mode::Count) {
                    "nim-rules-count"
                } else {
                    "nim-rules"
                }
            ),
            banner: &|width| has_table.then(|| count_back(&table_rules, width, false, words)),
            key_banner: &|width| has_table.then(|| count_back(&table_rules, width, true, words)),
            exercises: positions
                .into_iter()
                .map(|position| Task {
                    is_counting: is_counting(&position),
                    position,
                    words,
                })
                .collect(),
            key_columns: 3,
            is_generated: wanted.positions.is_empty(),
            warnings,
        };
        Ok(content.lay_out(self, deal))
    }
}

/// The first two heaps are filled in as examples.
fn count_back(rules: &Rules, width: f32, is_key: bool, words: Words) -> Block {
    const HEAPS: u64 = 22;
    let mut block = Block::new(width);
    let table = Table::new(rules, Budget::steps(100_000));
    block.paragraph(0.0, &say!(words, "count-back"), Type::sized(11.0).bold());
    let rules = nim::describe_rules(rules, 1, words.language());
    block.paragraph(
        0.0,
        &format!("{rules} {}", say!(words, "count-back-task")),
        Type::sized(9.0),
    );
    let pitch = width / HEAPS as f32;
    let top = block.top + 5.0;
    for stones in 0..HEAPS {
        let left = stones as f32 * pitch;
        block.drawing.rectangle(
            at(left, top),
            pitch,
            16.0,
            Paint::filled(TINT).outlined(Colour::BLACK, 0.5),
        );
        block
            .drawing
            .rectangle(at(left, top + 16.0), pitch, pitch, pen(0.5));
        block.drawing.write(
            at(left + pitch / 2.0, top + 8.0),
            stones.to_string(),
            Type::sized(9.0).bold().centred(),
        );
        if is_key || stones < 2 {
            let mark = if table.value(stones) == Some(0) {
                "−"
            } else {
                "+"
            };
            block.drawing.write(
                at(left + pitch / 2.0, top + 15.0 + pitch / 2.0),
                mark,
                Type::sized(13.0).centred(),
            );
        }
    }
    block
        .drawing
        .rectangle(at(0.0, top), width, 16.0 + pitch, pen(1.2));
    block.top = top + 16.0 + pitch;
    block
}

impl Task {
    fn rules(&self) -> String {
        let heaps = self.position.heaps();
        let rules = self.position.rules();
        match rules.limit().filter(|_| self.is_counting) {
            Some(limit) => {
                let ending = if rules.ending() == Ending::Misere {
                    "misere"
                } else {
                    "normal"
                };
                say!(
                    self.words,
                    "count-task",
                    target = heaps[0],
                    limit = limit,
                    ending = ending
                )
            }
            None => nim::describe_rules(rules, heaps.len(), self.words.language()),
        }
    }

    fn heaps(&self) -> String {
        let heaps: Vec<String> = self.position.heaps().iter().map(u64::to_string).collect();
        say!(
            self.words,
            "heaps",
            count = heaps.len(),
            stones = heaps.join(", ")
        )
    }

    /// Each heap's number of stones, and the stones themselves if they fit, ten to a row.
    fn stones(&self, width: f32, height: f32) -> Block {
        let heaps = self.position.heaps();
        let mut block = Block::new(width);
        let rows_of = |stones: u64| stones.div_ceil(10).max(1) as f32 + 0.15;
        let rows: f32 = heaps.iter().map(|&stones| rows_of(stones)).sum();
        let pitch = (height / rows).min((width - 62.0) / 10.4).min(30.0);
        if pitch < 10.0 || heaps.iter().any(|&stones| stones > 50) {
            block.paragraph(0.0, &self.heaps(), Type::sized(12.0).bold());
            return block;
        }
        let style = Type::sized((0.75 * pitch).min(11.0));
        for (&stones, heap) in heaps.iter().zip(1usize..) {
            let middle = block.top + pitch / 2.0;
            let label = say!(
                self.words,
                "heap-label",
                heaps = heaps.len(),
                heap = heap,
                stones = stones
            );
            let left = style
                .width(&label)
                .max(width - 10.4 * pitch - 8.0)
                .min(style.width(&label) + 14.0)
                + 8.0;
            block.drawing.write(at(0.0, middle), label, style);
            for stone in 0..stones {
                let x = left
                    + pitch * ((stone % 10) as f32 + 0.5 + if stone % 10 >= 5 { 0.4 } else { 0.0 });
                let paint = Paint::filled(TINT).outlined(Colour::BLACK, 0.8);
                block.drawing.circle(
                    at(x.min(width), middle + pitch * (stone / 10) as f32),
                    0.38 * pitch,
                    paint,
                );
            }
            block.top += pitch * rows_of(stones);
        }
        block
    }
}

impl Exercise for Task {
    const MOST_COLUMNS: usize = 2;

    fn identity(&self) -> String {
        let rules = self.position.rules();
        let is_misere = rules.ending() == Ending::Misere;
        let heaps = self.position.heaps();
        let is_counting = self.is_counting;
        format!(
            "{heaps:?} {:?} {:?} {is_misere} {is_counting}",
            rules.limit(),
            rules.listed()
        )
    }

    fn caption(&self) -> String {
        say!(self.words, "nim-question")
    }

    fn question(&self, width: f32, height: f32) -> Block {
        const ANSWERS: f32 = 44.0;
        let mut block = Block::new(width);
        let height = height.min(260.0);
        block.paragraph(0.0, &self.rules(), Type::sized(8.5).coloured(GREY));
        block.top += 5.0;
        if !self.is_counting {
            block.add(0.0, &self.stones(width, height - block.top - ANSWERS));
        }
        block.top = (block.top + 14.0)
            .min(height - ANSWERS + 10.0)
            .max(block.top + 6.0);
        for (left, id) in [(0.0, "first-player"), (width / 2.0, "second-player")] {
            block
                .drawing
                .rectangle(at(left, block.top - 4.5), 9.0, 9.0, pen(0.8));
            block
                .drawing
                .write(at(left + 14.0, block.top), say!(self.words, id), BODY);
        }
        block.top += 22.0;
        block.blank(&say!(self.words, "first-move"), 0.0, width);
        block
    }

    fn answer(&self, width: f32) -> Block {
        let mut block = Block::new(width);
        let language = self.words.language();
        let task = if self.is_counting {
            self.rules()
        } else {
            format!("{} · {}", self.heaps(), self.rules())
        };
        block.paragraph(0.0, &task, Type::sized(7.0).coloured(GREY));
        block.top += 2.0;
        let moves = self
            .position
            .analyze()
            .map(|found| found.winning_moves)
            .unwrap_or_default();
        let lines = match &moves[..] {
            [only] if self.is_counting => {
                vec![say!(self.words, "count-answer", number = only.take)]
            }
            [] if self.position.is_over() && self.position.rules().ending() == Ending::Misere => {
                vec![say!(self.words, "first-wins", count = 0u8)]
            }
            [] => vec![say!(self.words, "second-wins")],
            _ => {
                let lines = moves
                    .iter()
                    .filter_map(|&chosen| nim::describe_move(&self.position, chosen, language));
                [say!(self.words, "first-wins", count = moves.len())]
                    .into_iter()
                    .chain(lines.map(|line| format!("– {line}")))
                    .collect()
            }
        };
        lines
            .iter()
            .for_each(|line| block.paragraph(0.0, line, Type::sized(8.0)));
        block
    }
}
