//! The time and the threads that a request may use. The engines know neither.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

type Signal = dyn Fn() -> bool + Send + Sync;

/// The time and the threads that a request may use. By default: no time limit, and one thread.
#[derive(Default)]
pub struct Allowance {
    end: End,
    /// `end` as a function that an engine's budget can borrow.
    interrupt: OnceLock<Box<Signal>>,
    threads: Option<NonZeroUsize>,
    gives_up_early: bool,
    /// Started when a search first has work to share; `None` inside if that failed.
    pool: OnceLock<Option<rayon::ThreadPool>>,
}

/// Everything that can end the work.
#[derive(Clone, Default)]
struct End {
    deadline: Option<Instant>,
    stop: Option<Arc<Signal>>,
    is_given_up: Arc<AtomicBool>,
}

impl End {
    fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    fn has_come(&self) -> bool {
        let is_late = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        is_late || self.is_stopped() || self.is_given_up.load(Relaxed)
    }
}

impl Allowance {
    /// Ends searches this long from now.
    #[must_use]
    pub fn with_time(mut self, time: Duration) -> Self {
        self.end.deadline = Instant::now().checked_add(time);
        self.interrupt.take();
        self
    }

    /// Also ends the work once `stop` says that nobody waits for its result any more. From then
    /// on it must always say so.
    #[must_use]
    pub fn with_stop(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.end.stop = Some(Arc::new(stop));
        self.interrupt.take();
        self
    }

    /// Also ends the making of puzzles as soon as their pace shows that the time will not do.
    #[must_use]
    pub fn giving_up_early(self) -> Self {
        Self {
            gives_up_early: true,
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

    /// Whether it has a time limit.
    pub fn is_timed(&self) -> bool {
        self.end.deadline.is_some()
    }

    /// Whether the time has run out, or the stop is set.
    pub fn is_over(&self) -> bool {
        self.end.has_come()
    }

    /// [`Self::is_over`] in the form that the engines take.
    pub(crate) fn interrupt(&self) -> &(dyn Fn() -> bool + Sync) {
        self.interrupt.get_or_init(|| {
            let end = self.end.clone();
            Box::new(move || end.has_come())
        })
    }

    /// Whether nobody waits for a result any more. After a time limit, a partial one is still wanted.
    pub(crate) fn is_stopped(&self) -> bool {
        self.end.is_stopped()
    }

    /// The items, until the allowance is over. Whoever uses this must ask [`Self::is_over`] before
    /// passing the result on as complete.
    pub(crate) fn until_over<T>(
        &self,
        items: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = T> {
        items.into_iter().take_while(|_| !self.is_over())
    }

    /// The time now, if the pace of the work is watched. WebAssembly has no clock, and is never asked.
    pub(crate) fn start_pace(&self) -> Option<Instant> {
        self.gives_up_early.then(Instant::now)
    }

    /// Like [`Self::is_over`], for work that has `made` so many of `count` things since it `began`.
    pub(crate) fn is_over_at_pace(&self, began: Option<Instant>, made: u64, count: u64) -> bool {
        if let Some((began, deadline)) = began.zip(self.end.deadline) {
            let allowed = deadline.saturating_duration_since(began);
            if is_hopeless(made, count, began.elapsed(), allowed) {
                self.end.is_given_up.store(true, Relaxed);
            }
        }
        self.is_over()
    }
}

impl fmt::Debug for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Allowance")
            .field("deadline", &self.end.deadline)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// Puzzles come by chance, so the work gets the benefit of the doubt: its pace is reckoned from a count
/// that is about two standard deviations higher than the real one.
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
