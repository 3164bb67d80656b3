//! Conflict analysis. It turns a dead end into a clause that prevents it, by resolving back to the
//! first unique implication point.

use super::clauses::Clauses;
use super::state::{Literal, Reason, State};

/// A clause that follows from the puzzle.
pub(super) struct LearnedClause {
    /// Once the search has jumped back to `level`, where the second literal turned false, the
    /// clause implies its first literal.
    pub(super) literals: Vec<Literal>,
    pub(super) level: usize,
    /// The literal block distance, which is the number of decision levels among the literals.
    /// Clauses with a low one are the most useful.
    pub(super) block_distance: usize,
}

/// Learns clauses, and keeps the activity scores that guide guesses (VSIDS).
pub(super) struct ConflictAnalyser {
    activity: Vec<f64>,
    bump: f64,
    seen: Vec<bool>,
}

impl ConflictAnalyser {
    const BUMP_GROWTH: f64 = 1.05;
    const RESCALE_AT: f64 = 1e100;

    pub(super) fn new(choice_count: usize) -> Self {
        Self {
            activity: vec![1.0; choice_count],
            bump: 1.0,
            seen: vec![false; choice_count],
        }
    }

    /// Says how much the choice took part in recent conflicts. It is always above zero.
    pub(super) fn activity(&self, choice: usize) -> f64 {
        self.activity[choice]
    }

    /// Learns a clause from `conflict`, whose literals are all false at a level above the floor.
    pub(super) fn analyse(
        &mut self,
        conflict: Vec<Literal>,
        state: &State,
        clauses: &Clauses,
        floor: usize,
    ) -> LearnedClause {
        let mut causes = conflict;
        let mut earlier = Vec::new();
        let mut unresolved = 0;
        let mut at = state.trail.len();
        let pivot = loop {
            for cause in causes.drain(..).filter(|&cause| state.level_of(cause) > 0) {
                if !std::mem::replace(&mut self.seen[cause.choice()], true) {
                    self.activity[cause.choice()] += self.bump;
                    if state.level_of(cause) == state.level() {
                        unresolved += 1;
                    } else {
                        earlier.push(cause);
                    }
                }
            }
            at -= 1;
            while !std::mem::take(&mut self.seen[state.trail[at].choice()]) {
                at -= 1;
            }
            unresolved -= 1;
            if unresolved == 0 {
                break state.trail[at];
            }
            list_causes(state.trail[at], state, clauses, &mut causes);
        };

        // A literal adds nothing if the others already imply it.
        let mut literals = vec![!pivot];
        literals.extend(earlier.iter().filter(|&&literal| {
            causes.clear();
            if state.level_of(literal) > floor {
                list_causes(literal, state, clauses, &mut causes);
            }
            let is_new = |cause: &Literal| !self.seen[cause.choice()] && state.level_of(*cause) > 0;
            causes.is_empty() || causes.iter().any(is_new)
        }));
        earlier
            .iter()
            .for_each(|literal| self.seen[literal.choice()] = false);
        self.decay();

        literals.sort_by_key(|&literal| std::cmp::Reverse(state.level_of(literal)));
        let level = literals
            .get(1)
            .map_or(0, |&literal| state.level_of(literal));
        let block_distance = literals
            .chunk_by(|&a, &b| state.level_of(a) == state.level_of(b))
            .count();
        LearnedClause {
            literals,
            level,
            block_distance,
        }
    }

    /// Makes later conflicts count for more, which has the effect of decaying all activities.
    fn decay(&mut self) {
        self.bump *= Self::BUMP_GROWTH;
        if self.bump > Self::RESCALE_AT {
            self.bump /= Self::RESCALE_AT;
            for activity in &mut self.activity {
                *activity = (*activity / Self::RESCALE_AT).max(1e-200);
            }
        }
    }
}

/// Appends the false literals that decided `literal`'s choice.
fn list_causes(literal: Literal, state: &State, clauses: &Clauses, causes: &mut Vec<Literal>) {
    let is_other = |other: &Literal| other.choice() != literal.choice();
    match state.reason_for(literal) {
        Reason::Assumed => {}
        Reason::Rival(rival) => causes.push(!rival),
        Reason::LastOf(constraint) => {
            let members = state.layout.members(constraint).iter();
            causes.extend(
                members
                    .map(|&choice| Literal::taken(choice))
                    .filter(is_other),
            );
        }
        Reason::Clause(clause) => {
            causes.extend(clauses.literals(clause).iter().copied().filter(is_other))
        }
    }
}
