//! Work on other threads, while the caller's thread lets go of the interpreter and watches for Ctrl+C.

use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

const WATCH_INTERVAL: Duration = Duration::from_millis(20);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

/// Set when the caller has stopped waiting.
pub(crate) type Stop = Arc<AtomicBool>;

/// All cores by default.
pub(crate) fn thread_count(asked: Option<NonZeroUsize>) -> NonZeroUsize {
    let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    asked.unwrap_or_else(cores).min(MOST_THREADS)
}

/// Does each job once, in any order.
pub(crate) fn share<Job>(
    python: Python<'_>,
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    threads: Option<NonZeroUsize>,
    work: impl Fn(Job, &Stop) + Sync,
) -> PyResult<()> {
    let threads = match jobs.len() {
        few @ (0 | 1) => few,
        many => thread_count(threads).get().min(many),
    };
    let jobs = Mutex::new(jobs);
    let stop = Stop::default();
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work_through = || {
        while !stop.load(Relaxed)
            && let Some(job) = next()
        {
            work(job, &stop);
        }
    };
    python.detach(|| {
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last worker ends.
            let (busy, all_done) = mpsc::channel::<()>();
            for (started, busy) in std::iter::repeat_n(busy, threads).enumerate() {
                let spawned =
                    thread::Builder::new()
                        .stack_size(STACK_BYTES)
                        .spawn_scoped(scope, || {
                            work_through();
                            drop(busy);
                        });
                // With fewer threads the work still gets done.
                if started == 0 {
                    spawned?;
                }
            }
            while all_done.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let signals = Python::try_attach(|python| python.check_signals());
                signals
                    .transpose()
                    .inspect_err(|_| stop.store(true, Relaxed))?;
            }
            Ok(())
        })
    })
}
