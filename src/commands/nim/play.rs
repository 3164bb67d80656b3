use super::dialogue::{Answer, Dialogue};
use crate::{failure::Outcome, session::Session};
use clap::Args;
use hamle_coach::nim::{Game, Side};
use hamle_coach::{Allowance, Status, say};
use hamle_ops::{Operation, nim::Start};

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    request: Start,
    #[arg(long)]
    new: bool,
}

impl Play {
    pub(super) fn run(self, session: &Session) -> Outcome {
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

/// The player, or of two people the first, wins for [`Status::Done`].
fn play_by_lines(mut game: Game, session: &Session) -> Outcome {
    let words = session.words;
    let mut dialogue = Dialogue::open(session)?;
    let rules = game.view(&Allowance::default(), session.language).rules;
    dialogue.say("rules", &format!("{rules}\n{}", say!(words, "lines-help")))?;
    game.let_bot_move(&Allowance::default());
    dialogue.show(&game, 1)?;
    while game.to_move().is_some() {
        match dialogue.ask(&game)? {
            Answer::Quit => {
                dialogue.say("unfinished", &say!(words, "lines-unfinished"))?;
                break;
            }
            Answer::Undo if game.undo() => dialogue.show(&game, 0)?,
            Answer::Undo => dialogue.say("refusal", &say!(words, "nothing-to-undo"))?,
            Answer::Move(chosen) => match game.play(chosen, session.language) {
                Ok(()) => {
                    let moves = 1 + usize::from(game.let_bot_move(&Allowance::default()));
                    dialogue.show(&game, moves)?;
                }
                Err(reason) => dialogue.say("refusal", &reason)?,
            },
        }
    }
    dialogue.finish()?;
    let has_won = matches!(game.winner(), Some(Side::You | Side::First));
    Ok(if has_won { Status::Done } else { Status::No })
}
