//! The lanes against the general solver, at every instruction level that this machine runs.

use super::{Start, dig, solve, solve_alone};
use crate::budget::Meter;
use crate::generate::random_solution;
use crate::solver::{solve_all_classic, solve_general};
use crate::{Budget, Digits, Grid, Puzzle, Rules, Search, Size, Symmetry, Verdict, general};
use fearless_simd::Level;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [
        Some(best),
        Some(Level::baseline()),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Level::Avx2),
    ];
    levels.into_iter().flatten().collect()
}

fn meter() -> Meter<'static> {
    Meter::new(Budget::default())
}

/// Parts of random solutions, from empty to full; every third has a digit changed.
fn random_puzzles(size: Size, count: usize) -> Vec<Grid> {
    let rng = &mut Pcg64Mcg::seed_from_u64(1);
    let cell_count = size.cell_count();
    // Large grids with fewer clues take long to search.
    let (fewest, usual) = if size > Size::Nine { (48, 50) } else { (0, 30) };
    let puzzle = |index: usize| {
        let mut solutions = std::iter::repeat_with(|| random_solution(size, rng, &mut meter()));
        let mut grid = solutions.find_map(|solution| solution).unwrap();
        let percent = if index.is_multiple_of(2) {
            rng.random_range(usual..usual + 20)
        } else {
            rng.random_range(fewest..=100)
        };
        let mut cells: Vec<usize> = (0..cell_count).collect();
        cells.shuffle(rng);
        for &cell in &cells[cell_count * percent / 100..] {
            grid.digits_mut()[cell] = 0;
        }
        if index.is_multiple_of(3) {
            grid.digits_mut()[rng.random_range(0..cell_count)] =
                rng.random_range(1..=size.side() as u8);
        }
        grid
    };
    (0..count).map(puzzle).collect()
}

fn assert_agreement(puzzles: &[Grid], limit: u64) {
    let expected: Vec<_> = puzzles
        .iter()
        .map(|p| solve_general(p, limit, &mut meter()))
        .collect();
    let size = puzzles[0].size();
    let puzzles: Vec<&Grid> = puzzles.iter().collect();
    for level in levels() {
        // Small batches leave lanes idle, so that they share work.
        for batch in [puzzles.len(), 3, 1] {
            let found = puzzles.chunks(batch).flat_map(|some| match some {
                [one] if size == Size::Nine => vec![solve_alone(
                    level,
                    Start::Digits(one.as_nine().unwrap()),
                    limit,
                    &mut meter(),
                )],
                _ => solve(level, size, some, limit, &mut meter()),
            });
            for ((puzzle, found), expected) in puzzles.iter().zip(found).zip(&expected) {
                assert_eq!(
                    (found.count, found.end),
                    (expected.count, expected.end),
                    "{puzzle} {level:?}"
                );
                assert_eq!(found.first().is_some(), found.count > 0);
                if let Some(solution) = found.first() {
                    assert!(puzzle.is_part_of(solution));
                    assert_eq!(Rules::classic(size).violations(solution), []);
                    assert_eq!(solution.clue_count(), size.cell_count());
                }
            }
        }
    }
}

#[test]
fn every_level_agrees_with_the_general_solver() {
    for &size in Size::ALL {
        let count = if size > Size::Nine { 60 } else { 1200 };
        let puzzles = random_puzzles(size, count);
        let found = Search::new().run_all(&puzzles);
        for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
            let with_verdict = found.iter().filter(|found| found.verdict() == verdict);
            assert!(with_verdict.count() > count / 12, "{size} {verdict:?}");
        }
        for limit in [1, 2, 60] {
            assert_agreement(&puzzles, limit);
        }
    }
}

#[test]
fn the_first_solution_depends_on_the_puzzle_alone() {
    let of_each_size = Size::ALL.iter().map(|&size| random_puzzles(size, 60));
    let mut puzzles = of_each_size.collect::<Vec<_>>().concat();
    puzzles.shuffle(&mut Pcg64Mcg::seed_from_u64(2));
    let search = Search::new().up_to(1);
    let alone: Vec<_> = puzzles.iter().map(|puzzle| search.run(puzzle)).collect();
    for level in levels() {
        assert_eq!(
            solve_all_classic(level, &Vec::from_iter(&puzzles), 1, &mut meter()),
            alone
        );
    }
}

#[test]
fn a_budget_ends_at_the_same_point_at_every_level() {
    let puzzles = random_puzzles(Size::Nine, 200);
    let puzzles: Vec<&Grid> = puzzles.iter().collect();
    let within_budget = |level| {
        solve(
            level,
            Size::Nine,
            &puzzles,
            50,
            &mut Meter::new(Budget::steps(300)),
        )
    };
    let expected = within_budget(Level::new());
    let finished = expected.iter().filter(|found| found.is_finished()).count();
    assert!((1..puzzles.len()).contains(&finished));
    assert!(
        levels()
            .into_iter()
            .all(|level| within_budget(level) == expected)
    );
}

#[test]
fn every_level_digs_the_same_minimal_puzzles() {
    let orbits = Symmetry::None.orbits(Size::Nine);
    let dug = |level| {
        dig(
            level,
            70,
            &orbits,
            None,
            &mut Pcg64Mcg::seed_from_u64(1),
            &mut meter(),
        )
    };
    let expected = dug(Level::new());
    assert_eq!(expected.len(), 70);
    assert!(levels().into_iter().all(|level| dug(level) == expected));
    let count = |digits| solve_general(&Grid::nine(digits), 2, &mut meter()).count;
    for [puzzle, _] in &expected {
        let digits = *puzzle.as_nine().unwrap();
        assert_eq!(count(digits), 1, "{puzzle}");
        for cell in (0..81).filter(|&cell| digits[cell] != 0) {
            let mut fewer = digits;
            fewer[cell] = 0;
            assert_eq!(count(fewer), 2, "{puzzle} {cell}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_level_agrees_on_the_corpus() {
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/corpus/sudoku/speed"
    );
    let files: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    for file in files {
        let text = std::fs::read_to_string(file).unwrap();
        assert_agreement(
            &text
                .lines()
                .map(|line| line.parse().unwrap())
                .collect::<Vec<_>>(),
            2,
        );
    }
}

#[test]
fn prescribed_candidates_give_what_the_general_solver_finds() {
    let rng = &mut Pcg64Mcg::seed_from_u64(2);
    let mut verdicts = Vec::new();
    for givens in random_puzzles(Size::Nine, 300) {
        let lacking = |_| Digits::all(Size::Nine) - Digits::only(rng.random_range(1..=9));
        let everything = Digits::all(Size::Nine);
        let mut candidates = Vec::from_iter((0..81).map(lacking));
        candidates[rng.random_range(0..81)..].fill(everything);
        let puzzle = Puzzle::from_parts(givens, Rules::classic(Size::Nine), Some(candidates));
        for limit in [1, 2, 5] {
            let expected = general::solve(Size::Nine, puzzle.allowed_digits(), limit, &mut meter());
            assert_eq!(Search::new().up_to(limit).run(&puzzle), expected);
            verdicts.push(expected.verdict());
        }
    }
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(verdicts.contains(&verdict));
    }
}
