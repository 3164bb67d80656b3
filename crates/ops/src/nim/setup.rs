//! Draws the start of a practice game.

use super::game::{Game, Opponent};
use crate::context::Context;
use crate::error::{Code, Error};
use hamle_coach::say;
use hamle_nim::{Ending, Mode, Player, Position, Rules};

/// What a player has chosen for a new game. Whatever is left open is drawn.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// By default the one that the heaps and the rules suggest.
    pub mode: Option<Mode>,
    /// The stones, or in counting the target.
    pub heaps: Vec<u64>,
    /// What may be taken; its ending is ignored.
    pub rules: Option<Rules>,
    /// Who wins at the end.
    pub ending: Ending,
    /// Who plays against the learner.
    pub opponent: Opponent,
}

impl Setup {
    /// For another game of the same kind. In the mode that draws its limit, a new limit is drawn.
    pub fn like(game: &Game) -> Self {
        let mode = game.mode();
        let rules = game.start().rules();
        let is_drawn = mode == Mode::Limit && rules.listed().is_none();
        let heaps = if mode == Mode::Count {
            game.start().heaps().to_vec()
        } else {
            Vec::new()
        };
        Self {
            mode: Some(mode),
            heaps,
            rules: (!is_drawn).then(|| rules.clone()),
            ending: rules.ending(),
            opponent: game.opponent(),
        }
    }

    /// A game that the learner can win. If the chosen start is lost, a bot has to move first.
    pub fn start(&self, seed: u64, context: &Context<'_>) -> Result<Game, Error> {
        let mode = self.mode.unwrap_or(match (self.heaps.len(), &self.rules) {
            (0, None) | (1, None) => Mode::TwentyOne,
            (0 | 1, Some(_)) => Mode::Limit,
            _ => Mode::Heaps,
        });
        let refusal = |id| context.error(Code::Impossible, say!(context.words(), id));
        let mut starts = self.starts(mode, seed);
        let first = starts
            .next()
            .filter(|first| !first.is_over())
            .ok_or_else(|| refusal("setup-no-move"))?;
        let is_won = |start: &Position| {
            let analysis = start.analyze_within(context.allowance.nim_budget()).ok()?;
            Some(analysis.winner == Player::Mover)
        };
        let won = if is_won(&first).ok_or_else(|| refusal("setup-too-large"))? {
            Some(first.clone())
        } else {
            context
                .allowance
                .until_over(starts)
                .find(|start| is_won(start) == Some(true))
        };
        let opponent_first = matches!(self.opponent, Opponent::Bot(_)) && won.is_none();
        let start = won.unwrap_or(first);
        Game::new(mode, start, self.opponent, opponent_first, seed)
            .ok_or_else(|| refusal("setup-count"))
    }

    /// The starts that keep to what was chosen, the drawn one first.
    fn starts(&self, mode: Mode, seed: u64) -> impl Iterator<Item = Position> {
        let drawn = mode.practice_start(self.ending, seed);
        let tries = match (self.heaps.is_empty(), &self.rules) {
            (true, _) => 200,
            (false, None) if mode == Mode::Limit => 6,
            (false, _) => 1,
        };
        (0..tries).filter_map(move |turn| {
            let rules = match (&self.rules, drawn.rules().limit()) {
                (Some(rules), _) => rules.clone(),
                (None, Some(limit)) if !self.heaps.is_empty() => {
                    Rules::up_to(2 + (limit - 2 + turn) % 6).ok()?
                }
                (None, _) => drawn.rules().clone(),
            };
            let mut heaps = if self.heaps.is_empty() {
                drawn.heaps()
            } else {
                &self.heaps
            }
            .to_vec();
            if self.heaps.is_empty()
                && let Some(last) = heaps.last_mut()
            {
                // The game should last a few rounds, however much one move may take.
                let largest_take = rules
                    .listed()
                    .and_then(|all| all.last().copied())
                    .or(rules.limit());
                let least = match largest_take {
                    Some(take) if mode == Mode::Limit => take.saturating_mul(4),
                    _ => 0,
                };
                *last = least.max(*last).saturating_add(turn);
            }
            Position::new(heaps, rules.with_ending(self.ending)).ok()
        })
    }
}
