//! The lanes against the depth-first search, at every instruction level that this machine runs.

use super::solve;
use crate::budget::Meter;
use crate::lanes::tests::levels;
use crate::variant_solver::DepthFirstSearch;
use crate::variant_solver::model::Model;
use crate::{Budget, Generator, Level, Puzzle, Size, Variant, Wish};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Puzzles under one or two variants' rules, without some of their givens and cages. In some a given
/// or a sum is changed.
fn puzzles() -> Vec<Puzzle> {
    let rng = &mut Pcg64Mcg::seed_from_u64(1);
    let mut all = Vec::new();
    for variants in (1..=2).flat_map(|count| Variant::ALL.iter().copied().combinations(count)) {
        let wish = Wish {
            variants,
            level: Some(Level::Easy),
            ..Wish::default()
        };
        let made = Generator::new(wish, 1, 1).unwrap().run().remove(0).puzzle;
        for round in 0..8 {
            let mut givens = made.givens().clone();
            for _ in 0..5 * round {
                givens.digits_mut()[rng.random_range(0..81)] = 0;
            }
            let mut cages = made.rules().cages().to_vec();
            cages.retain(|_| rng.random_ratio(16 - round, 16));
            match (round % 4, cages.first_mut()) {
                (1, _) => givens.digits_mut()[rng.random_range(0..81)] = rng.random_range(1..=9),
                (3, Some(cage)) => cage.sum = if cage.sum == 11 { 12 } else { 11 },
                _ => {}
            }
            all.push(Puzzle::new(givens, made.rules().with_cages(cages).unwrap()).unwrap());
        }
    }
    all
}

#[test]
fn every_level_counts_as_the_depth_first_search_does() {
    const LIMIT: u64 = 30;
    let mut counts = Vec::new();
    for puzzle in puzzles() {
        let model = Model::<128, 2>::new(puzzle.rules());
        let marks = model.restricted(puzzle.allowed_digits());
        let meter = &mut Meter::new(Budget::default());
        let expected = DepthFirstSearch::new(&model, LIMIT, meter).run(marks);
        counts.push(expected.count);
        // Sums that do not add up have no cells, and are found before the lanes start.
        if model.constraints.iter().any(|rule| rule.cells.is_empty()) {
            continue;
        }
        let mut runs = levels().into_iter().map(|level| {
            let meter = &mut Meter::new(Budget::default());
            (solve(level, &model, &marks, LIMIT, meter), meter.spent())
        });
        let (found, _) = runs.all_equal_value().unwrap();
        assert_eq!(
            (found.count, found.end),
            (expected.count, expected.end),
            "{puzzle:?}"
        );
        if let Some(solution) = found.first() {
            assert!(puzzle.givens().is_part_of(solution));
            assert_eq!(solution.clue_count(), Size::Nine.cell_count());
            assert_eq!(puzzle.rules().violations(solution), []);
        }
    }
    for range in [0..1, 1..2, 2..LIMIT, LIMIT..LIMIT + 1] {
        assert!(
            counts.iter().filter(|count| range.contains(count)).count() > 4,
            "{range:?}"
        );
    }
}
