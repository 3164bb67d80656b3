//! The boards that a Lambada command is given.

use crate::{cli::values, input::Input, session::Session};
use hamle_coach::Notice;
use hamle_formats::lambada::{ReadError, read_puzzle};
use hamle_lambada::{Puzzle, Size, Target};

pub(super) fn size(text: &str) -> values::Parsed<Size> {
    text.parse().map_err(|_| "expect-board-size")
}

pub(super) fn target(text: &str) -> values::Parsed<Target> {
    match text {
        "on" | "1" | "yanık" | "yanik" => Ok(Target::On),
        "off" | "0" | "sönük" | "sonuk" => Ok(Target::Off),
        _ => Err("expect-target"),
    }
}

/// Reads a puzzle and shows its file's warnings.
pub(super) fn read(
    input: &Input,
    target: Option<Target>,
    session: &Session,
) -> Result<Puzzle, Box<Notice>> {
    let (puzzle, warnings) = read_quietly(input, target, session)?;
    warnings.iter().for_each(|warning| session.console.notice(warning));
    Ok(puzzle)
}

pub(super) fn read_quietly(
    input: &Input,
    target: Option<Target>,
    session: &Session,
) -> Result<(Puzzle, Vec<Notice>), Box<Notice>> {
    let notice = |problem: &_| Notice::of(problem, &input.name(), session.language);
    match input.open(session).map_err(ReadError::Io).and_then(|bytes| read_puzzle(bytes, target)) {
        Ok(file) => Ok((
            file.puzzle,
            file.warnings.iter().map(|warning| notice(warning).as_warning()).collect(),
        )),
        Err(ReadError::Invalid(problem)) => Err(notice(&problem).into()),
        Err(ReadError::Io(error)) => Err(session.cannot_read(&input.name(), &error).into()),
    }
}
