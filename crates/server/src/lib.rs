//! The HTTP API under `/api/v1`, and the web app. The OpenAPI document is the contract of both.

mod api;
mod app;
mod assets;
mod log;
mod problem;
mod rated;
mod request;
mod socket;
mod work;

use app::App;
use axum::extract::ConnectInfo;
use hamle_arena::Arena;
use hamle_coach::Phrasebook;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::{io, pin::pin, sync::Arc, time::Duration};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tower_http::add_extension::AddExtension;

static WORDS: Phrasebook = Phrasebook::new(
    include_str!("../words/en.ftl"),
    include_str!("../words/tr.ftl"),
);

/// How a server is run.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Config {
    /// Without it, the routes of rated play answer 503.
    pub arena: Option<Arena>,
    /// Takes the client's address from the last entry of `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// The threads for long searches; by default one for each core.
    pub threads: Option<std::num::NonZeroUsize>,
}

/// Serves until `stop` ends, and then lets the requests under way finish. Each request is logged
/// to standard error.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    const IDLE: Duration = Duration::from_secs(75);
    const LAST_REQUESTS: Duration = Duration::from_secs(5);
    let app = Arc::new(App::new(config)?);
    let (router, mut stop) = (app::router(app.clone()), pin!(stop));
    let keeper = tokio::spawn(app.clone().keep_house());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let Ok((stream, address)) = accepted else {
            // Out of file descriptors, most likely.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service =
            TowerToHyperService::new(AddExtension::new(router.clone(), ConnectInfo(address)));
        let mut closing = app.closing.subscribe();
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(IDLE)
                .max_buf_size(64 << 10);
            let mut connection = pin!(
                http.serve_connection(TokioIo::new(stream), service)
                    .with_upgrades()
            );
            tokio::select! {
                _ = &mut connection => return,
                _ = closing.changed() => connection.as_mut().graceful_shutdown(),
            }
            let _ = connection.await;
        });
    }
    drop(listener);
    app.closing.send_replace(());
    let _ = timeout(LAST_REQUESTS, app.closing.closed()).await;
    keeper.abort();
    if let Some(arena) = &app.config.arena {
        arena.close().await;
    }
    app.log.flush().await;
    Ok(())
}

/// Ends at Ctrl+C, or when the process is asked to terminate. It listens from this call on.
pub fn termination() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let [mut one, mut other] = {
        use tokio::signal::unix::{SignalKind, signal};
        [
            signal(SignalKind::terminate())?,
            signal(SignalKind::interrupt())?,
        ]
    };
    #[cfg(windows)]
    let (mut one, mut other) = (
        tokio::signal::windows::ctrl_c()?,
        tokio::signal::windows::ctrl_close()?,
    );
    Ok(async move {
        tokio::select! {
            _ = one.recv() => {}
            _ = other.recv() => {}
        }
    })
}

#[test]
fn both_languages_have_the_same_messages() {
    assert_eq!(WORDS.mismatches(), [""; 0]);
}
