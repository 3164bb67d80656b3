//! Runs searches away from the clocks. Every request first gets a moment in the quick pool; only one
//! that needs more starts again in the slow pool. So hard requests wait for each other alone.

use crate::problem::{Problem, Reply};
use crate::turns::{Asker, Terms, Turns};
use hamle_arena::WorkerPool;
use hamle_coach::Allowance;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

const QUICK: Duration = Duration::from_millis(250);
const SLOW: Duration = Duration::from_secs(10);
/// With the searches themselves, no answer takes longer than 27 seconds.
const QUICK_WAIT: Duration = Duration::from_secs(6);
const SLOW_WAIT: Duration = Duration::from_secs(10);

pub(crate) struct Workers {
    quick: Stage,
    slow: Stage,
}

struct Stage {
    turns: Turns,
    pool: WorkerPool,
    time: Duration,
}

impl Stage {
    fn new(terms: Terms, time: Duration) -> std::io::Result<Self> {
        Ok(Self {
            turns: Turns::new(terms),
            // A job gives up its turn just before its place in the pool.
            pool: WorkerPool::new(terms.threads(), terms.threads())?,
            time,
        })
    }
}

/// The request's future is dropped when its client leaves, and this with it.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Workers {
    pub(crate) fn new(threads: Option<NonZeroUsize>) -> std::io::Result<Self> {
        let threads = threads
            .or(std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get);
        let quick = Terms {
            share: threads.max(4),
            places: 256,
            longest_wait: QUICK_WAIT,
        };
        let slow = Terms {
            share: threads,
            places: 64,
            longest_wait: SLOW_WAIT,
        };
        Ok(Self {
            quick: Stage::new(quick, QUICK)?,
            slow: Stage::new(slow, SLOW)?,
        })
    }

    /// `job` must give the same answer each time, unless its allowance runs out.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        asker: Asker,
        is_long: bool,
        job: impl Fn(&Allowance) -> Reply<T> + Send + Sync + 'static,
    ) -> Reply<T> {
        let stop = StopOnDrop(Arc::default());
        let job = Arc::new(job);
        for &Stage {
            ref turns,
            ref pool,
            time,
        } in [&self.quick, &self.slow].into_iter().skip(is_long.into())
        {
            let turn = turns.take(asker).await?;
            let stop = stop.0.clone();
            let job = job.clone();
            let attempt = pool.run(move || {
                let _turn = turn;
                let allowance = Allowance::default()
                    .with_time(time)
                    .with_stop(move || stop.load(Relaxed))
                    .with_foresight();
                Some(job(&allowance)).filter(|_| !allowance.is_over())
            });
            if let Some(reply) = attempt.await.ok_or_else(|| Problem::wait("busy", 2))? {
                return reply;
            }
        }
        Err(Problem::invalid("out-of-time").with("seconds", SLOW.as_secs()))
    }
}
