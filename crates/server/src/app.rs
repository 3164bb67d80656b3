//! What all requests share.

use crate::problem::{Problem, Reply};
use crate::turns::{Terms, Turns};
use crate::{config::Config, lines::Lines, log::Log, outbox::Outbox, work::Workers};
use axum::{extract::State, http::StatusCode};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hamle_arena::Arena;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, atomic::AtomicU64};
use std::time::Duration;

pub(crate) type Shared = State<Arc<App>>;

/// A rate with a reserve, for each key.
pub(crate) struct Limit<K: std::hash::Hash + Eq + Clone>(DefaultKeyedRateLimiter<K>);

impl<K: std::hash::Hash + Eq + Clone> Limit<K> {
    fn new(per_second: u32, reserve: u32) -> Self {
        let [rate, reserve] =
            [per_second, reserve].map(|count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN));
        Self(RateLimiter::keyed(
            Quota::per_second(rate).allow_burst(reserve),
        ))
    }

    pub(crate) fn charge(&self, key: &K) -> Reply<()> {
        self.0
            .check_key(key)
            .map_err(|_| Problem::wait("too-fast", 1))
    }
}

pub(crate) struct App {
    pub(crate) config: Config,
    pub(crate) log: Log,
    pub(crate) workers: Workers,
    pub(crate) outbox: Outbox,
    /// For the arena's threads that hash passwords.
    pub(crate) hashing: Turns,
    pub(crate) lines: Lines,
    /// A class of forty behind one address asks a tenth of this.
    pub(crate) by_address: Limit<IpAddr>,
    /// Signing up and in, which cost a password hash each.
    pub(crate) passwords: Limit<IpAddr>,
    /// Signed-in requests count against their account, so one pupil cannot use up a class's share.
    pub(crate) by_account: Limit<String>,
    /// Every connection holds a receiver until it has closed.
    pub(crate) closing: tokio::sync::watch::Sender<()>,
    /// By the first digit of the status.
    pub(crate) answers: [AtomicU64; 6],
}

impl App {
    pub(crate) fn new(config: Config) -> std::io::Result<Self> {
        Ok(Self {
            log: Log::start()?,
            workers: Workers::new(config.threads)?,
            outbox: Outbox::default(),
            hashing: Turns::new(Terms {
                share: 3,
                places: 400,
                longest_wait: Duration::from_secs(20),
            }),
            config,
            lines: Lines::default(),
            by_address: Limit::new(200, 2000),
            passwords: Limit::new(2, 400),
            by_account: Limit::new(100, 1000),
            closing: tokio::sync::watch::Sender::new(()),
            answers: Default::default(),
        })
    }

    pub(crate) fn arena(&self) -> Reply<&Arena> {
        self.config
            .arena
            .as_ref()
            .ok_or_else(|| Problem::new(StatusCode::SERVICE_UNAVAILABLE, "no-database"))
    }

    pub(crate) async fn keep_house(self: Arc<Self>) {
        let forget = async {
            loop {
                tokio::time::sleep(Duration::from_secs(60)).await;
                self.by_address.0.retain_recent();
                self.passwords.0.retain_recent();
                self.by_account.0.retain_recent();
            }
        };
        let report = |failure: Option<&_>| {
            self.log
                .write(&failure.map_or("the database is back".to_owned(), |error| {
                    format!("the database failed: {error}")
                }))
        };
        match &self.config.arena {
            Some(arena) => _ = tokio::join!(forget, arena.run_background_tasks(report)),
            None => forget.await,
        }
    }
}
