use super::limits::limit_size;
use crate::source::{Encoding, Field, Source};
use crate::spelling::{Spelled, given};
use crate::{context::Context, error::Error, report::Report};
use clap::Args;
use hamle_coach::say;
use hamle_formats::lambada::{ReadError, read_puzzle};
use hamle_lambada::{Puzzle, Size, Target};
use schemars::JsonSchema;
use serde::Deserialize;

/// A board: a file, or a size.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Input {
    /// A .gir file, a text picture or a PBM image.
    #[arg(skip)]
    pub puzzle: Option<Source>,
    /// For files that are no text.
    #[arg(skip)]
    pub(super) encoding: Option<Spelled<Encoding>>,
    /// Such as `9x8`. Without a puzzle, a board of this size on which every lamp must flip.
    #[arg(long, value_name = "WxH")]
    pub size: Option<Spelled<Size>>,
    /// The state that every lamp must reach; by default as the file says, and else off.
    #[arg(long, value_name = "on|off")]
    pub target: Option<Spelled<Target>>,
}

impl Input {
    /// The board of this request.
    pub fn read(&self, context: &Context<'_>) -> Result<Report<Puzzle>, Error> {
        if let Some(source) = &self.puzzle {
            return self.read_from(source, context);
        }
        let size = given(&self.size).ok_or_else(|| context.missing("puzzle"))?;
        limit_size(size, context)?;
        let target = given(&self.target).unwrap_or(Target::Off);
        Ok(Report::new(Puzzle::opposite_of(size, target)))
    }

    /// The board in another file, read as this request says.
    pub fn read_from(
        &self,
        source: &Source,
        context: &Context<'_>,
    ) -> Result<Report<Puzzle>, Error> {
        let file = Field {
            name: "puzzle",
            source,
            encoding: self.encoding,
        };
        let read = read_board(file, given(&self.target), context)?;
        let size = read.body.size();
        if given(&self.size).is_some_and(|asked| asked != size) {
            let text = say!(
                context.words(),
                "other-size",
                field = context.name("size"),
                file = file.file_name(),
                width = size.width(),
                height = size.height()
            );
            return Err(context.bad_field("size", text));
        }
        Ok(read)
    }
}

pub(crate) fn read_board(
    file: Field<'_>,
    target: Option<Target>,
    context: &Context<'_>,
) -> Result<Report<Puzzle>, Error> {
    let read = read_puzzle(file.open(context)?, target).map_err(|error| match error {
        ReadError::Invalid(problem) => file.unreadable(&problem, context),
        ReadError::Io(error) => file.failure(&error, context),
    })?;
    limit_size(read.puzzle.size(), context)?;
    let warnings = read
        .warnings
        .iter()
        .map(|problem| file.warning(problem, context))
        .collect();
    Ok(Report {
        body: read.puzzle,
        warnings,
    })
}
