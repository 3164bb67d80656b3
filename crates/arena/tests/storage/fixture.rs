//! A fresh database with two handles on it.

use hamle_arena::{Arena, Error, Location, Player, Snapshot};
use hamle_nim::Move;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use std::time::Duration;
use tokio::time::timeout;

pub(crate) const PASSWORD: &str = "eight letters";

pub(crate) struct Fixture {
    pub(crate) nodes: [Arena; 2],
    pub(crate) location: Location,
    pub(crate) url: String,
    pub(crate) folder: tempfile::TempDir,
}

impl Fixture {
    pub(crate) async fn new(name: &str, is_postgres: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // The name needs escaping in a URL. Windows allows no question mark in one.
        let path = folder
            .path()
            .join(if cfg!(windows) { "a b#.db" } else { "a b?.db" });
        let mut location = Location::File(path.clone());
        let name_in_url = utf8_percent_encode(path.to_str().unwrap(), NON_ALPHANUMERIC);
        let mut url = format!("sqlite:{name_in_url}");
        sqlx::any::install_default_drivers();
        if is_postgres {
            let server = std::env::var("HAMLE_TEST_POSTGRES")
                .expect("HAMLE_TEST_POSTGRES is a server's URL");
            let mut admin = AnyConnection::connect(&format!("{server}/postgres"))
                .await
                .unwrap();
            for statement in [
                format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)"),
                format!("CREATE DATABASE {name}"),
            ] {
                sqlx::raw_sql(AssertSqlSafe(statement))
                    .execute(&mut admin)
                    .await
                    .unwrap();
            }
            url = format!("{server}/{name}");
            location = Location::Postgres(url.clone());
        }
        let first = Arena::open(&location).await.unwrap();
        let second = if is_postgres {
            Arena::open(&location).await.unwrap()
        } else {
            first.clone()
        };
        Self {
            nodes: [first, second],
            location,
            url,
            folder,
        }
    }

    pub(crate) fn start_background_tasks(&self) {
        for node in &self.nodes[..if self.url.starts_with("sqlite") { 1 } else { 2 }] {
            let node = node.clone();
            tokio::spawn(async move { node.run_background_tasks(|_| ()).await });
        }
    }

    pub(crate) async fn sql(&self, statement: &str) -> Vec<sqlx::any::AnyRow> {
        let mut connection = AnyConnection::connect(&self.url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(statement))
            .fetch_all(&mut connection)
            .await
            .unwrap();
        // A dropped connection would close later, and might then write SQLite's log into the file.
        connection.close().await.unwrap();
        rows
    }

    pub(crate) async fn players<const N: usize>(&self) -> [Player; N] {
        let mut players = Vec::new();
        for number in 0..N {
            let token = self.nodes[number % 2]
                .sign_up(&format!("Player {number}"), PASSWORD)
                .await
                .unwrap();
            players.push(self.nodes[0].player(&token).await.unwrap());
        }
        players.try_into().unwrap()
    }

    /// Starts a rated game. Returns its id and its players, with the one who moves first in front.
    pub(crate) async fn begin<'a>(
        &self,
        [one, other]: &'a [Player; 2],
    ) -> (String, [&'a Player; 2]) {
        let [a, b] = &self.nodes;
        self.sql("UPDATE players SET deviation = 5000").await;
        tokio::try_join!(a.queue(one), b.queue(other)).unwrap();
        self.sql("UPDATE players SET deviation = 200").await;
        let id = a.profile(one).await.unwrap().game.unwrap();
        assert_eq!(a.ready(one, &id).await.unwrap().play, None);
        let starts = b
            .ready(other, &id)
            .await
            .unwrap()
            .play
            .unwrap()
            .to_move
            .unwrap()
            == one.name();
        (id, if starts { [one, other] } else { [other, one] })
    }

    /// Moves game time on, as if the nodes had kept beating.
    pub(crate) async fn advance_time(&self, milliseconds: i64) {
        self.sql(&format!(
            "UPDATE clock SET paused_ms = paused_ms - {milliseconds}"
        ))
        .await;
    }

    pub(crate) async fn ended(&self, player: &Player, id: &str) -> Snapshot {
        let mut watch = self.nodes[1].watch(player, id).await.unwrap();
        loop {
            let next = timeout(Duration::from_secs(20), watch.next()).await;
            let game = next.unwrap().unwrap();
            if game.finish.is_some() {
                return game;
            }
        }
    }
}

pub(crate) async fn take_one(
    node: &Arena,
    player: &Player,
    id: &str,
    ply: u64,
) -> Result<Snapshot, Error> {
    let heaps = node.game(player, id).await?.play.unwrap().heaps;
    let heap = heaps.iter().rposition(|&stones| stones > 0).unwrap_or(0) + 1;
    node.play(player, id, ply, Move { heap, take: 1 }, Duration::ZERO)
        .await
}
