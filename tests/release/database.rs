//! Databases that a release wrote, with accounts, a token, finished games and a live one.

use crate::promise::Promise;
use crate::rated::{Client, PASSWORD, Pair, login, path_of, sign_up};
use crate::support::command::Folder;
use crate::support::server::{Answer, Server};
use crate::transcript::{self, Entry};
use crate::{http, is_recording, releases};
use serde_json::json;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::UNIX_EPOCH;

#[test]
fn an_sqlite_database_opens_whole() {
    for release in releases() {
        let folder = Folder::new();
        let saved = release.join("sqlite.db");
        let token = release.join("sqlite.token");
        if is_recording() {
            fill(folder.path("new.db").to_str().unwrap(), &token);
            folder
                .run("hamle admin backup small.db --database new.db")
                .exits(0);
            let small = folder.path("small.db");
            sql(&sqlite_url(&small), "PRAGMA page_size = 512; VACUUM");
            fs::copy(small, &saved).unwrap();
        }
        let copy = folder.path("copy.db");
        fs::copy(saved, &copy).unwrap();
        move_to_today(&sqlite_url(&copy));
        visit(copy.to_str().unwrap(), &token, &release.join("sqlite.txt"));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_postgres_database_opens_whole() {
    for release in releases() {
        let dump = release.join("postgres.sql");
        let token = release.join("postgres.token");
        if is_recording() {
            let url = empty_postgres();
            fill(&url, &token);
            fs::write(&dump, pg_dump(&url)).unwrap();
        }
        let url = empty_postgres();
        sql(&url, &fs::read_to_string(dump).unwrap());
        move_to_today(&url);
        visit(&url, &token, &release.join("postgres.txt"));
    }
}

/// A database keeps the checksum of each migration's file, and does not open if that has changed.
#[test]
fn released_migrations_are_unchanged() {
    let folder = Folder::new();
    let file = folder.path("new.db");
    drop(Server::with_database(file.to_str().unwrap()));
    let query = "SELECT version, checksum FROM _sqlx_migrations";
    let entry = |row: &AnyRow| {
        let case = format!("migration {}", row.get::<i64, _>(0));
        Entry::new(&case, hex::encode(row.get::<Vec<u8>, _>(1)))
    };
    let entries: Vec<Entry> = sql(&sqlite_url(&file), query).iter().map(entry).collect();
    for release in releases() {
        transcript::hold(
            &release.join("migrations.txt"),
            Promise { loose_keys: &[] },
            &entries,
        );
    }
}

/// Ayşe beats someone who then deletes their account, and plays Bora twice: to the last stone, and
/// for two moves. The server is killed in that game.
fn fill(database: &str, token_file: &Path) {
    let server = Server::with_database(database);
    let token = sign_up(&server, "Ayşe");
    fs::write(token_file, &token).unwrap();
    let against = |name| {
        Pair(
            Client::bearer(&server, &token),
            Client::new_member(&server, name),
        )
    };
    let begin = |Pair(first, second): &Pair<'_>| {
        first.ask("POST /queue");
        // After a win the gap between two ratings is allowed only once they have waited.
        let mut profile = second.ask("POST /queue").json();
        while profile["game"].is_null() {
            std::thread::sleep(std::time::Duration::from_millis(200));
            first.ask("GET /me");
            profile = second.ask("GET /me").json();
        }
        let ready = format!("POST {}/ready", path_of(&profile["game"]));
        first.ask(&ready);
        second.ask(&ready).json()
    };
    let pair = against("Can");
    begin(&pair);
    pair.1.send("DELETE /me", &json!({ "password": PASSWORD }));
    let pair = against("Bora");
    pair.play_out(&begin(&pair));
    let mut game = begin(&pair);
    for _ in 0..2 {
        game = pair.mover(&game).take_one(&game).json();
    }
    assert_eq!(game["status"], "playing");
}

/// As if the server had stopped a moment ago; else the token would expire, and the live game be
/// called off. The tables are still the release's, since no server has opened them.
fn move_to_today(url: &str) {
    let stopped_at: i64 = sql(url, "SELECT beat_at FROM clock")[0].get(0);
    let gap = UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 - stopped_at;
    let statements = format!(
        "UPDATE clock SET beat_at = beat_at + {gap}, paused_ms = paused_ms + {gap};
         UPDATE nodes SET beat_at = beat_at + {gap};
         UPDATE players SET rated_at = rated_at + {gap};
         UPDATE sessions SET expires_at = expires_at + {gap}"
    );
    sql(url, &statements);
}

fn visit(database: &str, token_file: &Path, recording: &Path) {
    let server = Server::with_database(database);
    let mut entries = Vec::new();
    let mut note = |case: &str, answer: Answer| {
        entries.push(Entry::new(
            case,
            format!("{}\n{}", http::head(&answer), answer.text()),
        ));
        answer.json()
    };
    let ayse = Client::bearer(&server, fs::read_to_string(token_file).unwrap().trim());
    let profile = note("Ayşe, by her old token", ayse.ask("GET /me"));
    note("her history", ayse.ask("GET /me/history"));
    note("the leaderboard", server.get("/api/v1/leaderboard"));
    let session = note(
        "Bora signs in",
        server.post("/api/v1/sessions", &login("Bora")),
    );
    let pair = Pair(
        ayse,
        Client::bearer(&server, session["token"].as_str().unwrap()),
    );
    let game = note(
        "their live game",
        pair.1.ask(&format!("GET {}", path_of(&profile["game"]))),
    );
    note("its next move", pair.mover(&game).take_one(&game));
    let promise = Promise {
        loose_keys: &["clocks_ms", "token"],
    };
    transcript::hold(recording, promise, &entries);
}

fn sqlite_url(file: &Path) -> String {
    format!("sqlite:{}", file.display())
}

fn empty_postgres() -> String {
    let server =
        std::env::var("HAMLE_TEST_POSTGRES").expect("HAMLE_TEST_POSTGRES is a server's URL");
    let admin = format!("{server}/postgres");
    sql(&admin, "DROP DATABASE IF EXISTS released WITH (FORCE)");
    sql(&admin, "CREATE DATABASE released");
    format!("{server}/released")
}

/// Plain SQL, without comments, and without the commands and settings that only some versions know.
fn pg_dump(url: &str) -> String {
    let dump = Command::new("pg_dump")
        .args(["--inserts", "--no-owner", url])
        .output()
        .unwrap();
    assert!(dump.status.success(), "{dump:?}");
    let is_noise = |line: &str| {
        ["\n", "--", "\\", "SET "]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let text = String::from_utf8(dump.stdout).unwrap();
    text.split_inclusive('\n')
        .filter(|line| !is_noise(line))
        .collect()
}

fn sql(url: &str, statements: &str) -> Vec<AnyRow> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let query = sqlx::raw_sql(AssertSqlSafe(statements));
        let rows = query.fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows
    })
}
