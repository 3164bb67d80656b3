//! Writes the log to standard error, from a thread of its own.

use std::io::Write;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, SystemTime};
use tokio::sync::oneshot;

/// If standard error blocks and the queue fills, lines are dropped, so that no request waits.
pub(crate) struct Log(SyncSender<Entry>);

enum Entry {
    Line(String),
    Flush(oneshot::Sender<()>),
}

impl Log {
    pub(crate) fn start() -> std::io::Result<Self> {
        let (sender, entries) = sync_channel(4096);
        std::thread::Builder::new().spawn(move || {
            for entry in entries {
                match entry {
                    Entry::Line(line) => _ = std::io::stderr().write_all(line.as_bytes()),
                    Entry::Flush(done) => _ = done.send(()),
                }
            }
        })?;
        Ok(Self(sender))
    }

    pub(crate) fn write(&self, text: &str) {
        let time = httpdate::fmt_http_date(SystemTime::now());
        let _ = self.0.try_send(Entry::Line(format!(
            "[{time}] {}\n",
            hamle_coach::printable(text)
        )));
    }

    /// Waits up to a second for the queued lines to be written.
    pub(crate) async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        let _ = self.0.try_send(Entry::Flush(done));
        let _ = tokio::time::timeout(Duration::from_secs(1), flushed).await;
    }
}
