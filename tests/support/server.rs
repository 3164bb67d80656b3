//! `hamle serve` on a free port of loopback, and a client for it.

use super::command::Folder;
use serde_json::Value;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;
use ureq::http::{HeaderMap, Request};

/// It is killed when it is dropped.
pub(crate) struct Server {
    process: Child,
    client: ureq::Agent,
    folder: Folder,
    /// Such as `http://127.0.0.1:40123`.
    pub(crate) origin: String,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) bytes: Vec<u8>,
}

impl Server {
    /// With an empty database of its own.
    pub(crate) fn start() -> Self {
        Self::with_database("hamle.db")
    }

    /// `database` is a path or a PostgreSQL URL.
    pub(crate) fn with_database(database: &str) -> Self {
        let folder = Folder::new();
        let process = folder
            .command("hamle serve --json --port 0 --database")
            .arg(database)
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path("log")).unwrap())
            .spawn()
            .unwrap();
        let client = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(120)))
            .build()
            .into();
        let mut server = Self {
            process,
            client,
            folder,
            origin: String::new(),
        };
        server.origin = server.announced_origin();
        server
    }

    /// All that it has written: its log and its database.
    pub(crate) fn files(&self) -> Vec<Vec<u8>> {
        let entries = std::fs::read_dir(self.folder.path("")).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.is_file())
            .map(|path| std::fs::read(path).unwrap())
            .collect()
    }

    fn announced_origin(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.process.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let announcement: Value = serde_json::from_str(&line).unwrap_or_default();
        match announcement["url"].as_str() {
            Some(url) => url.trim_end_matches('/').to_owned(),
            None => panic!("no server: {line}{}", self.folder.read("log")),
        }
    }

    /// `path` starts at the root, as `/api/v1/nim/analyze` does.
    pub(crate) fn post(&self, path: &str, body: &Value) -> Answer {
        let headers = [("content-type", "application/json")];
        self.send("POST", path, &headers, &body.to_string())
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], "")
    }

    pub(crate) fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Answer {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.origin));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let response = if body.is_empty() && method != "POST" {
            self.client.run(request.body(()).unwrap())
        } else {
            self.client.run(request.body(body).unwrap())
        };
        let (head, mut body) = response
            .unwrap_or_else(|error| panic!("{method} {path}: {error}\n{}", self.folder.read("log")))
            .into_parts();
        Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            bytes: body.read_to_vec().unwrap(),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Answer {
    /// Empty if there is no such header.
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        match serde_json::from_slice(&self.bytes) {
            Ok(value) => value,
            Err(error) => panic!("{error}: {} {}", self.status, self.text()),
        }
    }
}
