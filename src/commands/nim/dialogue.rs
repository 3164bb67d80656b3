//! What a dialogue asks and shows of a game of Nim.

use crate::commands::dialogue::{Dialogue, Typed};
use crate::failure::Failure;
use hamle_coach::wrapped;
use hamle_nim::Move;
use hamle_ops::Context;
use hamle_ops::nim::Game;
use serde_json::json;

pub(super) enum Answer {
    Move(Move),
    Undo,
    Skip,
    Quit,
}

impl Dialogue<'_> {
    /// Gives hints and explains unreadable lines until there is something to do.
    pub(super) fn ask(&mut self, game: &Game) -> Result<Answer, Failure> {
        let language = self.session.language;
        let mut hints = None;
        loop {
            match self.prompt(&game.commentary(language).prompt(game.position()))? {
                Typed::Quit => return Ok(Answer::Quit),
                Typed::Undo => return Ok(Answer::Undo),
                Typed::Skip => return Ok(Answer::Skip),
                Typed::Hint => {
                    let hints = hints.get_or_insert_with(|| {
                        game.hints(&Context::unlimited(language))
                            .into_iter()
                            .cycle()
                    });
                    self.say("hint", &hints.next().unwrap_or_default())?;
                }
                Typed::Text(text) => match game.read_move(&text, language) {
                    Ok(chosen) => return Ok(Answer::Move(chosen)),
                    Err(reason) => self.say("refusal", &reason)?,
                },
            }
        }
    }

    /// Makes a move, lets any bot answer it, and shows both.
    pub(super) fn play(&mut self, game: &mut Game, chosen: Move) -> Result<(), Failure> {
        let language = self.session.language;
        if let Err(reason) = game.play(chosen, language) {
            return self.say("refusal", &reason);
        }
        let has_answered = game.let_bot_move(&Context::unlimited(language));
        self.show(game, 1 + usize::from(has_answered))
    }

    /// The position, after this many of the last moves.
    pub(super) fn show(&mut self, game: &Game, moves: usize) -> Result<(), Failure> {
        let view = game.view(&Context::unlimited(self.session.language));
        let recent = view
            .recent
            .iter()
            .skip(view.recent.len().saturating_sub(moves));
        let review = view
            .review
            .iter()
            .map(|review| format!("\n{}", review.describe()));
        let lines: Vec<String> = recent
            .chain([&view.text])
            .map(|text| wrapped("", text))
            .chain(review)
            .collect();
        let mut record = json!(view);
        record["kind"] = "position".into();
        self.write(&record, &lines.join("\n"))
    }
}
