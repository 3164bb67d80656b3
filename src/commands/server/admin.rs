use super::database::Database;
use super::runtime::block_on;
use crate::failure::{CommandResult, Failure, cannot_read};
use crate::session::Session;
use clap::{Args, Subcommand};
use hamle_arena::{Arena, Error, Location};
use hamle_coach::say;
use hamle_ops::Outcome;
use serde_json::json;
use std::io;
use std::path::PathBuf;

#[derive(Args)]
#[command(arg_required_else_help = true)]
pub(crate) struct Admin {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Task {
    ResetPassword {
        #[arg(value_name = "NAME")]
        name: String,
    },
    Backup {
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
}

impl Admin {
    pub(crate) fn run(self, session: &Session) -> CommandResult {
        let location = self.database.location();
        self.check(&location, session)?;
        // A new password that could not be written would be lost.
        let mut output = self.database.open_output(session)?;
        block_on(session, async {
            let failure = |error| session.error(self.database.failure(&error, session));
            location.check_is_ours().await.map_err(failure)?;
            let arena = Arena::open(&location).await.map_err(failure)?;
            let password = match &self.task {
                Task::Backup { file } => arena.back_up(file).await.map(|()| None),
                Task::ResetPassword { name } => arena.reset_password(name).await.map(Some),
            };
            arena.close().await;
            if password == Err(Error::NotFound) {
                session
                    .console
                    .notice(&session.error(say!(session.words, "no-such-account")));
                return Ok(Outcome::No);
            }
            if let Some(password) = password.map_err(failure)? {
                session.write_report(&mut output, &json!({ "password": password }), &password)?;
                output.finish()?;
            }
            Ok(Outcome::Done)
        })
    }

    fn check(&self, location: &Location, session: &Session) -> Result<(), Failure> {
        let words = session.words;
        let refusal = match (location, &self.task) {
            (Location::File(path), _) if !path.is_file() => cannot_read(
                &self.database.name(),
                &io::ErrorKind::NotFound.into(),
                words,
            ),
            (Location::Postgres(_), Task::Backup { .. }) => {
                session.error(say!(words, "backup-postgres"))
            }
            (_, Task::Backup { file }) if file.exists() => session.error(say!(
                words,
                "backup-exists",
                file = file.display().to_string()
            )),
            _ => return Ok(()),
        };
        Err(refusal.into())
    }
}
