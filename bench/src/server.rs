//! A server of hamle's on loopback, and a connection to its API.

use anyhow::{Context, Result};
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper::{Request, Response};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tokio::net::TcpStream;

/// A running server, which ends when this is dropped.
pub struct Node {
    process: Child,
    address: String,
}

impl Node {
    pub fn start(hamle: &Path, database: &str) -> Result<Self> {
        let process = Command::new(hamle)
            .args(["serve", "--json", "--port", "0"])
            .env("HAMLE_DATABASE", database)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut node = Self {
            process,
            address: String::new(),
        };
        let line = BufReader::new(node.process.stdout.take().context("no output")?)
            .lines()
            .next()
            .context("no address")??;
        let started: Value = serde_json::from_str(&line)?;
        node.address = started["url"]
            .as_str()
            .context(line)?
            .trim_start_matches("http://")
            .trim_end_matches('/')
            .to_owned();
        Ok(node)
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .context("no peak")?;
        Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? / 1e3)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// A connection that is opened again if the server closes it.
pub struct Client {
    pub address: String,
    /// It is empty until the client has signed in.
    pub token: String,
    http: SendRequest<Full<Bytes>>,
}

impl Client {
    pub async fn connect(node: &Node) -> Result<Self> {
        Ok(Self {
            address: node.address.clone(),
            token: String::new(),
            http: open(&node.address).await?,
        })
    }

    pub async fn send(
        &mut self,
        method: &str,
        path: &str,
        body: String,
    ) -> Result<Response<Bytes>> {
        if self.http.ready().await.is_err() {
            self.http = open(&self.address).await?;
        }
        let request = Request::builder()
            .method(method)
            .uri(format!("/api/v1{path}"))
            .header("host", &self.address)
            .header("authorization", format!("Bearer {}", self.token))
            .body(body.into())?;
        let (head, body) = self.http.send_request(request).await?.into_parts();
        Ok(Response::from_parts(head, body.collect().await?.to_bytes()))
    }
}

async fn open(address: &str) -> Result<SendRequest<Full<Bytes>>> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let (http, connection) = handshake(hyper_util::rt::TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(http)
}
