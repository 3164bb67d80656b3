//! `serve`, and what an operator does to its database.

use super::Outcome;
use crate::cli::values;
use crate::session::{Failure, Session};
use clap::{Args, Subcommand};
use hamle_arena::{Arena, Error, Location};
use hamle_coach::{Status, say};
use hamle_server::Config;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use tokio::net::TcpSocket;

#[derive(Args)]
pub(crate) struct Serve {
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    #[arg(long, value_name = "N", value_parser = port, default_value = "8021")]
    port: u16,
    #[command(flatten)]
    database: Database,
    #[arg(long)]
    open: bool,
    #[arg(long)]
    behind_proxy: bool,
}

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

#[derive(Args)]
struct Database {
    #[arg(
        long,
        global = true,
        value_name = "FILE|postgres://…",
        env = "HAMLE_DATABASE",
        hide_env = true
    )]
    database: Option<PathBuf>,
}

fn port(text: &str) -> values::Parsed<u16> {
    text.parse().map_err(|_| "expect-port")
}

impl Database {
    fn location(&self) -> Location {
        let usual = || {
            dirs::data_local_dir()
                .unwrap_or_default()
                .join("hamle")
                .join("hamle.db")
        };
        let path = self.database.clone().unwrap_or_else(usual);
        let url = path
            .to_str()
            .filter(|text| text.starts_with("postgres://") || text.starts_with("postgresql://"));
        url.map(|url| Location::Postgres(url.to_owned()))
            .unwrap_or(Location::File(path))
    }

    /// A URL may hold a password, so it is never shown.
    fn name(&self) -> String {
        if let Location::File(path) = self.location() {
            path.display().to_string()
        } else {
            "PostgreSQL".to_owned()
        }
    }

    fn failure(&self, error: &Error, session: &Session) -> String {
        match error {
            Error::NewerDatabase => say!(session.words, "database-newer", database = self.name()),
            _ => say!(
                session.words,
                "database-failed",
                database = self.name(),
                reason = error.to_string()
            ),
        }
    }
}

fn block_on(session: &Session, work: impl Future<Output = Outcome>) -> Outcome {
    let runtime =
        tokio::runtime::Runtime::new().map_err(|error| session.error(error.to_string()))?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}

impl Serve {
    pub(super) fn run(self, session: &Session) -> Outcome {
        // Each player keeps two connections open.
        let _ = rlimit::increase_nofile_limit(1 << 16);
        block_on(session, self.serve(session))
    }

    async fn listen(&self) -> std::io::Result<tokio::net::TcpListener> {
        let mut addresses =
            tokio::net::lookup_host((self.host.trim_matches(['[', ']']), self.port)).await?;
        let address = addresses
            .next()
            .ok_or(std::io::ErrorKind::AddrNotAvailable)?;
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(4096)
    }

    async fn serve(&self, session: &Session) -> Outcome {
        let cannot_listen = |error: std::io::Error| -> Failure {
            let id = if error.kind() == std::io::ErrorKind::AddrInUse {
                "port-in-use"
            } else {
                "cannot-listen"
            };
            session
                .error(say!(
                    session.words,
                    id,
                    address = format!("{}:{}", self.host, self.port),
                    reason = error.to_string()
                ))
                .into()
        };
        let (listener, mut config) = (
            self.listen().await.map_err(cannot_listen)?,
            Config::default(),
        );
        (config.behind_proxy, config.threads) = (
            self.behind_proxy,
            session.allowance.threads().try_into().ok(),
        );
        match Arena::open(&self.database.location()).await {
            Ok(arena) => config.arena = Some(arena),
            // Puzzles need no database, so a home folder that cannot be written does not stop them.
            Err(error @ Error::Storage(_)) if self.database.database.is_none() => {
                session.warn(format!(
                    "{}; {}",
                    self.database.failure(&error, session),
                    say!(session.words, "online-off")
                ));
            }
            Err(error) => return Err(session.error(self.database.failure(&error, session)).into()),
        }
        let bound = listener.local_addr().map_err(cannot_listen)?;
        let own = if bound.ip().is_unspecified() {
            SocketAddr::from((Ipv4Addr::LOCALHOST, bound.port()))
        } else {
            bound
        };
        let (url, stop) = (
            format!("http://{own}/"),
            hamle_server::termination().map_err(cannot_listen)?,
        );
        let mut output = session.open_output()?;
        let _ = output
            .report(
                &serde_json::json!({ "url": url }),
                &say!(session.words, "serving", url = &*url),
            )
            .and(output.finish());
        if self.open {
            let failed = say!(session.words, "no-browser");
            // A text browser would keep this thread until it ends.
            std::thread::spawn(move || {
                webbrowser::open(&url).map_err(|_| crate::console::Console::default().say(&failed))
            });
        }
        hamle_server::serve(listener, config, stop)
            .await
            .map_err(cannot_listen)?;
        Ok(Status::Done)
    }
}

impl Admin {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let (words, location) = (session.words, self.database.location());
        let refuse = |text| Err(session.error(text).into());
        match (&location, &self.task) {
            (Location::File(path), _) if !path.is_file() => {
                return Err(session
                    .cannot_read(&self.database.name(), &std::io::ErrorKind::NotFound.into())
                    .into());
            }
            (Location::Postgres(_), Task::Backup { .. }) => {
                return refuse(say!(words, "backup-postgres"));
            }
            (_, Task::Backup { file }) if file.exists() => {
                return refuse(say!(
                    words,
                    "backup-exists",
                    file = file.display().to_string()
                ));
            }
            _ => {}
        }
        block_on(session, async {
            let failure = |error| session.error(self.database.failure(&error, session));
            let arena = Arena::open(&location).await.map_err(failure)?;
            let password = match &self.task {
                Task::Backup { file } => arena.back_up(file).await.map(|()| None),
                Task::ResetPassword { name } => arena.reset_password(name).await.map(Some),
            };
            arena.close().await;
            if password == Err(Error::NotFound) {
                session
                    .console
                    .notice(&session.error(say!(words, "no-such-account")));
                return Ok(Status::No);
            }
            if let Some(password) = password.map_err(failure)? {
                session.report(&serde_json::json!({ "password": password }), &password)?;
            }
            Ok(Status::Done)
        })
    }
}
