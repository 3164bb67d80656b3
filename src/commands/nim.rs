use super::Outcome;
use crate::{cli::values, session::Session};
use clap::{Args, Subcommand};
use hamle_coach::{Status, nim};
use hamle_nim::{Ending, Position, Rules};

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(alias = "analyse")]
    Analyze(Game),
}

#[derive(Args)]
pub(crate) struct Game {
    #[arg(value_name = "HEAP", value_parser = heaps, allow_negative_numbers = true)]
    heaps: Vec<Heaps>,
    #[arg(long, value_name = "K", value_parser = limit, allow_negative_numbers = true)]
    limit: Option<Rules>,
    #[arg(long)]
    misere: bool,
}

/// One heap, or several written as `3-5-7`.
type Heaps = Box<[u64]>;

fn heaps(text: &str) -> values::Parsed<Heaps> {
    text.split('-').map(values::number).collect()
}

fn limit(text: &str) -> values::Parsed<Rules> {
    values::number(text).ok().and_then(|limit| Rules::up_to(limit).ok()).ok_or("expect-positive")
}

impl Game {
    /// Without heaps it is the 21 game.
    fn position(self) -> Position {
        let ending = if self.misere { Ending::Misere } else { Ending::Normal };
        let (heaps, rules) = match self.heaps.is_empty() {
            true => (vec![21], self.limit.or(Rules::up_to(3).ok())),
            false => (self.heaps.concat(), self.limit),
        };
        Position::new(heaps, rules.unwrap_or_default().with_ending(ending))
            .expect("there is a heap")
    }
}

pub(super) fn run(command: Command, session: &Session) -> Outcome {
    let Command::Analyze(game) = command;
    let report = nim::analyze(&game.position(), session.language);
    let mut output = session.open_output()?;
    output.report(&report, &report.text)?;
    output.finish()?;
    Ok(Status::Done)
}
