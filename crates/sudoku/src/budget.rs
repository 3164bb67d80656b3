//! Limits on work. Work is counted in steps and not in time, so that a search stops at the same
//! point on every machine.

use std::fmt;

/// How much work one search may do. The default has no limit.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    steps: Option<u64>,
    pub(crate) interrupt: Interrupt<'a>,
}

/// A callback through which the caller cancels a search. Polling it costs no steps, so it never
/// changes what a search finds within its budget.
#[derive(Clone, Copy, Default)]
pub(crate) struct Interrupt<'a>(Option<&'a (dyn Fn() -> bool + Sync)>);

impl<'a> Interrupt<'a> {
    /// Makes a budget that has no step limit, and ends only on this interrupt.
    pub(crate) fn into_budget(self) -> Budget<'a> {
        self.with_step_limit(None)
    }

    /// Makes a budget that ends on this interrupt or after `steps`, whichever comes first.
    pub(crate) fn with_step_limit(self, steps: impl Into<Option<u64>>) -> Budget<'a> {
        Budget {
            steps: steps.into(),
            interrupt: self,
        }
    }

    #[inline]
    pub(crate) fn is_set(self) -> bool {
        self.0.is_some_and(|interrupt| interrupt())
    }

    /// Yields the items, and stops early once the interrupt is set.
    pub(crate) fn take_until_set<T>(
        self,
        items: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = T> {
        items.into_iter().take_while(move |_| !self.is_set())
    }
}

impl<'a> Budget<'a> {
    /// At most this many steps, each about a microsecond of propagation. Unlike a time limit,
    /// this ends the same call at the same point on every machine.
    pub fn steps(steps: u64) -> Self {
        Self {
            steps: Some(steps),
            interrupt: Interrupt::default(),
        }
    }

    /// Also stops once `interrupt` returns true. It is asked every few milliseconds, and must
    /// go on returning true from then on.
    #[must_use]
    pub fn until(self, interrupt: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            interrupt: Interrupt(Some(interrupt)),
            ..self
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}

/// Counts the steps spent against a [`Budget`].
pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
    /// A search that has taken this many steps counts as slow.
    slow_threshold: u64,
}

impl<'a> Meter<'a> {
    const STEPS_BETWEEN_INTERRUPTS: u64 = 512;
    /// Almost every puzzle is solved in fewer steps than this, and so never pays for the pigeonhole
    /// checks that a slow search makes.
    const SLOW_THRESHOLD: u64 = 2048;

    pub(crate) fn new(budget: Budget<'a>) -> Self {
        Self {
            budget,
            spent: 0,
            slow_threshold: Self::SLOW_THRESHOLD,
        }
    }

    /// Makes a meter under which no search counts as slow or changes its method. Either would change
    /// which searches end within their steps, and with that the puzzles that a seed gives.
    pub(crate) fn for_generator(budget: Budget<'a>) -> Self {
        Self {
            slow_threshold: u64::MAX,
            ..Self::new(budget)
        }
    }

    pub(crate) fn may_change_method(&self) -> bool {
        self.slow_threshold != u64::MAX
    }

    /// Returns the step count at which a search that starts now counts as slow, and should look for
    /// [pigeonholes](crate::pigeonholes).
    pub(crate) fn slow_from(&self) -> u64 {
        self.spent.saturating_add(self.slow_threshold)
    }

    /// Pays for one step. Returns false if the budget is spent, and from then on always does.
    #[inline]
    pub(crate) fn step(&mut self) -> bool {
        self.pay(1)
    }

    /// Pays for several steps, and polls the interrupt now and then. Returns false if the budget is
    /// spent.
    #[inline]
    pub(crate) fn pay(&mut self, steps: u64) -> bool {
        let is_due =
            self.spent % Self::STEPS_BETWEEN_INTERRUPTS + steps >= Self::STEPS_BETWEEN_INTERRUPTS;
        self.spent += steps;
        if is_due && self.budget.interrupt.is_set() {
            self.budget.steps = Some(0);
        }
        !self.is_spent()
    }

    /// Runs `work`, which has been paid for already and polls the interrupt itself. If it was
    /// interrupted, its result is incomplete, so this returns `None` and spends the budget.
    pub(crate) fn run_interruptible<T>(
        &mut self,
        work: impl FnOnce(Interrupt<'a>) -> T,
    ) -> Option<T> {
        let result = work(self.budget.interrupt);
        if self.budget.interrupt.is_set() {
            self.spent += 1;
            self.budget.steps = Some(0);
            return None;
        }
        Some(result)
    }

    pub(crate) fn interrupt(&self) -> Interrupt<'a> {
        self.budget.interrupt
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.budget.steps.is_some_and(|steps| self.spent > steps)
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Runs `work` with a smaller budget of at most `steps`, and then pays for what it used.
    pub(crate) fn with_limit<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let left = self
            .budget
            .steps
            .map_or(steps, |all| all.saturating_sub(self.spent).min(steps));
        let mut part = Self::new(Budget {
            steps: Some(left),
            ..self.budget
        });
        part.slow_threshold = self.slow_threshold;
        let result = work(&mut part);
        self.pay(part.spent);
        result
    }
}
