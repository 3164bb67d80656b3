//! The state that all requests share.

use crate::byte_budget::ByteBudget;
use crate::config::Config;
use crate::log::Log;
use crate::problem::{Problem, Reply};
use crate::rate_limiter::RateLimiter;
use crate::scheduler::{FairScheduler, SchedulerLimits};
use crate::socket_registry::SocketRegistry;
use crate::workers::Workers;
use axum::extract::State;
use axum::http::StatusCode;
use hamle_arena::Arena;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

pub(crate) type AppState = State<Arc<App>>;

pub(crate) struct App {
    pub(crate) config: Config,
    pub(crate) log: Log,
    pub(crate) workers: Workers,
    pub(crate) response_budget: ByteBudget,
    pub(crate) picture_budget: ByteBudget,
    /// Shares the arena's password-hashing threads among clients.
    pub(crate) password_scheduler: FairScheduler,
    pub(crate) sockets: SocketRegistry,
    /// Limits requests that need no account. A class of forty behind one address uses about a tenth
    /// of the rate.
    pub(crate) address_limiter: RateLimiter<IpAddr>,
    /// Limits signing up and signing in, which cost a password hash each.
    pub(crate) password_limiter: RateLimiter<IpAddr>,
    /// Signed-in requests count against their account, so one pupil cannot use up a class's share.
    pub(crate) account_limiter: RateLimiter<String>,
    /// Tells connections to close. Each holds a receiver until it has, so the server can wait for them.
    pub(crate) shutdown: tokio::sync::watch::Sender<()>,
    /// The number of responses sent, indexed by the first digit of their status.
    pub(crate) response_counts: [AtomicU64; 6],
}

impl App {
    pub(crate) fn new(config: Config) -> std::io::Result<Self> {
        Ok(Self {
            log: Log::start()?,
            workers: Workers::new(config.threads)?,
            response_budget: ByteBudget::default(),
            picture_budget: ByteBudget::default(),
            password_scheduler: FairScheduler::new(SchedulerLimits {
                running_per_address: 3,
                waiting_per_flow: 400,
                max_wait: Duration::from_secs(20),
            }),
            config,
            sockets: SocketRegistry::default(),
            address_limiter: RateLimiter::new(200, 2000),
            password_limiter: RateLimiter::new(2, 400),
            account_limiter: RateLimiter::new(100, 1000),
            shutdown: tokio::sync::watch::Sender::new(()),
            response_counts: Default::default(),
        })
    }

    pub(crate) fn arena(&self) -> Reply<&Arena> {
        self.config
            .arena
            .as_ref()
            .ok_or_else(|| Problem::new(StatusCode::SERVICE_UNAVAILABLE, "no-database"))
    }

    pub(crate) async fn run_background_tasks(self: Arc<Self>) {
        let prune_limiters = async {
            loop {
                tokio::time::sleep(Duration::from_secs(60)).await;
                self.address_limiter.forget_idle_keys();
                self.password_limiter.forget_idle_keys();
                self.account_limiter.forget_idle_keys();
            }
        };
        let report = |failure: Option<&hamle_arena::Error>| match failure {
            Some(error) => self.log.write(&format!("the database failed: {error}")),
            None => self.log.write("the database is back"),
        };
        match &self.config.arena {
            Some(arena) => {
                tokio::join!(prune_limiters, arena.run_background_tasks(report));
            }
            None => prune_limiters.await,
        }
    }
}
