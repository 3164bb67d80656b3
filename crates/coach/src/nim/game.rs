//! A game in play, as the terminal and the web app both use it.

use super::teller::Teller;
use super::{Review, Take, takes, with_budget};
use crate::{Allowance, Language, ids};
use hamle_nim::{Bot, Ending, Mode, Move, Position, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Who plays against the learner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// The computer.
    Bot(Bot),
    /// A second person at the same screen.
    #[default]
    Friend,
    /// Someone at another screen.
    Online,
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

    /// The opponent with this id.
    pub fn with_id(id: &str) -> Option<Self> {
        Bot::ALL
            .iter()
            .map(|&bot| Self::Bot(bot))
            .chain([Self::Friend, Self::Online])
            .find(|own| own.id() == id)
    }
}

/// A player, as sentences name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The learner.
    You,
    /// The computer.
    Bot,
    /// Someone at another screen.
    Opponent,
    /// Of two people at one screen, the one who starts.
    First,
    /// The other one.
    Second,
}

impl Side {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        ["you", "bot", "opponent", "first", "second"][self as usize]
    }
}

/// A start and the legal moves made since. Its serialised form is what saved games hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Game {
    pub(super) mode: Mode,
    pub(super) start: Position,
    opponent: Opponent,
    opponent_first: bool,
    seed: u64,
    pub(super) moves: Vec<Move>,
    now: Position,
}

/// A [`Game`] with all that a screen shows of it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct View {
    /// The game itself.
    pub game: Game,
    /// The stones now.
    pub heaps: Vec<u64>,
    /// A [`Side`]'s id; `None` once the game is over.
    #[schemars(with = "Option<ids::Side>")]
    pub to_move: Option<&'static str>,
    /// A [`Side`]'s id; `None` until then.
    #[schemars(with = "Option<ids::Side>")]
    pub winner: Option<&'static str>,
    /// The rules in words.
    pub rules: String,
    /// The last two moves in words.
    pub recent: Vec<String>,
    /// The position and whose turn it is, or who has won.
    pub text: String,
    /// Once the game is over.
    pub review: Option<Review>,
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
            .map_err(|error| self.teller(language).refusal(&self.now, chosen, &error))?;
        self.moves.push(chosen);
        Ok(())
    }

    /// Reads a typed move: an amount, `heap:take`, or in counting the numbers said or just the last.
    pub fn read_move(&self, text: &str, language: Language) -> Result<Move, String> {
        self.teller(language).read(&self.now, text)
    }

    /// Lets the bot move if it is its turn, and says whether it did.
    pub fn let_bot_move(&mut self, allowance: &Allowance) -> bool {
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
        let chosen = with_budget(allowance, |budget| bot.choose(&self.now, seed, budget));
        chosen.is_some_and(|chosen| self.play(chosen, Language::English).is_ok())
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

    pub(super) fn teller(&self, language: Language) -> Teller {
        Teller::new(self.count().map(|(_, target)| target), language)
    }

    /// The stages of a hint: the rule, what it means here, and the move.
    pub fn hints(&self, allowance: &Allowance, language: Language) -> Vec<String> {
        self.teller(language).hints(&self.now, allowance)
    }

    /// What to type for a move.
    pub fn prompt(&self, language: Language) -> String {
        self.teller(language).prompt(&self.now)
    }

    /// The game in words.
    pub fn view(&self, allowance: &Allowance, language: Language) -> View {
        let teller = self.teller(language);
        let played = self
            .history()
            .zip(&self.moves)
            .zip(1..)
            .skip(self.moves.len().saturating_sub(2));
        View {
            game: self.clone(),
            heaps: self.now.heaps().to_vec(),
            to_move: self.to_move().map(Side::id),
            winner: self.winner().map(Side::id),
            rules: teller.rules(
                &self.start,
                self.opponent_first && self.side(1) == Side::Bot,
            ),
            recent: played
                .map(|((before, &chosen), ply)| teller.played(&before, chosen, self.side(ply)))
                .collect(),
            text: teller.state(&self.now, self.to_move(), self.winner()),
            review: self.now.is_over().then(|| self.review(allowance, language)),
        }
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Saved {
    #[schemars(with = "ids::Mode")]
    mode: String,
    heaps: Vec<u64>,
    limit: Option<u64>,
    takes: Option<Vec<u64>>,
    misere: bool,
    #[schemars(with = "ids::Opponent")]
    opponent: String,
    opponent_first: bool,
    seed: u64,
    moves: Vec<Take>,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        let rules = game.start.rules();
        Self {
            mode: game.mode.id().to_owned(),
            heaps: game.start.heaps().to_vec(),
            limit: rules.limit(),
            takes: rules.listed().map(<[u64]>::to_vec),
            misere: rules.ending() == Ending::Misere,
            opponent: game.opponent.id().to_owned(),
            opponent_first: game.opponent_first,
            seed: game.seed,
            moves: takes(&game.moves),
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
        let ending = if saved.misere {
            Ending::Misere
        } else {
            Ending::Normal
        };
        let start = Position::new(saved.heaps, rules.unwrap_or_default().with_ending(ending))?;
        let mode = *Mode::ALL
            .iter()
            .find(|mode| mode.id() == saved.mode)
            .ok_or("unknown mode")?;
        let opponent = Opponent::with_id(&saved.opponent).ok_or("unknown opponent")?;
        let mut game = Self::new(mode, start, opponent, saved.opponent_first, saved.seed)
            .ok_or("counting needs one heap and a limit")?;
        saved
            .moves
            .into_iter()
            .try_for_each(|chosen| game.play(chosen.into(), Language::English))?;
        Ok(game)
    }
}
