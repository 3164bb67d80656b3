use std::fmt;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The time and the threads that a request may use. By default: no time limit, and one thread.
#[derive(Default)]
pub struct Allowance {
    deadline: Option<Instant>,
    stop: Option<Box<dyn Fn() -> bool + Send + Sync>>,
    threads: Option<NonZeroUsize>,
    has_foresight: bool,
    is_given_up: AtomicBool,
    /// Started when a search first has work to share; `None` inside if that failed.
    pool: OnceLock<Option<rayon::ThreadPool>>,
}

impl Allowance {
    /// Ends searches this long from now.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..self
        }
    }

    /// Also ends the work once `stop` says that nobody waits for its result any more. From then
    /// on it must always say so.
    #[must_use]
    pub fn with_stop(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            stop: Some(Box::new(stop)),
            ..self
        }
    }

    /// Also ends an order of puzzles as soon as their pace shows that the time will not do.
    #[doc(hidden)]
    #[must_use]
    pub fn with_foresight(self) -> Self {
        Self {
            has_foresight: true,
            ..self
        }
    }

    /// Lets one search use this many threads.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// The number of threads allowed.
    pub fn threads(&self) -> usize {
        self.threads.map_or(1, NonZeroUsize::get)
    }

    /// Whether the time has run out, or the stop is set.
    pub fn is_over(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
            || self.is_stopped()
            || self.is_given_up.load(Relaxed)
    }

    /// Whether nobody waits for a result any more. After a time limit, a partial one is still wanted.
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    /// The items, until the allowance is over. Whoever uses this must ask [`Self::is_over`] before
    /// passing the result on as complete.
    pub fn cuts<T>(&self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        items.into_iter().take_while(|_| !self.is_over())
    }

    /// When a part of the work begins, if the clock matters. A browser has none to ask.
    pub(crate) fn start_pace(&self) -> Option<Instant> {
        self.has_foresight.then(Instant::now)
    }

    /// Like [`Self::is_over`], for a part that has made so many of `count` things since it `began`.
    pub(crate) fn is_over_at(&self, began: Option<Instant>, made: u64, count: u64) -> bool {
        if let Some((began, deadline)) = began.zip(self.deadline) {
            let allowed = deadline.saturating_duration_since(began);
            if is_hopeless(made, count, began.elapsed(), allowed) {
                self.is_given_up.store(true, Relaxed);
            }
        }
        self.is_over()
    }

    /// Whether it has a time limit.
    pub fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }
}

impl fmt::Debug for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Allowance")
            .field("deadline", &self.deadline)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// Puzzles come by chance, so the pace is taken as that of a luckier start.
fn is_hopeless(made: u64, count: u64, spent: Duration, allowed: Duration) -> bool {
    let luckier = made as f64 + 2.0 * (made as f64).sqrt() + 3.0;
    spent >= Duration::from_secs(1) && luckier * allowed.div_duration_f64(spent) < count as f64
}

impl hamle_lambada::Workers for Allowance {
    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        use rayon::prelude::*;
        let start = || {
            rayon::ThreadPoolBuilder::new()
                .num_threads(self.threads())
                .build()
                .ok()
        };
        match self
            .pool
            .get_or_init(|| if self.threads() > 1 { start() } else { None })
        {
            Some(pool) => {
                pool.install(|| (0..count).into_par_iter().with_max_len(1).for_each(task))
            }
            None => (0..count).for_each(task),
        }
    }
}

#[test]
fn only_an_order_far_behind_is_hopeless() {
    let after = |seconds, made, count| {
        is_hopeless(
            made,
            count,
            Duration::from_secs_f64(seconds),
            Duration::from_secs(10),
        )
    };
    assert!(after(1.0, 2, 180) && after(1.1, 0, 30) && after(5.0, 50, 180));
    assert!(!after(0.9, 0, 1000) && !after(9.9, 0, 1) && !after(1.0, 15, 180));
}
