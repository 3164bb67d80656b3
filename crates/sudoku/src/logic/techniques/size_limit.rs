//! Spares the slow finders the patterns that their caller would not take.

/// The most [parts](crate::Pattern::parts) that a pattern can have and still be wanted. A finder may
/// give larger ones all the same.
#[derive(Clone, Copy)]
pub(in crate::logic) struct SizeLimit {
    most: usize,
    shrinks: bool,
}

impl SizeLimit {
    /// Every pattern is wanted.
    pub(in crate::logic) const NONE: Self = Self {
        most: usize::MAX,
        shrinks: false,
    };

    /// Only the smallest patterns are wanted, so the limit falls as they are found.
    pub(in crate::logic) const SMALLEST: Self = Self {
        most: usize::MAX,
        shrinks: true,
    };

    pub(super) fn most(self) -> usize {
        self.most
    }

    /// Takes note that a step has a pattern of this size.
    pub(super) fn record(&mut self, size: usize) {
        if self.shrinks {
            self.most = self.most.min(size);
        }
    }
}
