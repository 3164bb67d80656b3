use std::fmt;

/// How much work one search may do. The default has no limit.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    steps: Option<u64>,
    interrupt: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl<'a> Budget<'a> {
    /// At most this many steps, each about a microsecond of propagation. Unlike a time limit,
    /// this ends the same call at the same point on every machine.
    pub fn steps(steps: u64) -> Self {
        Self {
            steps: Some(steps),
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

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}

/// A budget being spent.
pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
}

impl<'a> Meter<'a> {
    const STEPS_BETWEEN_INTERRUPTS: u64 = 512;

    pub(crate) fn new(budget: Budget<'a>) -> Self {
        Self { budget, spent: 0 }
    }

    /// Pays for one step; once it has returned false it always does.
    #[inline]
    pub(crate) fn step(&mut self) -> bool {
        self.pay(1)
    }

    #[inline]
    pub(crate) fn pay(&mut self, steps: u64) -> bool {
        let is_due =
            self.spent % Self::STEPS_BETWEEN_INTERRUPTS + steps >= Self::STEPS_BETWEEN_INTERRUPTS;
        self.spent += steps;
        if is_due && self.budget.interrupt.is_some_and(|interrupt| interrupt()) {
            self.budget.steps = Some(0);
        }
        !self.is_spent()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.budget.steps.is_some_and(|steps| self.spent > steps)
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Runs `work` on at most `steps` of what is left.
    pub(crate) fn lend<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let left = self
            .budget
            .steps
            .map_or(steps, |all| all.saturating_sub(self.spent).min(steps));
        let mut part = Self::new(Budget {
            steps: Some(left),
            ..self.budget
        });
        let result = work(&mut part);
        self.pay(part.spent);
        result
    }
}
