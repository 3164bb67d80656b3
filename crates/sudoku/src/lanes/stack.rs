//! A lane's backtracking stack, which holds the untried alternative of each guess.

use super::Board;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot<const N: usize>(Board<N>);

/// Boards are written in place, because copying memory that has only just been written is slow.
#[derive(Default)]
pub(super) struct Stack<const N: usize> {
    slots: Vec<Slot<N>>,
    /// The boards in use are `bottom..top`.
    bottom: usize,
    top: usize,
}

impl<const N: usize> Stack<N> {
    /// Adds a board, and returns it for the caller to fill.
    #[inline(always)]
    pub(super) fn push(&mut self) -> &mut Board<N> {
        if self.top >= self.slots.len() {
            self.grow();
        }
        self.top += 1;
        &mut self.slots[self.top - 1].0
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(2 * self.top + 4, Slot([0; N]));
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<&Board<N>> {
        if self.top == self.bottom {
            self.clear();
            return None;
        }
        self.top -= 1;
        Some(&self.slots[self.top].0)
    }

    #[inline(always)]
    pub(super) fn take_oldest(&mut self) -> Option<&Board<N>> {
        let oldest = self.slots[..self.top].get(self.bottom)?;
        self.bottom += 1;
        Some(&oldest.0)
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        (self.bottom, self.top) = (0, 0);
    }
}
