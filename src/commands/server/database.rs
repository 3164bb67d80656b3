use crate::failure::Failure;
use crate::output::Output;
use crate::session::Session;
use clap::Args;
use hamle_arena::{Error, Location};
use hamle_coach::say;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct Database {
    #[arg(
        long,
        global = true,
        value_name = "FILE|postgres://…",
        env = "HAMLE_DATABASE",
        hide_env = true
    )]
    database: Option<PathBuf>,
}

impl Database {
    pub(super) fn is_chosen(&self) -> bool {
        self.database.is_some()
    }

    pub(super) fn location(&self) -> Location {
        let Some(path) = &self.database else {
            let folder = dirs::data_local_dir().unwrap_or_default();
            return Location::File(folder.join("hamle").join("hamle.db"));
        };
        match path.to_str() {
            Some(url) if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
                Location::Postgres(url.to_owned())
            }
            _ => Location::File(path.clone()),
        }
    }

    /// The command's output, which must not be the database itself.
    pub(super) fn open_output<'a>(&self, session: &'a Session) -> Result<Output<'a>, Failure> {
        if let Location::File(path) = self.location() {
            session.inputs.file(&path);
        }
        let output = session.open_output()?;
        output.refuse_if_input_is_lost()?;
        Ok(output)
    }

    /// A URL may hold a password, so it is never shown.
    pub(super) fn name(&self) -> String {
        match self.location() {
            Location::File(path) => path.display().to_string(),
            _ => "PostgreSQL".to_owned(),
        }
    }

    pub(super) fn failure(&self, error: &Error, session: &Session) -> String {
        let name = self.name();
        match error {
            Error::NewerDatabase => say!(session.words, "database-newer", database = name),
            Error::AlreadyServed => say!(session.words, "database-served", database = name),
            Error::ForeignDatabase => say!(session.words, "database-foreign", database = name),
            _ => say!(
                session.words,
                "database-failed",
                database = name,
                reason = error.to_string()
            ),
        }
    }
}
