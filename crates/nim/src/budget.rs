/// How much work one call may do. Only rules with listed amounts need any.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    steps: u64,
    interrupt: &'a (dyn Fn() -> bool + Sync),
}

/// The budget, or the memory set aside for a search, ran out before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the position is too large to decide within the budget")]
pub struct Undecided;

impl Default for Budget<'_> {
    /// 400 million steps, which take a second or two.
    fn default() -> Self {
        Self::steps(400_000_000)
    }
}

impl<'a> Budget<'a> {
    /// At most this many steps, each a look at one move in a table.
    pub fn steps(steps: u64) -> Self {
        Self {
            steps,
            interrupt: &|| false,
        }
    }

    /// Also stops once `interrupt` returns true. It is asked every few milliseconds.
    #[must_use]
    pub fn until(self, interrupt: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { interrupt, ..self }
    }

    /// Spends steps, and polls the interrupt about once in every million.
    pub(crate) fn pay(&mut self, steps: u64) -> Result<(), Undecided> {
        let left = self.steps.checked_sub(steps).ok_or(Undecided)?;
        let is_due = left >> 20 != self.steps >> 20;
        self.steps = left;
        if is_due {
            self.check_interrupt()
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_interrupt(&self) -> Result<(), Undecided> {
        if (self.interrupt)() {
            Err(Undecided)
        } else {
            Ok(())
        }
    }
}

impl std::fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Budget")
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}
