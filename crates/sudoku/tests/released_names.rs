//! Programs written like this example are promised to keep working, so it must not be edited.

#[test]
#[rustfmt::skip]
fn the_released_example_works() -> Result<(), hamle_sudoku::GridError> {
    use hamle_sudoku::{Grid, Search, Verdict};

    let puzzle: Grid =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    let solutions = Search::new().run(&puzzle);
    assert_eq!(solutions.verdict(), Verdict::Unique);
    assert!(solutions.first().unwrap().to_string().starts_with("534678912"));
    Ok::<(), hamle_sudoku::GridError>(())
}
