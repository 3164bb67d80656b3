//! A progress bar that appears only on a terminal, and only once the work has turned out long.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{IsTerminal, stderr};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

#[derive(Default)]
pub(crate) struct Progress {
    bar: Mutex<Option<ProgressBar>>,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(400);
    const TICK: Duration = Duration::from_millis(100);

    /// Runs `work` under a bar, or a spinner if there is no `total`. The label is made only if needed.
    pub(crate) fn during<T>(
        &self,
        total: Option<u64>,
        label: impl FnOnce() -> String,
        work: impl FnOnce() -> T,
    ) -> T {
        if !stderr().is_terminal() {
            return work();
        }
        let template = if total.is_some() {
            "{msg} [{wide_bar}] {percent:>3}% {elapsed}"
        } else {
            "{spinner} {msg} {elapsed}"
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar
            .with_style(style.progress_chars("=> ").tick_chars("|/-\\ "))
            .with_message(label());
        self.replace(Some(bar.clone()));
        let result = thread::scope(|scope| {
            let (_working, done) = mpsc::channel::<()>();
            let bar = &bar;
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                if done.recv_timeout(Self::DELAY) == Err(RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while done.recv_timeout(Self::TICK) == Err(RecvTimeoutError::Timeout) {
                        bar.tick();
                    }
                }
            });
            work()
        });
        bar.finish_and_clear();
        self.replace(None);
        result
    }

    pub(crate) fn update(&self, change: impl FnOnce(&ProgressBar)) {
        if let Some(bar) = self.current() {
            change(&bar);
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub(crate) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.current() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn current(&self) -> Option<ProgressBar> {
        self.bar.lock().ok()?.clone()
    }

    fn replace(&self, bar: Option<ProgressBar>) {
        if let Ok(mut current) = self.bar.lock() {
            *current = bar;
        }
    }
}
