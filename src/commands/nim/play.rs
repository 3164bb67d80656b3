use super::dialogue::Answer;
use crate::commands::dialogue::Dialogue;
use crate::failure::CommandResult;
use crate::session::Session;
use clap::Args;
use hamle_coach::nim::Side;
use hamle_coach::say;
use hamle_ops::nim::{Game, Start};
use hamle_ops::{Context, Operation, Outcome};

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    request: Start,
    #[arg(long)]
    new: bool,
}

impl Play {
    pub(super) fn run(self, session: &Session) -> CommandResult {
        let context = &session.context();
        let game = self.request.run(context)?.game;
        #[cfg(feature = "terminal")]
        if crate::play::has_terminal() && !session.json {
            let is_chosen = self.new || session.is_seeded || self.request != Start::default();
            let setup = is_chosen.then_some(self.request.setup(context)?);
            return crate::play::nim(game, setup, session);
        }
        play_by_lines(game, session)
    }
}

/// The outcome is [`Outcome::Done`] if the player wins, or of two people the first.
fn play_by_lines(mut game: Game, session: &Session) -> CommandResult {
    let words = session.words;
    let context = &Context::unlimited(session.language);
    let mut dialogue = Dialogue::open(session)?;
    let rules = game.view(context).rules;
    dialogue.say("rules", &format!("{rules}\n{}", say!(words, "lines-help")))?;
    game.let_bot_move(context);
    dialogue.show(&game, 1)?;
    while game.to_move().is_some() {
        match dialogue.ask(&game)? {
            Answer::Quit => {
                dialogue.say("unfinished", &say!(words, "lines-unfinished"))?;
                break;
            }
            Answer::Undo if game.undo() => dialogue.show(&game, 0)?,
            Answer::Undo => dialogue.say("refusal", &say!(words, "nothing-to-undo"))?,
            Answer::Skip => dialogue.say("refusal", &say!(words, "no-passing"))?,
            Answer::Move(chosen) => dialogue.play(&mut game, chosen)?,
        }
    }
    dialogue.finish()?;
    let has_won = matches!(game.winner(), Some(Side::You | Side::First));
    Ok(if has_won { Outcome::Done } else { Outcome::No })
}
