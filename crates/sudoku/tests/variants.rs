//! The five rules, against a search that knows nothing but their wording.

use hamle_sudoku::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::collections::BTreeSet;

/// Whether the digit in `cell` suits the others so far.
fn suits(grid: &Grid, rules: &Rules, cell: Cell) -> bool {
    let side = grid.size().side();
    let digit = grid.get(cell).unwrap();
    let cage = rules.cage_of(cell);
    let gets_on_with = |other: Cell| {
        if other == cell {
            return true;
        }
        let Some(other_digit) = grid.get(other) else {
            return true;
        };
        let both = |test: &dyn Fn(Cell) -> bool| test(cell) && test(other);
        let must_differ = cell.row() == other.row()
            || cell.col() == other.col()
            || rules.region_of(cell) == rules.region_of(other)
            || cage.is_some_and(|cage| cage.cells.contains(&other))
            || rules.has(Variant::Diagonal)
                && (both(&|c| c.row() == c.col()) || both(&|c| c.row() + c.col() == side + 1));
        let touches = cell.row().abs_diff(other.row()) + cell.col().abs_diff(other.col()) == 1;
        let minds_bars = !rules.has(Variant::Consecutive)
            || !touches
            || rules.has_bar(cell, other) == (digit.abs_diff(other_digit) == 1);
        minds_bars && (digit != other_digit || !must_differ)
    };
    let adds_up = |cage: &Cage| {
        let sum: Option<u32> = cage
            .cells
            .iter()
            .map(|&cell| grid.get(cell).map(u32::from))
            .sum();
        sum.is_none_or(|sum| sum == cage.sum)
    };
    rules
        .parity_of(cell)
        .is_none_or(|parity| (parity == Parity::Even) == digit.is_multiple_of(2))
        && cage.is_none_or(adds_up)
        && grid.size().cells().all(gets_on_with)
}

fn is_sound(grid: &Grid, rules: &Rules) -> bool {
    grid.size()
        .cells()
        .all(|cell| grid.get(cell).is_none() || suits(grid, rules, cell))
}

fn count_by_hand(grid: &mut Grid, rules: &Rules, limit: u64) -> u64 {
    let Some(cell) = grid.size().cells().find(|&cell| grid.get(cell).is_none()) else {
        return 1;
    };
    let mut count = 0;
    for digit in 1..=grid.size().side() as u8 {
        grid.set(cell, digit).unwrap();
        if count < limit && suits(grid, rules, cell) {
            count += count_by_hand(grid, rules, limit - count);
        }
    }
    grid.set(cell, 0).unwrap();
    count
}

fn made(size: Size, variants: &[Variant], level: Level, count: u64) -> Vec<Generated> {
    let wish = Wish {
        size,
        variants: variants.to_vec(),
        level: Some(level),
        ..Wish::default()
    };
    let all = Generator::new(wish, count, 1).unwrap().run();
    assert_eq!(all.len() as u64, count, "{size} {variants:?} {level:?}");
    all
}

fn combinations() -> impl Iterator<Item = Vec<Variant>> {
    (1..32).map(|bits| {
        (0..5)
            .filter(|at| bits >> at & 1 == 1)
            .map(|at| Variant::ALL[at])
            .collect()
    })
}

/// With a few givens changed and cages dropped, a puzzle may have any number of solutions.
fn disturbed(made: &Generated, rng: &mut Pcg64Mcg) -> Puzzle {
    let size = made.puzzle.size();
    let cells: Vec<Cell> = size.cells().collect();
    let mut givens = made.puzzle.givens().clone();
    for _ in 0..6 {
        let digit = if rng.random_ratio(1, 12) {
            rng.random_range(1..=size.side() as u8)
        } else {
            0
        };
        givens.set(*cells.choose(rng).unwrap(), digit).unwrap();
    }
    let cages = made
        .puzzle
        .rules()
        .cages()
        .iter()
        .filter(|_| rng.random_ratio(3, 4))
        .cloned();
    Puzzle::new(givens, made.puzzle.rules().with_cages(cages).unwrap()).unwrap()
}

#[test]
fn counts_agree_with_trying_everything() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut seen = BTreeSet::new();
    for variants in combinations() {
        for made in made(Size::Six, &variants, Level::Easy, 2) {
            for puzzle in (0..4).map(|_| disturbed(&made, &mut rng)) {
                let givens = puzzle.givens();
                let rules = puzzle.rules();
                let expected = if is_sound(givens, rules) {
                    count_by_hand(&mut givens.clone(), rules, 20)
                } else {
                    0
                };
                let found = Search::new().up_to(20).run(&puzzle);
                assert_eq!(found.count(), expected, "{puzzle:?}");
                assert!(
                    found
                        .first()
                        .is_none_or(|grid| is_sound(grid, rules) && givens.is_part_of(grid))
                );
                seen.insert(expected.min(2));
            }
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn every_size_has_every_variant() {
    for &size in Size::ALL {
        for &variant in Variant::ALL {
            let made = &made(size, &[variant], Level::Easy, 1)[0];
            assert!(
                made.puzzle.rules().variants().eq([variant])
                    && is_sound(&made.solution, made.puzzle.rules())
            );
            let found = Search::new().run(&made.puzzle);
            assert_eq!(
                (found.verdict(), found.first()),
                (Verdict::Unique, Some(&made.solution))
            );
        }
    }
}

/// Every instance of every technique is looked at, not only the one that a hint would take.
#[test]
fn no_step_removes_a_true_digit() {
    let mut used = BTreeSet::new();
    let hard = Variant::ALL
        .iter()
        .flat_map(|&variant| made(Size::Six, &[variant], Level::Hard, 4));
    let large = Variant::ALL
        .iter()
        .flat_map(|&variant| made(Size::Nine, &[variant], Level::Medium, 1));
    let mixed = combinations().flat_map(|variants| made(Size::Six, &variants, Level::Easy, 1));
    for made in hard.chain(large).chain(mixed) {
        let is_true =
            |candidate: &Candidate| made.solution.get(candidate.cell) == Some(candidate.digit);
        let mut logic = Logic::new(&Position::new(made.puzzle.clone()), Search::new());
        for number in 0.. {
            let Some(next) = logic.hint() else { break };
            let selectors = Selector::all()
                .filter(|selector| number % 8 == 0 && selector.technique() != Technique::Search);
            for step in selectors
                .flat_map(|selector| logic.steps(selector))
                .chain([next.clone()])
            {
                assert!(
                    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
                    "{made:?} {step:?}"
                );
                used.insert(step.technique);
            }
            logic.apply(&next);
        }
        assert_eq!(logic.position().filled(), &made.solution);
    }
    let unused =
        |technique: &&Technique| technique.variant().is_some() && !used.contains(technique);
    assert_eq!(Technique::ALL.iter().find(unused), None);
    for never in [
        Technique::UniqueRectangle,
        Technique::HiddenRectangle,
        Technique::Bug,
        Technique::Search,
    ] {
        assert!(!used.contains(&never), "{never:?}");
    }
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let touches = |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
    while let Some(&next) = cells
        .iter()
        .find(|cell| !reached.contains(cell) && reached.iter().any(|other| touches(other, cell)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn new_puzzles_have_their_level_and_look_printed() {
    for &variant in Variant::ALL {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let made = &made(Size::Six, &[variant], level, 1)[0];
            let rules = made.puzzle.rules();
            let cells = Size::Six.cells();
            assert_eq!(
                Search::new().rate(&made.puzzle).unwrap().level(),
                Some(level)
            );
            assert_eq!(
                count_by_hand(&mut made.puzzle.givens().clone(), rules, 2),
                1
            );
            assert!(
                rules
                    .cages()
                    .iter()
                    .all(|cage| (2..=5).contains(&cage.cells.len()) && is_connected(&cage.cells))
            );
            assert!((1..=6).all(|region| {
                is_connected(&Vec::from_iter(
                    cells
                        .clone()
                        .filter(|&cell| rules.region_of(cell) == region),
                ))
            }));
            for cell in cells
                .filter(|&cell| level >= Level::Hard && made.puzzle.givens().get(cell).is_some())
            {
                let mut fewer = made.puzzle.givens().clone();
                fewer.set(cell, 0).unwrap();
                assert_eq!(count_by_hand(&mut fewer, rules, 2), 2, "{made:?} {cell}");
            }
        }
    }
}

#[test]
fn a_mistyped_sum_is_found() {
    let made = &made(Size::Six, &[Variant::Killer], Level::Medium, 1)[0];
    let mut cages = made.puzzle.rules().cages().to_vec();
    let right = Repair::Sum {
        cage: cages[3].cells[0],
        sum: cages[3].sum,
    };
    cages[3].sum = if cages[3].sum > 8 {
        cages[3].sum - 1
    } else {
        cages[3].sum + 1
    };
    let puzzle = made
        .puzzle
        .with_rules(made.puzzle.rules().with_cages(cages).unwrap())
        .unwrap();
    assert!(Search::new().diagnose(&puzzle).repairs.contains(&right));
}

#[test]
fn a_four_by_four_is_made_at_its_highest_level_and_refused_above() {
    for &variant in Variant::ALL {
        let highest = match variant {
            Variant::Jigsaw | Variant::Killer => Level::Medium,
            _ => Level::Easy,
        };
        made(Size::Four, &[variant], highest, 1);
        for &level in Level::ALL.iter().filter(|&&level| level > highest) {
            let wish = Wish {
                size: Size::Four,
                variants: vec![variant],
                level: Some(level),
                ..Wish::default()
            };
            let refusal = Generator::new(wish, 1, 1).err();
            assert_eq!(refusal, Some(Impossible::TooHardForFourVariant(highest)));
        }
    }
}
