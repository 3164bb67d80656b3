//! Grids that have no solution for a reason that counting shows, and trying digits does not.

use hamle_sudoku::{
    Budget, Cage, Cell, Grid, Parity, Position, Puzzle, Rules, Search, Size, Verdict,
};

/// A few hundredths of a second. Without counting, millions of steps are not enough.
const STEPS: u64 = 50_000;

/// A 16×16 that starts with these cells.
fn grid(start: &str) -> Grid {
    format!("{start:.<256}").parse().unwrap()
}

/// 1, 2 and 3 stand in rows 2 to 4, outside the first box. They need three cells of its top row.
fn crowding(top_row: &str) -> String {
    format!("{top_row:.<20}{}", format!("{:.<20}", "123").repeat(3))
}

fn cell(row: usize, col: usize) -> Cell {
    Cell::new(row, col).unwrap()
}

fn all_rules() -> Vec<Rules> {
    let classic = Rules::classic(Size::Sixteen);
    let mut regions = Vec::from_iter(Size::Sixteen.cells().map(|cell| classic.region_of(cell)));
    regions.swap(15 * 16 + 3, 12 * 16 + 4);
    let cage = Cage {
        cells: vec![cell(16, 15), cell(16, 16)],
        sum: 9,
    };
    vec![
        classic.with_diagonals(),
        classic.with_regions(&regions).unwrap(),
        classic.with_cages([cage]).unwrap(),
        classic.with_parity([(cell(16, 16), Parity::Even)]).unwrap(),
        classic,
    ]
}

fn verdict(givens: Grid, rules: Rules) -> Verdict {
    let puzzle = Puzzle::new(givens, rules).unwrap();
    let with_candidates = Position::new(puzzle.clone()).with_marks_as_clues();
    let search = Search::new().within(Budget::steps(STEPS));
    assert_eq!(
        search.run(with_candidates.puzzle()).verdict(),
        search.run(&puzzle).verdict()
    );
    search.run(&puzzle).verdict()
}

#[test]
fn three_digits_do_not_fit_two_cells() {
    for rules in all_rules() {
        for top_row in ["45", "..FG", "9..A"] {
            assert_eq!(
                verdict(grid(&crowding(top_row)), rules.clone()),
                Verdict::None
            );
        }
    }
}

#[test]
fn three_digits_fit_three_cells() {
    for rules in all_rules() {
        assert_eq!(verdict(grid(&crowding("4")), rules), Verdict::Multiple);
    }
}

#[test]
fn a_row_has_only_eight_even_digits() {
    let marks = (1..=9).map(|col| (cell(16, col), Parity::Even));
    let rules = Rules::classic(Size::Sixteen).with_parity(marks).unwrap();
    assert_eq!(verdict(grid(""), rules), Verdict::None);
}

#[test]
fn four_small_digits_make_no_large_sum() {
    let givens = format!("{:.<20}{}", "", format!("{:.<20}", "1234").repeat(3));
    let cage = Cage {
        cells: vec![cell(1, 1), cell(1, 2)],
        sum: 9,
    };
    let rules = Rules::classic(Size::Sixteen).with_cages([cage]).unwrap();
    assert_eq!(verdict(grid(&givens), rules), Verdict::None);
}

/// Column 12 has seven of its eight odd digits outside rows 9 to 12, so it brings three even ones to
/// a box that has six.
#[test]
fn a_column_may_crowd_a_box_with_even_digits() {
    let odd = [1, 3, 4, 5, 8, 13, 16].map(|row| (cell(row, 12), Parity::Odd));
    let even = [(9, 11), (10, 9), (10, 10), (11, 9), (12, 9), (12, 10)];
    let marks = odd
        .into_iter()
        .chain(even.map(|(row, col)| (cell(row, col), Parity::Even)));
    let rules = Rules::classic(Size::Sixteen).with_parity(marks).unwrap();
    assert_eq!(verdict(grid(""), rules), Verdict::None);
}
