//! Reads the puzzles that are to be played or printed, which must have one solution.

use super::check::{Checked, check};
use super::input::{Reading, read_some};
use super::uniqueness::Uniqueness;
use crate::context::Context;
use crate::error::{Code, Error};
#[cfg(feature = "sheet")]
use crate::report::Report;
use crate::report::WithWarnings;
use crate::source::{Field, Source};
use hamle_coach::say;
use hamle_coach::sudoku::Voice;
use hamle_formats::sudoku::PuzzleRecord;
use hamle_sudoku::Position;

/// A puzzle whose check was cut short must not be refused as one without a single solution.
fn checked(record: &PuzzleRecord, voice: Voice, context: &Context<'_>) -> Result<Checked, Error> {
    let report = check(record, voice, context);
    if report.status == Uniqueness::Unknown {
        return Err(context.stopped());
    }
    Ok(report)
}

/// The first puzzle of a file, as far as it has been played.
pub fn read_to_play(
    source: &Source,
    reading: &Reading,
    voice: Voice,
    context: &Context<'_>,
) -> Result<WithWarnings<Position>, Error> {
    let file = Field {
        name: "puzzle",
        source,
        encoding: None,
    };
    read_some(file, reading.options(), |_| true, context)?.try_map(|records| {
        let record = records.first().ok_or_else(|| context.missing("puzzle"))?;
        let report = checked(record, voice, context)?;
        if report.status != Uniqueness::Unique {
            let error = context.error(Code::Impossible, say!(context.words(), "play-not-unique"));
            return Err(error.with_background(report.describe()));
        }
        Ok(record
            .position()
            .with_marks_completed()
            .with_marks_as_notes())
    })
}

/// The puzzles of a file before any move, up to the one that `is_last`.
#[cfg(feature = "sheet")]
pub(crate) fn read_to_print(
    file: Field<'_>,
    reading: &Reading,
    mut is_last: impl FnMut(&Position) -> bool,
    voice: Voice,
    context: &Context<'_>,
) -> Result<WithWarnings<Vec<Position>>, Error> {
    let start_of = |record: &PuzzleRecord| record.position().with_marks_as_notes().restarted();
    let checked_start = |record: &PuzzleRecord| {
        context.refuse_if_over()?;
        let start = start_of(record);
        let report = checked(&start.clone().into(), voice, context)?;
        if report.status == Uniqueness::Unique {
            return Ok(start);
        }
        let text = say!(
            context.words(),
            "sheet-not-unique",
            file = file.file_name(),
            line = record.line()
        );
        let error = context.refusal(Code::Impossible, report.outcome(), text);
        Err(error.in_field(file.name).with_background(report.describe()))
    };
    let is_enough =
        |records: &[PuzzleRecord]| records.last().is_some_and(|last| is_last(&start_of(last)));
    read_some(file, reading.options(), is_enough, context)?
        .try_map(|records| records.iter().map(checked_start).collect())
}

/// Refuses, with the message that has this id, a position whose givens have no solution or several.
#[cfg(feature = "sheet")]
pub(crate) fn require_unique(
    position: &Position,
    id: &str,
    voice: Voice,
    context: &Context<'_>,
) -> Result<(), Error> {
    let report = checked(
        &position.clone().with_marks_as_notes().restarted().into(),
        voice,
        context,
    )?;
    if report.status == Uniqueness::Unique {
        return Ok(());
    }
    let error = context.refusal(
        Code::Impossible,
        report.outcome(),
        say!(context.words(), id),
    );
    Err(error.with_background(report.describe()))
}
