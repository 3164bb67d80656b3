use super::{Game, Opponent, analyze_within};
use crate::words::NIM_PLAY;
use crate::{Allowance, Language, say};
use hamle_nim::{Ending, Mode, Player, Position, Rules};

/// What a player has chosen for a new game. Whatever is left open is drawn.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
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
    /// For another game of the same kind. Only usual rules are drawn afresh.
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
    pub fn start(
        &self,
        seed: u64,
        allowance: &Allowance,
        language: Language,
    ) -> Result<Game, String> {
        let mode = self.mode.unwrap_or(match (self.heaps.len(), &self.rules) {
            (0, None) | (1, None) => Mode::TwentyOne,
            (0 | 1, Some(_)) => Mode::Limit,
            _ => Mode::Heaps,
        });
        let words = NIM_PLAY.words(language);
        let mut starts = self.starts(mode, seed);
        let first = starts
            .next()
            .filter(|first| !first.is_over())
            .ok_or_else(|| say!(words, "setup-no-move"))?;
        let is_won = |start: &Position| {
            analyze_within(start, allowance)
                .map(|analysis| analysis.winner == Player::Mover)
                .map_err(|_| say!(words, "setup-too-large"))
        };
        let won = if is_won(&first)? {
            Some(first.clone())
        } else {
            allowance
                .cuts(starts)
                .find(|start| is_won(start) == Ok(true))
        };
        let opponent_first = matches!(self.opponent, Opponent::Bot(_)) && won.is_none();
        let start = won.unwrap_or(first);
        Game::new(mode, start, self.opponent, opponent_first, seed)
            .ok_or_else(|| say!(words, "setup-count"))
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
            if let Some(last) = heaps.last_mut().filter(|_| self.heaps.is_empty()) {
                // A few rounds, however much one move may take.
                let most = rules
                    .listed()
                    .and_then(|all| all.last().copied())
                    .or(rules.limit());
                let least = most
                    .filter(|_| mode == Mode::Limit)
                    .map_or(0, |most| most.saturating_mul(4));
                *last = least.max(*last).saturating_add(turn);
            }
            Position::new(heaps, rules.with_ending(self.ending)).ok()
        })
    }
}
