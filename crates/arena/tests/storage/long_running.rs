//! Tests what a server meets over a long time: idle accounts, long histories, changes of the system
//! clock, and other programs that use its database.

use crate::fixture::{Fixture, PASSWORD, take_one};
use hamle_arena::{Arena, Error, Location, Status};
use sha2::{Digest, Sha384};
use skillratings::glicko2::{Glicko2Rating, decay_deviation};
use sqlx::{AnyConnection, Connection};
use std::time::{Duration, UNIX_EPOCH};
use tokio::time::{sleep, timeout};

const HOUR: i64 = 3_600_000;

async fn until(mut condition: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !condition().await {
            sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(Duration::from_secs(30), waiting).await.unwrap();
}

/// Compares the leaderboard with a plain sort of all players, as more and more are added.
pub(crate) async fn the_idle_hide_nobody(fixture: Fixture) {
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let mut everybody = Vec::new();
    for numbers in [0..300, 300..340, 340..1500] {
        let mut rows = Vec::new();
        for number in numbers {
            let is_early = number < 300;
            let idle_days = if is_early { 365 } else { number * 13 % 400 / 3 };
            let rating = (if is_early { 2000 } else { 0 } + number * 7919 % 1999) as f64;
            let deviation = (45 + number * 17 % 80) as f64;
            let volatility = if !is_early && number % 9 == 0 {
                0.02
            } else {
                0.06
            };
            let rated_at = now - idle_days * 24 * HOUR - HOUR;
            rows.push(format!("('{number}', '{number}', '{number}', '', {rating}, {deviation}, {volatility}, 30, {rated_at})"));
            let then = Glicko2Rating {
                rating,
                deviation,
                volatility,
            };
            let today = (0..idle_days).fold(then, |rating, _| decay_deviation(&rating));
            everybody.push((today.deviation > 110.0, -rating as i64, number.to_string()));
        }
        fixture
            .sql(&format!("INSERT INTO players VALUES {}", rows.join(",")))
            .await;
        everybody.sort();
        let shown = fixture.nodes[0].leaderboard().await.unwrap();
        let shown = shown
            .into_iter()
            .map(|row| (row.provisional, -row.rating as i64, row.name));
        assert_eq!(shown.collect::<Vec<_>>(), everybody[..50]);
    }
    assert!(!everybody[49].0);
}

pub(crate) async fn a_long_history_comes_in_pages(fixture: Fixture) {
    let node = &fixture.nodes[0];
    let players = fixture.players().await;
    let (id, _) = fixture.begin(&players).await;
    node.resign(&players[0], &id).await.unwrap();
    let copies = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 130)
        INSERT INTO games SELECT 'copy' || n, CASE WHEN n % 3 = 0 THEN player_a ELSE player_b END,
        CASE WHEN n % 3 = 0 THEN player_b ELSE player_a END, name_a, name_b, n, version, 0, state FROM games, numbers";
    fixture.sql(copies).await;
    let mut times = vec![131];
    for _ in 0..3 {
        let page = node
            .history(&players[0], times[times.len() - 1])
            .await
            .unwrap();
        times.extend(page.games.iter().map(|game| game.created_at));
    }
    assert_eq!(times, Vec::from_iter((1..=131).rev()));
}

/// Simulates setting the system clock, by moving every stored time the opposite way.
async fn set_clock(fixture: &Fixture, by: i64) {
    let statements = format!(
        "BEGIN; UPDATE clock SET beat_at = beat_at - {by} , paused_ms = paused_ms - {by} ;
        UPDATE nodes SET beat_at = beat_at - {by} ; UPDATE login_attempts SET next_at = next_at - {by} ;
        UPDATE queue SET joined_at = joined_at - {by} , seen_at = seen_at - {by} ; COMMIT"
    );
    fixture.sql(&statements).await;
}

async fn play_goes_on_after(jump: i64, fixture: &Fixture) {
    fixture.start_background_tasks();
    let node = &fixture.nodes[0];
    let [one, other, waiting] = fixture.players().await;
    let players = [one, other];
    let (id, [mover, _]) = fixture.begin(&players).await;
    node.queue(&waiting).await.unwrap();
    let left = async || node.game(mover, &id).await.unwrap().play.unwrap().clocks_ms[mover.name()];
    until(async || left().await < 59_000).await;
    set_clock(fixture, jump).await;
    until(async || left().await < 57_000).await;
    assert!(left().await > 30_000 && node.profile(&waiting).await.unwrap().queued);
    let moved = take_one(node, mover, &id, 1).await.unwrap();
    assert_eq!(moved.status, Status::Playing);
    assert!(moved.play.unwrap().clocks_ms[mover.name()] < 57_000);
}

pub(crate) async fn the_clock_is_set_back(fixture: Fixture) {
    let node = &fixture.nodes[0];
    node.sign_up("Forgetful", PASSWORD).await.unwrap();
    for _ in 0..5 {
        assert_eq!(
            node.sign_in("Forgetful", "a bad guess").await,
            Err(Error::WrongLogin)
        );
    }
    play_goes_on_after(-HOUR, &fixture).await;
    node.sign_in("Forgetful", PASSWORD).await.unwrap();
}

pub(crate) async fn the_clock_is_set_forward(fixture: Fixture) {
    play_goes_on_after(HOUR, &fixture).await;
}

pub(crate) async fn a_database_from_windows_opens(fixture: Fixture) {
    fixture.players::<1>().await;
    let store_checksum = async |text: &str| {
        let digits = hex::encode(Sha384::digest(text));
        let bytes = match fixture.location {
            Location::File(_) => format!("x'{digits}'"),
            _ => format!("decode('{digits}', 'hex')"),
        };
        fixture
            .sql(&format!(
                "UPDATE _sqlx_migrations SET checksum = {bytes} WHERE version = 1"
            ))
            .await;
    };
    let first = include_str!("../../migrations/1_start.sql").replace("\r\n", "\n");
    store_checksum(&first.replace('\n', "\r\n")).await;
    fixture.location.check_is_ours().await.unwrap();
    let arena = Arena::open(&fixture.location).await.unwrap();
    arena.sign_in("Player 0", PASSWORD).await.unwrap();
    store_checksum("another program's").await;
    assert_eq!(
        fixture.location.check_is_ours().await,
        Err(Error::ForeignDatabase)
    );
    assert!(Arena::open(&fixture.location).await.is_err());
}

pub(crate) async fn a_held_lock_is_ill_health(fixture: Fixture) {
    fixture.start_background_tasks();
    let lock = match fixture.location {
        Location::File(_) => "BEGIN IMMEDIATE",
        _ => "BEGIN; LOCK clock IN SHARE MODE",
    };
    let mut other = AnyConnection::connect(&fixture.url).await.unwrap();
    sqlx::raw_sql(lock).execute(&mut other).await.unwrap();
    until(async || !fixture.nodes[0].is_healthy()).await;
    other.close().await.unwrap();
    until(async || fixture.nodes[0].is_healthy()).await;
}
