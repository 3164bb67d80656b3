//! A game as the API takes it, with what the oracle knows of its course.

use super::position::Position;
use crate::oracle::nim::Move;
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    /// Whether it is told as counting up to the size of its one heap.
    pub(super) is_counting: bool,
    /// A bot's id, `online` or `friend`.
    pub(super) opponent: &'static str,
    pub(super) opponent_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Player {
    You,
    Bot,
    Opponent,
    Numbered(usize),
}

impl Game {
    pub(super) fn new(start: &Position) -> Self {
        Self {
            start: start.clone(),
            moves: Vec::new(),
            is_counting: false,
            opponent: "hard",
            opponent_first: false,
        }
    }

    /// The game in stones, and as counting too if its rules allow that.
    pub(super) fn tellings(start: &Position) -> Vec<Self> {
        let mut games = vec![Self::new(start)];
        if start.heaps.len() == 1 && start.round().is_ok() {
            games.push(Self {
                is_counting: true,
                ..Self::new(start)
            });
        }
        games
    }

    /// The position before the move with this number, from 1.
    pub(super) fn before(&self, ply: usize) -> Position {
        let made = self.moves[..ply - 1].iter();
        made.fold(self.start.clone(), |position, &chosen| {
            position.after(chosen)
        })
    }

    pub(super) fn now(&self) -> Position {
        self.before(self.moves.len() + 1)
    }

    pub(super) fn player(&self, ply: usize) -> Player {
        match (self.opponent, (ply % 2 == 1) != self.opponent_first) {
            ("friend", _) => Player::Numbered(2 - ply % 2),
            (_, true) => Player::You,
            ("online", false) => Player::Opponent,
            (_, false) => Player::Bot,
        }
    }

    /// The numbers of the moves that turned a won position into one that the other player wins.
    pub(super) fn mistakes(&self) -> Vec<usize> {
        (1..=self.moves.len())
            .filter(|&ply| self.before(ply).is_won() && self.before(ply + 1).is_won())
            .collect()
    }

    /// A review leaves out those of a bot, or of someone at another screen.
    pub(super) fn reviewed_mistakes(&self) -> Vec<usize> {
        let mut mistakes = self.mistakes();
        mistakes.retain(|&ply| !matches!(self.player(ply), Player::Bot | Player::Opponent));
        mistakes
    }

    pub(super) fn json(&self) -> Value {
        let mut game = self.start.fields();
        game["mode"] = if self.is_counting { "count" } else { "heaps" }.into();
        game["opponent"] = self.opponent.into();
        game["opponent_first"] = self.opponent_first.into();
        game["seed"] = 1.into();
        game["moves"] = self.moves.iter().copied().map(move_json).collect();
        game
    }
}

pub(super) fn move_json((heap, take): Move) -> Value {
    json!({ "heap": heap, "take": take })
}
