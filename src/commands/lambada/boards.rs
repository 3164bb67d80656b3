//! Reading and writing the boards of a Lambada command.

use crate::session::{Failure, Session};
use crate::{cli::values, input::Input};
use clap::ValueEnum;
use hamle_coach::{Notice, say};
use hamle_formats::lambada::{ReadError, read_puzzle};
use hamle_lambada::{Puzzle, Size, Target};

pub(crate) fn size(text: &str) -> values::Parsed<Size> {
    text.parse().map_err(|_| "expect-board-size")
}

pub(crate) fn target(text: &str) -> values::Parsed<Target> {
    match text {
        "on" | "1" | "yanık" | "yanik" => Ok(Target::On),
        "off" | "0" | "sönük" | "sonuk" => Ok(Target::Off),
        _ => Err("expect-target"),
    }
}

/// Reads a puzzle and shows its file's warnings.
pub(crate) fn read(
    input: &Input,
    target: Option<Target>,
    session: &Session,
) -> Result<Puzzle, Box<Notice>> {
    let (puzzle, warnings) = read_quietly(input, target, session)?;
    warnings
        .iter()
        .for_each(|warning| session.console.notice(warning));
    Ok(puzzle)
}

pub(super) fn read_quietly(
    input: &Input,
    target: Option<Target>,
    session: &Session,
) -> Result<(Puzzle, Vec<Notice>), Box<Notice>> {
    let notice = |problem: &_| Notice::of(problem, &input.name(), session.language);
    match input
        .open(session)
        .map_err(ReadError::Io)
        .and_then(|bytes| read_puzzle(bytes, target))
    {
        Ok(file) => Ok((
            file.puzzle,
            file.warnings
                .iter()
                .map(|warning| notice(warning).as_warning())
                .collect(),
        )),
        Err(ReadError::Invalid(problem)) => Err(notice(&problem).into()),
        Err(ReadError::Io(error)) => Err(session.cannot_read(&input.name(), &error).into()),
    }
}

/// Runs a search, with a spinner if it takes long.
pub(super) fn searching<T>(session: &Session, search: impl FnOnce() -> T) -> T {
    session
        .console
        .progress
        .during(None, || say!(session.words, "progress-search"), search)
}

/// How a board or its presses are written.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[value(alias = "gir", alias = "cik")]
    List,
    Grid,
    Pbm,
    Svg,
}

impl Format {
    /// A larger drawing is more than a browser can show.
    const MOST_SVG_CELLS: usize = 500 * 500;

    /// The format asked for, or else the one that the ending of the output file names.
    pub(super) fn choose(asked: Option<Self>, session: &Session) -> Self {
        let endings = [
            ("txt", Self::Grid),
            ("grid", Self::Grid),
            ("pbm", Self::Pbm),
            ("svg", Self::Svg),
        ];
        asked
            .or(endings
                .into_iter()
                .find(|(ending, _)| session.writes(ending))
                .map(|(_, format)| format))
            .unwrap_or(Self::List)
    }

    pub(super) fn check(self, size: Size, session: &Session) -> Result<(), Failure> {
        match self == Self::Svg && size.cell_count() > Self::MOST_SVG_CELLS {
            true => Err(session
                .error(say!(
                    session.words,
                    "too-large-for-svg",
                    most = Self::MOST_SVG_CELLS
                ))
                .into()),
            false => Ok(()),
        }
    }
}
