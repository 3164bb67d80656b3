//! Runs operations on worker threads, so that they do not delay the async runtime.
//!
//! A request first gets a quarter of a second in the quick pool. If that is not enough, it starts
//! again in the slow pool. So hard requests wait only for each other, and easy ones stay fast.

use crate::problem::{Problem, Reply};
use crate::scheduler::{FairScheduler, Flow, SchedulerLimits};
use hamle_arena::WorkerPool;
use hamle_ops::Allowance;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

const QUICK_TIME_LIMIT: Duration = Duration::from_millis(250);
const SLOW_TIME_LIMIT: Duration = Duration::from_secs(10);
/// The two waits and the two time limits add up to under 27 seconds, which docs/online.md promises.
const QUICK_WAIT: Duration = Duration::from_secs(6);
const SLOW_WAIT: Duration = Duration::from_secs(10);

pub(crate) struct Workers {
    quick: Stage,
    slow: Stage,
}

struct Stage {
    scheduler: FairScheduler,
    pool: WorkerPool,
    time_limit: Duration,
}

impl Stage {
    fn new(limits: SchedulerLimits, time_limit: Duration) -> std::io::Result<Self> {
        Ok(Self {
            scheduler: FairScheduler::new(limits),
            // A job releases its permit just before it leaves the pool, so the pool needs room for
            // the jobs that are admitted in between.
            pool: WorkerPool::new(limits.threads(), limits.threads())?,
            time_limit,
        })
    }
}

/// Stops a search whose client has left. hyper then drops the request's future, which owns this.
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
        let quick = SchedulerLimits {
            running_per_address: threads.max(4),
            waiting_per_flow: 256,
            max_wait: QUICK_WAIT,
        };
        let slow = SchedulerLimits {
            running_per_address: threads,
            waiting_per_flow: 64,
            max_wait: SLOW_WAIT,
        };
        Ok(Self {
            quick: Stage::new(quick, QUICK_TIME_LIMIT)?,
            slow: Stage::new(slow, SLOW_TIME_LIMIT)?,
        })
    }

    /// Runs `job`, perhaps twice, so it must give the same result each time unless its allowance runs
    /// out. With `is_long`, the quick pool is skipped.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        flow: Flow,
        is_long: bool,
        job: impl Fn(&Allowance) -> Reply<T> + Send + Sync + 'static,
    ) -> Reply<T> {
        let stop = StopOnDrop(Arc::default());
        let job = Arc::new(job);
        let stages: &[&Stage] = if is_long {
            &[&self.slow]
        } else {
            &[&self.quick, &self.slow]
        };
        for stage in stages {
            let permit = stage.scheduler.acquire(flow).await?;
            let time_limit = stage.time_limit;
            let stop = stop.0.clone();
            let job = job.clone();
            let attempt = stage.pool.run(move || {
                let _permit = permit;
                let allowance = Allowance::default()
                    .with_time(time_limit)
                    .with_stop(move || stop.load(Relaxed))
                    .giving_up_early();
                let reply = job(&allowance);
                if allowance.is_over() {
                    None
                } else {
                    Some(reply)
                }
            });
            if let Some(reply) = attempt
                .await
                .ok_or_else(|| Problem::too_many_requests("busy", 2))?
            {
                return reply;
            }
        }
        Err(Problem::invalid("out-of-time").with("seconds", SLOW_TIME_LIMIT.as_secs()))
    }
}
