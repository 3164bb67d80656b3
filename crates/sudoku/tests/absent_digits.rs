//! Grids in which several digits are not given at all.

use hamle_sudoku::{Budget, Grid, Position, Puzzle, Rules, Search, Size, Verdict};

fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    let found = Search::new().up_to(limit).run(puzzle);
    assert!(found.is_finished());
    assert!(found.first().is_none_or(|solution| {
        puzzle.givens().is_part_of(solution) && puzzle.rules().violations(solution).is_empty()
    }));
    found.count()
}

#[test]
fn empty_grids_have_their_known_counts() {
    for (size, expected) in [(Size::Four, 288), (Size::Six, 28_200_960)] {
        let empty = Puzzle::from(Grid::empty(size));
        assert_eq!(count(&empty, u64::MAX), expected);
        assert_eq!(count(&empty, expected + 1), expected);
        assert_eq!(count(&empty, expected - 1), expected - 1);
    }
    for &size in Size::ALL {
        assert_eq!(count(&Grid::empty(size).into(), 287), 287);
    }
}

/// Prescribed candidates may tell the digits apart, so with them each solution is visited.
#[test]
fn counts_equal_those_of_visiting_each_solution() {
    let six = Rules::classic(Size::Six);
    for givens in [
        "1..2...2..1.2.1..3.3.1....2.........",
        "1.....2.......3.1.......3...2...1...",
        "12.......12.2.1......2.1.1..2...2...",
        "1.........1...1..........1.....2....",
        "11..................................",
    ] {
        for rules in [six.clone(), six.with_diagonals()] {
            let puzzle = Puzzle::new(givens.parse().unwrap(), rules).unwrap();
            let plain = Position::new(puzzle.clone()).with_marks_as_clues();
            assert_eq!(
                count(&puzzle, 30_000),
                count(plain.puzzle(), 30_000),
                "{puzzle:?}"
            );
        }
    }
}

/// Mathimagics found this layout.
#[test]
fn a_layout_that_no_grid_fits_is_refuted_without_givens() {
    let layout =
        "111123333111123334512223344522226664555666444566677774558877794588879999888879999";
    let regions = Vec::from_iter(layout.bytes().map(|name| usize::from(name - b'0')));
    let rules = Rules::classic(Size::Nine).with_regions(&regions).unwrap();
    let puzzle = Puzzle::new(Grid::empty(Size::Nine), rules).unwrap();
    for limit in [1, 2, 100] {
        let search = Search::new().up_to(limit).within(Budget::steps(100_000));
        assert_eq!(search.run(&puzzle).verdict(), Verdict::None);
    }
}
