//! What a door is to the benchmark, and the doors that speak JSON.

use super::cases::Case;
use crate::server::{Client, Node};
use anyhow::{Context, Result, bail};
use serde_json::{Map, Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;
use tempfile::TempDir;
use tokio::runtime::Runtime;

/// The fields of a report that say how a request ended.
const OUTCOME_FIELDS: [&str; 5] = ["status", "winner", "solution", "count", "rating"];
/// The command and Python stop after this long. A server has its own limit, and WebAssembly none.
pub const MOST_SECONDS: f64 = 3.0;

pub trait Door {
    fn ask(&mut self, case: &Case) -> Result<Reply>;
}

pub enum Reply {
    /// The time is what the caller waits, by the clock on the wall.
    Answered {
        seconds: f64,
        outcome: Value,
    },
    OutOfTime,
    /// The door has no answer, for this reason.
    Unanswered(String),
}

impl Reply {
    /// A file has no report, and so an empty outcome. Of several reports the first counts.
    pub fn answered(seconds: f64, report: &Value) -> Self {
        let reports = report.get("boards").unwrap_or(report);
        let first = reports.get(0).unwrap_or(reports);
        let outcome: Map<_, _> = OUTCOME_FIELDS
            .into_iter()
            .filter(|&field| !first[field].is_null())
            .map(|field| {
                // JavaScript writes 1.0 as 1.
                let number = first[field].as_f64().map(Value::from);
                (field.to_owned(), number.unwrap_or(first[field].clone()))
            })
            .collect();
        let outcome = outcome.into();
        Self::Answered { seconds, outcome }
    }

    /// Every case is valid, so a refusal for another reason than a limit is an error.
    fn refused(problem: &Value) -> Result<Self> {
        match problem["code"].as_str() {
            Some("out-of-time") => Ok(Self::OutOfTime),
            Some(code @ ("too-much-work" | "too-large")) => {
                Ok(Self::Unanswered(format!("refuses: {code}")))
            }
            _ => bail!("{problem}"),
        }
    }

    pub fn seconds(&self) -> Option<f64> {
        match self {
            Self::Answered { seconds, .. } => Some(*seconds),
            Self::OutOfTime | Self::Unanswered(_) => None,
        }
    }

    pub fn reason_for_no_answer(&self) -> Option<&str> {
        match self {
            Self::Answered { .. } => None,
            Self::OutOfTime => Some("out of time"),
            Self::Unanswered(reason) => Some(reason),
        }
    }
}

pub struct Http {
    client: Client,
    runtime: Runtime,
    _node: Node,
    _folder: TempDir,
}

impl Http {
    pub fn start(hamle: &Path) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let node = Node::start(hamle, &folder.path().join("doors.db").to_string_lossy())?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        Ok(Self {
            client: runtime.block_on(Client::connect(&node))?,
            runtime,
            _node: node,
            _folder: folder,
        })
    }
}

impl Door for Http {
    fn ask(&mut self, case: &Case) -> Result<Reply> {
        // This lets the client notice if the server has closed the connection while it was idle.
        self.runtime.block_on(tokio::task::yield_now());
        let path = format!("/{}", case.operation);
        let request = self.client.send("POST", &path, case.fields.to_string());
        let start = Instant::now();
        let response = self.runtime.block_on(request)?;
        let seconds = start.elapsed().as_secs_f64();
        let report = serde_json::from_slice(response.body()).unwrap_or_default();
        if response.status().is_success() {
            Ok(Reply::answered(seconds, &report))
        } else {
            Reply::refused(&report)
        }
    }
}

/// A script that takes `{operation, fields}` on each line, and times the request itself. It answers
/// with a line that has `seconds` and a `report`, or has a `problem`.
pub struct Driver {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Driver {
    pub fn python(interpreter: &Path) -> Result<Self> {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/doors.py");
        Self::start(Command::new(interpreter).arg(script))
    }

    pub fn web_assembly(site: &Path) -> Result<Self> {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/doors.js");
        Self::start(Command::new("node").arg(script).arg(site))
    }

    fn start(command: &mut Command) -> Result<Self> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.with_context(|| format!("cannot start {command:?}"))?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        Ok(Self { process, output })
    }
}

impl Door for Driver {
    fn ask(&mut self, case: &Case) -> Result<Reply> {
        let request = json!({ "operation": case.operation, "fields": case.fields });
        let input = self.process.stdin.as_mut().context("no input")?;
        input.write_all(format!("{request}\n").as_bytes())?;
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        let reply: Value = serde_json::from_str(&line).context("the driver gave no answer")?;
        match reply["seconds"].as_f64() {
            Some(seconds) => Ok(Reply::answered(seconds, &reply["report"])),
            None => Reply::refused(&reply["problem"]),
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
