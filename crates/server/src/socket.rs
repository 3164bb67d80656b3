//! Pushes a game's snapshots, and measures each player's lag. Clients have nothing to send.
//!
//! The token is checked before each snapshot, since another node or `hamle admin` may have ended it.

use crate::app::{App, Shared};
use crate::member::Member;
use crate::problem::{Problem, Reply};
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use hamle_arena::Watch;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::watch;
use tokio::time::{interval, sleep, timeout};

const PING: Duration = Duration::from_secs(5);
const SILENCE: Duration = Duration::from_secs(15);
const SLOWEST_SEND: Duration = Duration::from_secs(5);
const MOST_PER_PLAYER: usize = 8;
/// Between two pings.
const MOST_MESSAGES: u32 = 20;

/// One of a player's sockets, counted for as long as this lives.
struct Connection {
    app: Arc<App>,
    me: Member,
    doubts: watch::Receiver<()>,
}

impl Connection {
    fn new(app: Arc<App>, me: Member) -> Reply<Self> {
        let (open, doubts) = app.lines.open(&me.player);
        let connection = Self { app, me, doubts };
        if open > MOST_PER_PLAYER {
            return Err(Problem::wait("too-fast", 5));
        }
        Ok(connection)
    }

    /// `None` if the database cannot tell.
    async fn is_signed_in(&self) -> Option<bool> {
        self.me.arena.is_signed_in(&self.me.token).await.ok()
    }

    /// A snapshot waits a little for the database; nothing is sent on trust.
    async fn may_receive(&self) -> bool {
        for _ in 0..4 {
            match self.is_signed_in().await {
                Some(answer) => return answer,
                None => sleep(Duration::from_millis(250)).await,
            }
        }
        false
    }

    /// An outage closes no quiet socket.
    async fn is_surely_signed_out(&self) -> bool {
        timeout(Duration::from_secs(1), self.is_signed_in()).await == Ok(Some(false))
    }

    /// Ends with the game, the token, the server, or the client's good behaviour.
    async fn push(&self, socket: &mut WebSocket, mut watch: Watch) -> Option<()> {
        let mut pings = interval(PING);
        let mut closing = self.app.closing.subscribe();
        let mut doubts = self.doubts.clone();
        let mut pinged = None;
        let mut heard = Instant::now();
        let mut messages = 0;
        loop {
            let (message, is_last) = tokio::select! {
                biased;
                _ = closing.changed() => return Some(()),
                snapshot = watch.next() => {
                    let (snapshot, began) = (snapshot?, Instant::now());
                    if !self.may_receive().await {
                        return Some(());
                    }
                    // A pong may have waited meanwhile, which is no lag of the player's.
                    pinged = pinged.map(|sent: Instant| sent + began.elapsed());
                    let is_last = snapshot.finish.is_some();
                    (Message::text(serde_json::to_string(&self.me.shown(snapshot)).ok()?), is_last)
                }
                Ok(()) = doubts.changed() => match self.is_surely_signed_out().await {
                    true => return Some(()),
                    false => continue,
                },
                _ = pings.tick() => {
                    if self.is_surely_signed_out().await {
                        return Some(());
                    }
                    (heard.elapsed() < SILENCE).then_some(())?;
                    pinged = Some(Instant::now());
                    messages = 0;
                    (Message::Ping(Default::default()), false)
                }
                received = socket.recv() => {
                    heard = Instant::now();
                    messages += 1;
                    if matches!(received?.ok()?, Message::Pong(_)) && let Some(sent) = pinged.take() {
                        self.app.lines.set_lag(&self.me.player, sent.elapsed());
                    }
                    (messages <= MOST_MESSAGES).then_some(())?;
                    continue;
                }
            };
            timeout(SLOWEST_SEND, socket.send(message))
                .await
                .ok()?
                .ok()?;
            if is_last {
                return Some(());
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.app.lines.close(&self.me.player);
    }
}

pub(crate) async fn open(
    State(app): Shared,
    me: Member,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let upgrade = upgrade.map_err(|_| Problem::new(StatusCode::BAD_REQUEST, "not-a-socket"))?;
    let connection = Connection::new(app, me)?;
    let watch = connection
        .me
        .arena
        .watch(&connection.me.player, &connection.me.game)
        .await?;
    // The defaults are 128 KB of buffer for each socket, and messages of 64 MB.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(1024)
        .max_frame_size(1024);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        if connection.push(&mut socket, watch).await.is_some() {
            // Closing with a pong unread would reset the connection, and could lose the last snapshot.
            let part = async {
                socket.send(Message::Close(None)).await.ok()?;
                for _ in 0..MOST_MESSAGES {
                    socket.recv().await?.ok()?;
                }
                Some(())
            };
            timeout(Duration::from_secs(1), part).await.ok();
        }
    }))
}
