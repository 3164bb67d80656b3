//! The generator refuses some levels of 4×4 variants at once. These tests rate every puzzle that it
//! could draw under those rules, and so show that it refuses only what cannot exist.

use hamle_sudoku::*;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

/// A bit for each of the sixteen cells.
type Cells = u16;

fn indexes(cells: Cells) -> impl Iterator<Item = usize> {
    (0..16).filter(move |index| cells >> index & 1 == 1)
}

fn cell_at(index: usize) -> Cell {
    Size::Four.cells().nth(index).unwrap()
}

fn is_connected(piece: Cells) -> bool {
    let spread = |cells: Cells| {
        (cells | cells << 4 | cells >> 4 | (cells & 0x7777) << 1 | (cells & 0xeeee) >> 1) & piece
    };
    (0..16).fold(1 << piece.trailing_zeros(), |cells, _| spread(cells)) == piece
}

/// Every way to cut the grid into connected pieces of these sizes.
fn cuttings(sizes: RangeInclusive<u32>) -> Vec<Vec<Cells>> {
    let pieces = (1..=Cells::MAX)
        .filter(|&piece| sizes.contains(&piece.count_ones()) && is_connected(piece))
        .into_group_map_by(|piece| piece.trailing_zeros());
    let (mut begun, mut whole) = (vec![Vec::new()], Vec::new());
    while let Some(cutting) = begun.pop() {
        let used: Cells = cutting.iter().sum();
        if used == Cells::MAX {
            whole.push(cutting);
            continue;
        }
        let next = pieces.get(&used.trailing_ones()).into_iter().flatten();
        let fitting = next.filter(|&piece| piece & used == 0);
        begun.extend(fitting.map(|&piece| [&cutting[..], &[piece]].concat()));
    }
    whole
}

fn latin_squares() -> Vec<Grid> {
    let rows = Vec::from_iter((1..=4u8).permutations(4));
    let squares = rows.iter().permutations(4);
    let squares =
        squares.filter(|rows| (0..4).all(|at| rows.iter().map(|row| row[at]).all_unique()));
    let grid = |rows: Vec<&Vec<u8>>| {
        Grid::from_digits(&Vec::from_iter(rows.into_iter().flatten().copied()))
    };
    squares.map(|rows| grid(rows).unwrap()).collect()
}

/// The sets of givens that tell `solution` from all its rivals, and have none to spare.
fn minimal_givens(solution: &Grid, rivals: &[&Grid]) -> Vec<Grid> {
    let digits = solution.digits();
    let difference = |rival: &&Grid| -> Cells {
        let differing = (0..16).filter(|&at| rival.digits()[at] != digits[at]);
        differing.map(|at| 1 << at).sum()
    };
    let differences = Vec::from_iter(rivals.iter().map(difference).filter(|&cells| cells != 0));
    let untold = |kept: Cells| differences.iter().filter(move |&cells| cells & kept == 0);
    let (mut waiting, mut seen, mut minimal) = (vec![0], HashSet::new(), Vec::new());
    while let Some(kept) = waiting.pop() {
        if let Some(&cells) = untold(kept).min_by_key(|cells| cells.count_ones()) {
            let larger = indexes(cells).map(|at| kept | 1 << at);
            waiting.extend(larger.filter(|&larger| seen.insert(larger)));
        } else if indexes(kept).all(|at| untold(kept ^ 1 << at).next().is_some()) {
            let givens = (0..16).map(|at| digits[at] * (kept >> at & 1) as u8);
            minimal.push(Grid::from_digits(&Vec::from_iter(givens)).unwrap());
        }
    }
    minimal
}

fn level_of(givens: Grid, rules: &Rules) -> Level {
    let puzzle = Puzzle::new(givens, rules.clone()).unwrap();
    Search::new().rate(&puzzle).unwrap().level().unwrap()
}

fn highest_allowed(variants: &[Variant]) -> Level {
    let wish = Wish {
        size: Size::Four,
        variants: variants.to_vec(),
        level: Some(Level::Extreme),
        ..Wish::default()
    };
    match Generator::new(wish, 1, 1).err() {
        Some(Impossible::TooHardForFourVariant(highest)) => highest,
        _ => Level::Extreme,
    }
}

/// The rules with and without each kind of mark that the generator could draw for this solution. It
/// marks the parity of three pairs of opposite cells.
fn with_marks(plain: &Rules, solution: &Grid) -> Vec<Rules> {
    let digit = |cell: Cell| solution.get(cell).unwrap();
    let bars = Size::Four
        .neighbours()
        .filter(|&[one, other]| digit(one).abs_diff(digit(other)) == 1);
    let mut all = vec![plain.with_bars(bars).unwrap()];
    // Without bars only the parity of a digit matters, so one naming of the digits stands for eight.
    let order = Vec::from_iter(solution.digits().iter().unique());
    let is_before =
        |one, other| order.iter().find(|&&&digit| digit == one || digit == other) == Some(&&one);
    if is_before(1, 2) && is_before(1, 3) && is_before(2, 4) {
        all.push(plain.clone());
    }
    let parity = |cell| {
        (
            cell,
            [Parity::Even, Parity::Odd][usize::from(digit(cell) % 2)],
        )
    };
    // Jigsaws with parity are too many to try, and the generator refuses no level of them.
    if !plain.has(Variant::Jigsaw) {
        for (rules, firsts) in all
            .clone()
            .into_iter()
            .cartesian_product((0..8).combinations(3))
        {
            let cells = firsts.into_iter().flat_map(|at| [at, 15 - at]).map(cell_at);
            all.push(rules.with_parity(cells.map(parity)).unwrap());
        }
    }
    all
}

#[test]
#[ignore = "rates a million puzzles"]
fn a_level_is_refused_only_if_no_minimal_puzzle_has_it() {
    let classic = Rules::classic(Size::Four);
    let jigsaw = |regions: Vec<Cells>| {
        let region_of = |at: usize| {
            1 + regions
                .iter()
                .position(|cells| cells >> at & 1 == 1)
                .unwrap()
        };
        classic
            .with_regions(&Vec::from_iter((0..16).map(region_of)))
            .unwrap()
    };
    let layouts = cuttings(4..=4)
        .into_iter()
        .map(jigsaw)
        .chain([classic.clone()]);
    let squares = latin_squares();
    let mut hardest: HashMap<Vec<Variant>, Level> = HashMap::new();
    for plain in layouts.flat_map(|rules| [rules.with_diagonals(), rules]) {
        let solutions = Vec::from_iter(
            squares
                .iter()
                .filter(|grid| plain.violations(grid).is_empty()),
        );
        for solution in &solutions {
            for rules in with_marks(&plain, solution)
                .iter()
                .filter(|rules| !rules.is_classic())
            {
                let mut rivals = solutions.clone();
                rivals.retain(|grid| rules.violations(grid).is_empty());
                let highest = hardest
                    .entry(rules.variants().collect())
                    .or_insert(Level::Easy);
                for givens in minimal_givens(solution, &rivals) {
                    *highest = level_of(givens, rules).max(*highest);
                }
            }
        }
    }
    assert_eq!(hardest.len(), 11);
    for (variants, level) in hardest {
        assert_eq!(highest_allowed(&variants), level, "{variants:?}");
    }
}

/// Above the easy level a killer has no givens, and its cages have two to five cells.
#[test]
#[ignore = "tries every set of cages"]
fn a_level_is_refused_only_if_no_bare_killer_has_it() {
    let solutions = Vec::from_iter(
        latin_squares()
            .into_iter()
            .filter(|grid| !grid.has_repeats()),
    );
    let mut hardest = Level::Easy;
    for cutting in cuttings(2..=5) {
        let sums_in = |grid: &Grid| -> Option<Vec<u32>> {
            let sum_of = |&cage: &Cells| {
                let digits = || indexes(cage).map(|at| u32::from(grid.digits()[at]));
                let seen = digits().fold(0u32, |seen, digit| seen | 1 << digit);
                (seen.count_ones() == cage.count_ones()).then(|| digits().sum())
            };
            cutting.iter().map(sum_of).collect()
        };
        let counts = solutions.iter().filter_map(sums_in).counts();
        for (sums, _) in counts.into_iter().filter(|&(_, count)| count == 1) {
            let cage = |(&cells, sum)| Cage {
                sum,
                cells: indexes(cells).map(cell_at).collect(),
            };
            let rules = Rules::classic(Size::Four).with_cages(cutting.iter().zip(sums).map(cage));
            hardest = hardest.max(level_of(Grid::empty(Size::Four), &rules.unwrap()));
        }
    }
    assert_eq!(highest_allowed(&[Variant::Killer]), hardest);
}
