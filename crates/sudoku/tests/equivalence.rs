//! Canonical forms against a walk through every arrangement, and shuffles against canonical forms.

use hamle_sudoku::{Grid, Search, Size, Verdict};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::cmp::Ordering;
use std::collections::HashSet;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn line_orders() -> Vec<Vec<usize>> {
    let three = || (0..3).permutations(3);
    let order = |(bands, first, second, third): (Vec<usize>, _, _, _)| {
        let within: [Vec<usize>; 3] = [first, second, third];
        (0..9)
            .map(|at| 3 * bands[at / 3] + within[at / 3][at % 3])
            .collect()
    };
    iproduct!(three(), three(), three(), three())
        .map(order)
        .collect()
}

fn least_of_all(grid: &Grid) -> Grid {
    let orders = line_orders();
    let digits = grid.digits();
    let mut least = [9; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let mut names = [0; 10];
                let mut given = 0;
                let mut is_less = false;
                for at in 0..81 {
                    let digit = digits[down * rows[at / 9] + across * columns[at % 9]] as usize;
                    if digit != 0 && names[digit] == 0 {
                        given += 1;
                        names[digit] = given;
                    }
                    match names[digit].cmp(&least[at]) {
                        Ordering::Greater if !is_less => break,
                        order => is_less |= order == Ordering::Less,
                    }
                    least[at] = names[digit];
                }
            }
        }
    }
    Grid::from_digits(&least).unwrap()
}

/// From empty to full, and every third with digits that clash.
fn grids(count: usize) -> impl Iterator<Item = Grid> {
    let rng = &mut Pcg64::seed_from_u64(1);
    let solution = Search::new()
        .run(&PUZZLE.parse::<Grid>().unwrap())
        .first()
        .cloned();
    let grid = |index: usize| {
        let share = (index as f64 / (count - 1) as f64).powi(2);
        let digit = |&digit: &u8| match rng.random_bool(share) {
            false => 0,
            true if index % 3 == 1 => rng.random_range(1..=3),
            true => digit,
        };
        let digits = solution.as_ref().unwrap().digits().iter().map(digit);
        Grid::from_digits(&digits.collect_vec()).unwrap()
    };
    (0..count).map(grid).collect_vec().into_iter()
}

#[test]
fn the_canonical_form_is_the_least_arrangement() {
    let alike = ["1".repeat(81), "12.".repeat(27)].map(|text| text.parse().unwrap());
    for grid in grids(30).chain(alike) {
        assert_eq!(grid.canonical(), Some(least_of_all(&grid)), "{grid}");
    }
}

#[test]
fn crowded_grids_get_their_least_arrangement() {
    let rng = &mut Pcg64::seed_from_u64(2);
    let found = Search::new().run(&PUZZLE.parse::<Grid>().unwrap());
    for blanks in [0, 1, 2, 3, 5, 7, 9, 11, 13, 15] {
        let mut digits = found.first().unwrap().digits().to_vec();
        for _ in 0..blanks {
            digits[rng.random_range(0..81)] = 0;
        }
        let grid = Grid::from_digits(&digits).unwrap();
        assert_eq!(grid.canonical(), Some(least_of_all(&grid)), "{grid}");
    }
}

#[test]
fn shuffled_copies_share_their_canonical_form() {
    for (place, grid) in grids(300).enumerate() {
        let canonical = grid.canonical();
        for copy in grid.shuffles(5, place as u64).take(2) {
            assert_eq!(copy.canonical(), canonical, "{grid} {copy}");
        }
    }
}

#[test]
fn shuffles_differ_and_keep_a_puzzle_with_its_solution() {
    for text in [PUZZLE, "5.2...4..52..463.13.164..25..4...2.5"] {
        let puzzle: Grid = text.parse().unwrap();
        let solution = Search::new().run(&puzzle).first().cloned().unwrap();
        let copies = puzzle.shuffles(1, 2).take(20).collect_vec();
        for (copy, solution) in copies.iter().zip(solution.shuffles(1, 2)) {
            let found = Search::new().run(copy);
            assert_eq!(
                (found.verdict(), found.first()),
                (Verdict::Unique, Some(&solution))
            );
        }
        let others = puzzle.shuffles(2, 1).take(20);
        assert_eq!(others.chain(copies).collect::<HashSet<_>>().len(), 40);
    }
    assert_eq!(Grid::empty(Size::Six).canonical(), None);
}
