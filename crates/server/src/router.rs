//! Puts all routes together, and wraps them in the middleware that every request passes through.

use crate::app::{App, AppState};
use crate::body::SharedBody;
use crate::problem::{Problem, Reply};
use crate::request::{Client, language_of};
use crate::{assets, openapi, operations, rated};
use axum::Router;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::get;
use hamle_arena::Arena;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;

const SECURITY_HEADERS: [(&str, &str); 5] = [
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
        .layer(middleware::from_fn_with_state(app.clone(), wrap_request))
        .layer(CompressionLayer::new().compress_when(SizeAbove::new(1024)))
        .with_state(app)
}

/// Identifies the client before the handler runs. Afterwards it writes the body of any error, logs
/// and counts the response, and adds the common headers.
async fn wrap_request(
    State(app): AppState,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    let language = language_of(request.uri(), request.headers());
    let client = Client::of(peer.ip(), request.headers(), app.config.behind_proxy);
    let mut line = format!(
        "{} {:.120}",
        request.method(),
        redact_ids(request.uri().path())
    );
    request.extensions_mut().insert(client);
    let body = SharedBody::attach(&mut request);
    let mut response = next.run(request).await;
    let is_reusable = body.drain().await;
    let problem = response.extensions_mut().remove::<Box<Problem>>();
    line += &format!(
        " {} {:.1} ms",
        response.status().as_u16(),
        start.elapsed().as_secs_f64() * 1e3
    );
    if let Some(problem) = problem {
        if let Some(cause) = &problem.cause {
            line += &format!(": {cause}");
        }
        response = problem.respond(language);
    }
    app.log.write(&line);
    app.response_counts[usize::from(response.status().as_u16() / 100) % 6].fetch_add(1, Relaxed);
    let headers = response.headers_mut();
    headers.extend(SECURITY_HEADERS.map(|(name, value)| {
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

/// Anyone who knows an invitation's id can accept it, so ids are kept out of the log.
fn redact_ids(path: &str) -> String {
    let looks_like_id = |segment: &str| segment.len() > 20 && !segment.contains(['.', '-']);
    let segments: Vec<&str> = path
        .split('/')
        .map(|segment| {
            if looks_like_id(segment) {
                "…"
            } else {
                segment
            }
        })
        .collect();
    segments.join("/")
}

async fn health(State(app): AppState) -> Reply<&'static str> {
    if app.config.arena.as_ref().is_none_or(Arena::is_healthy) {
        Ok("ok\n")
    } else {
        Err(Problem::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "database-away",
        ))
    }
}

/// Reports counters and gauges in the text format of Prometheus.
async fn metrics(State(app): AppState) -> String {
    let arena = app.config.arena.as_ref();
    let counters = (1..=5).map(|class| {
        format!(
            "hamle_requests_total{{status=\"{class}xx\"}} {}\n",
            app.response_counts[class].load(Relaxed)
        )
    });
    let gauges = [
        ("hamle_live_games", arena.map_or(0, Arena::live_games)),
        (
            "hamle_unsent_bytes",
            app.response_budget.held_bytes() as u64,
        ),
        ("hamle_sockets", app.sockets.count() as u64),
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
        .chain(counters)
        .chain(gauges)
        .collect()
}
