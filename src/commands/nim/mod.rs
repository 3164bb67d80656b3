mod lines;
mod play;

use super::Outcome;
use crate::{cli::values, session::Session};
use clap::{Args, Subcommand};
use hamle_coach::nim::{self, Game, Opponent};
use hamle_coach::say;
use hamle_nim::{Ending, Mode, Move, Position, Rules};
use std::num::NonZeroU64;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    Play(play::Play),
    Learn(lines::Learn),
    #[command(alias = "analyse")]
    Analyze(Start),
    Review {
        #[command(flatten)]
        start: Start,
        #[arg(long, value_name = "HEAP:TAKE,…", value_parser = one_move, value_delimiter = ',', required = true)]
        moves: Vec<Move>,
    },
    Table {
        #[arg(long, value_name = "N", value_parser = table_size, default_value = "39")]
        up_to: u64,
        #[command(flatten)]
        rules: RuleFlags,
    },
}

#[derive(Args)]
pub(crate) struct Start {
    #[arg(value_name = "HEAP", value_parser = heaps, allow_negative_numbers = true)]
    heaps: Vec<Heaps>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
pub(crate) struct RuleFlags {
    #[arg(long, value_name = "K", value_parser = limit, allow_negative_numbers = true)]
    limit: Option<Rules>,
    #[arg(long, value_name = "N,…", value_parser = takes, conflicts_with = "limit")]
    takes: Option<Rules>,
    #[arg(long)]
    misere: bool,
}

/// One heap, or several written as `3-5-7`.
type Heaps = Box<[u64]>;

fn heaps(text: &str) -> values::Parsed<Heaps> {
    text.split(['-', ',']).map(values::number).collect()
}

fn limit(text: &str) -> values::Parsed<Rules> {
    Rules::up_to(values::positive::<NonZeroU64>(text)?.get()).map_err(|_| "expect-positive")
}

fn takes(text: &str) -> values::Parsed<Rules> {
    let amounts = text.split(',').map(|amount| values::number(amount.trim()));
    let amounts = amounts.collect::<Result<Vec<u64>, _>>().ok();
    amounts
        .and_then(|amounts| Rules::taking(amounts).ok())
        .ok_or("expect-takes")
}

/// A bare amount is taken from the first heap.
fn one_move(text: &str) -> values::Parsed<Move> {
    text.parse()
        .or(text.trim().parse().map(|take| Move { heap: 1, take }))
        .map_err(|_| "expect-move")
}

fn table_size(text: &str) -> values::Parsed<u64> {
    values::number(text)
        .ok()
        .filter(|&size| size <= nim::LARGEST_TABLE)
        .ok_or("expect-table-size")
}

impl RuleFlags {
    pub(crate) fn ending(&self) -> Ending {
        if self.misere {
            Ending::Misere
        } else {
            Ending::Normal
        }
    }

    pub(crate) fn chosen(&self) -> Option<Rules> {
        self.limit.clone().or(self.takes.clone())
    }

    /// By default those of the 21 game.
    fn or_twenty_one(&self) -> Rules {
        self.chosen()
            .or(Rules::up_to(3).ok())
            .unwrap_or_default()
            .with_ending(self.ending())
    }
}

impl Start {
    /// Without heaps it is the 21 game.
    fn position(&self) -> Position {
        let position = match self.heaps.is_empty() {
            true => Position::new([21], self.rules.or_twenty_one()),
            false => Position::new(
                self.heaps.concat(),
                self.rules
                    .chosen()
                    .unwrap_or_default()
                    .with_ending(self.rules.ending()),
            ),
        };
        position.expect("there is a heap")
    }
}

pub(super) fn run(command: Command, session: &Session) -> Outcome {
    let Session {
        allowance,
        language,
        ..
    } = session;
    match command {
        Command::Play(play) => play.run(session),
        Command::Learn(learn) => learn.run(session),
        Command::Analyze(start) => {
            let report = nim::analyze(&start.position(), allowance, *language);
            session
                .report(&report, &report.text)
                .map(|()| report.status)
        }
        Command::Table { up_to, rules } => {
            let report = nim::table(&rules.or_twenty_one(), up_to, allowance, *language);
            session
                .report(&report, &report.describe())
                .map(|()| report.status)
        }
        Command::Review { start, moves } => {
            let mut game = Game::new(Mode::Heaps, start.position(), Opponent::Friend, false, 0)
                .expect("it is not counting");
            for (chosen, ply) in moves.into_iter().zip(1usize..) {
                game.play(chosen, *language).map_err(|reason| {
                    session.error(say!(
                        session.words,
                        "illegal-move",
                        ply = ply,
                        chosen = chosen.to_string(),
                        reason = reason
                    ))
                })?;
            }
            if game.start().heaps() == [21]
                && start.rules.chosen().is_none()
                && !start.heaps.is_empty()
            {
                session.warn(say!(session.words, "review-21"));
            }
            let (report, start) = (game.review(allowance, *language), game.start());
            let rules = nim::describe_rules(start.rules(), start.heaps().len(), *language);
            session
                .report(&report, &format!("{rules}\n{}", report.describe()))
                .map(|()| report.status)
        }
    }
}
