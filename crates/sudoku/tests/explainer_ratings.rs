//! Ratings against those of Sudoku Explainer 1.2.1. The data file says how they were obtained.

use hamle_sudoku::{Puzzle, Rating, Search};

#[test]
fn ratings_equal_those_of_sudoku_explainer() {
    let lines: Vec<&str> = include_str!("explainer_ratings.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert_eq!(lines.len(), 14);
    for line in lines {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let expected: Rating = rating.parse().unwrap();
        let difficulty = Search::new().rate(&puzzle).unwrap();
        assert!(difficulty.is_exact(), "{line}");
        assert_eq!(difficulty.rating(), Some(expected), "{line}");
    }
}
