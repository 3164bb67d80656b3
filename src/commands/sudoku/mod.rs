mod assess;
mod convert;
mod generate;
#[cfg(feature = "terminal")]
mod play;
mod solve;
mod source;
mod stream;
mod teach;

#[cfg(feature = "sheet")]
pub(super) use {generate::Wanted, source::Puzzles};

use super::Outcome;
use crate::{cli::values, session::Session};
use clap::{Args, Subcommand};
use hamle_coach::sudoku::{Notation, Voice};

#[derive(Args)]
#[command(arg_required_else_help = true)]
pub(crate) struct Sudoku {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "r4c2|b4", value_parser = notation)]
    cells: Option<Notation>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[cfg(feature = "terminal")]
    Play(play::Play),
    Solve(solve::Solve),
    Count(solve::Count),
    Hint(teach::Hint),
    Explain(teach::Explain),
    Steps(teach::Steps),
    Techniques(teach::Techniques),
    Check(source::Puzzles),
    Rate(source::Puzzles),
    Generate(generate::Generate),
    Convert(convert::Convert),
}

pub(super) fn notation(text: &str) -> values::Parsed<Notation> {
    match text {
        "r4c2" | "rc" => Ok(Notation::RowColumn),
        "b4" => Ok(Notation::LetterNumber),
        _ => Err("expect-cells"),
    }
}

pub(super) fn run(Sudoku { command, cells }: Sudoku, session: &Session) -> Outcome {
    let voice = cells
        .into_iter()
        .fold(Voice::new(session.language), Voice::with_notation);
    match command {
        #[cfg(feature = "terminal")]
        Command::Play(play) => play.run(voice, session),
        Command::Solve(solve) => solve.run(voice, session),
        Command::Count(count) => count.run(voice, session),
        Command::Hint(hint) => hint.run(voice, session),
        Command::Explain(explain) => explain.run(voice, session),
        Command::Steps(steps) => steps.run(voice, session),
        Command::Techniques(techniques) => techniques.run(voice, session),
        Command::Check(puzzles) => assess::check(&puzzles, voice, session),
        Command::Rate(puzzles) => assess::rate(&puzzles, session),
        Command::Generate(generate) => generate.run(voice, session),
        Command::Convert(convert) => convert.run(session),
    }
}
