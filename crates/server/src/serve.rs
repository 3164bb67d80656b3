//! Accepts connections until it is told to stop.

use crate::{app::App, config::Config, router::router, write_timeout::WriteTimeout};
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::{io, pin::pin, sync::Arc, time::Duration};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tower_http::add_extension::AddExtension;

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
    let router = router(app.clone());
    let mut stop = pin!(stop);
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
                http.serve_connection(TokioIo::new(WriteTimeout::new(stream)), service)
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
    let mut interrupt = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::interrupt())?;
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
