use std::fmt;

/// How much work one search may do. The default has no limit.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    steps: Option<u64>,
    pub(crate) interrupt: Interrupt<'a>,
}

/// The caller's wish to stop. Asking costs no steps, so it never changes what a budget finds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Interrupt<'a>(Option<&'a (dyn Fn() -> bool + Sync)>);

impl<'a> Interrupt<'a> {
    /// A budget that only this can end.
    pub(crate) fn alone(self) -> Budget<'a> {
        self.after(None)
    }

    /// A budget that ends with this, or after so many steps.
    pub(crate) fn after(self, steps: impl Into<Option<u64>>) -> Budget<'a> {
        Budget {
            steps: steps.into(),
            interrupt: self,
        }
    }

    #[inline]
    pub(crate) fn is_set(self) -> bool {
        self.0.is_some_and(|interrupt| interrupt())
    }

    /// The items, until it is set.
    pub(crate) fn cuts<T>(self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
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

/// A budget being spent.
pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
    /// The steps after which one search counts as struggling.
    struggle: u64,
}

impl<'a> Meter<'a> {
    const STEPS_BETWEEN_INTERRUPTS: u64 = 512;
    /// Almost every puzzle is solved before, and so pays nothing for the counting.
    const STRUGGLE: u64 = 2048;

    pub(crate) fn new(budget: Budget<'a>) -> Self {
        Self {
            budget,
            spent: 0,
            struggle: Self::STRUGGLE,
        }
    }

    /// For the generator, whose searches never change their ways. Which of them end within their
    /// steps decides the puzzles of a seed, and those must stay as they were released.
    pub(crate) fn for_generator(budget: Budget<'a>) -> Self {
        Self {
            struggle: u64::MAX,
            ..Self::new(budget)
        }
    }

    /// The reading from which a search that starts now is struggling, and should look for
    /// [pigeonholes](crate::pigeonholes).
    pub(crate) fn struggles_from(&self) -> u64 {
        self.spent.saturating_add(self.struggle)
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
        if is_due && self.budget.interrupt.is_set() {
            self.budget.steps = Some(0);
        }
        !self.is_spent()
    }

    /// Runs work that is paid for already, and that ends early if it is interrupted. `None` if it
    /// was, and the budget is then spent.
    pub(crate) fn watch<T>(&mut self, work: impl FnOnce(Interrupt<'a>) -> T) -> Option<T> {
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
        part.struggle = self.struggle;
        let result = work(&mut part);
        self.pay(part.spent);
        result
    }
}
