//! Draws the consequences of a change until none is left.

use super::Marks;
use super::plan::{Kind, Plan};
use arrayvec::ArrayVec;

/// A dead end.
pub(super) struct Empty;

pub(super) struct Wave<'a, const CELLS: usize, const WORDS: usize> {
    pub(super) plan: &'a Plan<CELLS, WORDS>,
    pub(super) marks: &'a mut Marks<CELLS>,
    /// The cells that have just been left with one digit.
    placed: ArrayVec<u8, CELLS>,
    /// Under the consecutive rule, those that have changed.
    changed: [u64; 4],
    due: [u64; WORDS],
}

impl<const CELLS: usize, const WORDS: usize> Plan<CELLS, WORDS> {
    /// Applies every rule to marks that none has seen yet.
    pub(super) fn start(&self, marks: &mut Marks<CELLS>) -> Result<(), Empty> {
        let mut wave = Wave::new(self, marks);
        for cell in 0..self.cell_count {
            wave.note(cell, wave.marks[cell])?;
        }
        // A balance of no cells is watched by none, and says that the sums do not add up.
        if self.checks.iter().any(|check| check.cells.is_empty()) {
            return Err(Empty);
        }
        wave.settle().map_err(|_| Empty)
    }

    /// Keeps only these digits in a cell. A dead end comes back as the cells that showed it.
    pub(super) fn narrow(
        &self,
        marks: &mut Marks<CELLS>,
        cell: usize,
        digits: u16,
    ) -> Result<(), &[u8]> {
        let mut wave = Wave::new(self, marks);
        if wave.keep(cell as u8, digits).is_err() {
            return Err(&[]);
        }
        wave.settle()
            .map_err(|check| check.map_or(&[][..], |check| &self.checks[check].cells))
    }
}

impl<'a, const CELLS: usize, const WORDS: usize> Wave<'a, CELLS, WORDS> {
    fn new(plan: &'a Plan<CELLS, WORDS>, marks: &'a mut Marks<CELLS>) -> Self {
        Self {
            plan,
            marks,
            placed: ArrayVec::new(),
            changed: [0; 4],
            due: [0; WORDS],
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: u8) -> u16 {
        self.marks[usize::from(cell) % CELLS]
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, cell: u8, digits: u16) -> Result<(), Empty> {
        let cell = usize::from(cell) % CELLS;
        let before = self.marks[cell];
        if before & !digits == 0 {
            return Ok(());
        }
        self.marks[cell] = before & digits;
        self.note(cell, before & digits)
    }

    #[inline(always)]
    fn note(&mut self, cell: usize, marks: u16) -> Result<(), Empty> {
        if marks & marks.wrapping_sub(1) == 0 {
            if marks == 0 {
                return Err(Empty);
            }
            self.placed.push(cell as u8);
        }
        self.changed[cell / 64] |= 1 << (cell % 64);
        for (due, watchers) in self.due.iter_mut().zip(&self.plan.watchers[cell]) {
            *due |= watchers;
        }
        Ok(())
    }

    /// Fails with the number of the check that did, if it was one.
    fn settle(&mut self) -> Result<(), Option<usize>> {
        let plan = self.plan;
        let has_bars = !plan.map.neighbours.is_empty();
        loop {
            while let Some(cell) = self.placed.pop() {
                let others = !self.at(cell);
                let peers = &plan.peers[usize::from(cell)];
                peers
                    .iter()
                    .try_for_each(|&peer| self.keep(peer, others))
                    .map_err(|_| None)?;
            }
            if has_bars && let Some(cell) = take_first(&mut self.changed) {
                self.cross_sides(cell).map_err(|_| None)?;
                continue;
            }
            let Some(number) = take_first(&mut self.due) else {
                return Ok(());
            };
            let cells = &plan.checks[number].cells[..];
            match &plan.checks[number].kind {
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

    fn cross_sides(&mut self, cell: usize) -> Result<(), Empty> {
        let own = self.marks[cell % CELLS];
        let lowest = own & own.wrapping_neg();
        let highest = 0x8000 >> own.leading_zeros();
        let around = |digit: u16| digit | digit << 1 | digit >> 1;
        // What equals or touches both ends does so to all between them.
        let without_bar = !(around(lowest) & around(highest));
        let plan = self.plan;
        plan.map.neighbours[cell]
            .iter()
            .try_for_each(|&(other, has_bar)| {
                self.keep(
                    other,
                    if has_bar {
                        own << 1 | own >> 1
                    } else {
                        without_bar
                    },
                )
            })
    }

    fn unit(&mut self, cells: &[u8]) -> Result<(), Empty> {
        let mut once = 0;
        let mut twice = 0;
        let mut placed = 0;
        for &cell in cells {
            let own = self.at(cell);
            twice |= once & own;
            once |= own;
            placed |= if own & own.wrapping_sub(1) == 0 {
                own
            } else {
                0
            };
        }
        if once != u16::MAX >> (16 - cells.len()) {
            return Err(Empty);
        }
        self.place_hidden(cells, once & !twice & !placed)
    }

    /// Each of `digits` is needed among the cells, and fits only one.
    #[inline]
    pub(super) fn place_hidden(&mut self, cells: &[u8], digits: u16) -> Result<(), Empty> {
        if digits == 0 {
            return Ok(());
        }
        cells
            .iter()
            .try_for_each(|&cell| match self.at(cell) & digits {
                0 => Ok(()),
                own if own.is_power_of_two() => self.keep(cell, own),
                _ => Err(Empty),
            })
    }

    fn leftovers(&mut self, cells: &[u8]) -> Result<(), Empty> {
        let (one, other) = cells.split_at(cells.len() / 2);
        let [ones, others] = [one, other].map(|half| {
            half.iter().fold([0; 3], |[once, twice, placed], &cell| {
                let own = self.at(cell);
                [
                    once | own,
                    twice | once & own,
                    placed | if own.is_power_of_two() { own } else { 0 },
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
