use super::wording::Wording;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::report::WithWarnings;
use crate::source::{Encoding, Field, Source};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::say;
use hamle_coach::sudoku::Voice;
use hamle_formats::sudoku::{InputFormat, Options, PuzzleRecord, Reader, Record};
use hamle_sudoku::{Grid, Size};
use schemars::JsonSchema;
use serde::Deserialize;
use std::num::NonZeroUsize;

const MOST_PICK: u64 = 1000;

/// A puzzle, and how to read it and speak of it.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Input {
    /// One puzzle, in any format that hamle reads.
    #[arg(skip)]
    pub puzzle: Source,
    /// For a file that is no text.
    #[arg(skip)]
    encoding: Option<Spelled<Encoding>>,
    /// A grid of the player's digits, on one line.
    #[arg(skip)]
    pub entries: Option<Spelled<Grid>>,
    /// Each cell's pencil marks. A cell with none may hold whatever does not clash.
    #[arg(skip)]
    pub marks: Option<Vec<Vec<u8>>>,
    /// The format of the puzzle; by default it follows from the content.
    #[arg(long, value_name = "FORMAT")]
    pub from: Option<Spelled<InputFormat>>,
    /// The side of the puzzle; by default it follows from the number of cells.
    #[arg(long, value_name = "N")]
    pub size: Option<Spelled<Size>>,
    /// On a line or in a picture with several puzzles, which to read, from 1.
    #[arg(long, value_name = "N")]
    pub pick: Option<Spelled<NonZeroUsize>>,
    /// Skips a solution that follows its puzzle. A request for one puzzle always does.
    #[arg(long)]
    #[serde(default)]
    pub with_solutions: bool,
    /// Reads the puzzle without whatever else in its text may be a rule.
    #[arg(long)]
    #[serde(default)]
    pub classic: bool,
    /// Both long diagonals hold each digit once, though the puzzle's text does not say so.
    #[arg(long)]
    #[serde(default)]
    pub diagonals: bool,
    /// The digits of a 16×16 puzzle are 0 to F.
    #[arg(long)]
    #[serde(default)]
    pub hex: bool,
    #[command(flatten)]
    #[serde(flatten)]
    wording: Wording,
}

impl Input {
    /// For a door that reads a stream of puzzles itself.
    pub fn options(&self) -> Options {
        Options {
            from: given(&self.from),
            diagonals: self.diagonals,
            size: given(&self.size),
            pick: given(&self.pick).map(NonZeroUsize::get),
            with_solutions: self.with_solutions,
            classic: self.classic,
            hex: self.hex,
            ..usual_options()
        }
    }

    pub(crate) fn voice(&self, context: &Context<'_>) -> Voice {
        self.wording.voice(context)
    }

    /// The one puzzle, with the entries and marks if they are given.
    pub(crate) fn read(&self, context: &Context<'_>) -> Result<WithWarnings<PuzzleRecord>, Error> {
        self.read_with(self.options(), context)
    }

    pub(super) fn read_with(
        &self,
        mut options: Options,
        context: &Context<'_>,
    ) -> Result<WithWarnings<PuzzleRecord>, Error> {
        options.with_solutions = true;
        context.limit("pick", options.pick.unwrap_or(0), MOST_PICK)?;
        let file = Field {
            name: "puzzle",
            source: &self.puzzle,
            encoding: self.encoding,
        };
        let is_enough = |records: &[PuzzleRecord]| records.len() == 2;
        read_some(file, options, is_enough, context)?.try_map(|records| {
            match <[PuzzleRecord; 1]>::try_from(records) {
                Ok([record]) => self.with_progress(record, context),
                Err(records) if records.is_empty() => Err(context.missing("puzzle")),
                Err(_) => {
                    let text = say!(context.words(), "several-puzzles");
                    Err(context.error(Code::SeveralPuzzles, text).in_field("puzzle"))
                }
            }
        })
    }

    /// For the operations whose engines work on many puzzles at once.
    pub(super) fn read_for_batch<T>(
        &self,
        context: &Context<'_>,
        first_report: impl FnOnce(&[&PuzzleRecord]) -> Option<T>,
    ) -> Result<WithWarnings<T>, Error> {
        self.read(context)?
            .try_map(|record| first_report(&[&record]).ok_or_else(|| context.missing("puzzle")))
    }

    /// Lays the fields `entries` and `marks` over what the text of the puzzle holds.
    fn with_progress(
        &self,
        record: PuzzleRecord,
        context: &Context<'_>,
    ) -> Result<PuzzleRecord, Error> {
        if self.entries.is_none() && self.marks.is_none() {
            return Ok(record);
        }
        let misfit = |field| {
            let text = say!(context.words(), "misfit", field = context.name(field));
            context.bad_field(field, text)
        };
        let mut position = record.position();
        let size = position.size();
        if let Some(Spelled(entries)) = &self.entries {
            position.enter_all(entries).map_err(|_| misfit("entries"))?;
        }
        for (cell, digits) in size.cells().zip(self.marks.iter().flatten()) {
            if !digits.is_empty() {
                position
                    .mark(cell, digits.iter().copied().collect())
                    .map_err(|_| misfit("marks"))?;
            }
        }
        Ok(record.played_to(position))
    }
}

/// Refuses a puzzle that is more than its givens, since moving those would change it.
pub(super) fn classic_givens<'a>(
    record: &'a PuzzleRecord,
    context: &Context<'_>,
) -> Result<&'a Grid, Error> {
    if record.puzzle().is_classic() {
        return Ok(record.givens());
    }
    let text = say!(context.words(), "only-classic");
    Err(context.error(Code::Impossible, text).in_field("puzzle"))
}

/// Every operation knows variants.
fn usual_options() -> Options {
    Options {
        variants: true,
        ..Options::default()
    }
}

/// How to read a file of puzzles to play or to print.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Reading {
    /// The format of the files; by default it follows from their content.
    #[arg(long, value_name = "FORMAT")]
    from: Option<Spelled<InputFormat>>,
    /// Reads the puzzles without whatever else in their files may be a rule.
    #[arg(long)]
    #[serde(default)]
    classic: bool,
}

impl Reading {
    pub(super) fn options(&self) -> Options {
        Options {
            from: given(&self.from),
            classic: self.classic,
            ..usual_options()
        }
    }
}

/// A decoded picture takes several bytes for each pixel, and a server reads many at once.
pub(super) fn most_pixels(context: &Context<'_>) -> Option<u64> {
    context.is_tight().then_some(25_000_000)
}

/// The first puzzles of a file, until they are enough. None of them may be unreadable.
pub(super) fn read_some(
    file: Field<'_>,
    mut options: Options,
    mut is_enough: impl FnMut(&[PuzzleRecord]) -> bool,
    context: &Context<'_>,
) -> Result<WithWarnings<Vec<PuzzleRecord>>, Error> {
    let failure = |error| file.failure(&error, context);
    options.most_pixels = most_pixels(context);
    let reader = Reader::new(file.open(context)?, options).map_err(failure)?;
    let mut read = WithWarnings::new(Vec::new());
    for record in reader {
        match record.map_err(failure)? {
            Record::Puzzle(record) => {
                read.body.push(record);
                if is_enough(&read.body) {
                    break;
                }
            }
            Record::Invalid(problem) => return Err(file.unreadable(&problem, context)),
            Record::Warning(problem) => read.warnings.push(file.warning(&problem, context)),
        }
    }
    Ok(read)
}
