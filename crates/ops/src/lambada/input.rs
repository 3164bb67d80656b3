use super::limits::limit_size;
use crate::context::Context;
use crate::error::Error;
use crate::report::WithWarnings;
use crate::source::{Encoding, Field, InFile, Source};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::say;
use hamle_formats::lambada::{InputFormat, Options, PuzzleFile, read_puzzle, read_puzzles};
use hamle_lambada::{Puzzle, Size, Target};
use schemars::JsonSchema;
use serde::Deserialize;
use std::ops::ControlFlow;

/// A board: a file, or a size.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Input {
    /// A .gir file, a text picture, a PBM image or a game of Flip.
    #[arg(skip)]
    pub puzzle: Option<Source>,
    /// For files that are no text.
    #[arg(skip)]
    pub(super) encoding: Option<Spelled<Encoding>>,
    /// The format of the puzzle; by default it follows from the content.
    #[arg(long, value_name = "FORMAT")]
    pub from: Option<Spelled<InputFormat>>,
    /// Such as `9x8`. Without a puzzle, a board of this size on which every lamp must flip.
    #[arg(long, value_name = "WxH")]
    pub size: Option<Spelled<Size>>,
    /// The state that every lamp must reach; by default as the file says, and else off.
    #[arg(long, value_name = "on|off")]
    pub target: Option<Spelled<Target>>,
}

impl Input {
    /// The board of this request.
    pub fn read(&self, context: &Context<'_>) -> Result<WithWarnings<Puzzle>, Error> {
        if let Some(source) = &self.puzzle {
            return self.read_from(source, context);
        }
        let size = given(&self.size).ok_or_else(|| context.missing("puzzle"))?;
        limit_size(size, context)?;
        let target = given(&self.target).unwrap_or(Target::Off);
        Ok(WithWarnings::new(Puzzle::opposite_of(size, target)))
    }

    /// The board in another file, read as this request says.
    pub fn read_from(
        &self,
        source: &Source,
        context: &Context<'_>,
    ) -> Result<WithWarnings<Puzzle>, Error> {
        let file = self.field(source);
        let read = read_puzzle(file.open(context)?, self.options());
        let read = read.map_err(|error| file.refusal(error, context))?;
        let read = self.of_asked_size(report_of(read, file, context)?, file, context)?;
        Ok(read.map(|board| board.content))
    }

    /// Shows `visit` each board of another file, or why it cannot be read, until it breaks off.
    pub fn read_each(
        &self,
        source: &Source,
        context: &Context<'_>,
        mut visit: impl FnMut(Result<WithWarnings<InFile<Puzzle>>, Error>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let file = self.field(source);
        read_boards(file, self.options(), context, |read| {
            visit(read.and_then(|read| self.of_asked_size(read, file, context)))
        })
    }

    fn options(&self) -> Options {
        Options {
            from: given(&self.from),
            target: given(&self.target),
            size: given(&self.size),
        }
    }

    fn field<'a>(&self, source: &'a Source) -> Field<'a> {
        Field {
            name: "puzzle",
            source,
            encoding: self.encoding,
        }
    }

    fn of_asked_size(
        &self,
        read: WithWarnings<InFile<Puzzle>>,
        file: Field<'_>,
        context: &Context<'_>,
    ) -> Result<WithWarnings<InFile<Puzzle>>, Error> {
        let size = read.body.content.size();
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

pub(crate) fn read_boards(
    file: Field<'_>,
    options: Options,
    context: &Context<'_>,
    mut visit: impl FnMut(Result<WithWarnings<InFile<Puzzle>>, Error>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut flow = ControlFlow::Continue(());
    let read = file.open(context).and_then(|bytes| {
        let read = read_puzzles(bytes, options, |read| {
            let read = read.map_err(|problem| file.unreadable(&problem, context));
            flow = visit(read.and_then(|read| report_of(read, file, context)));
            flow
        });
        read.map_err(|error| file.failure(&error, context))
    });
    read.map_or_else(|error| visit(Err(error)), |()| flow)
}

fn report_of(
    read: PuzzleFile,
    file: Field<'_>,
    context: &Context<'_>,
) -> Result<WithWarnings<InFile<Puzzle>>, Error> {
    limit_size(read.puzzle.size(), context)?;
    let board = InFile {
        content: read.puzzle,
        line: read.line,
        id: read.id,
    };
    Ok(file.with_warnings(board, &read.warnings, context))
}
