//! A game in play, as the terminal and the web app both use it.

use super::rules::ending_of;
use crate::context::Context;
use hamle_coach::Language;
use hamle_coach::nim::{Commentary, Side};
use hamle_nim::{Bot, Ending, Mode, Move, Position, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Who plays against the learner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// A second person at the same screen.
    #[default]
    Friend,
    /// Someone at another screen.
    Online,
    /// The computer.
    #[serde(untagged)]
    Bot(Bot),
}

impl Opponent {
    /// A bot's id, `friend` or `online`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bot(bot) => bot.id(),
            Self::Friend => "friend",
            Self::Online => "online",
        }
    }
}

/// A start and the legal moves made since. Its serialised form is what saved games hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Game {
    mode: Mode,
    start: Position,
    opponent: Opponent,
    opponent_first: bool,
    seed: u64,
    pub(super) moves: Vec<Move>,
    now: Position,
}

impl Game {
    /// A game before its first move; `None` for counting with several heaps or listed amounts.
    pub fn new(
        mode: Mode,
        start: Position,
        opponent: Opponent,
        opponent_first: bool,
        seed: u64,
    ) -> Option<Self> {
        let can_count = start.heaps().len() == 1 && start.rules().limit().is_some();
        let game = Self {
            mode,
            now: start.clone(),
            start,
            opponent,
            opponent_first,
            seed,
            moves: Vec::new(),
        };
        (mode != Mode::Count || can_count).then_some(game)
    }

    /// The kind of game.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Who plays against the learner.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.now
    }

    /// In counting, the last number said, and the target.
    pub fn count(&self) -> Option<(u64, u64)> {
        let target = self.start.heaps()[0];
        (self.mode == Mode::Count).then(|| (target - self.now.heaps()[0], target))
    }

    /// Who makes the move with this number, from 1.
    pub(super) fn side(&self, ply: usize) -> Side {
        match (self.opponent, (ply % 2 == 1) != self.opponent_first) {
            (Opponent::Friend, true) => Side::First,
            (Opponent::Friend, false) => Side::Second,
            (_, true) => Side::You,
            (Opponent::Online, false) => Side::Opponent,
            (_, false) => Side::Bot,
        }
    }

    /// Whose turn it is; `None` once the game is over.
    pub fn to_move(&self) -> Option<Side> {
        (!self.now.is_over()).then(|| self.side(self.moves.len() + 1))
    }

    /// Who has won, once the game is over.
    pub fn winner(&self) -> Option<Side> {
        let is_misere = self.now.rules().ending() == Ending::Misere;
        self.now
            .is_over()
            .then(|| self.side(self.moves.len() + usize::from(is_misere)))
    }

    /// Makes a move, or says why it is not allowed.
    pub fn play(&mut self, chosen: Move, language: Language) -> Result<(), String> {
        self.now = self
            .now
            .play(chosen)
            .map_err(|error| self.commentary(language).refusal(&self.now, chosen, &error))?;
        self.moves.push(chosen);
        Ok(())
    }

    /// Lets the bot move if it is its turn, and says whether it did.
    pub fn let_bot_move(&mut self, context: &Context<'_>) -> bool {
        let Opponent::Bot(bot) = self.opponent else {
            return false;
        };
        let seed = self
            .seed
            .wrapping_mul(1 << 10)
            .wrapping_add(self.moves.len() as u64);
        if self.to_move() != Some(Side::Bot) {
            return false;
        }
        let chosen = bot.choose(&self.now, seed, context.allowance.nim_budget());
        chosen.is_some_and(|chosen| self.play(chosen, context.language).is_ok())
    }

    /// Takes back a person's last move, with the bot's answer; false if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(ply) = (1..=self.moves.len()).rfind(|&ply| self.side(ply) != Side::Bot) else {
            return false;
        };
        self.moves.truncate(ply - 1);
        self.now = self.history().last().unwrap_or_else(|| self.start.clone());
        true
    }

    /// The start, and the position after each move.
    pub(super) fn history(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |before| {
            before.play(*moves.next()?).ok()
        })
    }

    /// The words for this game.
    pub fn commentary(&self, language: Language) -> Commentary {
        Commentary::new(self.count().map(|(_, target)| target), language)
    }
}

// Stored games have this form, so it must not change.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Saved {
    mode: Mode,
    heaps: Vec<u64>,
    limit: Option<u64>,
    takes: Option<Vec<u64>>,
    misere: bool,
    opponent: Opponent,
    opponent_first: bool,
    seed: u64,
    moves: Vec<Move>,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        let rules = game.start.rules();
        Self {
            mode: game.mode,
            heaps: game.start.heaps().to_vec(),
            limit: rules.limit(),
            takes: rules.listed().map(<[u64]>::to_vec),
            misere: rules.ending() == Ending::Misere,
            opponent: game.opponent,
            opponent_first: game.opponent_first,
            seed: game.seed,
            moves: game.moves,
        }
    }
}

impl TryFrom<Saved> for Game {
    type Error = Box<dyn std::error::Error>;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let rules = saved
            .takes
            .map(Rules::taking)
            .or(saved.limit.map(Rules::up_to))
            .transpose()?;
        let ending = ending_of(saved.misere);
        let start = Position::new(saved.heaps, rules.unwrap_or_default().with_ending(ending))?;
        let mut game = Self::new(
            saved.mode,
            start,
            saved.opponent,
            saved.opponent_first,
            saved.seed,
        )
        .ok_or("counting needs one heap and a limit")?;
        saved
            .moves
            .into_iter()
            .try_for_each(|chosen| game.play(chosen, Language::English))?;
        Ok(game)
    }
}
