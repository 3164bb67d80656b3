use super::database::Database;
use super::runtime::block_on;
use crate::console::Console;
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use clap::Args;
use hamle_arena::{Arena, Error};
use hamle_coach::say;
use hamle_ops::Outcome;
use hamle_server::Config;
use serde_json::json;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use tokio::net::{TcpListener, TcpSocket};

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

/// Fails with the id of a message that says what it expects.
fn port(text: &str) -> Result<u16, &'static str> {
    text.parse().map_err(|_| "expect-port")
}

impl Serve {
    pub(crate) fn run(self, session: &Session) -> CommandResult {
        // Each player keeps two connections open.
        let _ = rlimit::increase_nofile_limit(1 << 16);
        block_on(session, self.serve(session))
    }

    async fn serve(&self, session: &Session) -> CommandResult {
        let cannot_listen = |error| self.cannot_listen(&error, session);
        let listener = self.listen().await.map_err(cannot_listen)?;
        let config = Config {
            arena: self.open_arena(session).await?,
            behind_proxy: self.behind_proxy,
            threads: session.allowance.threads().try_into().ok(),
        };
        let stop = hamle_server::termination().map_err(cannot_listen)?;
        self.announce(listener.local_addr().map_err(cannot_listen)?, session)?;
        hamle_server::serve(listener, config, stop)
            .await
            .map_err(cannot_listen)?;
        Ok(Outcome::Done)
    }

    async fn listen(&self) -> io::Result<TcpListener> {
        let host = self.host.trim_matches(['[', ']']);
        let mut addresses = tokio::net::lookup_host((host, self.port)).await?;
        let address = addresses.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()?
        } else {
            TcpSocket::new_v6()?
        };
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(4096)
    }

    fn cannot_listen(&self, error: &io::Error, session: &Session) -> Failure {
        let id = match error.kind() {
            io::ErrorKind::AddrInUse => "port-in-use",
            _ => "cannot-listen",
        };
        let address = format!("{}:{}", self.host, self.port);
        session
            .error(say!(
                session.words,
                id,
                address = address,
                reason = error.to_string()
            ))
            .into()
    }

    async fn open_arena(&self, session: &Session) -> Result<Option<Arena>, Failure> {
        match Arena::open_to_serve(&self.database.location()).await {
            Ok(arena) => Ok(Some(arena)),
            // Puzzles need no database, so a home folder that cannot be written does not stop them.
            Err(error @ Error::Storage(_)) if !self.database.is_chosen() => {
                let failure = self.database.failure(&error, session);
                session.warn(format!("{failure}; {}", say!(session.words, "online-off")));
                Ok(None)
            }
            Err(error) => Err(session.error(self.database.failure(&error, session)).into()),
        }
    }

    fn announce(&self, mut address: SocketAddr, session: &Session) -> Result<(), Failure> {
        let is_for_everyone = address.ip().is_unspecified();
        if is_for_everyone {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let url = format!("http://{address}/");
        let text = say!(session.words, "serving", url = &*url);
        let mut output = self.database.open_output(session)?;
        // It serves even if nobody reads this.
        let written = session.write_report(&mut output, &json!({ "url": url }), &text);
        let _ = written.and(output.finish());
        if is_for_everyone {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let working = interfaces.iter().filter(|interface| interface.is_oper_up());
            for url in urls_for_others(working.map(|interface| interface.ip()), address.port()) {
                let text = say!(session.words, "serving-others", url = url);
                session.console.say(&text);
            }
        }
        if self.open {
            let failed = say!(session.words, "no-browser");
            // A text browser would keep this thread until it ends.
            std::thread::spawn(move || {
                if webbrowser::open(&url).is_err() {
                    Console::default().say(&failed);
                }
            });
        }
        Ok(())
    }
}

/// Only IPv4 addresses are short enough for a class to type.
fn urls_for_others(
    addresses: impl Iterator<Item = IpAddr>,
    port: u16,
) -> impl Iterator<Item = String> {
    addresses
        .filter(|ip| ip.is_ipv4() && !ip.is_loopback())
        .map(move |ip| format!("http://{ip}:{port}/"))
}

#[test]
fn others_are_told_the_addresses_that_they_can_reach() {
    let addresses = ["127.0.0.1", "::1", "192.0.2.7", "2001:db8::7"].map(|ip| ip.parse().unwrap());
    let urls: Vec<String> = urls_for_others(addresses.into_iter(), 8021).collect();
    assert_eq!(urls, ["http://192.0.2.7:8021/"]);
}
