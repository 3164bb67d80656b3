//! Pushes a game's snapshots, and measures each player's lag. Clients have nothing to send.

use crate::app::{App, Shared};
use crate::problem::{Problem, Reply};
use crate::rated::Member;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use hamle_arena::{Player, Watch};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokio::time::{interval, timeout};

const PING: Duration = Duration::from_secs(5);
const SILENCE: Duration = Duration::from_secs(15);
const SLOWEST_SEND: Duration = Duration::from_secs(5);
const MOST_PER_PLAYER: usize = 8;
/// Between two pings.
const MOST_MESSAGES: u32 = 20;

/// By player: the open sockets, and the last round trip.
#[derive(Default)]
pub(crate) struct Sockets(Mutex<HashMap<String, (usize, Duration)>>);

impl Sockets {
    fn all(&self) -> MutexGuard<'_, HashMap<String, (usize, Duration)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn count(&self) -> usize {
        self.all().values().map(|(open, _)| open).sum()
    }

    pub(crate) fn lag(&self, player: &Player) -> Duration {
        self.all()
            .get(player.name())
            .map_or(Duration::ZERO, |&(_, lag)| lag)
    }
}

/// One of a player's sockets, counted for as long as this lives.
struct Line {
    app: Arc<App>,
    me: Member,
}

impl Line {
    fn new(app: Arc<App>, me: Member) -> Reply<Self> {
        let open = {
            let mut all = app.sockets.all();
            let (open, _) = all.entry(me.player.name().to_owned()).or_default();
            *open += 1;
            *open
        };
        Some(Self { app, me })
            .filter(|_| open <= MOST_PER_PLAYER)
            .ok_or_else(|| Problem::wait("too-fast", 5))
    }

    /// Ends with the game, the server, or the client's good behaviour.
    async fn push(&self, socket: &mut WebSocket, mut watch: Watch) -> Option<()> {
        let (mut pings, mut closing) = (interval(PING), self.app.closing.subscribe());
        let (mut pinged, mut heard, mut messages) = (None, Instant::now(), 0);
        loop {
            let (message, is_last) = tokio::select! {
                biased;
                _ = closing.changed() => return Some(()),
                snapshot = watch.next() => {
                    let snapshot = snapshot?;
                    let is_last = snapshot.finish.is_some();
                    (Message::text(serde_json::to_string(&self.me.shown(snapshot)).ok()?), is_last)
                }
                _ = pings.tick() => {
                    (heard.elapsed() < SILENCE).then_some(())?;
                    (pinged, messages) = (Some(Instant::now()), 0);
                    (Message::Ping(Default::default()), false)
                }
                received = socket.recv() => {
                    (heard, messages) = (Instant::now(), messages + 1);
                    if let Some(sent) = matches!(received?.ok()?, Message::Pong(_)).then(|| pinged.take()).flatten() {
                        self.app.sockets.all().get_mut(self.me.player.name())?.1 = sent.elapsed();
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

impl Drop for Line {
    fn drop(&mut self) {
        let (mut all, name) = (self.app.sockets.all(), self.me.player.name());
        match all.get_mut(name) {
            Some((open @ 2.., _)) => *open -= 1,
            _ => _ = all.remove(name),
        }
    }
}

pub(crate) async fn open(
    State(app): Shared,
    me: Member,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let upgrade = upgrade.map_err(|_| Problem::new(StatusCode::BAD_REQUEST, "not-a-socket"))?;
    let line = Line::new(app, me)?;
    let watch = line.me.arena.watch(&line.me.player, &line.me.game).await?;
    // The defaults are 128 KB of buffer for each socket, and messages of 64 MB.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(1024)
        .max_frame_size(1024);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        if line.push(&mut socket, watch).await.is_some() {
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
