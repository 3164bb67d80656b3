//! The killer rule: sums of cages, and what they leave of the sums of units.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Candidate, Pattern, Step, Technique};
use crate::rules::map::Balance;
use crate::rules::sums::Combinations;

fn placed_sum(board: &Board, cells: CellSet) -> i32 {
    cells.iter().map(|cell| i32::from(board.digits[cell])).sum()
}

/// The step that places `sum` in the cell, if that is a candidate.
fn placing(
    board: &Board,
    technique: Technique,
    cell: usize,
    sum: i32,
    pattern: impl FnOnce() -> Pattern,
) -> Option<Step> {
    let digit = u8::try_from(sum)
        .ok()
        .filter(|&digit| board.candidates[cell].contains(digit))?;
    Some(Step::placing(
        technique,
        board.candidate(cell, digit),
        pattern(),
    ))
}

/// The ways to fill the empty cells of a cage.
struct Fillings {
    open: CellSet,
    sets: Vec<Digits>,
    /// For each empty cell, the digits that some way gives it.
    used: Vec<Digits>,
}

impl Fillings {
    fn of(board: &Board, (cells, sum): (CellSet, i32)) -> Self {
        let open = cells & board.open;
        let marks: Vec<Digits> = open.iter().map(|cell| board.candidates[cell]).collect();
        let mut used = vec![Digits::default(); marks.len()];
        let all = Combinations::of(board.size).making(sum - placed_sum(board, cells), marks.len());
        let fits = |set: &Digits| {
            if !can_fill(&marks, *set, None) {
                return false;
            }
            for (at, used) in used.iter_mut().enumerate() {
                let new = ((marks[at] & *set) - *used).iter();
                let is_possible =
                    |&digit: &u8| can_fill(&marks, *set - Digits::only(digit), Some(at));
                *used = *used | new.filter(is_possible).collect();
            }
            true
        };
        let sets = all.iter().copied().filter(fits).collect();
        Self { open, sets, used }
    }

    fn pattern(&self, board: &Board, (cells, sum): (CellSet, i32), claimed: Digits) -> Pattern {
        Pattern::Cage {
            cells: board.cells(cells),
            open: board.cells(self.open),
            sum: sum as u32,
            rest: (sum - placed_sum(board, cells)).max(0) as u32,
            sets: self.sets.clone(),
            claimed,
        }
    }
}

/// Whether each cell but the `skipped` one can have a digit of `set` to itself.
fn can_fill(marks: &[Digits], set: Digits, skipped: Option<usize>) -> bool {
    /// Gives the cell a digit, and moves other cells on to make room.
    fn assign(
        cell: usize,
        marks: &[Digits],
        free: &mut Digits,
        owners: &mut [Option<usize>; 17],
    ) -> bool {
        while let Some(digit) = (marks[cell] & *free).iter().next() {
            *free = *free - Digits::only(digit);
            if owners[usize::from(digit)].is_none_or(|other| assign(other, marks, free, owners)) {
                owners[usize::from(digit)] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut owners = [None; 17];
    let mut cells = (0..marks.len()).filter(|&cell| Some(cell) != skipped);
    cells.all(|cell| assign(cell, marks, &mut { set }, &mut owners))
}

pub(super) fn last_cells(board: &Board) -> Vec<Step> {
    let step = |&cage @ (cells, sum): &(CellSet, i32)| {
        let [cell] = (cells & board.open).exactly()?;
        placing(
            board,
            Technique::CageLastCell,
            cell,
            sum - placed_sum(board, cells),
            || Fillings::of(board, cage).pattern(board, cage, Digits::default()),
        )
    };
    board.map().cages.iter().filter_map(step).collect()
}

fn open_cages(board: &Board) -> impl Iterator<Item = (CellSet, i32)> {
    let cages = board.map().cages.iter().copied();
    cages.filter(|&(cells, _)| (cells & board.open).len() >= 2)
}

pub(super) fn combinations(board: &Board) -> Vec<Step> {
    let step = |cage| {
        let fillings = Fillings::of(board, cage);
        let unused =
            |(cell, &used)| board.candidates_of(CellSet::of(cell), Digits::all(board.size) - used);
        let eliminations = fillings
            .open
            .iter()
            .zip(&fillings.used)
            .flat_map(unused)
            .collect();
        Step::removing(Technique::CageCombinations, eliminations, || {
            fillings.pattern(board, cage, Digits::default())
        })
    };
    open_cages(board).filter_map(step).collect()
}

/// Finds digits that every filling of a cage uses, and removes them from the cells that see all
/// their places in it.
pub(super) fn claims(board: &Board) -> Vec<Step> {
    let step = |cage| {
        let fillings = Fillings::of(board, cage);
        let needed = fillings.sets.iter().copied().reduce(|all, set| all & set)?;
        let targets = |digit| board.seen_by_all(fillings.open & board.places(digit), digit);
        let eliminations: Vec<Candidate> = needed.iter().flat_map(targets).collect();
        let claimed = eliminations
            .iter()
            .map(|candidate| candidate.digit)
            .collect();
        Step::removing(Technique::CageClaim, eliminations, || {
            fillings.pattern(board, cage, claimed)
        })
    };
    open_cages(board).filter_map(step).collect()
}

/// The empty cells of a balance with their signs, and what those must make.
fn open_part(board: &Board, balance: &Balance) -> (Vec<(usize, i32)>, i32) {
    let signed = |cells: CellSet, sign| (cells & board.open).iter().map(move |cell| (cell, sign));
    let rest =
        balance.difference - placed_sum(board, balance.inside) + placed_sum(board, balance.outside);
    (
        signed(balance.inside, 1)
            .chain(signed(balance.outside, -1))
            .collect(),
        rest,
    )
}

fn pattern_of(board: &Board, balance: &Balance) -> Pattern {
    Pattern::Balance {
        units: balance.units.clone().map(|unit| board.unit(unit)).collect(),
        inside: board.cells(balance.inside),
        outside: board.cells(balance.outside),
        difference: balance.difference,
        open: board.cells((balance.inside | balance.outside) & board.open),
        rest: open_part(board, balance).1,
    }
}

/// Places a digit where a balance has just one empty cell.
pub(super) fn innies(board: &Board) -> Vec<Step> {
    let step = |balance| {
        let (open, rest) = open_part(board, balance);
        let [(cell, sign)] = open[..] else {
            return None;
        };
        placing(board, Technique::InnieOutie, cell, sign * rest, || {
            pattern_of(board, balance)
        })
    };
    board.map().balances().iter().filter_map(step).collect()
}

/// Where a balance has a few empty cells, removes the candidates that cannot make its sum.
pub(super) fn innie_groups(board: &Board) -> Vec<Step> {
    const MOST: usize = 4;
    let step = |balance| {
        let (open, rest) = open_part(board, balance);
        if !(2..=MOST).contains(&open.len()) {
            return None;
        }
        let mut used = [Digits::default(); MOST];
        fill(board, &open, rest, &mut Vec::new(), &mut used);
        let unused = |(&(cell, _), used)| {
            board.candidates_of(CellSet::of(cell), Digits::all(board.size) - used)
        };
        let eliminations = open.iter().zip(used).flat_map(unused).collect();
        Step::removing(Technique::InnieGroup, eliminations, || {
            pattern_of(board, balance)
        })
    };
    board.map().balances().iter().filter_map(step).collect()
}

/// Adds to `used` the digits of each way to go on from `chosen`.
fn fill(
    board: &Board,
    open: &[(usize, i32)],
    rest: i32,
    chosen: &mut Vec<u8>,
    used: &mut [Digits],
) {
    let Some(&(cell, sign)) = open.get(chosen.len()) else {
        for (used, &digit) in used.iter_mut().zip(&*chosen) {
            *used = *used | Digits::only(digit);
        }
        return;
    };
    let seen = open
        .iter()
        .zip(&*chosen)
        .filter(|((other, _), _)| board.peers(cell).contains(*other));
    let mut digits = board.candidates[cell] - seen.map(|(_, &digit)| digit).collect();
    if chosen.len() + 1 == open.len() {
        digits = digits & Digits::only((sign * rest).clamp(0, 17) as u8);
    }
    for digit in digits.iter() {
        chosen.push(digit);
        fill(board, open, rest - sign * i32::from(digit), chosen, used);
        chosen.pop();
    }
}
