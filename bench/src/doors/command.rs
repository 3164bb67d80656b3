//! The command line as a door: a request's fields become files and flags, as in `tests/doors`.

use super::cases::Case;
use super::door::{Door, MOST_SECONDS, Reply};
use crate::process;
use anyhow::{Context, Result};
use base64::prelude::*;
use serde_json::Value;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub struct CommandLine {
    hamle: PathBuf,
    folder: TempDir,
}

impl CommandLine {
    pub fn new(hamle: &Path) -> Result<Self> {
        Ok(Self {
            hamle: hamle.to_owned(),
            folder: tempfile::tempdir()?,
        })
    }

    /// Writes the request's files, and gives the arguments that follow the command's name.
    fn arguments(&self, case: &Case) -> Result<Vec<String>> {
        let mut fields = case.fields.as_object().context("no fields")?.clone();
        let mut arguments = vec!["--threads=1".to_owned()];
        for name in ["puzzle", "answer"] {
            if let Some(content) = fields.remove(name) {
                let bytes = match case.operation {
                    "sudoku/scan" => BASE64_STANDARD.decode(text_of(&content))?,
                    _ => text_of(&content).into_bytes(),
                };
                fs::write(self.folder.path().join(name), bytes)?;
                arguments.push(name.to_owned());
            }
        }
        arguments.push(match fields.remove("format") {
            Some(format) => format!("--output=drawn.{}", text_of(&format)),
            None => "--json".to_owned(),
        });
        for (field, value) in &fields {
            let flag = format!("--{}", field.replace('_', "-"));
            arguments.push(match value {
                _ if ["heaps", "lessons", "techniques"].contains(&field.as_str()) => text_of(value),
                Value::Bool(true) => flag,
                _ => format!("{flag}={}", text_of(value)),
            });
        }
        Ok(arguments)
    }
}

impl Door for CommandLine {
    fn ask(&mut self, case: &Case) -> Result<Reply> {
        let Some(name) = command_of(case.operation) else {
            return Ok(Reply::Unanswered("lacks it".to_owned()));
        };
        let [output, errors] = ["out", "errors"].map(|name| self.folder.path().join(name));
        let mut command = Command::new(&self.hamle);
        command
            .args(name.split('/'))
            .args(self.arguments(case)?)
            .current_dir(&self.folder)
            .stderr(File::create(&errors)?);
        let usage = process::measure(&mut command, Path::new("/dev/null"), &output)
            .with_context(|| fs::read_to_string(&errors).unwrap_or_default())?;
        if usage.wall_seconds >= MOST_SECONDS {
            return Ok(Reply::OutOfTime);
        }
        let records = fs::read_to_string(&output)?;
        let report = match records.lines().next() {
            Some(first) => serde_json::from_str(first)?,
            None => Value::Null,
        };
        Ok(Reply::answered(usage.wall_seconds, &report))
    }
}

/// `None` for the operations with which a page plays; the terminal has its own screens for that.
fn command_of(operation: &str) -> Option<&str> {
    match operation {
        "sudoku/read" | "sudoku/practice" | "sheet/pupils" => None,
        "lambada/read" | "lambada/hint" | "lambada/practice" => None,
        "nim/play" | "nim/hint" | "nim/judge" | "nim/practice" => None,
        "course/units" => Some("course"),
        "nim/start" => Some("nim/play"),
        "nim/lessons" => Some("nim/learn"),
        "lambada/lessons" => Some("lambada/learn"),
        _ => Some(operation),
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text_of)).join(","),
        other => other.to_string(),
    }
}
