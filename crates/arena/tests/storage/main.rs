//! One suite for both databases. With PostgreSQL the two handles are two nodes.

mod fixture;
mod long_running;

use fixture::{Fixture, PASSWORD, take_one};
use hamle_arena::{Arena, Error, Finish, Location, Player, Status};
use hamle_nim::Move;
use long_running::*;
use std::time::Duration;
use tokio::time::{sleep, timeout};

macro_rules! on_both {
    ($($name:ident)*) => {
        mod sqlite {$(
            #[tokio::test(flavor = "multi_thread")]
            async fn $name() { super::$name(super::Fixture::new(stringify!($name), false).await).await }
        )*}
        mod postgres {$(
            #[tokio::test(flavor = "multi_thread")]
            #[ignore = "needs PostgreSQL"]
            async fn $name() { super::$name(super::Fixture::new(stringify!($name), true).await).await }
        )*}
    };
}

on_both! {
    accounts guessing_is_slowed a_double_click_stores_one_ply racing_ends_rate_once nobody_is_paired_twice
    deadlines_end_games an_outage_costs_no_time invitations friends_meet_and_meet_again
    deleting_an_account a_newer_database_is_refused the_idle_hide_nobody a_long_history_comes_in_pages
    the_clock_is_set_back the_clock_is_set_forward a_database_from_windows_opens a_held_lock_is_ill_health
}

async fn accounts(fixture: Fixture) {
    let [a, b] = &fixture.nodes;
    let token = a.sign_up("Işıl", PASSWORD).await.unwrap();
    assert_eq!(b.sign_up("İŞİL", PASSWORD).await, Err(Error::NameTaken));
    assert_eq!(b.sign_up("Other", "short").await, Err(Error::BadPassword));
    assert_eq!(
        b.sign_in("ışıl", "wrong letters").await,
        Err(Error::WrongLogin)
    );
    let second = b.sign_in("IŞIL", PASSWORD).await.unwrap();
    let third = b.sign_in("işil", PASSWORD).await.unwrap();
    assert!(
        fixture
            .sql(&format!(
                "SELECT 1 FROM sessions WHERE token_hash = '{token}'"
            ))
            .await
            .is_empty()
    );
    assert_eq!(
        fixture
            .sql("SELECT 1 FROM players WHERE password_hash LIKE '$argon2id$%'")
            .await
            .len(),
        1
    );
    b.sign_out(&token).await.unwrap();
    assert_eq!(
        tokio::join!(
            a.is_signed_in(&token),
            a.is_signed_in(&second),
            a.is_signed_in("\"]")
        ),
        (Ok(false), Ok(true), Ok(false))
    );
    assert_eq!(
        (
            a.player(&token).await,
            a.player(&second).await.unwrap().name()
        ),
        (Err(Error::NotSignedIn), "Işıl")
    );
    let password = a.reset_password("işil").await.unwrap();
    assert_eq!(
        (a.player(&third).await, a.sign_in("Işıl", PASSWORD).await),
        (Err(Error::NotSignedIn), Err(Error::WrongLogin))
    );
    let token = a.sign_in("Işıl", &password).await.unwrap();
    fixture
        .sql("UPDATE sessions SET expires_at = expires_at - 2592000001")
        .await;
    assert_eq!(a.player(&token).await, Err(Error::NotSignedIn));
}

async fn guessing_is_slowed(fixture: Fixture) {
    let [_, other] = fixture.players().await;
    let guesses = (0..20).map(|index| {
        let node = fixture.nodes[index % 2].clone();
        tokio::spawn(async move { node.sign_in("player 0", "a bad guess").await })
    });
    let mut checked = 0;
    for guess in guesses.collect::<Vec<_>>() {
        checked += usize::from(guess.await.unwrap() == Err(Error::WrongLogin));
    }
    assert!((5..=6).contains(&checked), "{checked}");
    assert!(
        fixture.nodes[0]
            .sign_in(other.name(), PASSWORD)
            .await
            .is_ok()
    );
    fixture.sql("UPDATE login_attempts SET next_at = 0").await;
    assert!(fixture.nodes[0].sign_in("Player 0", PASSWORD).await.is_ok());
}

async fn a_double_click_stores_one_ply(fixture: Fixture) {
    fixture.start_background_tasks();
    let [a, b] = &fixture.nodes;
    let [one, other, stranger] = fixture.players().await;
    let players = [one, other];
    let (id, [mover, opponent]) = fixture.begin(&players).await;
    let mut watch = b.watch(opponent, &id).await.unwrap();
    let before = watch.next().await.unwrap().version;
    let play = async |node: &Arena, player, ply| {
        node.play(player, &id, ply, Move { heap: 1, take: 1 }, Duration::ZERO)
            .await
    };
    assert_eq!(
        (play(a, &stranger, 1).await, play(a, opponent, 1).await),
        (Err(Error::NotYours), Err(Error::OutOfTurn))
    );
    tokio::try_join!(play(a, mover, 1), play(a, mover, 1), play(b, mover, 1)).unwrap();
    assert_eq!(play(a, mover, 2).await, Err(Error::OutOfTurn));
    let pushed = timeout(Duration::from_secs(20), watch.next())
        .await
        .unwrap()
        .unwrap();
    assert_eq!(
        (pushed.version, pushed.play.unwrap().moves.len()),
        (before + 1, 1)
    );
    assert!(
        b.watch(&stranger, &id).await.is_err()
            && b.game(&stranger, "\0").await == Err(Error::NotFound)
    );
}

/// The last move, both resignations and the deadline race to end each game. It must be rated once,
/// starting from the ratings that the previous game left.
async fn racing_ends_rate_once(fixture: Fixture) {
    fixture.start_background_tasks();
    let [a, b] = &fixture.nodes;
    let players = fixture.players().await;
    for round in 0..21 {
        let (id, order) = fixture.begin(&players).await;
        let stones: u64 = a
            .game(order[0], &id)
            .await
            .unwrap()
            .play
            .unwrap()
            .heaps
            .iter()
            .sum();
        let last = if round < 4 { stones } else { 1 };
        for ply in 1..last {
            take_one(a, order[(ply as usize + 1) % 2], &id, ply)
                .await
                .unwrap();
        }
        let mover = order[(last as usize + 1) % 2];
        let _ = tokio::join!(
            take_one(a, mover, &id, last),
            b.resign(order[0], &id),
            a.resign(order[1], &id),
            fixture.advance_time(61_000 * (round % 2))
        );
        let game = fixture.ended(mover, &id).await;
        assert_eq!(
            (game.status, game.rated),
            (Status::Finished, round < 20),
            "the 21st game of a day is unrated"
        );
    }
    assert_eq!(fixture.sql("SELECT 1 FROM rating_events").await.len(), 40);
    for player in &players {
        let history = a.history(player, i64::MAX).await.unwrap();
        let profile = a.profile(player).await.unwrap();
        assert!(
            history
                .ratings
                .windows(2)
                .all(|pair| pair[0].after == pair[1].before && pair[1].after != pair[1].before)
        );
        assert_eq!(
            (
                history.games.len(),
                profile.standing.games_played,
                profile.game
            ),
            (21, 20, None)
        );
        assert_eq!(profile.standing.rating, history.ratings[19].after);
    }
    assert!(
        a.leaderboard()
            .await
            .unwrap()
            .windows(2)
            .any(|pair| pair[0].rating >= pair[1].rating)
    );
}

async fn nobody_is_paired_twice(fixture: Fixture) {
    fixture.start_background_tasks();
    let players: [Player; 7] = fixture.players().await;
    let tabs = (0..28).map(|index| {
        let node = fixture.nodes[index % 2].clone();
        let player = players[index % 7].clone();
        tokio::spawn(async move { node.queue(&player).await })
    });
    for tab in tabs.collect::<Vec<_>>() {
        tab.await.unwrap().unwrap();
    }
    let counts = async || {
        [
            fixture.sql("SELECT 1 FROM games").await,
            fixture.sql("SELECT 1 FROM seats").await,
            fixture.sql("SELECT 1 FROM queue").await,
        ]
        .map(|rows| rows.len())
    };
    assert_eq!(counts().await, [3, 6, 1]);
    fixture
        .sql("UPDATE queue SET seen_at = seen_at - 46000")
        .await;
    while counts().await != [3, 6, 0] {
        sleep(Duration::from_millis(100)).await;
    }
}

async fn deadlines_end_games(fixture: Fixture) {
    fixture.start_background_tasks();
    let [a, b] = &fixture.nodes;
    let players = fixture.players().await;
    tokio::try_join!(a.queue(&players[0]), b.queue(&players[1])).unwrap();
    let id = a.profile(&players[0]).await.unwrap().game.unwrap();
    fixture.advance_time(40_000).await;
    assert_eq!(
        fixture.ended(&players[0], &id).await.status,
        Status::Aborted
    );
    let (id, [mover, opponent]) = fixture.begin(&players).await;
    fixture.advance_time(80_000).await;
    let game = fixture.ended(mover, &id).await;
    assert_eq!(
        (game.finish, game.play.unwrap().winner.as_deref()),
        (Some(Finish::Time), Some(opponent.name()))
    );
    assert!(a.profile(mover).await.unwrap().standing.rating < 1500.0);
}

/// An outage is simulated by moving the last heartbeat back while game time stays as it is.
async fn an_outage_costs_no_time(fixture: Fixture) {
    let [a, b] = &fixture.nodes;
    let players = fixture.players().await;
    let (id, [mover, opponent]) = fixture.begin(&players).await;
    take_one(a, mover, &id, 1).await.unwrap();
    let down_for = async |time: i64| {
        fixture
            .sql(&format!(
                "UPDATE clock SET beat_at = beat_at - {time}, paused_ms = paused_ms - {time}"
            ))
            .await
    };
    down_for(70_000).await;
    assert!(b.game(mover, &id).await.unwrap().play.unwrap().clocks_ms[opponent.name()] > 55_000);
    tokio::try_join!(a.unqueue(mover), b.unqueue(mover)).unwrap();
    let play = take_one(b, opponent, &id, 2).await.unwrap().play.unwrap();
    assert!(play.moves.len() == 2 && play.clocks_ms.values().all(|&left| left > 55_000));
    fixture.advance_time(30_000).await;
    assert!(
        a.game(mover, &id).await.unwrap().play.unwrap().clocks_ms[mover.name()] < 35_000,
        "it was credited once"
    );
    down_for(700_000).await;
    fixture.start_background_tasks();
    assert_eq!(fixture.ended(mover, &id).await.finish, Some(Finish::Outage));
    assert_eq!(a.profile(mover).await.unwrap().standing.games_played, 0);
}

async fn invitations(fixture: Fixture) {
    let [a, b] = &fixture.nodes;
    let [host, friend, late] = fixture.players().await;
    let id = a.invite(&host).await.unwrap().id;
    assert_eq!(
        (
            a.invite(&host).await,
            a.join(&host, &id).await.unwrap().players.len()
        ),
        (Err(Error::Seated), 1)
    );
    a.ready(&host, &id).await.unwrap();
    assert_eq!(
        b.join(&friend, &id).await.unwrap().players,
        [host.name(), friend.name()]
    );
    assert_eq!(
        (b.join(&late, &id).await, b.game(&late, &id).await),
        (Err(Error::Seated), Err(Error::NotYours))
    );
    assert_eq!(b.ready(&friend, &id).await.unwrap().status, Status::Playing);
    assert_eq!(
        a.resign(&host, &id).await.unwrap().play.unwrap().ratings,
        None
    );
    assert_eq!(a.profile(&friend).await.unwrap().standing.rating, 1500.0);
}

async fn friends_meet_and_meet_again(fixture: Fixture) {
    let [a, b] = &fixture.nodes;
    let [one, other, stranger] = fixture.players().await;
    let ids = [
        a.invite(&one).await.unwrap().id,
        b.invite(&other).await.unwrap().id,
    ];
    let joined = tokio::join!(a.join(&one, &ids[1]), b.join(&other, &ids[0]));
    let ((Ok(game), Err(_)) | (Err(_), Ok(game))) = joined else {
        panic!("{joined:?}");
    };
    for player in [&one, &other] {
        assert_eq!(a.profile(player).await.unwrap().game, Some(game.id.clone()));
    }
    let cancelled = ids.iter().find(|id| **id != game.id).unwrap();
    assert_eq!(b.game(&stranger, cancelled).await, Err(Error::Lapsed));

    assert_eq!(a.rematch(&one, &game.id).await, Err(Error::Seated));
    a.resign(&one, &game.id).await.unwrap();
    assert_eq!(a.rematch(&stranger, &game.id).await, Err(Error::NotYours));
    let next = a.rematch(&one, &game.id).await.unwrap();
    assert_eq!(a.rematch(&one, &game.id).await.unwrap().id, next.id);
    let asked = b.game(&other, &game.id).await.unwrap().rematch_by;
    assert_eq!(asked.as_deref(), Some(one.name()));
    let met = b.rematch(&other, &game.id).await.unwrap();
    assert_eq!(
        (met.id, met.players.len(), met.rated),
        (next.id.clone(), 2, false)
    );
    let asker = async || b.game(&other, &game.id).await.unwrap().rematch_by;
    assert_eq!(asker().await, None, "it was accepted");
    a.resign(&one, &next.id).await.unwrap();
    let again = a.rematch(&one, &game.id).await.unwrap();
    assert_eq!(asker().await.as_deref(), Some(one.name()));
    assert_eq!(b.is_invitation_open(&again.id).await, Ok(true));
    a.resign(&one, &again.id).await.unwrap();
    assert_eq!(asker().await, None, "it was withdrawn");
    assert_eq!(b.is_invitation_open(&again.id).await, Err(Error::Lapsed));
    assert_eq!(b.is_invitation_open(&next.id).await, Ok(false));
}

async fn deleting_an_account(fixture: Fixture) {
    let node = &fixture.nodes[0];
    let players = fixture.players().await;
    let (id, [leaver, stayer]) = fixture.begin(&players).await;
    node.delete_account(leaver).await.unwrap();
    let game = node.game(stayer, &id).await.unwrap();
    assert!(
        !format!("{game:?}").contains(leaver.name())
            && game.play.unwrap().winner.as_deref() == Some(stayer.name())
    );
    assert_eq!(
        (
            node.queue(leaver).await,
            node.leaderboard().await.unwrap().len()
        ),
        (Err(Error::NotSignedIn), 1)
    );
    assert!(node.sign_up(leaver.name(), PASSWORD).await.is_ok());
}

async fn a_newer_database_is_refused(fixture: Fixture) {
    fixture.players::<1>().await;
    if let Location::File(_) = fixture.location {
        let copy = fixture.folder.path().join("copy.db");
        fixture.nodes[0].back_up(&copy).await.unwrap();
        assert!(
            fixture.nodes[0].back_up(&copy).await.is_err(),
            "a backup is never written over"
        );
        assert!(
            Arena::open(&Location::File(copy))
                .await
                .unwrap()
                .sign_in("Player 0", PASSWORD)
                .await
                .is_ok()
        );
    }
    fixture
        .sql("UPDATE _sqlx_migrations SET version = version + 98")
        .await;
    fixture.nodes[0].close().await;
    let bytes = || {
        if let Location::File(path) = &fixture.location {
            std::fs::read(path).unwrap()
        } else {
            Vec::new()
        }
    };
    let before = bytes();
    assert_eq!(
        Arena::open(&fixture.location).await.err(),
        Some(Error::NewerDatabase)
    );
    assert!(
        bytes() == before
            && fixture
                .sql("SELECT 1 FROM _sqlx_migrations WHERE version < 99")
                .await
                .is_empty()
    );
}
