//! Accepts connections until it is told to stop.

use crate::app::App;
use crate::config::Config;
use crate::router::router;
use crate::write_timeout::WriteTimeout;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tower_http::add_extension::AddExtension;

/// Serves until `stop` completes, and then gives the requests under way five seconds to finish. Each
/// request is logged to standard error.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    const IDLE_TIMEOUT: Duration = Duration::from_secs(75);
    const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);
    let app = Arc::new(App::new(config)?);
    let router = router(app.clone());
    let mut stop = pin!(stop);
    let background = tokio::spawn(app.clone().run_background_tasks());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let Ok((stream, address)) = accepted else {
            // The process is most likely out of file descriptors, so retrying at once would spin.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service =
            TowerToHyperService::new(AddExtension::new(router.clone(), ConnectInfo(address)));
        let mut shutdown = app.shutdown.subscribe();
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(IDLE_TIMEOUT)
                .max_buf_size(64 << 10);
            let mut connection = pin!(
                http.serve_connection(TokioIo::new(WriteTimeout::new(stream)), service)
                    .with_upgrades()
            );
            tokio::select! {
                _ = &mut connection => return,
                _ = shutdown.changed() => connection.as_mut().graceful_shutdown(),
            }
            let _ = connection.await;
        });
    }
    drop(listener);
    app.shutdown.send_replace(());
    let _ = timeout(SHUTDOWN_GRACE, app.shutdown.closed()).await;
    background.abort();
    if let Some(arena) = &app.config.arena {
        arena.close().await;
    }
    app.log.flush().await;
    Ok(())
}

/// Returns a future that completes at Ctrl+C, or when the process is asked to terminate. The signal
/// handlers are installed by this call, so a signal before the first poll is not lost.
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
