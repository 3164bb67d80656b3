//! A JSON request as a command.

use crate::support::command::{self, Folder, Run};
use base64::prelude::*;
use serde_json::Value;
use std::collections::BTreeSet;

pub(crate) const SHEET: &str = "sheet.svg";
pub(crate) const WORKBOOK: &str = "marks.xlsx";

/// Flags about this door's own files, threads and screens.
const OWN_FLAGS: [&str; 13] = [
    "keep",
    "output",
    "json",
    "threads",
    "time_limit",
    "help",
    "key",
    "csv",
    "feedback",
    "protocol",
    "new",
    "lang",
    "seed",
];

/// `None` for the operations with which a page plays; the terminal has its own screens for that.
pub(crate) fn command_of(operation: &str) -> Option<String> {
    match operation {
        "sudoku/read" | "lambada/read" | "lambada/hint" | "nim/play" | "nim/hint" | "nim/judge" => {
            None
        }
        "sheet/pupils" | "sudoku/practice" | "lambada/practice" | "nim/practice" => None,
        "course/units" => Some("hamle course".to_owned()),
        "nim/start" => Some("hamle nim play".to_owned()),
        "nim/lessons" => Some("hamle nim learn".to_owned()),
        "lambada/lessons" => Some("hamle lambada learn".to_owned()),
        _ => Some(format!("hamle {}", operation.replace('/', " "))),
    }
}

pub(crate) fn is_drawn(operation: &str) -> bool {
    operation.starts_with("sheet/") || operation == "sudoku/draw"
}

pub(crate) fn is_positional(operation: &str, field: &str) -> bool {
    matches!(field, "heaps" | "lessons")
        || operation == "sudoku/techniques" && field == "techniques"
}

/// The flags in the command's help, named as fields.
pub(crate) fn flags_of(operation: &str) -> BTreeSet<String> {
    let help = command::run(&format!("{} --help", command_of(operation).unwrap()))
        .exits(0)
        .out;
    let flags = help
        .lines()
        .filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let names = flags.filter_map(|line| line.split_once("--")?.1.split(' ').next());
    names
        .map(|name| name.replace('-', "_"))
        .filter(|name| !OWN_FLAGS.contains(&name.as_str()))
        .collect()
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text_of).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

pub(crate) fn run(operation: &str, body: &Value, folder: &Folder) -> Run {
    let mut body = body.as_object().unwrap().clone();
    let mut command = folder.command(&command_of(operation).unwrap());
    let mut files = Vec::new();
    files.extend(body.remove("puzzle"));
    files.extend(body.remove("answer"));
    files.extend(
        body.remove("puzzles")
            .and_then(|all| all.as_array().cloned())
            .unwrap_or_default(),
    );
    for (number, content) in files.iter().enumerate() {
        let name = format!("input-{number}.txt");
        if operation == "sudoku/scan" {
            folder.write(&name, BASE64_STANDARD.decode(text_of(content)).unwrap());
        } else {
            folder.write(&name, text_of(content));
        }
        command.arg(name);
    }
    if is_drawn(operation) {
        body.remove("format");
        command.args(["-o", SHEET]);
    } else if !body.contains_key("format") {
        command.arg("--json");
    }
    for (field, value) in &body {
        let flag = format!("--{}", field.replace('_', "-"));
        match value {
            _ if field == "marks" => command.args([&flag, WORKBOOK]),
            Value::Array(names) if field == "pupils" => {
                folder.write(
                    "class.txt",
                    Vec::from_iter(names.iter().map(text_of)).join("\n"),
                );
                command.args([&flag, "class.txt"])
            }
            _ if is_positional(operation, field) => command.arg(text_of(value)),
            Value::Bool(true) => command.arg(flag),
            _ => command.arg(format!("{flag}={}", text_of(value))),
        };
    }
    Run::of(command, "")
}
