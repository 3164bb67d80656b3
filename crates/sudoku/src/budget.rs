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
        Self { steps: Some(steps), interrupt: None }
    }

    /// Also stops once `interrupt` returns true. It is asked every few milliseconds.
    #[must_use]
    pub fn until(self, interrupt: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { interrupt: Some(interrupt), ..self }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("steps", &self.steps).finish_non_exhaustive()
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
        self.spent += 1;
        if self.spent.is_multiple_of(Self::STEPS_BETWEEN_INTERRUPTS)
            && self.budget.interrupt.is_some_and(|interrupt| interrupt())
        {
            self.budget.steps = Some(0);
        }
        self.budget.steps.is_none_or(|steps| self.spent <= steps)
    }
}
