//! Constraint propagation, which draws the consequences of a change until none is left.

use super::Candidates;
use super::model::{Kind, Model};
use arrayvec::ArrayVec;

/// The candidates allow no solution.
pub(super) struct Contradiction;

pub(super) struct Propagator<'a, const CELLS: usize, const WORDS: usize> {
    pub(super) model: &'a Model<CELLS, WORDS>,
    pub(super) marks: &'a mut Candidates<CELLS>,
    /// The cells that have just been left with one digit.
    placed: ArrayVec<u8, CELLS>,
    /// The cells whose candidates have changed, which the consecutive rule must revisit.
    changed: [u64; 4],
    /// A bit for each constraint that must run again.
    pending: [u64; WORDS],
}

impl<const CELLS: usize, const WORDS: usize> Model<CELLS, WORDS> {
    /// Applies every constraint to the starting candidates.
    pub(super) fn start(&self, marks: &mut Candidates<CELLS>) -> Result<(), Contradiction> {
        let mut propagator = Propagator::new(self, marks);
        for cell in 0..self.cell_count {
            propagator.record_change(cell, propagator.marks[cell])?;
        }
        // A balance without cells means that the cages' sums do not add up. No cell watches it, so
        // it is checked here.
        if self
            .constraints
            .iter()
            .any(|constraint| constraint.cells.is_empty())
        {
            return Err(Contradiction);
        }
        propagator.run_to_fixpoint().map_err(|_| Contradiction)
    }

    /// Keeps only these digits in a cell, and propagates. On a contradiction it returns the cells
    /// of the constraint that failed.
    pub(super) fn narrow(
        &self,
        marks: &mut Candidates<CELLS>,
        cell: usize,
        digits: u16,
    ) -> Result<(), &[u8]> {
        let mut propagator = Propagator::new(self, marks);
        if propagator.keep(cell as u8, digits).is_err() {
            return Err(&[]);
        }
        propagator.run_to_fixpoint().map_err(|constraint| {
            constraint.map_or(&[][..], |constraint| &self.constraints[constraint].cells)
        })
    }
}

impl<'a, const CELLS: usize, const WORDS: usize> Propagator<'a, CELLS, WORDS> {
    fn new(model: &'a Model<CELLS, WORDS>, marks: &'a mut Candidates<CELLS>) -> Self {
        Self {
            model,
            marks,
            placed: ArrayVec::new(),
            changed: [0; 4],
            pending: [0; WORDS],
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: u8) -> u16 {
        self.marks[usize::from(cell) % CELLS]
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, cell: u8, digits: u16) -> Result<(), Contradiction> {
        let cell = usize::from(cell) % CELLS;
        let before = self.marks[cell];
        if before & !digits == 0 {
            return Ok(());
        }
        self.marks[cell] = before & digits;
        self.record_change(cell, before & digits)
    }

    #[inline(always)]
    fn record_change(&mut self, cell: usize, marks: u16) -> Result<(), Contradiction> {
        if marks & marks.wrapping_sub(1) == 0 {
            if marks == 0 {
                return Err(Contradiction);
            }
            self.placed.push(cell as u8);
        }
        self.changed[cell / 64] |= 1 << (cell % 64);
        for (pending, watchers) in self.pending.iter_mut().zip(&self.model.watchers[cell]) {
            *pending |= watchers;
        }
        Ok(())
    }

    /// Propagates until nothing changes. If a listed constraint fails, the error has its number.
    fn run_to_fixpoint(&mut self) -> Result<(), Option<usize>> {
        let model = self.model;
        let has_bars = !model.map.neighbours.is_empty();
        loop {
            while let Some(cell) = self.placed.pop() {
                let others = !self.at(cell);
                let peers = &model.peers[usize::from(cell)];
                peers
                    .iter()
                    .try_for_each(|&peer| self.keep(peer, others))
                    .map_err(|_| None)?;
            }
            if has_bars && let Some(cell) = take_first(&mut self.changed) {
                self.apply_bars(cell).map_err(|_| None)?;
                continue;
            }
            let Some(number) = take_first(&mut self.pending) else {
                return Ok(());
            };
            let cells = &model.constraints[number].cells[..];
            match &model.constraints[number].kind {
                Kind::Unit => self.unit(cells),
                Kind::Cage(sum) => self.cage(cells, *sum),
                Kind::Balance {
                    groups,
                    split,
                    difference,
                } => self.balance(cells, groups, *split, *difference),
                Kind::Leftovers => self.leftovers(cells),
            }
            .map_err(|_| Some(number))?;
        }
    }

    fn apply_bars(&mut self, cell: usize) -> Result<(), Contradiction> {
        let digits = self.marks[cell % CELLS];
        let lowest = digits & digits.wrapping_neg();
        let highest = 0x8000 >> digits.leading_zeros();
        let around = |digit: u16| digit | digit << 1 | digit >> 1;
        // Without a bar, a neighbour cannot hold a digit that equals or is next to every candidate
        // here. It is enough to test the lowest and the highest.
        let without_bar = !(around(lowest) & around(highest));
        let model = self.model;
        model.map.neighbours[cell]
            .iter()
            .try_for_each(|&(other, has_bar)| {
                self.keep(
                    other,
                    if has_bar {
                        digits << 1 | digits >> 1
                    } else {
                        without_bar
                    },
                )
            })
    }

    fn unit(&mut self, cells: &[u8]) -> Result<(), Contradiction> {
        let mut once = 0;
        let mut twice = 0;
        let mut placed = 0;
        for &cell in cells {
            let digits = self.at(cell);
            twice |= once & digits;
            once |= digits;
            placed |= if digits & digits.wrapping_sub(1) == 0 {
                digits
            } else {
                0
            };
        }
        if once != u16::MAX >> (16 - cells.len()) {
            return Err(Contradiction);
        }
        self.place_hidden(cells, once & !twice & !placed)
    }

    /// Places `digits`, each of which is needed among the cells and fits only one of them.
    #[inline]
    pub(super) fn place_hidden(&mut self, cells: &[u8], digits: u16) -> Result<(), Contradiction> {
        if digits == 0 {
            return Ok(());
        }
        cells
            .iter()
            .try_for_each(|&cell| match self.at(cell) & digits {
                0 => Ok(()),
                hidden if hidden.is_power_of_two() => self.keep(cell, hidden),
                _ => Err(Contradiction),
            })
    }

    fn leftovers(&mut self, cells: &[u8]) -> Result<(), Contradiction> {
        let (one, other) = cells.split_at(cells.len() / 2);
        let [ones, others] = [one, other].map(|half| {
            half.iter().fold([0; 3], |[once, twice, placed], &cell| {
                let digits = self.at(cell);
                [
                    once | digits,
                    twice | once & digits,
                    placed | if digits.is_power_of_two() { digits } else { 0 },
                ]
            })
        });
        if ones[0] != others[0] {
            return cells
                .iter()
                .try_for_each(|&cell| self.keep(cell, ones[0] & others[0]));
        }
        self.place_hidden(one, others[2] & !ones[1] & !ones[2])?;
        self.place_hidden(other, ones[2] & !others[1] & !others[2])
    }
}

#[inline(always)]
fn take_first<const WORDS: usize>(bits: &mut [u64; WORDS]) -> Option<usize> {
    let (at, word) = bits.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
    let bit = word.trailing_zeros() as usize;
    *word &= *word - 1;
    Some(64 * at + bit)
}
