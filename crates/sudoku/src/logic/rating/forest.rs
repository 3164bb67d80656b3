//! Everything that follows from one assumption, as a tree in which each statement keeps the first
//! reason found for it.

mod scales;

use super::graph::{Graph, Id, Lists};
use super::inner::{Inner, Refutation};
use crate::logic::{Pattern, Step, Technique, board::Board, cell_set::CellSet, techniques};
use crate::{
    Digits, Unit,
    budget::{Interrupt, Meter},
    digits::ones,
};
use scales::Scales;

/// What a branch may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// The assumption's own digit, counting what the branch has ruled out.
    OneDigit,
    /// The links of the grid as it stands.
    Static,
    Dynamic,
    /// Also intersections, pairs and X-Wings, once singles stall.
    WithPatterns,
    /// Once those stall too, chains without branches.
    NestedSimple,
    /// Also those that branch once, at their end.
    NestedStatic,
    NestedDynamic,
    /// Dynamic inner chains, and no patterns.
    Trials,
}

/// That a candidate is true (even) or false (odd).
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
    /// The facts on the longest way from the assumption, both ends included; 0 if not reached.
    pub(super) depth: u16,
    /// For a true candidate the rule of which it is the last; for a false one its rival, or with
    /// `PATTERN` set the number of a list of false candidates.
    reason: u16,
}

const PATTERN: u16 = 1 << 15;

impl Proof {
    /// For a true candidate that is not the assumption, the rule of which it is the last.
    pub(super) fn rule(self) -> Option<u16> {
        (self.depth > 1).then_some(self.reason)
    }
}

#[derive(Default)]
pub(super) struct Tree {
    proofs: Vec<Proof>,
    /// The true and the false candidates, in the order found.
    ons: Vec<Id>,
    offs: Vec<Id>,
    patterns: Lists,
    /// For each of those lists, the inner chain that it is the premises of.
    inner_chains: Vec<Option<Refutation>>,
    /// A fact whose opposite is in the tree; growth stops there.
    pub(super) clash: Option<(Fact, Proof)>,
}

#[derive(Default)]
pub(super) struct Forest {
    pub(super) trees: Vec<Tree>,
    pub(super) scales: Scales,
    /// For each rule, the number of its members not ruled out times 2^16, plus their ids.
    fresh_tallies: Vec<u32>,
    tallies: Vec<u32>,
    inner: Inner,
}

impl Forest {
    /// Makes room for a tree for each candidate, and one more.
    pub(super) fn prepare(&mut self, graph: &Graph) {
        let count = graph.nodes.len();
        self.trees
            .resize_with(self.trees.len().max(count + 1), Tree::default);
        self.scales.marks.resize(2 * count, 0);
        let tally = |rule| {
            graph
                .members
                .get(rule)
                .iter()
                .map(|&id| share(id))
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
        ground: Ground<'_>,
        meter: &mut Meter<'_>,
    ) {
        let tree = &mut self.trees[at];
        tree.proofs.clear();
        tree.proofs
            .resize(2 * ground.graph.nodes.len(), Proof::default());
        tree.ons.clear();
        tree.offs.clear();
        tree.patterns.clear();
        tree.inner_chains.clear();
        self.tallies.clone_from(&self.fresh_tallies);
        tree.clash = tree
            .spread(root, ground, &mut self.tallies, &mut self.inner, meter)
            .err();
        meter.pay(1 + tree.offs.len() as u64 / 32);
    }
}

fn share(id: Id) -> u32 {
    1 << 16 | u32::from(id)
}

#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub(super) board: &'a Board,
    pub(super) graph: &'a Graph,
    pub(super) reach: Reach,
}

impl Tree {
    #[inline]
    pub(super) fn proof(&self, fact: Fact) -> Proof {
        self.proofs[usize::from(fact.0)]
    }

    /// True candidates first.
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
                &mut self.ons
            } else {
                &mut self.offs
            }
            .push(fact.id());
        }
        Ok(())
    }

    /// The same as `add` for each, without a branch on whether it is new, which is a coin toss.
    #[inline(always)]
    fn add_rivals(&mut self, rivals: &[Id], proof: Proof) -> Result<(), (Fact, Proof)> {
        let proofs = self.proofs.as_chunks_mut::<2>().0;
        let mut count = self.offs.len();
        self.offs.extend_from_slice(rivals);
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

    /// True candidates are followed at once, and false ones in the order found.
    fn spread(
        &mut self,
        root: Fact,
        ground: Ground<'_>,
        tallies: &mut [u32],
        inner: &mut Inner,
        meter: &mut Meter<'_>,
    ) -> Result<(), (Fact, Proof)> {
        let Ground { graph, reach, .. } = ground;
        let mut next_on = 0;
        let mut next_off = 0;
        let uses_cells = reach != Reach::OneDigit;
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
                let rules = graph.node(id).rules;
                let left = rules.map(|rule| tallies[usize::from(rule)] - share(id));
                let mut lasts = 0;
                for (slot, (rule, left)) in rules.into_iter().zip(left).enumerate() {
                    if reach != Reach::Static {
                        tallies[usize::from(rule)] = left;
                    }
                    let is_last = left >> 16 == 1;
                    let last = Fact::on(if is_last { left as Id } else { id });
                    lasts |= u64::from(is_last & (self.proof(last).depth == 0)) << slot;
                }
                for slot in ones(lasts & !u64::from(!uses_cells)) {
                    let reason = rules[slot % 4];
                    self.add(Fact::on(left[slot % 4] as Id), Proof { depth, reason })?;
                }
            } else if !self.go_further(ground, inner, meter) {
                return Ok(());
            }
        }
    }

    /// Once singles have stalled, adds what the simplest means within reach removes.
    fn go_further(&mut self, ground: Ground<'_>, inner: &mut Inner, meter: &mut Meter<'_>) -> bool {
        let tried: &[Reach] = match ground.reach {
            Reach::OneDigit | Reach::Static | Reach::Dynamic => return false,
            Reach::Trials => {
                return self.add_inner_chains(ground.graph, Reach::Trials, inner, meter);
            }
            Reach::WithPatterns => &[],
            Reach::NestedSimple => &[Reach::NestedSimple],
            Reach::NestedStatic => &[Reach::NestedSimple, Reach::NestedStatic],
            Reach::NestedDynamic => &[Reach::NestedDynamic],
        };
        self.add_patterns(ground, meter)
            || tried
                .iter()
                .any(|&reach| self.add_inner_chains(ground.graph, reach, inner, meter))
    }

    fn add_inner_chains(
        &mut self,
        graph: &Graph,
        reach: Reach,
        inner: &mut Inner,
        meter: &mut Meter<'_>,
    ) -> bool {
        let known = self.offs.len();
        for found in (!meter.is_spent())
            .then(|| inner.refute_all(graph, &self.offs, reach, meter))
            .into_iter()
            .flatten()
        {
            let list = self.patterns.push(found.premises.iter().copied());
            let depth = found
                .premises
                .iter()
                .map(|&id| self.proof(Fact::off(id)).depth)
                .max()
                .unwrap_or(1);
            // A true candidate is never tried.
            let _ = self.add(
                Fact::off(found.candidate),
                Proof {
                    depth: depth + 1,
                    reason: PATTERN | list as u16,
                },
            );
            self.inner_chains.resize(list, None);
            self.inner_chains.push(Some(found));
        }
        self.offs.len() > known
    }

    /// The inner chain behind a false candidate, if there is one.
    pub(super) fn refutation(&self, proof: Proof) -> Option<&Refutation> {
        self.inner_chains
            .get(usize::from(proof.reason.checked_sub(PATTERN)?))?
            .as_ref()
    }

    /// The facts that one follows from at once.
    #[inline]
    pub(super) fn parents<'a>(
        &'a self,
        graph: &'a Graph,
        (fact, proof): (Fact, Proof),
    ) -> impl Iterator<Item = Fact> {
        let (on, offs) = match proof.reason {
            _ if proof.depth == 1 => (None, &[][..]),
            rule if fact.is_on() => (None, graph.members.get(rule)),
            list @ PATTERN.. => (None, self.patterns.get(list - PATTERN)),
            rival => (Some(Fact::on(rival)), &[][..]),
        };
        on.into_iter().chain(
            offs.iter()
                .filter(move |&&id| id != fact.id())
                .map(|&id| Fact::off(id)),
        )
    }

    /// Adds what the first kind of pattern that has any instance removes.
    fn add_patterns(
        &mut self,
        Ground { board, graph, .. }: Ground<'_>,
        meter: &mut Meter<'_>,
    ) -> bool {
        use Technique::{Claiming, HiddenPair, NakedPair, Pointing, XWing};
        let mut now = board.clone();
        let known = self.offs.len();
        for node in self.offs.iter().map(|&id| graph.node(id)) {
            now.eliminate(node.cell.into(), node.digit);
        }
        for kinds in [
            &[Pointing, Claiming][..],
            &[HiddenPair],
            &[NakedPair],
            &[XWing],
        ] {
            if !meter.pay(2 * board.pass_cost()) || self.offs.len() > known {
                break;
            }
            for step in kinds
                .iter()
                .flat_map(|&kind| techniques::instances(&now, kind, Interrupt::default()))
            {
                let (cells, digits) = cleared_for(board, &step);
                let id = |cell, digit| Some(graph.id(board.size.index_of(cell)?, digit));
                let parents = board.candidates_of(cells, digits);
                let list = self
                    .patterns
                    .push(parents.iter().filter_map(|c| id(c.cell, c.digit)));
                let depths = self
                    .patterns
                    .get(list)
                    .iter()
                    .map(|&id| self.proof(Fact::off(id)).depth);
                let Some(depth) = depths.max() else { continue };
                let proof = Proof {
                    depth: depth + 1,
                    reason: PATTERN | list as u16,
                };
                for gone in step.eliminations.iter().filter_map(|c| id(c.cell, c.digit)) {
                    // No true candidate is left in a pattern's way once singles have stalled.
                    let _ = self.add(Fact::off(gone), proof);
                }
            }
        }
        self.offs.len() > known
    }
}

/// The cells and digits that had to go for a step's pattern to appear.
fn cleared_for(board: &Board, step: &Step) -> (CellSet, Digits) {
    let within = |units: &[Unit]| {
        let cells = units
            .iter()
            .map(|&unit| board.unit_cells(board.size.unit_index(unit)));
        cells.fold(CellSet::default(), |all, cells| all | cells)
    };
    let own = || {
        step.pattern
            .cells()
            .into_iter()
            .filter_map(|cell| board.size.index_of(cell))
            .collect()
    };
    match step.pattern {
        Pattern::Intersection {
            digit,
            source,
            target,
            ..
        } => (within(&[source]) - within(&[target]), Digits::only(digit)),
        Pattern::Fish {
            digit,
            ref bases,
            ref covers,
            ..
        } => (within(bases) - within(covers), Digits::only(digit)),
        Pattern::HiddenSet { unit, digits, .. } => (within(&[unit]) - own(), digits),
        Pattern::NakedSet { digits, .. } => (own(), Digits::all(board.size) - digits),
        _ => Default::default(),
    }
}
