use super::format;
use crate::failure::{CommandResult, Failure, cannot_write};
use crate::output::Output;
use crate::session::Session;
use hamle_coach::say;
use hamle_ops::lambada::{Format, Generate, NewBoard};
use hamle_ops::{Outcome, Spelled};
use std::fs;
use std::path::{Path, PathBuf};

pub(super) fn run(mut request: Generate, session: &Session) -> CommandResult {
    let format = format::choose(request.format, session);
    request.format = Some(Spelled(format));
    let is_folder = |path: &&Path| path.is_dir() || !path.exists() && path.extension().is_none();
    match session.output.as_deref().filter(is_folder) {
        Some(folder) if request.count.is_some() || request.count() > 1 => {
            into_folder(&request, format, folder, session)
        }
        _ => into_one_file(&request, format, session),
    }
}

fn into_one_file(request: &Generate, format: Format, session: &Session) -> CommandResult {
    if request.count() > 1 && format::is_image(format) {
        return Err(session.refusal("boards-need-folder"));
    }
    let mut output = format::open(format, session)?;
    let outcome = each_board(request, session, |generated| {
        if session.json {
            return output.json(generated);
        }
        if !output.is_empty() {
            output.line("")?;
        }
        write(generated, format, &mut output)
    })?;
    match outcome {
        Outcome::Done => output.finish()?,
        _ => output.finish_partial()?,
    }
    Ok(outcome)
}

fn into_folder(
    request: &Generate,
    format: Format,
    folder: &Path,
    session: &Session,
) -> CommandResult {
    let digits = request.count().to_string().len().max(2);
    let path = |number: u64| -> PathBuf {
        folder.join(format!("{number:0digits$}.{}", format.board_ending()))
    };
    let mut number = 0;
    let mut records = session.open(None)?;
    let entries = fs::read_dir(folder).map_or(0, Iterator::count) as u64;
    if let Some(taken) = (1..=request.count().min(entries << 10))
        .map(path)
        .find(|path| path.exists())
    {
        let file = taken.display().to_string();
        return Err(session
            .error(say!(session.words, "file-in-the-way", file = file))
            .into());
    }
    each_board(request, session, |generated| {
        fs::create_dir_all(folder)
            .map_err(|error| cannot_write(&folder.display().to_string(), &error, session.words))?;
        number += 1;
        let mut output = session.open(Some(&path(number)))?;
        write(generated, format, &mut output)?;
        output.finish()?;
        if session.json {
            records.json(generated)?;
        }
        Ok(())
    })
}

fn write(generated: &NewBoard, format: Format, output: &mut Output<'_>) -> Result<(), Failure> {
    output.write(|out| format.write_board(&generated.puzzle, out))
}

/// It is an error only if not even one board can be made.
fn each_board(
    request: &Generate,
    session: &Session,
    mut deliver: impl FnMut(&NewBoard) -> Result<(), Failure>,
) -> CommandResult {
    let context = session.context();
    session.spinning("progress-search", || {
        for (made, number) in request.boards(&context).zip(1..) {
            match made {
                Ok(generated) => deliver(&generated)?,
                Err(error) if number == 1 => return Err(error.into()),
                Err(error) => {
                    session.console.notice(error.notice());
                    return Ok(error.outcome());
                }
            }
        }
        Ok(Outcome::Done)
    })
}
