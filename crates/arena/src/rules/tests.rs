use super::*;

fn begun(random: u64) -> Match {
    let mut game = Match::paired(true, 0);
    game.apply(0, Command::Ready(!random), 0).unwrap();
    assert_eq!(game.start, None);
    game.apply(1, Command::Ready(random), 1000).unwrap();
    game
}

fn advised(game: &Match, lag: i64) -> Command {
    let chosen = game.position().unwrap().analyze().unwrap().advice.unwrap();
    Command::Move {
        ply: game.moves.len() as u64 + 1,
        chosen,
        lag,
    }
}

#[test]
fn neither_seat_is_favoured_and_the_winner_is_the_one_that_the_rule_names() {
    let mut seat_wins = 0;
    let mut starter_wins = 0;
    for random in 0..32 * 20 {
        let mut game = begun(random);
        let mut last = 0;
        while let Some(seat) = game.to_move() {
            game.apply(seat, advised(&game, 0), 2000).unwrap();
            last = seat;
        }
        let start = game.start.as_ref().unwrap();
        assert!(
            game.moves.len() >= 4 && game.finish == Some(Finish::LastStone),
            "{game:?}"
        );
        assert_eq!(game.winner == Some(last), !start.misere);
        seat_wins += usize::from(game.winner == Some(0));
        starter_wins += usize::from(game.winner == Some(start.starter));
    }
    assert_eq!((seat_wins, starter_wins), (320, 320));
}

#[test]
fn clocks_count_only_the_own_turn_less_a_capped_lag() {
    let mut game = begun(0);
    game.apply(0, advised(&game, 100), 6000).unwrap();
    game.apply(1, advised(&game, 9999), 8000).unwrap();
    game.apply(0, advised(&game, 0), 7000).unwrap();
    assert_eq!([game.clock(0, 9000), game.clock(1, 9000)], [55_100, 56_300]);
    assert_eq!(game.clone().apply(1, advised(&game, 250), 65_400), Ok(()));
    assert_eq!(
        game.apply(1, advised(&game, 0), 65_400),
        Err(Error::NotPlaying)
    );
    assert_eq!(
        (game.winner, game.finish, game.clock(1, 99_000)),
        (Some(0), Some(Finish::Time), 0)
    );
}

#[test]
fn leaving_is_free_only_before_the_reveal() {
    let mut absent = Match::paired(true, 0);
    let mut left = Match::paired(true, 0);
    let mut resigned = begun(5);
    absent.apply(0, Command::Ready(1), 100).unwrap();
    absent.apply(1, Command::Ready(1), 20_000).unwrap();
    left.apply(1, Command::Resign, 5).unwrap();
    resigned.apply(1, Command::Resign, 1001).unwrap();
    resigned.apply(0, Command::Resign, 1002).unwrap();
    assert_eq!(
        [absent.status, left.status, resigned.status],
        [Status::Aborted, Status::Aborted, Status::Finished]
    );
    assert_eq!((absent.start, resigned.winner), (None, Some(0)));
}

#[test]
fn only_the_mover_s_next_legal_move_counts() {
    let mut game = begun(0);
    let mut play = |seat, ply, take| {
        game.apply(
            seat,
            Command::Move {
                ply,
                chosen: Move { heap: 1, take },
                lag: 0,
            },
            1500,
        )
    };
    assert_eq!(
        [play(1, 1, 1), play(0, 2, 1), play(0, 0, 1), play(0, 1, 4)].map(Result::unwrap_err),
        [Error::OutOfTurn, Error::Stale, Error::Stale, Error::Illegal]
    );
    assert_eq!([play(0, 1, 2), play(0, 1, 2)], [Ok(()), Ok(())]);
    assert_eq!(
        [play(0, 1, 3), play(1, 1, 2), play(0, 2, 2)].map(Result::unwrap_err),
        [Error::Stale, Error::Stale, Error::OutOfTurn]
    );
    assert_eq!(game.moves.len(), 1);
}

#[test]
fn moves_are_stored_as_heap_and_take() {
    let mut game = begun(0);
    let chosen = Move { heap: 1, take: 2 };
    game.play(0, 1, chosen, 0, 1500).unwrap();
    let stored = serde_json::to_string(&game).unwrap();
    assert!(
        stored.contains(r#""moves":[{"heap":1,"take":2}]"#),
        "{stored}"
    );
    assert_eq!(serde_json::from_str::<Match>(&stored).unwrap(), game);
}

#[test]
fn a_friend_who_comes_late_has_two_minutes_to_get_ready() {
    for (arrival, deadline) in [(1000, 600_000), (599_000, 719_000)] {
        let mut game = Match::invitation(0);
        game.welcome_friend(arrival);
        assert_eq!(game.deadline(), Some(deadline));
    }
}

#[test]
fn only_an_unrated_game_from_the_queue_is_over_the_daily_limit() {
    let games = [
        Match::paired(true, 0),
        Match::paired(false, 0),
        Match::invitation(0),
    ];
    assert_eq!(
        games.map(|game| game.over_daily_limit),
        [false, true, false]
    );
}
