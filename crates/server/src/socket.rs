//! The WebSocket that pushes a game's snapshots, and measures the player's lag with pings. Clients
//! send nothing but pongs.
//!
//! The token is checked before each snapshot, since another node or `hamle admin` may have revoked it.

use crate::app::{App, AppState};
use crate::auth::Session;
use crate::problem::{Problem, Reply};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Query, State};
use axum::http::{StatusCode, Uri};
use hamle_arena::Watch;
use schemars::JsonSchema;
use serde::Deserialize;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::watch;
use tokio::time::{interval, sleep, timeout};

const PING_INTERVAL: Duration = Duration::from_secs(5);
const BEAT_INTERVAL: Duration = Duration::from_millis(300);
/// A client that has sent nothing for this long, not even a pong, is disconnected.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);
const SEND_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_SOCKETS_PER_PLAYER: usize = 8;
/// A client that sends more than this between two pings is disconnected.
const MAX_MESSAGES_PER_PING: u32 = 20;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Options {
    /// Also sends an empty message after each 0.3 seconds of silence. A page cannot see pings, and needs
    /// these to notice a dead connection.
    #[serde(default)]
    beats: bool,
}

/// One of a player's sockets. It stays in the registry for as long as this lives.
struct Connection {
    app: Arc<App>,
    session: Session,
    revocations: watch::Receiver<()>,
}

/// How a socket is to be ended.
#[derive(PartialEq)]
enum Close {
    /// The game has ended, the token could not be confirmed, or the server is stopping.
    Gracefully,
    /// The client is gone or misbehaves, so there is no closing handshake.
    Abruptly,
}

impl Connection {
    fn new(app: Arc<App>, session: Session) -> Reply<Self> {
        let (open_sockets, revocations) = app.sockets.open(&session.player);
        // It is built before the check, so that dropping it unregisters a refused socket too.
        let connection = Self {
            app,
            session,
            revocations,
        };
        if open_sockets > MAX_SOCKETS_PER_PLAYER {
            return Err(Problem::too_many_requests("too-fast", 5));
        }
        Ok(connection)
    }

    /// Returns `None` if the database fails.
    async fn is_signed_in(&self) -> Option<bool> {
        self.session
            .arena
            .is_signed_in(&self.session.token)
            .await
            .ok()
    }

    /// A snapshot is sent only if the database confirms the token. A failed check is tried again,
    /// four times in all.
    async fn may_receive(&self) -> bool {
        for _ in 0..4 {
            match self.is_signed_in().await {
                Some(is_signed_in) => return is_signed_in,
                None => sleep(Duration::from_millis(250)).await,
            }
        }
        false
    }

    /// A failed or slow check counts as signed in, so that a database outage does not close sockets
    /// that have nothing to send.
    async fn is_surely_signed_out(&self) -> bool {
        timeout(Duration::from_secs(1), self.is_signed_in()).await == Ok(Some(false))
    }

    /// Sends snapshots and pings until the socket should be closed.
    async fn push(&self, socket: &mut WebSocket, mut watch: Watch, options: Options) -> Close {
        let mut pings = interval(PING_INTERVAL);
        let mut shutdown = self.app.shutdown.subscribe();
        let mut revocations = self.revocations.clone();
        let mut ping_sent_at: Option<Instant> = None;
        let mut last_received_at = Instant::now();
        let mut messages_since_ping = 0;
        loop {
            let (message, is_last) = tokio::select! {
                biased;
                _ = shutdown.changed() => return Close::Gracefully,
                snapshot = watch.next() => {
                    let Some(snapshot) = snapshot else {
                        return Close::Abruptly;
                    };
                    let check_started_at = Instant::now();
                    if !self.may_receive().await {
                        return Close::Gracefully;
                    }
                    // A pong may have gone unread during the check. That time is not the player's lag.
                    if let Some(sent_at) = &mut ping_sent_at {
                        *sent_at += check_started_at.elapsed();
                    }
                    let is_last = snapshot.finish.is_some();
                    let Ok(json) = serde_json::to_string(&self.session.shown(snapshot)) else {
                        return Close::Abruptly;
                    };
                    (Message::text(json), is_last)
                }
                Ok(()) = revocations.changed() => {
                    if self.is_surely_signed_out().await {
                        return Close::Gracefully;
                    }
                    continue;
                }
                _ = pings.tick() => {
                    if self.is_surely_signed_out().await {
                        return Close::Gracefully;
                    }
                    if last_received_at.elapsed() >= IDLE_TIMEOUT {
                        return Close::Abruptly;
                    }
                    ping_sent_at = Some(Instant::now());
                    messages_since_ping = 0;
                    (Message::Ping(Default::default()), false)
                }
                received = socket.recv() => {
                    let Some(Ok(received)) = received else {
                        return Close::Abruptly;
                    };
                    last_received_at = Instant::now();
                    if matches!(received, Message::Pong(_)) && let Some(sent_at) = ping_sent_at.take() {
                        self.app.sockets.set_lag(&self.session.player, sent_at.elapsed());
                    }
                    messages_since_ping += 1;
                    if messages_since_ping > MAX_MESSAGES_PER_PING {
                        return Close::Abruptly;
                    }
                    continue;
                }
                () = sleep(BEAT_INTERVAL), if options.beats => (Message::text(""), false),
            };
            let sent = timeout(SEND_TIMEOUT, socket.send(message)).await;
            if !matches!(sent, Ok(Ok(()))) {
                return Close::Abruptly;
            }
            if is_last {
                return Close::Gracefully;
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.app.sockets.close(&self.session.player);
    }
}

pub(crate) async fn open(
    State(app): AppState,
    session: Session,
    uri: Uri,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let upgrade = upgrade.map_err(|_| Problem::new(StatusCode::BAD_REQUEST, "not-a-socket"))?;
    let Query(options) = Query::try_from_uri(&uri)
        .map_err(|_| Problem::invalid("bad-field").with("field", "beats"))?;
    let connection = Connection::new(app, session)?;
    let watch = connection
        .session
        .arena
        .watch(&connection.session.player, &connection.session.game_id)
        .await?;
    // Clients send only pongs. The defaults would give each socket 128 KB of buffer, and accept
    // messages of 64 MB.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(1024)
        .max_frame_size(1024);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        if connection.push(&mut socket, watch, options).await == Close::Gracefully {
            let _ = timeout(Duration::from_secs(1), close_handshake(&mut socket)).await;
        }
    }))
}

/// Sends a close frame, and reads what the client still sends. Closing with a pong unread would reset
/// the TCP connection, and the client could lose the last snapshot.
async fn close_handshake(socket: &mut WebSocket) {
    if socket.send(Message::Close(None)).await.is_err() {
        return;
    }
    for _ in 0..MAX_MESSAGES_PER_PING {
        if !matches!(socket.recv().await, Some(Ok(_))) {
            return;
        }
    }
}
