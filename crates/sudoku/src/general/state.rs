//! The choices taken and ruled out so far, in order and with their reasons.

use super::layout::Layout;
use crate::digits::ones;

/// The statement that a choice is taken, or that it is ruled out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub(super) fn taken(choice: impl Into<usize>) -> Self {
        Self((2 * choice.into()) as u16)
    }

    pub(super) fn choice(self) -> usize {
        self.index() / 2
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }
}

impl std::ops::Not for Literal {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// A clue, a guess or a flipped guess.
    Assumed,
    /// Ruled out by this literal, which takes another choice of the same constraint.
    Rival(Literal),
    /// The last choice left in this constraint.
    LastOf(u16),
    /// Implied by this learned clause.
    Clause(u32),
}

pub(super) struct State {
    pub(super) layout: &'static Layout,
    /// For each constraint, the choices not ruled out.
    remaining: Vec<u16>,
    holds: Vec<bool>,
    /// For each decided choice, the number of guesses in force then, and why it was decided.
    origins: Vec<(u16, Reason)>,
    pub(super) trail: Vec<Literal>,
    propagated: usize,
    /// Where each guess stands on the trail.
    guesses: Vec<usize>,
}

impl State {
    pub(super) fn new(layout: &'static Layout) -> Self {
        let choices = layout.choice_count();
        Self {
            layout,
            remaining: vec![u16::MAX >> (16 - layout.side); 4 * layout.side * layout.side],
            holds: vec![false; 2 * choices],
            origins: vec![(0, Reason::Assumed); choices],
            trail: Vec::with_capacity(choices),
            propagated: 0,
            guesses: Vec::new(),
        }
    }

    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    pub(super) fn level_of(&self, literal: Literal) -> usize {
        self.origins[literal.choice()].0.into()
    }

    pub(super) fn reason_for(&self, literal: Literal) -> Reason {
        self.origins[literal.choice()].1
    }

    pub(super) fn last_guess(&self) -> Option<Literal> {
        self.guesses.last().map(|&at| self.trail[at])
    }

    pub(super) fn cell_candidates(&self) -> &[u16] {
        &self.remaining[..self.layout.side * self.layout.side]
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.trail.len());
        self.assign(literal, Reason::Assumed);
    }

    /// Makes an undecided literal hold.
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        self.origins[literal.choice()] = (self.level() as u16, reason);
        self.trail.push(literal);
        self.toggle(literal);
    }

    fn toggle(&mut self, literal: Literal) {
        self.holds[literal.index()] ^= true;
        if !literal.is_taken() {
            for (constraint, bit) in self.layout.constraints_of[literal.choice()] {
                self.remaining[usize::from(constraint)] ^= bit;
            }
        }
    }

    /// Keeps the first `level` guesses and what follows from them.
    pub(super) fn backtrack(&mut self, level: usize) {
        let Some(&kept) = self.guesses.get(level) else {
            return;
        };
        for at in kept..self.trail.len() {
            self.toggle(self.trail[at]);
        }
        self.trail.truncate(kept);
        self.guesses.truncate(level);
        self.propagated = kept;
    }

    pub(super) fn next_to_propagate(&mut self) -> Option<Literal> {
        let literal = *self.trail.get(self.propagated)?;
        self.propagated += 1;
        Some(literal)
    }

    /// Applies the four constraints of a literal that has come to hold. Returns a broken clause, if any.
    pub(super) fn apply_constraints(&mut self, literal: Literal) -> Option<Vec<Literal>> {
        let layout = self.layout;
        for (constraint, bit) in layout.constraints_of[literal.choice()] {
            let members = layout.members(constraint);
            let remaining = self.remaining[usize::from(constraint)];
            if literal.is_taken() {
                for rival in ones((remaining & !bit).into()).map(|at| Literal::taken(members[at])) {
                    if self.holds(rival) {
                        return Some(vec![!literal, !rival]);
                    }
                    self.assign(!rival, Reason::Rival(literal));
                }
            } else if remaining == 0 {
                return Some(
                    members
                        .iter()
                        .map(|&choice| Literal::taken(choice))
                        .collect(),
                );
            } else if remaining.is_power_of_two() {
                let last = Literal::taken(members[remaining.trailing_zeros() as usize]);
                if !self.holds(last) {
                    self.assign(last, Reason::LastOf(constraint));
                }
            }
        }
        None
    }
}
