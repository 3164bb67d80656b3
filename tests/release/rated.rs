//! Accounts and rated play, where each request depends on the answers before it.

use crate::promise::Promise;
use crate::support::server::{Answer, Server};
use crate::transcript::{self, Entry};
use crate::{http, releases};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

pub(crate) const PASSWORD: &str = "eight letters";

/// Sentences, and whatever chance or the clock decides.
const PROMISE: Promise = Promise {
    loose_keys: &[
        "clocks_ms",
        "created_at",
        "detail",
        "expires_ms",
        "first",
        "game",
        "games",
        "heaps",
        "id",
        "limit",
        "misere",
        "mode",
        "moves",
        "players",
        "ready",
        "start",
        "title",
        "to_move",
        "token",
        "version",
        "view",
        "winner",
    ],
};

/// Someone who sends the same headers with every request.
pub(crate) struct Client<'a> {
    server: &'a Server,
    headers: Vec<(&'static str, String)>,
}

impl<'a> Client<'a> {
    pub(crate) fn stranger(server: &'a Server) -> Self {
        Self {
            server,
            headers: Vec::new(),
        }
    }

    pub(crate) fn bearer(server: &'a Server, token: &str) -> Self {
        Self::stranger(server).with("authorization", &format!("Bearer {token}"))
    }

    pub(crate) fn new_member(server: &'a Server, name: &str) -> Self {
        Self::bearer(server, &sign_up(server, name))
    }

    fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }

    /// `route` is such as `GET /me`.
    pub(crate) fn ask(&self, route: &str) -> Answer {
        self.send(route, &Value::Null)
    }

    pub(crate) fn send(&self, route: &str, body: &Value) -> Answer {
        let (method, path) = route.split_once(' ').unwrap();
        let headers = self
            .headers
            .iter()
            .map(|(name, value)| (*name, value.as_str()));
        let body = if body.is_null() {
            String::new()
        } else {
            body.to_string()
        };
        let path = format!("/api/v1{path}");
        self.server
            .send(method, &path, &headers.collect::<Vec<_>>(), &body)
    }

    /// Takes one stone from the first heap that has any, which every mode allows.
    pub(crate) fn take_one(&self, game: &Value) -> Answer {
        let heaps = game["heaps"].as_array().unwrap();
        let heap = heaps.iter().position(|stones| stones != 0).unwrap() + 1;
        let ply = game["moves"].as_array().unwrap().len() + 1;
        let route = format!("POST {}/moves", path_of(&game["id"]));
        self.send(&route, &json!({ "ply": ply, "heap": heap, "take": 1 }))
    }
}

pub(crate) fn login(name: &str) -> Value {
    json!({ "name": name, "password": PASSWORD })
}

pub(crate) fn sign_up(server: &Server, name: &str) -> String {
    let account = server.post("/api/v1/accounts", &login(name)).json();
    account["token"].as_str().unwrap().to_owned()
}

pub(crate) fn path_of(id: &Value) -> String {
    format!("/games/{}", id.as_str().expect("a game has an id"))
}

/// Ayşe and Bora.
pub(crate) struct Pair<'a>(pub(crate) Client<'a>, pub(crate) Client<'a>);

impl Pair<'_> {
    pub(crate) fn mover(&self, game: &Value) -> &Client<'_> {
        if game["to_move"] == "Ayşe" {
            &self.0
        } else {
            &self.1
        }
    }

    fn waiter(&self, game: &Value) -> &Client<'_> {
        if game["to_move"] == "Ayşe" {
            &self.1
        } else {
            &self.0
        }
    }

    /// Gives the answer to the last move.
    pub(crate) fn play_out(&self, game: &Value) -> Answer {
        let mut answer = self.mover(game).take_one(game);
        while answer.json()["status"] == "playing" {
            answer = self.mover(&answer.json()).take_one(&answer.json());
        }
        answer
    }
}

#[derive(Default)]
struct Notes(Vec<Entry>);

impl Notes {
    fn add(&mut self, case: &str, answer: &Answer) -> Value {
        // A token differs each time, and a cookie's attributes may come in any order.
        let mut cookie: Vec<&str> = answer.header("set-cookie").split("; ").collect();
        cookie[0] = cookie[0].split('=').next().unwrap();
        cookie[1..].sort_unstable();
        let lines = [
            http::head(answer),
            cookie.join("; "),
            answer.header("www-authenticate").to_owned(),
            with_a_limit(&answer.text()),
        ];
        let lines: Vec<String> = lines.into_iter().filter(|line| !line.is_empty()).collect();
        self.0.push(Entry::new(case, lines.join("\n")));
        serde_json::from_slice(&answer.bytes).unwrap_or_default()
    }

    fn hold(&self, name: &str) {
        for release in releases() {
            transcript::hold(&release.join(name), PROMISE, &self.0);
        }
    }
}

/// The draw decides whether a game has a limit, and so the type of that field.
fn with_a_limit(json: &str) -> String {
    json.replace(r#""limit":null"#, r#""limit":0"#)
}

#[test]
fn accounts_work_as_they_did() {
    let server = Server::start();
    let mut notes = Notes::default();
    let stranger = Client::stranger(&server);
    let account = notes.add(
        "POST /accounts",
        &stranger.send("POST /accounts", &login("Ayşe")),
    );
    for (case, route, body) in [
        ("a taken name", "POST /accounts", login("AYŞE")),
        ("a bad name", "POST /accounts", login("")),
        (
            "a short password",
            "POST /accounts",
            json!({ "name": "Bora", "password": "a" }),
        ),
        ("no password", "POST /accounts", json!({ "name": "Bora" })),
        (
            "a number for a name",
            "POST /accounts",
            json!({ "name": 1, "password": PASSWORD }),
        ),
        (
            "a field too many",
            "POST /sessions",
            json!({ "name": "Ayşe", "password": PASSWORD, "more": 1 }),
        ),
        ("an unknown name", "POST /sessions", login("Nobody")),
        ("no token", "GET /me", Value::Null),
    ] {
        notes.add(
            &format!("{route} with {case}"),
            &stranger.send(route, &body),
        );
    }

    let session = stranger.send("POST /sessions", &login("ayşe"));
    notes.add("POST /sessions", &session);
    let proxied = Client::stranger(&server).with("x-forwarded-proto", "https");
    notes.add(
        "POST /sessions by HTTPS",
        &proxied.send("POST /sessions", &login("Ayşe")),
    );
    let cookie = session.header("set-cookie").split(';').next().unwrap();
    let browser = |origin| {
        Client::stranger(&server)
            .with("cookie", &format!("theme=dark; {cookie}"))
            .with("origin", origin)
    };
    notes.add("GET /me by cookie", &browser(&server.origin).ask("GET /me"));
    notes.add(
        "POST /queue from another site",
        &browser("http://other.invalid").ask("POST /queue"),
    );
    notes.add(
        "DELETE /sessions",
        &browser(&server.origin).ask("DELETE /sessions"),
    );
    notes.add(
        "GET /me after signing out",
        &browser(&server.origin).ask("GET /me"),
    );

    let script = Client::bearer(&server, account["token"].as_str().unwrap());
    notes.add("GET /me by bearer", &script.ask("GET /me"));
    let wrong = json!({ "password": "another password" });
    notes.add(
        "DELETE /me with a wrong password",
        &script.send("DELETE /me", &wrong),
    );
    notes.add(
        "DELETE /me",
        &script.send("DELETE /me", &json!({ "password": PASSWORD })),
    );
    notes.add("GET /me after deleting", &script.ask("GET /me"));
    notes.hold("accounts.txt");
}

#[test]
fn games_go_as_they_did() {
    let server = Server::start();
    let mut notes = Notes::default();
    let pair = Pair(
        Client::new_member(&server, "Ayşe"),
        Client::new_member(&server, "Bora"),
    );
    resign_a_rated_game(&pair, &mut notes);
    play_an_invitation(&pair, &Client::new_member(&server, "Can"), &mut notes);

    let Pair(ayse, _) = &pair;
    for route in [
        "GET /me",
        "GET /me/history?before=1",
        "GET /me/history?before=soon",
        "GET /me/history",
        "GET /games/none",
    ] {
        notes.add(route, &ayse.ask(route));
    }
    notes.add(
        "GET /leaderboard",
        &Client::stranger(&server).ask("GET /leaderboard"),
    );
    notes.hold("games.txt");
}

fn resign_a_rated_game(Pair(ayse, bora): &Pair<'_>, notes: &mut Notes) {
    notes.add("POST /queue, then to leave", &ayse.ask("POST /queue"));
    notes.add("DELETE /queue", &ayse.ask("DELETE /queue"));
    ayse.ask("POST /queue");
    let profile = notes.add("POST /queue, meeting someone", &bora.ask("POST /queue"));
    let game = path_of(&profile["game"]);
    notes.add(
        "POST /games/{id}/ready, first",
        &ayse.ask(&format!("POST {game}/ready")),
    );
    notes.add(
        "POST /games/{id}/ready, second",
        &bora.ask(&format!("POST {game}/ready")),
    );
    notes.add(
        "POST /invitations while playing",
        &ayse.ask("POST /invitations"),
    );
    notes.add(
        "POST /games/{id}/resign",
        &bora.ask(&format!("POST {game}/resign")),
    );
}

fn play_an_invitation(pair: &Pair<'_>, outsider: &Client<'_>, notes: &mut Notes) {
    let Pair(ayse, bora) = pair;
    let withdrawn = path_of(&ayse.ask("POST /invitations").json()["id"]);
    notes.add(
        "POST /games/{id}/resign before the start",
        &ayse.ask(&format!("POST {withdrawn}/resign")),
    );
    let path = path_of(&notes.add("POST /invitations", &ayse.ask("POST /invitations"))["id"]);
    notes.add(
        "POST /games/{id}/join",
        &bora.ask(&format!("POST {path}/join")),
    );
    notes.add(
        "GET /games/{id} of others",
        &outsider.ask(&format!("GET {path}")),
    );
    notes.add(
        "POST /games/{id}/resign of others",
        &outsider.ask(&format!("POST {path}/resign")),
    );
    ayse.ask(&format!("POST {path}/ready"));
    bora.ask(&format!("POST {path}/ready"));
    let game = notes.add("GET /games/{id}", &ayse.ask(&format!("GET {path}")));

    notes.add(
        "GET /games/{id}/socket without an upgrade",
        &ayse.ask(&format!("GET {path}/socket")),
    );
    let url = format!(
        "{}/api/v1{path}/socket",
        ayse.server.origin.replace("http", "ws")
    );
    let mut request = url.into_client_request().unwrap();
    for (name, value) in &ayse.headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    let (mut socket, _) = tungstenite::connect(request).unwrap();
    let mut snapshots = std::iter::from_fn(|| socket.read().ok())
        .filter(tungstenite::Message::is_text)
        .map(|message| with_a_limit(message.to_text().unwrap()));
    notes.0.push(Entry::new(
        "GET /games/{id}/socket, at first",
        snapshots.next().unwrap(),
    ));

    let moves = format!("POST {path}/moves");
    for (case, body) in [
        ("illegal", json!({ "ply": 1, "heap": 1, "take": 999 })),
        ("stale", json!({ "ply": 5, "heap": 1, "take": 1 })),
        ("without a ply", json!({ "heap": 1, "take": 1 })),
    ] {
        notes.add(
            &format!("POST /games/{{id}}/moves, {case}"),
            &pair.mover(&game).send(&moves, &body),
        );
    }
    notes.add(
        "POST /games/{id}/moves, out of turn",
        &pair.waiter(&game).take_one(&game),
    );
    notes.add("POST /games/{id}/moves", &pair.mover(&game).take_one(&game));
    let game = notes.add(
        "POST /games/{id}/moves, repeated",
        &pair.mover(&game).take_one(&game),
    );
    notes.add(
        "GET /games/{id}?lang=tr",
        &ayse.ask(&format!("GET {path}?lang=tr")),
    );
    let game = notes.add("POST /games/{id}/moves, the last", &pair.play_out(&game));
    notes.0.push(Entry::new(
        "GET /games/{id}/socket, at last",
        snapshots.last().unwrap(),
    ));
    let late = json!({ "ply": game["moves"].as_array().unwrap().len() + 1, "heap": 1, "take": 1 });
    notes.add(
        "POST /games/{id}/moves, after the end",
        &ayse.send(&moves, &late),
    );
}
