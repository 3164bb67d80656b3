//! Implication trees. A tree holds everything that follows from one assumption, and each fact in it
//! keeps the first reason that was found for it.

mod beyond_singles;
mod fact_counter;

use super::graph::{Graph, Id, Lists, MOST_RIVALS};
use super::inner::{InnerSearch, Refutation};
use crate::budget::Meter;
use crate::digits::ones;
use crate::logic::board::Board;
use fact_counter::FactCounter;

/// Which inferences a branch may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Inference {
    /// Only those within the assumption's digit, taking account of what the branch has ruled out.
    OneDigit,
    /// Only the links that the grid has before the assumption.
    Static,
    /// Also the links that appear as the branch removes candidates.
    Dynamic,
    /// Also intersections, pairs and X-Wings, once singles stall.
    WithPatterns,
    /// Once those stall too, chains without branches.
    NestedSimple,
    /// Also those that branch once, at their end.
    NestedStatic,
    /// Patterns, and then inner chains that are dynamic themselves.
    NestedDynamic,
    /// Dynamic inner chains, and no patterns.
    Trials,
}

/// The statement that a candidate is true ("on", an even number) or false ("off", an odd one).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact(u16);

impl Fact {
    pub(super) fn on(id: Id) -> Self {
        Self(2 * id)
    }

    pub(super) fn off(id: Id) -> Self {
        Self(2 * id + 1)
    }

    pub(super) fn id(self) -> Id {
        self.0 / 2
    }

    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 0
    }

    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Proof {
    /// The number of facts on the longest path from the assumption, counting both ends. It is 0 if
    /// the fact has not been reached.
    pub(super) depth: u16,
    /// For a true candidate, this is the constraint of which it is the last member. For a false
    /// one, it is the true candidate that rules it out, or with `PATTERN` set, the number of a list
    /// of premises.
    reason: u16,
}

const PATTERN: u16 = 1 << 15;

impl Proof {
    /// Returns the constraint that forced a true candidate, or `None` for the assumption itself.
    pub(super) fn constraint(self) -> Option<u16> {
        (self.depth > 1).then_some(self.reason)
    }
}

#[derive(Default)]
pub(super) struct Tree {
    proofs: Vec<Proof>,
    /// The true and the false candidates, in the order found.
    ons: Vec<Id>,
    offs: Vec<Id>,
    /// For each pattern or inner chain that was used, the false candidates that are its premises.
    patterns: Lists,
    /// For each of those lists, the inner chain that it belongs to, if any.
    inner_chains: Vec<Option<Refutation>>,
    /// A fact whose opposite is in the tree; growth stops there.
    pub(super) clash: Option<(Fact, Proof)>,
}

#[derive(Default)]
pub(super) struct Forest {
    pub(super) trees: Vec<Tree>,
    pub(super) counter: FactCounter,
    /// For each constraint, 2^16 times the number of its members that are left, plus the sum of
    /// their ids. Once a single member is left, the low half is its id.
    fresh_tallies: Vec<u32>,
    tallies: Vec<u32>,
    inner: InnerSearch,
}

impl Forest {
    /// Makes room for a tree for each candidate, and one more.
    pub(super) fn prepare(&mut self, graph: &Graph) {
        let count = graph.nodes.len();
        self.trees
            .resize_with(self.trees.len().max(count + 1), Tree::default);
        self.counter.marks.resize(2 * count, 0);
        let tally = |constraint| {
            graph
                .members
                .get(constraint)
                .iter()
                .map(|&id| tally_of(id))
                .sum::<u32>()
        };
        self.fresh_tallies.clear();
        self.fresh_tallies
            .extend((0..graph.members.len()).map(tally));
    }

    pub(super) fn grow(
        &mut self,
        at: usize,
        root: Fact,
        context: Context<'_>,
        meter: &mut Meter<'_>,
    ) {
        let tree = &mut self.trees[at];
        tree.proofs.clear();
        tree.proofs
            .resize(2 * context.graph.nodes.len(), Proof::default());
        tree.ons.clear();
        tree.offs.clear();
        tree.patterns.clear();
        tree.inner_chains.clear();
        self.tallies.clone_from(&self.fresh_tallies);
        tree.clash = tree
            .propagate(root, context, &mut self.tallies, &mut self.inner, meter)
            .err();
        meter.pay(1 + tree.offs.len() as u64 / 32);
    }
}

fn tally_of(id: Id) -> u32 {
    1 << 16 | u32::from(id)
}

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) board: &'a Board,
    pub(super) graph: &'a Graph,
    pub(super) inference: Inference,
}

impl Tree {
    #[inline]
    pub(super) fn proof(&self, fact: Fact) -> Proof {
        self.proofs[usize::from(fact.0)]
    }

    pub(super) fn fact_count(&self) -> usize {
        self.ons.len() + self.offs.len()
    }

    /// Yields every fact in the tree, with the true candidates first.
    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.ons
            .iter()
            .map(|&id| Fact::on(id))
            .chain(self.offs.iter().map(|&id| Fact::off(id)))
    }

    #[inline(always)]
    fn add(&mut self, fact: Fact, proof: Proof) -> Result<(), (Fact, Proof)> {
        if self.proof(fact).depth == 0 {
            if self.proof(fact.opposite()).depth != 0 {
                return Err((fact, proof));
            }
            self.proofs[usize::from(fact.0)] = proof;
            if fact.is_on() {
                self.ons.push(fact.id());
            } else {
                self.offs.push(fact.id());
            }
        }
        Ok(())
    }

    /// Adds each rival as false, like `add`. It does not branch on whether the fact is new, which
    /// the processor could not predict.
    #[inline(always)]
    fn add_rivals(&mut self, rivals: &[Id], proof: Proof) -> Result<(), (Fact, Proof)> {
        let proofs = self.proofs.as_chunks_mut::<2>().0;
        let mut count = self.offs.len();
        // Room of a fixed size is made without a call.
        self.offs.extend_from_slice(&[0; MOST_RIVALS]);
        let offs = &mut self.offs[..];
        let mut clash = Ok(());
        for &rival in rivals {
            let [on, off] = &mut proofs[usize::from(rival)];
            if on.depth != 0 {
                clash = Err((Fact::off(rival), proof));
                break;
            }
            let is_new = off.depth == 0;
            *off = std::hint::select_unpredictable(is_new, proof, *off);
            offs[count] = rival;
            count += usize::from(is_new);
        }
        self.offs.truncate(count);
        clash
    }

    /// Grows the tree until it stalls or contradicts itself. True candidates are followed first,
    /// and false ones in the order in which they were found.
    fn propagate(
        &mut self,
        root: Fact,
        context: Context<'_>,
        tallies: &mut [u32],
        inner: &mut InnerSearch,
        meter: &mut Meter<'_>,
    ) -> Result<(), (Fact, Proof)> {
        let Context {
            graph, inference, ..
        } = context;
        let mut next_on = 0;
        let mut next_off = 0;
        let uses_cells = inference != Inference::OneDigit;
        self.add(
            root,
            Proof {
                depth: 1,
                reason: 0,
            },
        )?;
        loop {
            if let Some(&id) = self.ons.get(next_on) {
                next_on += 1;
                let proof = Proof {
                    depth: self.proof(Fact::on(id)).depth + 1,
                    reason: id,
                };
                self.add_rivals(graph.rivals(id, uses_cells), proof)?;
            } else if let Some(&id) = self.offs.get(next_off) {
                next_off += 1;
                let depth = self.proof(Fact::off(id)).depth + 1;
                let constraints = graph.node(id).constraints;
                let mut tallies_left = [0; 4];
                let mut lasts = 0;
                for (slot, constraint) in constraints.into_iter().enumerate() {
                    let left = tallies[usize::from(constraint)] - tally_of(id);
                    tallies_left[slot] = left;
                    if inference != Inference::Static {
                        tallies[usize::from(constraint)] = left;
                    }
                    let is_last = left >> 16 == 1;
                    let last = Fact::on(if is_last { left as Id } else { id });
                    lasts |= u64::from(is_last & (self.proof(last).depth == 0)) << slot;
                }
                for slot in ones(lasts & !u64::from(!uses_cells)) {
                    let reason = constraints[slot % 4];
                    self.add(
                        Fact::on(tallies_left[slot % 4] as Id),
                        Proof { depth, reason },
                    )?;
                }
            } else if !self.go_further(context, inner, meter) {
                return Ok(());
            }
        }
    }

    /// The inner chain behind a false candidate, if there is one.
    pub(super) fn refutation(&self, proof: Proof) -> Option<&Refutation> {
        self.inner_chains
            .get(usize::from(proof.reason.checked_sub(PATTERN)?))?
            .as_ref()
    }

    /// Yields the facts from which this one follows directly.
    #[inline]
    pub(super) fn parents<'a>(
        &'a self,
        graph: &'a Graph,
        (fact, proof): (Fact, Proof),
    ) -> impl Iterator<Item = Fact> {
        let (on, offs) = if proof.depth == 1 {
            (None, &[][..])
        } else if fact.is_on() {
            (None, graph.members.get(proof.reason))
        } else if proof.reason >= PATTERN {
            (None, self.patterns.get(proof.reason - PATTERN))
        } else {
            (Some(Fact::on(proof.reason)), &[][..])
        };
        on.into_iter().chain(
            offs.iter()
                .filter(move |&&id| id != fact.id())
                .map(|&id| Fact::off(id)),
        )
    }
}
