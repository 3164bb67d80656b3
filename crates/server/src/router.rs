//! The routes, and the headers and the log around them.

use crate::app::{App, Shared};
use crate::body::SharedBody;
use crate::problem::{Problem, Reply};
use crate::request::{Client, language_of};
use crate::{assets, openapi, operations, rated};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::{Router, routing::get};
use hamle_arena::Arena;
use std::net::SocketAddr;
use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::time::Instant;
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

pub(crate) fn router(app: Arc<App>) -> Router {
    let mut api = operations::routes().route("/openapi.json", get(openapi::serve));
    for route in rated::routes() {
        api = api.route(route.path, route.handler);
    }
    Router::new()
        .nest("/api/v1", api)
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
    let start = Instant::now();
    let language = language_of(request.uri(), request.headers());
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
    let body = SharedBody::attach(&mut request);
    let mut response = next.run(request).await;
    let is_reusable = body.skip_rest().await;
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
    if !is_reusable {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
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
        ("hamle_unsent_bytes", app.outbox.size() as u64),
        ("hamle_sockets", app.lines.sockets() as u64),
        (
            "hamle_tasks",
            tokio::runtime::Handle::current()
                .metrics()
                .num_alive_tasks() as u64,
        ),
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
