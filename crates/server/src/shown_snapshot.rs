//! Adds a description in words to the snapshot of an online game.

use crate::auth::Session;
use hamle_arena::Snapshot;
use hamle_coach::Language;
use hamle_nim::{Ending, Mode, Position, Rules};
use hamle_ops::Context;
use hamle_ops::nim::{Game, Opponent, View};
use schemars::JsonSchema;
use serde::Serialize;

/// An online game as it stands now. The fields that describe the play, such as `mode` and `heaps`,
/// appear once both players are ready.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ShownSnapshot {
    #[serde(flatten)]
    snapshot: Snapshot,
    /// The game described in words. It is present if the request has `?lang=` and the game has started.
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<View>,
}

impl Session {
    pub(crate) fn shown(&self, snapshot: Snapshot) -> ShownSnapshot {
        let view = self
            .language
            .and_then(|language| self.view(&snapshot, language));
        ShownSnapshot { snapshot, view }
    }

    /// Replays the moves as a practice game, so that both kinds of game are described alike. A review
    /// would give away the best moves, so it is added only when the game has ended.
    fn view(&self, snapshot: &Snapshot, language: Language) -> Option<View> {
        let play = snapshot.play.as_ref()?;
        let rules = play.limit.map_or(Ok(Rules::default()), Rules::up_to).ok()?;
        let ending = if play.misere {
            Ending::Misere
        } else {
            Ending::Normal
        };
        let start = Position::new(&play.start[..], rules.with_ending(ending)).ok()?;
        let mode = *Mode::ALL.iter().find(|mode| mode.id() == play.mode)?;
        let opponent_first = play.first != self.player.name();
        let mut game = Game::new(mode, start, Opponent::Online, opponent_first, 0)?;
        for &chosen in &play.moves {
            game.play(chosen, language).ok()?;
        }
        let context = &Context::unlimited(language);
        let mut view = game.view(context);
        if view.review.is_none() && snapshot.finish.is_some() {
            view.review = Some(game.review(context));
        }
        Some(view)
    }
}
