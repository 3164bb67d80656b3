//! Reads the puzzles that are to be played or printed, which must have one solution.

use super::input::{read_some, usual_options};
use crate::context::Context;
use crate::error::{Code, Error};
use crate::report::Report;
use crate::source::{Field, Source};
use hamle_coach::say;
use hamle_coach::sudoku::{CheckReport, Uniqueness, Voice, check};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::Position;

/// A puzzle whose check was cut short must not be refused as one without a single solution.
fn checked(puzzle: &Puzzle, voice: Voice, context: &Context<'_>) -> Result<CheckReport, Error> {
    let report = check(puzzle, context.allowance, voice);
    if report.finding() == Uniqueness::Unknown {
        return Err(context.stopped());
    }
    Ok(report)
}

/// The first puzzle of a file, as far as it has been played.
pub fn read_to_play(
    source: &Source,
    voice: Voice,
    context: &Context<'_>,
) -> Result<Report<Position>, Error> {
    let file = Field {
        name: "puzzle",
        source,
        encoding: None,
    };
    read_some(file, usual_options(), 1, context)?.try_map(|puzzles| {
        let puzzle = puzzles.first().ok_or_else(|| context.missing("puzzle"))?;
        let report = checked(puzzle, voice, context)?;
        if report.finding() != Uniqueness::Unique {
            let error = context.error(Code::Impossible, say!(context.words(), "play-not-unique"));
            return Err(error.with_background(report.describe()));
        }
        Ok(puzzle.position().with_marks_completed())
    })
}

/// The first `most` puzzles of a file, before any move.
#[cfg(feature = "sheet")]
pub(crate) fn read_to_print(
    file: Field<'_>,
    most: usize,
    voice: Voice,
    context: &Context<'_>,
) -> Result<Report<Vec<Position>>, Error> {
    let start_of = |puzzle: &Puzzle| {
        context.refuse_if_over()?;
        let start = puzzle.position().restarted();
        let report = checked(&start.clone().into(), voice, context)?;
        if report.finding() == Uniqueness::Unique {
            return Ok(start);
        }
        let text = say!(
            context.words(),
            "sheet-not-unique",
            file = file.file_name(),
            line = puzzle.line()
        );
        let error = Error::refusal(Code::Impossible, report.outcome, &text, context.language);
        Err(error.in_field(file.name).with_background(report.describe()))
    };
    read_some(file, usual_options(), most, context)?
        .try_map(|puzzles| puzzles.iter().map(start_of).collect())
}

/// Refuses, with the message that has this id, a position whose givens have no solution or several.
#[cfg(feature = "sheet")]
pub(crate) fn require_unique(
    position: &Position,
    id: &str,
    voice: Voice,
    context: &Context<'_>,
) -> Result<(), Error> {
    let report = checked(&position.restarted().into(), voice, context)?;
    if report.finding() == Uniqueness::Unique {
        return Ok(());
    }
    let error = Error::refusal(
        Code::Impossible,
        report.outcome,
        &say!(context.words(), id),
        context.language,
    );
    Err(error.with_background(report.describe()))
}
