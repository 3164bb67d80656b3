//! What all requests share: the routes, the limits, the headers and the log.

use crate::problem::{Problem, Reply};
use crate::request::{Client, language_of};
use crate::{Config, api, assets, log::Log, rated, socket::Sockets, work::Workers};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::{Router, routing::get};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hamle_arena::Arena;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tower_http::compression::{CompressionLayer, predicate::SizeAbove};

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), microphone=(), geolocation=()",
    ),
];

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
    pub(crate) sockets: Sockets,
    /// A class of forty behind one address asks a tenth of this.
    pub(crate) by_address: Limit<IpAddr>,
    /// Signing up and in, which cost a password hash each.
    pub(crate) passwords: Limit<IpAddr>,
    /// Signed-in requests count against their account, so one pupil cannot use up a class's share.
    pub(crate) by_account: Limit<String>,
    /// Every connection holds a receiver until it has closed.
    pub(crate) closing: tokio::sync::watch::Sender<()>,
    /// By the first digit of the status.
    answers: [AtomicU64; 6],
}

impl App {
    pub(crate) fn new(config: Config) -> std::io::Result<Self> {
        Ok(Self {
            log: Log::start()?,
            workers: Workers::new(config.threads)?,
            config,
            sockets: Sockets::default(),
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
            Some(arena) => _ = tokio::join!(forget, arena.keep(report)),
            None => forget.await,
        }
    }
}

pub(crate) fn router(app: Arc<App>) -> Router {
    Router::new()
        .nest("/api/v1", api::routes().merge(rated::routes()))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .fallback(assets::serve)
        .method_not_allowed_fallback(async || {
            Problem::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method")
        })
        .layer(middleware::from_fn_with_state(app.clone(), around))
        .layer(CompressionLayer::new().compress_when(SizeAbove::new(1024)))
        .with_state(app)
}

async fn around(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (start, language) = (
        Instant::now(),
        language_of(request.uri(), request.headers()),
    );
    let client = Client::of(peer.ip(), request.headers(), app.config.behind_proxy);
    // The id of a game is also its invitation, so it stays out of the log.
    let parts = request.uri().path().split('/').map(|part| {
        if part.len() > 20 && !part.contains(['.', '-']) {
            "…"
        } else {
            part
        }
    });
    let mut line = format!(
        "{} {:.120}",
        request.method(),
        parts.collect::<Vec<_>>().join("/")
    );
    request.extensions_mut().insert(client);
    let mut response = next.run(request).await;
    let problem = response.extensions_mut().remove::<Box<Problem>>();
    line += &format!(
        " {} {:.1} ms",
        response.status().as_u16(),
        start.elapsed().as_secs_f64() * 1e3
    );
    if let Some(problem) = problem {
        line.extend(problem.cause.iter().map(|cause| format!(": {cause}")));
        response = problem.respond(language);
    }
    app.log.write(&line);
    app.answers[usize::from(response.status().as_u16() / 100) % 6].fetch_add(1, Relaxed);
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| {
        (
            HeaderName::from_static(name),
            HeaderValue::from_static(value),
        )
    }));
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn health(State(app): Shared) -> Reply<&'static str> {
    match app.config.arena.as_ref().is_none_or(Arena::is_healthy) {
        true => Ok("ok\n"),
        false => Err(Problem::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "database-away",
        )),
    }
}

/// In the text format of Prometheus.
async fn metrics(State(app): Shared) -> String {
    let arena = app.config.arena.as_ref();
    let answers = (1..=5).map(|class| {
        format!(
            "hamle_requests_total{{status=\"{class}xx\"}} {}\n",
            app.answers[class].load(Relaxed)
        )
    });
    let gauges = [
        ("hamle_live_games", arena.map_or(0, Arena::live_games)),
        ("hamle_sockets", app.sockets.count() as u64),
        (
            "hamle_database_up",
            arena.is_some_and(Arena::is_healthy).into(),
        ),
    ];
    let gauges = gauges.map(|(name, value)| format!("# TYPE {name} gauge\n{name} {value}\n"));
    ["# TYPE hamle_requests_total counter\n".to_owned()]
        .into_iter()
        .chain(answers)
        .chain(gauges)
        .collect()
}
