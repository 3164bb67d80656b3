//! The public solver against an independent one, and against published values.

mod corpus;
mod making;
mod oracle;

use hamle_lambada::{Board, Budget, Cell, Outcome, Puzzle, Search, Size, Target, Workers};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn random_board(size: Size, density: f64, rng: &mut Pcg64) -> Board {
    let mut board = Board::empty(size);
    for cell in oracle::cells(size)
        .into_iter()
        .filter(|_| rng.random_bool(density))
    {
        board.insert(cell).unwrap();
    }
    board
}

fn solvable(size: Size, density: f64, rng: &mut Pcg64) -> Puzzle {
    let solved = Puzzle::new(Board::full(size), Target::On);
    solved.play_all(&random_board(size, density, rng)).unwrap()
}

fn neighbours_in(board: &Board, Cell { x, y }: Cell) -> usize {
    let around = [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
    around
        .into_iter()
        .filter(|&(x, y)| board.contains(Cell { x, y }))
        .count()
}

/// Checks the outcome's presses or witness lamp by lamp.
fn assert_holds(puzzle: &Puzzle, outcome: &Outcome) {
    let cells = oracle::cells(puzzle.size());
    match outcome {
        Outcome::Minimal(presses) | Outcome::BestFound(presses) => {
            assert!(
                cells
                    .iter()
                    .all(|&c| (neighbours_in(presses, c) % 2 == 1) == oracle::must_flip(puzzle, c))
            );
        }
        Outcome::Unsolvable(witness) => {
            assert!(
                cells
                    .iter()
                    .all(|&c| neighbours_in(witness, c).is_multiple_of(2))
            );
            assert_eq!(
                witness
                    .cells()
                    .filter(|&c| oracle::must_flip(puzzle, c))
                    .count()
                    % 2,
                1
            );
        }
    }
}

fn minimum(puzzle: &Puzzle) -> Option<usize> {
    let outcome = puzzle.solve();
    assert_holds(puzzle, &outcome);
    assert!(
        !matches!(outcome, Outcome::BestFound(_)),
        "{} is unproven",
        puzzle.size()
    );
    outcome.presses().map(Board::count)
}

#[test]
fn every_size_up_to_27_matches_the_oracle() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for size in (1..=27).flat_map(|width| (1..=27).map(move |height| size(width, height))) {
        let target = if rng.random() {
            Target::On
        } else {
            Target::Off
        };
        for puzzle in [
            solvable(size, 0.5, rng),
            Puzzle::new(random_board(size, 0.5, rng), target),
        ] {
            assert_eq!(
                (size.nullity(), minimum(&puzzle)),
                oracle::solve(&puzzle),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn rows_of_several_words_match_the_oracle() {
    let rng = &mut Pcg64::seed_from_u64(2);
    for width in [63, 64, 65, 127, 128, 129, 191] {
        for size in [size(width, 5), size(4, width), size(width, 2)] {
            for puzzle in [
                solvable(size, 0.5, rng),
                Puzzle::new(random_board(size, 0.5, rng), Target::Off),
            ] {
                assert_eq!(
                    (size.nullity(), minimum(&puzzle)),
                    oracle::solve(&puzzle),
                    "{size}"
                );
            }
        }
    }
}

#[test]
fn gains_too_large_for_sixteen_bits() {
    // Tens of thousands of cells share each signature on a board this tall.
    let size = size(5, 17_999);
    let puzzle = Puzzle::new(Board::empty(size), Target::Off)
        .play(Cell { x: 5, y: 17_999 })
        .unwrap();
    assert_eq!((size.nullity() > 0, minimum(&puzzle)), (true, Some(1)));
}

#[test]
fn the_contest_problems_own_examples() {
    let mut sample = Board::empty(size(9, 9));
    for (x, y) in [
        (3, 5),
        (4, 8),
        (5, 9),
        (9, 3),
        (2, 2),
        (3, 3),
        (4, 5),
        (4, 7),
        (5, 6),
    ] {
        sample.insert(Cell { x, y }).unwrap();
    }
    let picture: Board =
        ".##..#..#\n.##.###.#\n..##.#..#\n.##.##..#\n.##..###.\n######.##\n...##..#.\n..#.#####"
            .parse()
            .unwrap();
    for (target, presses) in [(Target::On, 30), (Target::Off, 39)] {
        assert_eq!(minimum(&Puzzle::new(sample.clone(), target)), None);
        assert_eq!(
            minimum(&Puzzle::new(picture.clone(), target)),
            Some(presses)
        );
    }
    let contest = (9..=27).flat_map(|width| (9..=27).map(move |height| size(width, height)));
    assert_eq!(contest.filter(|size| size.nullity() > 0).count(), 128);
    assert_eq!(size(9, 9).nullity(), 8);
}

#[test]
fn published_minima_for_flipping_a_whole_board() {
    // OEIS A075464.
    for (side, presses) in [(5, 15), (9, 25), (19, 141), (30, 376), (39, 561), (47, 971)] {
        assert_eq!(
            minimum(&Puzzle::opposite_of(size(side, side), Target::On)),
            Some(presses)
        );
    }
}

#[test]
fn any_solution_of_large_boards_holds() {
    let rng = &mut Pcg64::seed_from_u64(3);
    for size in [
        size(500, 500),
        size(319, 319),
        size(1279, 39),
        size(9, 2999),
    ] {
        for puzzle in [
            solvable(size, 0.5, rng),
            Puzzle::new(random_board(size, 0.5, rng), Target::On),
        ] {
            assert_holds(&puzzle, &puzzle.solve_any());
        }
    }
}

#[test]
fn a_minimum_is_claimed_only_with_proof() {
    let rng = &mut Pcg64::seed_from_u64(4);
    let starved = Search::new().within(Budget::steps(1000));
    let interrupted = Search::new().within(Budget::default().until(&|| true));
    for (search, side) in [
        (starved, 19),
        (starved, 39),
        (interrupted, 79),
        (Search::new(), 123),
    ] {
        let puzzle = solvable(size(side, side), 0.5, rng);
        let outcome = search.run(&puzzle);
        assert!(matches!(outcome, Outcome::BestFound(_)), "{side}");
        assert_holds(&puzzle, &outcome);
    }
}

#[test]
fn short_solutions_are_proved_at_any_nullity() {
    let size = size(123, 123);
    let presses = random_board(size, 0.01, &mut Pcg64::seed_from_u64(5));
    let puzzle = Puzzle::new(Board::empty(size), Target::Off)
        .play_all(&presses)
        .unwrap();
    assert_eq!(
        (size.nullity(), puzzle.solve()),
        (80, Outcome::Minimal(presses))
    );
}

struct Backwards;

impl Workers for Backwards {
    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        (0..count).rev().for_each(task);
    }
}

#[test]
fn the_order_of_tasks_does_not_change_the_answer() {
    let rng = &mut Pcg64::seed_from_u64(6);
    for puzzle in [
        solvable(size(61, 61), 0.5, rng),
        Puzzle::opposite_of(size(65, 65), Target::On),
    ] {
        assert_eq!(Search::new().on(&Backwards).run(&puzzle), puzzle.solve());
    }
}

#[test]
fn boards_round_trip_through_text_and_packed_rows() {
    let rng = &mut Pcg64::seed_from_u64(7);
    for width in [1, 7, 8, 9, 64, 65, 130] {
        let board = random_board(size(width, 3), 0.5, rng);
        assert_eq!(board.to_string().parse(), Ok(board.clone()));
        let mut copy = Board::full(board.size());
        for y in 1..=3 {
            let mut packed = Vec::new();
            board.write_packed_row(y, &mut packed);
            assert_eq!(
                (packed.len(), packed[0] >= 128),
                (width.div_ceil(8), board.contains(Cell { x: 1, y }))
            );
            copy.set_packed_row(y, &packed).unwrap();
        }
        assert_eq!(copy, board);
    }
}
