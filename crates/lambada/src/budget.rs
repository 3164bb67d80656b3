//! Limits on work, and the threads that a caller lends to a search.

use std::fmt;
use std::sync::OnceLock;

/// How much work one search may do.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    steps: u64,
    interrupt: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl<'a> Budget<'a> {
    /// At most this many steps, each about a nanosecond of one core. Unlike a time limit, this
    /// ends a search at the same point on every machine and with any number of threads.
    pub fn steps(steps: u64) -> Self {
        Self {
            steps,
            interrupt: None,
        }
    }

    /// Also stops once `interrupt` returns true. It is asked every few milliseconds.
    #[must_use]
    pub fn until(self, interrupt: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            interrupt: Some(interrupt),
            ..self
        }
    }
}

impl Default for Budget<'_> {
    /// A few minutes of one core, which is several times what a board of nullity 64 needs.
    fn default() -> Self {
        Self::steps(1 << 38)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}

/// Threads that a caller lends to a search. The result does not depend on them.
pub trait Workers: Sync {
    /// Calls `task` once with each number below `count`, in any order, and waits for them all.
    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync));
}

/// Counts the steps spent against a [`Budget`], and holds the threads that spend them.
pub(crate) struct Meter<'a> {
    pub(crate) budget: Budget<'a>,
    pub(crate) workers: Option<&'a dyn Workers>,
}

/// The budget ran out.
pub(crate) struct Spent;

impl Meter<'_> {
    /// For fewer steps than this, waking threads costs more than it saves.
    const WORTH_SHARING: u64 = 1 << 20;

    pub(crate) fn steps_left(&self) -> u64 {
        self.budget.steps
    }

    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        self.budget.steps = self.budget.steps.checked_sub(steps).ok_or(Spent)?;
        if self.budget.interrupt.is_some_and(|interrupt| interrupt()) {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    /// Runs `count` tasks, which take about `steps` in all, and returns their results in order.
    pub(crate) fn map<T: Send + Sync>(
        &self,
        count: usize,
        steps: u64,
        task: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        let workers = match self.workers {
            Some(workers) if steps >= Self::WORTH_SHARING => workers,
            _ => return (0..count).map(task).collect(),
        };
        let results: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
        workers.run(count, &|at| {
            if let Some(result) = results.get(at) {
                result.get_or_init(|| task(at));
            }
        });
        // A task that the workers skipped still has to be done, or the proof would have a gap.
        let results = results.into_iter().enumerate();
        results
            .map(|(at, result)| result.into_inner().unwrap_or_else(|| task(at)))
            .collect()
    }
}
