//! The public search against plain backtracking and known counts.

use hamle_sudoku::{
    Budget, Cell, Digits, Grid, GridError, Position, Puzzle, Rules, Search, Size, Unit, Verdict,
    Violation,
};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn cell(row: usize, col: usize) -> Cell {
    Cell::new(row, col).unwrap()
}

/// The position as a puzzle of candidates, which goes to the general solver whatever its size.
fn as_candidates(position: &Position) -> Puzzle {
    position.clone().with_marks_as_clues().puzzle().clone()
}

fn violations(grid: &Grid) -> Vec<Violation> {
    Rules::classic(grid.size()).violations(grid)
}

fn fits(digits: &[u8], size: Size, at: usize, digit: u8) -> bool {
    let side = size.side();
    let high = size.box_height();
    let wide = size.box_width();
    let row = at / side;
    let col = at % side;
    (0..side).all(|i| {
        let in_box = (row / high * high + i / wide) * side + col / wide * wide + i % wide;
        [row * side + i, i * side + col, in_box]
            .iter()
            .all(|&peer| peer == at || digits[peer] != digit)
    })
}

fn backtrack(digits: &mut [u8], size: Size, limit: u64) -> u64 {
    let options = |at| {
        (1..=size.side() as u8)
            .filter(|&d| fits(digits, size, at, d))
            .collect()
    };
    let open = (0..digits.len())
        .filter(|&at| digits[at] == 0)
        .map(|at| (at, options(at)));
    let Some((at, options)) = open.min_by_key(|(_, options): &(_, Vec<u8>)| options.len()) else {
        return (0..digits.len())
            .all(|at| fits(digits, size, at, digits[at]))
            .into();
    };
    let mut count = 0;
    for digit in options {
        if count < limit {
            digits[at] = digit;
            count += backtrack(digits, size, limit - count);
        }
    }
    digits[at] = 0;
    count
}

/// Up to `clues` random digits that do not clash.
fn scatter(size: Size, clues: usize, rng: &mut Pcg64) -> Grid {
    let mut digits = vec![0; size.cell_count()];
    for _ in 0..clues {
        let at = rng.random_range(0..digits.len());
        let digit = rng.random_range(1..=size.side() as u8);
        if fits(&digits, size, at, digit) {
            digits[at] = digit;
        }
    }
    Grid::from_digits(&digits).unwrap()
}

#[test]
fn counts_match_backtracking_in_every_size() {
    let rng = &mut Pcg64::seed_from_u64(2);
    let plans = [
        (Size::Four, 14, 200),
        (Size::Six, 26, 200),
        (Size::Nine, 50, 60),
        (Size::Twelve, 80, 20),
        (Size::Sixteen, 120, 10),
    ];
    for (size, blanks, rounds) in plans {
        for round in 0..rounds {
            let Some(solution) = Search::new()
                .run(&scatter(size, size.side(), rng))
                .first()
                .cloned()
            else {
                continue;
            };
            let mut digits = solution.digits().to_vec();
            let mut cells: Vec<usize> = (0..digits.len()).collect();
            cells.shuffle(rng);
            cells[..blanks].iter().for_each(|&at| digits[at] = 0);
            let stray = rng.random_range(1..=size.side() as u8);
            if round % 2 == 0 && fits(&digits, size, cells[0], stray) {
                digits[cells[0]] = stray;
            }
            let puzzle = Grid::from_digits(&digits).unwrap();
            let expected = backtrack(&mut digits, size, 40);
            let search = Search::new().up_to(40);
            for found in [
                search.run(&puzzle),
                search.run(&as_candidates(&Position::new(puzzle.clone()))),
            ] {
                assert_eq!(found.count(), expected, "{puzzle}");
                assert!(
                    found
                        .first()
                        .is_none_or(|s| puzzle.is_part_of(s) && violations(s).is_empty())
                );
            }
        }
    }
}

#[test]
fn known_totals_of_small_grids() {
    let count = |puzzle: &Grid| Search::new().up_to(u64::MAX).run(puzzle).count();
    assert_eq!(count(&Grid::empty(Size::Four)), 288);
    // 28,200,960 grids, less the 6! ways to name the digits.
    assert_eq!(
        count(&grid(&format!("123456{}", ".".repeat(30)))),
        28_200_960 / 720
    );
}

#[test]
fn both_solvers_agree_on_a_long_count() {
    let puzzle =
        grid("..........3.....2.4.5..1..8.........7..4...1...2.8.6.4.1.9..7.....2.....9...5..3.");
    let search = Search::new().up_to(u64::MAX);
    let count = search.run(&puzzle).count();
    assert!(count > 10_000, "{count}");
    assert_eq!(
        search.run(&as_candidates(&Position::new(puzzle))).count(),
        count
    );
}

#[test]
fn sparse_grids_take_little_work() {
    let rng = &mut Pcg64::seed_from_u64(3);
    let search = Search::new().within(Budget::steps(30_000));
    for &size in Size::ALL {
        assert_eq!(search.run(&Grid::empty(size)).verdict(), Verdict::Multiple);
        for round in 0..200 {
            let puzzle = scatter(size, round % (3 * size.side()), rng);
            assert!(search.run(&puzzle).is_finished(), "{puzzle}");
        }
    }
    // Peter Norvig's two grids that keep simple solvers busy for minutes.
    let none = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let many = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    assert_eq!(search.run(&grid(none)).verdict(), Verdict::None);
    assert_eq!(search.run(&grid(many)).verdict(), Verdict::Multiple);
}

#[test]
fn a_spent_budget_claims_nothing() {
    let hard =
        grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    let stopped = Search::new()
        .within(Budget::steps(3))
        .run_all([&hard, &Grid::empty(Size::Sixteen)]);
    assert!(
        stopped
            .iter()
            .all(|s| s.verdict() == Verdict::Unknown && !s.is_finished())
    );
    assert_eq!(Search::new().run(&hard).verdict(), Verdict::Unique);
    assert_eq!(
        Search::new().up_to(1).run(&hard).verdict(),
        Verdict::Solvable
    );
    for size in [Size::Nine, Size::Twelve] {
        let endless = Search::new()
            .up_to(u64::MAX)
            .within(Budget::default().until(&|| true));
        assert!(!endless.run(&Grid::empty(size)).is_finished());
    }
}

#[test]
fn marks_and_entries_narrow_a_position() {
    let mut position = Position::new(Grid::empty(Size::Four));
    position.enter(cell(1, 1), 1).unwrap();
    position
        .mark(cell(1, 2), Digits::from_iter([1, 2]))
        .unwrap();
    assert_eq!(
        Search::new()
            .up_to(999)
            .run(&as_candidates(&position))
            .count(),
        288 / 4 / 3
    );
    position.mark(cell(4, 4), Digits::default()).unwrap();
    assert_eq!(
        Search::new().run(&as_candidates(&position)).verdict(),
        Verdict::None
    );
}

#[test]
fn a_clash_names_both_cells_once() {
    let puzzle = grid("11...1..........");
    let repeat = |(cells, unit)| Violation::RepeatInUnit {
        digit: 1,
        cells,
        unit,
    };
    let a = cell(1, 1);
    let b = cell(1, 2);
    let c = cell(2, 2);
    assert_eq!(
        violations(&puzzle),
        [
            ([a, b], Unit::Row(1)),
            ([a, c], Unit::Box(1)),
            ([b, c], Unit::Column(2))
        ]
        .map(repeat)
    );
    assert_eq!(Search::new().run(&puzzle).verdict(), Verdict::None);
}

#[test]
fn bad_text_is_refused_with_its_place() {
    assert_eq!("123".parse::<Grid>(), Err(GridError::CellCount(3)));
    assert_eq!(
        "....5...........".parse::<Grid>(),
        Err(GridError::Digit(cell(2, 1)))
    );
    assert_eq!(
        ".ş..............".parse::<Grid>(),
        Err(GridError::Digit(cell(1, 2)))
    );
}

#[test]
fn a_grid_solves_a_puzzle_just_when_it_is_full_and_breaks_no_rule() {
    let mut random = Pcg64::seed_from_u64(5);
    let empty = Grid::empty(Size::Nine);
    let solution = Search::new().up_to(1).run(&empty).first().unwrap().clone();
    let mut accepted = 0;
    for _ in 0..4000 {
        let mut digits = solution.digits().to_vec();
        let [one, other] = [(); 2].map(|()| random.random_range(0..81));
        match random.random_range(0..5) {
            0 => digits[one] = random.random_range(0..=9),
            1 => digits.swap(one, other),
            // These two keep every row and column whole, so that only the boxes can tell.
            2 => (0..9).for_each(|at| digits.swap(one / 9 * 9 + at, other / 9 * 9 + at)),
            3 => (0..9).for_each(|at| digits.swap(9 * at + one % 9, 9 * at + other % 9)),
            _ => {}
        }
        let mut givens = [0; 81];
        givens[other] = solution.digits()[other];
        let changed = Grid::from_digits(&digits).unwrap();
        let is_right = !digits.contains(&0)
            && violations(&changed).is_empty()
            && digits[other] == givens[other];
        let puzzle = Grid::from_digits(&givens).unwrap();
        assert_eq!(changed.solves(&puzzle), is_right, "{changed}");
        let mut line: [u8; 81] = changed.to_string().as_bytes().try_into().unwrap();
        assert_eq!(puzzle.is_solved_by(&line), is_right, "{changed}");
        line[one] ^= 1 << random.random_range(0..8);
        assert!(!is_right || !puzzle.is_solved_by(&line));
        assert_eq!(changed.has_repeats(), !violations(&changed).is_empty());
        accepted += usize::from(is_right);
    }
    assert!((800..3000).contains(&accepted));
}
