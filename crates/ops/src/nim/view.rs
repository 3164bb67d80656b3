//! The report of `nim/start` and `nim/play`.

use super::game::Game;
use super::review::Reviewed;
use crate::context::Context;
use crate::report::Report;
use hamle_coach::nim::Side;
use schemars::JsonSchema;
use serde::Serialize;

/// A game with all that a screen shows of it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct View {
    /// The game itself.
    pub game: Game,
    /// The stones now.
    pub heaps: Vec<u64>,
    /// Whose turn it is; null once the game is over.
    pub to_move: Option<Side>,
    /// Who has won; null until the game is over.
    pub winner: Option<Side>,
    /// The rules in words.
    pub rules: String,
    /// The last two moves in words.
    pub recent: Vec<String>,
    /// The position and whose turn it is, or who has won.
    pub text: String,
    /// The mistakes, once the game is over.
    pub review: Option<Reviewed>,
}

impl Report for View {}

impl Game {
    /// The game in words.
    pub fn view(&self, context: &Context<'_>) -> View {
        let commentary = self.commentary(context.language);
        let now = self.position();
        let played = self.history().zip(&self.moves).zip(1..);
        let last_two = played.skip(self.moves.len().saturating_sub(2));
        View {
            game: self.clone(),
            heaps: now.heaps().to_vec(),
            to_move: self.to_move(),
            winner: self.winner(),
            rules: commentary.rules(self.start(), self.side(1) == Side::Bot),
            recent: last_two
                .map(|((before, &chosen), ply)| commentary.played(&before, chosen, self.side(ply)))
                .collect(),
            text: commentary.state(now, self.to_move(), self.winner()),
            review: now.is_over().then(|| self.review(context)),
        }
    }
}
