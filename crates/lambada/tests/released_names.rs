//! Programs written like this example are promised to keep working, so it must not be edited.

#[test]
#[rustfmt::skip]
fn the_released_example_works() -> Result<(), Box<dyn std::error::Error>> {
    use hamle_lambada::{Board, Outcome, Puzzle, Size, Target};

    let puzzle = Puzzle::new(Board::empty(Size::new(9, 9)?), Target::On);
    let Outcome::Minimal(presses) = puzzle.solve() else { unreachable!() };
    assert_eq!(presses.count(), 25);
    assert!(puzzle.play_all(&presses)?.is_solved());
    Ok::<(), Box<dyn std::error::Error>>(())
}
