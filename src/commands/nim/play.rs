use super::{Heaps, Start, lines};
use crate::{cli::values, commands::Outcome, session::Session};
use clap::Args;
use hamle_coach::nim::{Opponent, Setup};
use hamle_nim::{Bot, Mode};
use std::num::NonZeroU64;

#[derive(Args)]
pub(crate) struct Play {
    #[arg(long, value_name = "MODE", value_parser = values::choice(Mode::ALL, Mode::id))]
    mode: Option<Mode>,
    #[arg(long, value_name = "LEVEL", value_parser = bot)]
    bot: Option<Bot>,
    #[arg(long, conflicts_with = "bot")]
    two_players: bool,
    #[arg(long, value_name = "N", value_parser = values::positive::<NonZeroU64>, conflicts_with = "heaps")]
    target: Option<NonZeroU64>,
    #[command(flatten)]
    start: Start,
    #[arg(long)]
    new: bool,
}

fn bot(text: &str) -> values::Parsed<Bot> {
    let id = hamle_coach::sudoku::find_level(text).map(hamle_sudoku::Level::id);
    Bot::ALL
        .iter()
        .copied()
        .find(|bot| Some(bot.id()) == id)
        .ok_or("expect-bot")
}

impl Play {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let (mut setup, Start { heaps, rules }) = (Setup::default(), &self.start);
        let target = self.target.map(|target| Heaps::from([target.get()]));
        setup.mode = self.mode.or(self.target.map(|_| Mode::Count));
        setup.heaps = target.iter().chain(heaps).flatten().copied().collect();
        (setup.rules, setup.ending) = (rules.chosen(), rules.ending());
        if !self.two_players {
            setup.opponent = Opponent::Bot(self.bot.unwrap_or(Bot::Medium));
        }
        let game = setup
            .start(session.seed()?, session.language)
            .map_err(|text| session.error(text))?;
        #[cfg(feature = "terminal")]
        if crate::play::has_terminal() && !session.json {
            let is_chosen = self.new
                || self.two_players
                || rules.misere
                || self.bot.is_some()
                || session.is_seeded();
            let is_chosen = is_chosen
                || setup.mode.is_some()
                || setup.rules.is_some()
                || !setup.heaps.is_empty();
            return crate::play::nim(game, is_chosen.then_some(setup), session);
        }
        lines::play(game, session)
    }
}
