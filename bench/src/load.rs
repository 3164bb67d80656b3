//! Many rated games at once, on loopback, against servers that this starts.

use crate::server::{Client, Node};
use anyhow::{Context, Result, bail, ensure};
use futures_util::StreamExt;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const WARM_UP: Duration = Duration::from_secs(15);
const SECOND: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    /// Games at once; each makes one move a second, and is replaced when it ends
    #[arg(long, default_value = "1000")]
    games: usize,
    /// Seconds to measure for
    #[arg(long, default_value = "30")]
    seconds: u64,
    /// Run two nodes on this empty PostgreSQL database, instead of one on SQLite
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
}

#[derive(Default)]
struct Tally {
    /// When each move of each game was sent.
    sent: HashMap<(String, usize), Instant>,
    /// When a move was sent, and how long it took to reach the opponent.
    arrived: Vec<(Instant, Duration)>,
}

struct Player {
    name: String,
    client: Client,
}

impl Player {
    async fn call(&mut self, method: &str, path: &str, body: Value) -> Result<Value> {
        let response = self.client.send(method, path, body.to_string()).await?;
        let body = response.body();
        ensure!(response.status().is_success(), "{path}: {body:?}");
        Ok(serde_json::from_slice(body)?)
    }

    async fn play_game(&mut self, tally: &Mutex<Tally>) -> Result<()> {
        let mut me = self.call("POST", "/queue", json!({})).await?;
        while me["game"].is_null() {
            sleep(SECOND / 5).await;
            me = self.call("GET", "/me", json!({})).await?;
        }
        let id = me["game"].as_str().context("no id")?;
        let mut request = format!("ws://{}/api/v1/games/{id}/socket", self.client.address)
            .into_client_request()?;
        request.headers_mut().insert(
            "authorization",
            format!("Bearer {}", self.client.token).parse()?,
        );
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(request, Some(config), true).await?;
        self.call("POST", &format!("/games/{id}/ready"), json!({}))
            .await?;
        while let Some(message) = socket.next().await {
            let message = message?;
            let now = Instant::now();
            let Ok(game) = serde_json::from_slice::<Value>(&message.into_data()) else {
                continue;
            };
            let made = game["moves"].as_array().map_or(0, Vec::len);
            let is_over = !game["finish"].is_null();
            let is_theirs = (made % 2 == 1) != (game["first"] == *self.name);
            let mut last = None;
            if is_theirs && let Ok(mut tally) = tally.lock() {
                last = tally.sent.remove(&(id.to_owned(), made));
                tally.arrived.extend(last.map(|sent| (sent, now - sent)));
            }
            if is_over {
                ensure!(game["finish"] == "last-stone", "{game}");
                return Ok(());
            }
            if game["to_move"] == *self.name {
                sleep_until(last.map_or(now, |sent| sent + SECOND)).await;
                let heap = game["heaps"]
                    .as_array()
                    .and_then(|all| all.iter().position(|stones| stones != 0))
                    .context("no stones")?;
                tally
                    .lock()
                    .ok()
                    .context("poisoned")?
                    .sent
                    .insert((id.to_owned(), made + 1), Instant::now());
                self.call(
                    "POST",
                    &format!("/games/{id}/moves"),
                    json!({ "ply": made + 1, "heap": heap + 1, "take": 1 }),
                )
                .await?;
            }
        }
        bail!("the socket of {} was closed", self.name)
    }
}

pub fn run(options: &Options, hamle: &Path) -> Result<()> {
    rlimit::increase_nofile_limit(1 << 16)?;
    let folder = tempfile::tempdir_in(hamle.parent().context("no folder")?)?;
    let nodes = match &options.postgres {
        Some(url) => vec![Node::start(hamle, url)?, Node::start(hamle, url)?],
        None => vec![Node::start(
            hamle,
            &folder.path().join("load.db").to_string_lossy(),
        )?],
    };
    let mut delays = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(measure(options, &nodes))?;
    delays.sort();
    let last = delays.len().checked_sub(1).context("no move arrived")?;
    let [median, most, slowest] =
        [50, 99, 100].map(|percent| delays[last * percent / 100].as_secs_f64() * 1e3);
    let memory = nodes
        .iter()
        .map(|node| Ok(format!("{:.0}", node.peak_megabytes()?)))
        .collect::<Result<Vec<_>>>()?;
    let rate = delays.len() as u64 / options.seconds.max(1);
    println!(
        "{rate} moves a second: median {median:.1} ms, 99% within {most:.1} ms, slowest {slowest:.0} ms; peak {} MB",
        memory.join(" + ")
    );
    Ok(())
}

async fn measure(options: &Options, nodes: &[Node]) -> Result<Vec<Duration>> {
    let sign_up = async |number: usize| {
        let name = format!("load {number}");
        let client = Client::connect(&nodes[number % nodes.len()]).await?;
        let mut player = Player { name, client };
        let account = player
            .call(
                "POST",
                "/accounts",
                json!({ "name": player.name, "password": "eight letters" }),
            )
            .await?;
        player.client.token = account["token"].as_str().context("no token")?.to_owned();
        anyhow::Ok(player)
    };
    let players: Vec<Result<Player>> = futures_util::stream::iter(0..2 * options.games)
        .map(sign_up)
        .buffered(8)
        .collect()
        .await;
    let tally = Arc::new(Mutex::new(Tally::default()));
    let start = Instant::now();
    let mut tasks = tokio::task::JoinSet::new();
    let window = start + WARM_UP..start + WARM_UP + Duration::from_secs(options.seconds);
    for (number, player) in players.into_iter().enumerate() {
        let mut player = player?;
        let tally = tally.clone();
        let arrival = start + (WARM_UP * 2 / 3).mul_f64(number as f64 / (2 * options.games) as f64);
        tasks.spawn(async move {
            sleep_until(arrival).await;
            loop {
                if let Err(error) = player.play_game(&tally).await {
                    return error;
                }
            }
        });
    }
    // Moves that are still on their way at the end get time to arrive.
    if let Ok(Some(error)) = timeout_at(window.end + 3 * SECOND, tasks.join_next()).await {
        return Err(error?);
    }
    let tally = tally.lock().ok().context("poisoned")?;
    ensure!(
        !tally.sent.values().any(|sent| window.contains(sent)),
        "a move never reached the opponent"
    );
    Ok(tally
        .arrived
        .iter()
        .filter(|(sent, _)| window.contains(sent))
        .map(|&(_, delay)| delay)
        .collect())
}
