//! One position on a sheet and in the key.

use super::stones::{Stones, numbers};
use crate::block::{BODY, Block, GREY, SMALL};
use crate::exercise::Exercise;
use hamle_coach::{Words, nim, say};
use hamle_draw::TextStyle;
use hamle_nim::{Analysis, Budget, Ending, Move, Player, Position};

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
    /// Its question says what a move may take, since the page does not.
    pub(super) shows_rules: bool,
    is_explained: bool,
    pub(super) words: Words,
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
            shows_rules: true,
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
                let bullet = if moves.len() > 1 { "• " } else { "" };
                [first]
                    .into_iter()
                    .chain(self.moves().map(|line| format!("{bullet}{line}")))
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

    pub(super) fn winning_moves(&self) -> &[Move] {
        &self.analysis.winning_moves
    }

    pub(super) fn heaps(&self) -> String {
        let heaps: Vec<String> = self.position.heaps().iter().map(u64::to_string).collect();
        say!(
            self.words,
            "heaps",
            count = heaps.len(),
            first = self.position.heaps().first().copied().unwrap_or(0),
            stones = heaps.join(", ")
        )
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
        if self.shows_rules {
            block.paragraph(0.0, &self.rules(), TextStyle::sized(9.0));
        }
        block.top += 5.0;
        let room = height - block.top - ANSWERS;
        let picture = match self.position.heaps() {
            &[target] if self.is_counting => numbers(target, width, |_| false),
            _ => Stones::default().draw(self, width, room),
        };
        // The rule says all that the numbers show.
        if !self.is_counting || picture.top <= room {
            block.add(0.0, &picture);
        }
        block.top = (block.top + 14.0)
            .min(height - ANSWERS + 10.0)
            .max(block.top + 6.0);
        for (left, id) in [(0.0, "first-player"), (width / 2.0, "second-player")] {
            block.tick_box(left, &say!(self.words, id));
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

    fn topic(&self) -> String {
        let kind = if self.is_counting {
            say!(self.words, "nim-counting")
        } else {
            self.section().1
        };
        match self.position.rules().ending() {
            Ending::Normal => kind,
            Ending::Misere => say!(self.words, "nim-misere", kind = kind),
        }
    }

    fn section(&self) -> (usize, String) {
        let id = ["nim-up-to-three", "nim-one-heap", "nim-heaps"][self.kind() as usize];
        (self.kind() as usize, say!(self.words, id))
    }
}
