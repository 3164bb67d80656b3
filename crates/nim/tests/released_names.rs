//! Programs written like this example are promised to keep working, so it must not be edited.

#[test]
#[rustfmt::skip]
fn the_released_example_works() -> Result<(), Box<dyn std::error::Error>> {
    use hamle_nim::{Move, Player, Position, Rules};

    let game = Position::new([21], Rules::up_to(3)?)?;
    let analysis = game.analyze()?;
    assert_eq!(analysis.winner, Player::Mover);
    assert_eq!(analysis.winning_moves, [Move { heap: 1, take: 1 }]);

    let game = game.play(analysis.winning_moves[0])?;
    assert_eq!(game.analyze()?.winner, Player::Opponent);
    Ok::<(), Box<dyn std::error::Error>>(())
}
