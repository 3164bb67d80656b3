//! One position on a sheet and in the key.

use crate::block::{BODY, Block, GREY, SMALL, TINT, at, pen};
use crate::exercise::Exercise;
use hamle_coach::{Words, nim, say};
use hamle_draw::{Colour, Paint, TextStyle};
use hamle_nim::{Analysis, Budget, Ending, Heap, Move, Player, Position};

/// More stones are not drawn, and a child would not count back from them.
pub(super) const LARGEST_HEAP: u64 = 50;

/// The kinds of position, easiest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    UpToThree,
    OneHeap,
    Heaps,
}

pub(super) struct Task {
    pub(super) position: Position,
    analysis: Analysis,
    pub(super) is_counting: bool,
    is_explained: bool,
    words: Words,
}

/// The budget does not grow with the time allowed, since it decides which positions a seed draws.
pub(super) fn analyze(
    position: &Position,
    interrupt: &(dyn Fn() -> bool + Sync),
) -> Option<Analysis> {
    position
        .analyze_within(Budget::default().until(interrupt))
        .ok()
}

impl Task {
    /// `None` if the position cannot be decided.
    pub(super) fn new(
        position: Position,
        is_counting: bool,
        is_explained: bool,
        words: Words,
        interrupt: &(dyn Fn() -> bool + Sync),
    ) -> Option<Self> {
        let analysis = analyze(&position, interrupt)?;
        Some(Self {
            is_counting: is_counting
                && position.heaps().len() == 1
                && position.rules().limit().is_some(),
            analysis,
            position,
            is_explained,
            words,
        })
    }

    pub(super) fn kind(&self) -> Kind {
        match (self.position.heaps().len(), self.position.rules().limit()) {
            (1, Some(3)) => Kind::UpToThree,
            (1, _) => Kind::OneHeap,
            _ => Kind::Heaps,
        }
    }

    /// Who wins, and a line for each winning move.
    pub(super) fn verdict(&self) -> Vec<String> {
        match &self.analysis.winning_moves[..] {
            _ if self.analysis.winner == Player::Opponent => vec![say!(self.words, "second-wins")],
            [only] if self.is_counting => {
                vec![say!(self.words, "count-answer", number = only.take)]
            }
            moves => {
                let first = say!(self.words, "first-wins", count = moves.len());
                [first]
                    .into_iter()
                    .chain(self.moves().map(|line| format!("– {line}")))
                    .collect()
            }
        }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = String> {
        let describe =
            |&chosen: &Move| nim::describe_move(&self.position, chosen, self.words.language());
        self.analysis.winning_moves.iter().filter_map(describe)
    }

    pub(super) fn rules(&self) -> String {
        let heaps = self.position.heaps();
        let rules = self.position.rules();
        match rules.limit() {
            Some(limit) if self.is_counting => {
                say!(
                    self.words,
                    "count-task",
                    target = heaps[0],
                    limit = limit,
                    ending = rules.ending().id()
                )
            }
            _ => nim::describe_rules(rules, heaps.len(), self.words.language()),
        }
    }

    fn heaps(&self) -> String {
        let heaps: Vec<String> = self.position.heaps().iter().map(u64::to_string).collect();
        say!(
            self.words,
            "heaps",
            count = heaps.len(),
            first = self.position.heaps().first().copied().unwrap_or(0),
            stones = heaps.join(", ")
        )
    }

    /// Each heap's number of stones, and the stones themselves if they fit, ten to a row.
    pub(super) fn stones(&self, width: f32, height: f32, grouping: Grouping) -> Block {
        let heaps = self.position.heaps();
        let mut block = Block::new(width);
        let rows_of = |stones: u64| stones.div_ceil(10).max(1) as f32 + 0.15;
        let rows: f32 = heaps.iter().map(|&stones| rows_of(stones)).sum();
        let pitch = (height / rows).min((width - 62.0) / 10.4).min(30.0);
        if pitch < 9.0 || heaps.iter().any(|&stones| stones > LARGEST_HEAP) {
            block.paragraph(0.0, &self.heaps(), TextStyle::sized(12.0).bold());
            return block;
        }
        let style = TextStyle::sized((0.75 * pitch).clamp(8.0, 11.0));
        for (&stones, heap) in heaps.iter().zip(Heap::all()) {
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
                    + pitch * ((stone % 10) as f32 + 0.5 + grouping.gaps_before(stone, stones));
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

/// Where a row of stones has its gaps.
#[derive(Clone, Copy)]
pub(super) enum Grouping {
    /// After five, which helps to count them and gives nothing away.
    Fives,
    /// Between the 4, the 2 and the 1 of a small heap, as the lesson splits it.
    Powers,
}

impl Grouping {
    /// The width of the gaps to the left of a stone, in stones. `index` counts from 0.
    fn gaps_before(self, index: u64, heap: u64) -> f32 {
        match self {
            Self::Fives if index % 10 >= 5 => 0.4,
            Self::Fives => 0.0,
            Self::Powers => {
                let groups = (0..u64::BITS).rev().map(|bit| heap & 1 << bit);
                let ends = groups.filter(|&group| group > 0).scan(0, |end, group| {
                    *end += group;
                    Some(*end)
                });
                0.7 * ends.filter(|&end| end <= index).count() as f32
            }
        }
    }
}

impl Exercise for Task {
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
        block.paragraph(0.0, &self.rules(), TextStyle::sized(8.5).coloured(GREY));
        block.top += 5.0;
        if !self.is_counting {
            block.add(
                0.0,
                &self.stones(width, height - block.top - ANSWERS, Grouping::Fives),
            );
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

    fn mark(&self) -> String {
        match &self.analysis.winning_moves[..] {
            _ if self.analysis.winner == Player::Opponent => say!(self.words, "mark-second"),
            [] => say!(self.words, "mark-first"),
            [only] if self.is_counting => say!(self.words, "mark-count", number = only.take),
            moves if self.kind() == Kind::Heaps => moves
                .iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" "),
            moves => {
                let amounts: Vec<String> =
                    moves.iter().map(|chosen| chosen.take.to_string()).collect();
                say!(self.words, "mark-take", amounts = amounts.join("/"))
            }
        }
    }

    fn answers(&self, width: f32) -> Vec<Block> {
        let mut block = Block::new(width);
        if self.is_explained {
            let task = if self.is_counting {
                self.rules()
            } else {
                format!("{} · {}", self.heaps(), self.rules())
            };
            block.paragraph(0.0, &task, SMALL.coloured(GREY));
            block.top += 2.0;
            self.verdict()
                .iter()
                .for_each(|line| block.paragraph(0.0, line, SMALL));
        } else {
            block.paragraph(0.0, &self.mark(), BODY);
        }
        vec![block]
    }

    fn hard_step(&self) -> Option<String> {
        let target = self.is_counting.then(|| self.position.heaps()[0]);
        nim::Commentary::new(target, self.words.language())
            .hard_step(&self.position, &self.analysis)
    }

    fn legend(&self) -> Option<String> {
        (!self.is_explained).then(|| say!(self.words, "nim-marking"))
    }

    fn points(&self) -> u64 {
        [5, 10, 20][self.kind() as usize]
    }

    fn section(&self) -> (usize, String) {
        let id = ["nim-up-to-three", "nim-one-heap", "nim-heaps"][self.kind() as usize];
        (self.kind() as usize, say!(self.words, id))
    }
}
