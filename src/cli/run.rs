use super::arguments::Command;
use super::manual;
use crate::failure::Failure;
use crate::session::Session;

/// Returns the exit code.
pub(crate) fn run(command: Command, session: &Session) -> Result<u8, Failure> {
    let outcome = match command {
        Command::Course(course) => course.run(session),
        Command::Lambada(lambada) => return lambada.run(session),
        Command::Sudoku(sudoku) => sudoku.run(session),
        Command::Nim(nim) => nim.run(session),
        #[cfg(feature = "sheet")]
        Command::Sheet(sheet) => sheet.run(session),
        #[cfg(feature = "server")]
        Command::Serve(serve) => serve.run(session),
        #[cfg(feature = "server")]
        Command::Admin(admin) => admin.run(session),
        Command::Completions { shell } => manual::completions(shell, session),
        Command::Man => manual::man(session),
    };
    Ok(outcome? as u8)
}
