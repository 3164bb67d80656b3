//! Walks the table of operations, and asks the command line and the server the same questions.

mod command_line;
mod connections;
mod samples;
#[path = "../support/mod.rs"]
mod support;

use base64::prelude::*;
use command_line::{command_of, flags_of, is_drawn};
use hamle_ops::{Entry, operations};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use support::command::{Folder, Run};
use support::server::{Answer, Server};

/// Fields that carry in JSON what the command line takes from files, or that name the file to give.
const TRANSPORT: [&str; 8] = [
    "puzzle", "puzzles", "answer", "encoding", "entries", "marks", "part", "set",
];

fn schema_of(entry: &Entry) -> Value {
    entry.request_schema(&mut Default::default()).into()
}

/// The fields for which the command line must have a flag or an argument.
fn options_of(entry: &Entry) -> Map<String, Value> {
    let mut fields = schema_of(entry)["properties"].as_object().unwrap().clone();
    // A sheet's marks are a workbook, and not a Sudoku's pencil marks.
    let is_workbook = |name: &str| name == "marks" && entry.name().starts_with("sheet/");
    fields.retain(|name, _| !TRANSPORT.contains(&name.as_str()) || is_workbook(name));
    match entry.name() {
        // The ending of the output file says it.
        name if is_drawn(name) => fields.remove("format"),
        // These two are kept for released clients.
        "nim/start" => fields.remove("opponent"),
        "nim/table" => fields.remove("heaps"),
        _ => None,
    };
    fields
}

fn shared_operations() -> impl Iterator<Item = &'static Entry> {
    operations().filter(|entry| command_of(entry.name()).is_some())
}

struct Doors {
    server: Server,
}

impl Doors {
    fn open() -> Self {
        Self {
            server: Server::start(),
        }
    }

    /// Asks both, and panics unless they agree. Returns what the server said.
    #[track_caller]
    fn ask(&self, name: &str, body: &Value) -> Answer {
        let mut body = body.clone();
        body["seed"] = json!(7);
        body["lang"] = json!("tr");
        if is_drawn(name) && body["marks"] != true {
            body["format"] = json!("svg");
        }
        let answer = self.server.post(&format!("/api/v1/{name}"), &body);
        let folder = Folder::new();
        let run = command_line::run(name, &body, &folder);
        let case = format!(
            "{name} {body}\n{run:?}\n{} {:.600}",
            answer.status,
            answer.text()
        );
        match answer.status {
            200 => assert_same_answer(name, &answer, &run, &folder, &case),
            422 => assert_same_refusal(&answer.json(), &run, &case),
            _ => panic!("{case}"),
        }
        answer
    }
}

fn assert_same_answer(name: &str, answer: &Answer, run: &Run, folder: &Folder, case: &str) {
    assert_ne!(run.code, 2, "{case}");
    if let Ok(workbook) = std::fs::read(folder.path(command_line::WORKBOOK)) {
        return assert!(workbook == answer.bytes, "{case}");
    }
    if is_drawn(name) {
        return assert!(folder.read(command_line::SHEET) == answer.text(), "{case}");
    }
    if answer.header("content-type") != "application/json" {
        return assert_eq!(run.out, answer.text(), "{case}");
    }
    let mut report = answer.json();
    let warnings = report
        .as_object_mut()
        .and_then(|report| report.remove("warnings"));
    let warnings = warnings
        .as_ref()
        .and_then(Value::as_array)
        .map_or(0, Vec::len);
    let remarks = usize::from(report.get("remark").is_some());
    assert_eq!(
        run.err.matches("uyarı:").count(),
        warnings + remarks,
        "{case}"
    );
    // Only the command reads many records, and so says where each stands.
    let mut records = run.records();
    for record in records.iter_mut().filter_map(Value::as_object_mut) {
        record.remove("line");
    }
    match (name, &report) {
        // The command goes on to play or to teach.
        ("nim/start", _) => {
            let mut game = records[1]["game"].clone();
            game["moves"] = json!([]);
            assert_eq!(game, report["game"], "{case}");
        }
        ("nim/lessons" | "lambada/lessons", _) => assert_eq!(
            records
                .iter()
                .find(|record| record["kind"] == "title")
                .unwrap()["text"],
            format!("== {} ==", report[0]["title"].as_str().unwrap()),
            "{case}"
        ),
        ("lambada/generate", _) if records.len() > 1 => {
            assert_eq!(json!(records), report["boards"], "{case}")
        }
        (_, Value::Array(reports)) => assert_eq!(&records, reports, "{case}"),
        _ => assert_eq!(records, [report], "{case}"),
    }
}

fn assert_same_refusal(problem: &Value, run: &Run, case: &str) {
    match problem["code"].as_str().unwrap() {
        "bad-field" | "missing-field" | "unreadable" | "illegal-move" => {
            assert_eq!(run.code, 2, "{case}")
        }
        "impossible" | "too-few" => {
            let reason = problem["detail"].as_str().unwrap().lines().next().unwrap();
            assert!(run.code != 0 && run.err.contains(reason), "{case}");
        }
        _ => panic!("{case}"),
    }
}

#[test]
fn each_field_is_a_flag_and_each_flag_a_field() {
    for entry in shared_operations() {
        let mut fields: BTreeSet<String> = options_of(entry)
            .into_iter()
            .map(|(name, _)| name)
            .collect();
        fields.retain(|field| !command_line::is_positional(entry.name(), field));
        // Only the command reads a file of positions.
        fields.extend((entry.name() == "nim/analyze").then(|| "from".to_owned()));
        assert_eq!(flags_of(entry.name()), fields, "{}", entry.name());
    }
}

#[test]
fn each_option_of_each_operation_gives_the_same_at_both_doors() {
    let doors = Doors::open();
    for entry in shared_operations() {
        let example = &schema_of(entry)["examples"][0];
        assert_eq!(doors.ask(entry.name(), example).status, 200, "{example}");
        for (field, schema) in options_of(entry) {
            let mut is_ever_taken = false;
            for value in samples::of(entry.name(), &field, &schema) {
                let mut body = samples::base(entry.name(), &field, example);
                body[&field] = value;
                is_ever_taken |= doors.ask(entry.name(), &body).status == 200;
            }
            let is_classic_only = ["sudoku/canonical", "sudoku/shuffle"].contains(&entry.name());
            let is_refused = is_classic_only && field == "diagonals";
            assert!(
                is_ever_taken != is_refused,
                "no sample suits {field} of {}",
                entry.name()
            );
        }
    }
}

#[test]
fn both_take_every_spelling() {
    let doors = Doors::open();
    let cases = [
        ("sudoku/generate", json!({ "symmetry": 180, "size": "6x6" })),
        (
            "sudoku/generate",
            json!({ "symmetry": true, "level": "Kolay", "count": "2^1" }),
        ),
        (
            "sudoku/generate",
            json!({ "technique": "pointing", "practice": true }),
        ),
        (
            "sudoku/explain",
            json!({ "puzzle": samples::SUDOKU, "techniques": "full-house,Naked Single", "cells": "rc" }),
        ),
        ("lambada/solve", json!({ "size": "3x2", "target": "yanık" })),
        (
            "lambada/solve",
            json!({ "size": "3x2", "puzzle": samples::LAMBADA, "target": "SÖNÜK" }),
        ),
        (
            "nim/analyze",
            json!({ "heaps": "3-5-10^18", "takes": "2, 3" }),
        ),
        ("nim/review", json!({ "moves": [1, "1:2", 3] })),
        (
            "nim/start",
            json!({ "bot": "zor", "takes": [1, 3, 4], "misere": true }),
        ),
        ("sheet/nim", json!({ "takes": [2, 3], "paper": "Letter" })),
        ("sheet/nim", json!({ "puzzles": ["3-5-7\n1 2", "4, 4"] })),
        ("sheet/sudoku", json!({ "puzzles": [samples::SUDOKU] })),
        ("sheet/lambada", json!({ "puzzles": [samples::LAMBADA] })),
    ];
    for (name, body) in cases {
        assert_eq!(doors.ask(name, &body).status, 200, "{name} {body}");
    }
}

#[test]
fn both_refuse_a_request_that_contradicts_itself() {
    let doors = Doors::open();
    let cases = [
        (
            "lambada/generate",
            json!({ "presses": 3, "unsolvable": true }),
            "presses",
        ),
        (
            "sheet/lambada",
            json!({ "presses": 3, "unsolvable": true }),
            "presses",
        ),
        (
            "sheet/lambada",
            json!({ "puzzles": [samples::LAMBADA], "presses": 3 }),
            "presses",
        ),
        (
            "sheet/sudoku",
            json!({ "puzzles": [samples::SUDOKU], "level": "easy" }),
            "level",
        ),
        (
            "lambada/solve",
            json!({ "puzzle": samples::LAMBADA, "size": "4x4" }),
            "size",
        ),
        ("sudoku/generate", json!({ "practice": true }), "practice"),
        (
            "nim/analyze",
            json!({ "limit": 3, "takes": [2, 3] }),
            "takes",
        ),
        ("sheet/nim", json!({ "limit": 3, "takes": [2, 3] }), "takes"),
        (
            "nim/start",
            json!({ "bot": "easy", "two_players": true }),
            "two_players",
        ),
        ("nim/start", json!({ "target": 30, "heaps": [5] }), "heaps"),
    ];
    for (name, body, field) in cases {
        let problem = doors.ask(name, &body).json();
        assert_eq!(
            [&problem["code"], &problem["field"]],
            ["bad-field", field],
            "{name} {body}"
        );
    }
}

#[test]
fn the_readers_warnings_are_passed_on() {
    let doors = Doors::open();
    let lamp_twice = "3 2\n1 1\n2 1\n1 1\n0";
    let two_on_a_line = format!("{0} {0}", samples::LARGE_SUDOKU);
    let cases = [
        (
            "lambada/solve",
            json!({ "puzzle": lamp_twice }),
            "4. satır: ",
        ),
        (
            "lambada/judge",
            json!({ "puzzle": lamp_twice, "answer": "-1" }),
            "4. satır: ",
        ),
        (
            "sudoku/solve",
            json!({ "puzzle": two_on_a_line }),
            "1. satır: ",
        ),
        (
            "sudoku/hint",
            json!({ "puzzle": two_on_a_line }),
            "1. satır: ",
        ),
        (
            "nim/review",
            json!({ "heaps": [21], "moves": "1:5" }),
            "21 ",
        ),
    ];
    for (name, body, start) in cases {
        let report = doors.ask(name, &body).json();
        assert!(
            report["warnings"][0]
                .as_str()
                .is_some_and(|text| text.starts_with(start)),
            "{name} {report}"
        );
    }
    let file = doors.ask(
        "lambada/solve",
        &json!({ "puzzle": lamp_twice, "format": "cik" }),
    );
    assert!(
        file.header("hamle-warnings")
            .starts_with("4%2E%20sat%C4%B1r"),
        "{file:?}"
    );
}

#[test]
fn a_bad_value_is_named_with_what_was_expected() {
    let server = Server::start();
    for entry in operations() {
        let schema = schema_of(entry);
        for field in schema["properties"].as_object().unwrap().keys() {
            let mut body = match field.as_str() {
                "puzzles" if entry.name() != "sheet/course" => json!({}),
                _ => schema["examples"][0].clone(),
            };
            body[field] = json!({ "no": "such value" });
            let answer = server.post(&format!("/api/v1/{}", entry.name()), &body);
            // These take any JSON: as the text of a file, or without looking at it.
            if field == "answer"
                || matches!(
                    (entry.name(), field.as_str()),
                    ("nim/table", "heaps") | ("sheet/pupils", "pupils")
                )
            {
                assert_eq!(answer.status, 200, "{body}");
                continue;
            }
            assert_eq!(
                answer.json()["field"],
                **field,
                "{} {}",
                entry.name(),
                answer.text()
            );
        }
    }
    let problem = server
        .post("/api/v1/sudoku/generate", &json!({ "size": 5 }))
        .json();
    assert_eq!(
        problem["detail"],
        "5 does not suit “size”; expected 4, 6, 9, 12 or 16"
    );
}

#[test]
fn a_server_takes_a_long_body_only_for_a_picture() {
    let server = Server::start();
    let scan = operations().find(|entry| entry.name() == "sudoku/scan");
    let example = &schema_of(scan.unwrap())["examples"][0]["puzzle"];
    let mut picture = BASE64_STANDARD.decode(example.as_str().unwrap()).unwrap();
    let post = |operation: &str, file: &[u8]| {
        let body = json!({ "puzzle": BASE64_STANDARD.encode(file), "encoding": "base64" });
        server.post(&format!("/api/v1/{operation}"), &body)
    };
    // A decoder stops at the picture's end.
    picture.resize(1 << 20, 0);
    assert_eq!(
        post("sudoku/scan", &picture).json()[0]["puzzle"],
        samples::SUDOKU
    );
    assert_eq!(post("sudoku/solve", &picture).json()["status"], "unique");
    assert_eq!(post("lambada/solve", &picture).status, 413);
    assert_eq!(post("sudoku/solve", &vec![b'.'; 1 << 20]).status, 413);
    let stored = |file: &Vec<u8>| file.windows(40).any(|part| part == &picture[..40]);
    assert!(!server.files().iter().any(stored));
}

#[test]
fn a_server_keeps_no_name() {
    const NAME: &str = "Zeynepnaz";
    let server = Server::start();
    let unclear = format!("{NAME} Su;Can Su\nEce Ak;Ali Ak");
    for (pupils, status) in [
        (json!([NAME]), 200),
        (json!(NAME), 200),
        (json!(unclear), 422),
        (json!([NAME, 1]), 422),
    ] {
        for more in ["fair", "marks"] {
            let answer = server.post(
                "/api/v1/sheet/nim",
                &json!({ "pupils": pupils, more: true }),
            );
            assert_eq!(answer.status, status);
        }
    }
    let files = server.files();
    assert!(files.len() >= 2, "there is a log and a database");
    assert!(
        !files
            .iter()
            .any(|file| String::from_utf8_lossy(file).contains(NAME))
    );
}
