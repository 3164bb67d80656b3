//! For each operation, requests that keep its loops busy.

use base64::prelude::*;
use hamle_sudoku::{Grid, Search, Size};
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub(crate) enum Length {
    /// It is run to its end, so that each of its phases is seen.
    Finite,
    /// It would take too long for that, and is stopped when it has looked so many times.
    Endless { stop_at: u64 },
}

/// Arto Inkala's puzzle of 2012.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn finite(request: Value) -> (Value, Length) {
    (request, Length::Finite)
}

fn endless(stop_at: u64, request: Value) -> (Value, Length) {
    (request, Length::Endless { stop_at })
}

pub(crate) fn heaviest(operation: &str) -> Vec<(Value, Length)> {
    match operation.split_once('/').unwrap() {
        ("sudoku", name) => sudoku(name),
        ("lambada", name) => lambada(name),
        ("nim", name) => nim(name),
        ("course", _) => vec![finite(json!({}))],
        (_, "pupils") => vec![finite(json!({ "pupils": "1;Ada;Su\n".repeat(300) }))],
        (_, "course") => vec![endless(
            300,
            json!({ "unit": "hidden-pair", "pupils": 100 }),
        )],
        (_, game) => sheet(game),
    }
}

/// A 16×16 with no digits and three pencil marks in each cell, which has countless chains.
fn full_of_chains() -> Value {
    let found = Search::new().up_to(1).run(&Grid::empty(Size::Sixteen));
    let digits = found.first().unwrap().digits().iter().zip(0usize..);
    let marks = digits.map(|(&digit, cell)| {
        let other = |step: usize| (usize::from(digit) + cell * step % 7 + step) % 16 + 1;
        [digit.into(), other(1), other(8)]
    });
    marks
        .collect::<Vec<_>>()
        .into_iter()
        .map(Vec::from)
        .collect()
}

fn sudoku(name: &str) -> Vec<(Value, Length)> {
    let empty = ".".repeat(256);
    let in_chains = |technique: &str| json!({ "puzzle": empty, "marks": full_of_chains(), "technique": technique });
    match name {
        "solve" | "read" | "draw" => vec![finite(json!({ "puzzle": empty }))],
        "count" => vec![
            endless(300, json!({ "puzzle": ".".repeat(81), "limit": "10^15" })),
            // The empty grid would reach this limit at once, by the orders of its digits.
            endless(
                300,
                json!({ "puzzle": format!("{:.<256}", "123456789ABCDEFG"), "limit": "10^15" }),
            ),
        ],
        "rate" => vec![endless(100, json!({ "puzzle": HARD }))],
        "check" => vec![endless(
            100,
            json!({ "puzzle": format!("1{}", &empty[1..]) }),
        )],
        "hint" => vec![
            finite(json!({ "puzzle": HARD, "depth": 4 })),
            endless(10000, json!({ "puzzle": HARD, "depth": 4, "cell": "r9c9" })),
        ],
        "practice" => vec![endless(1000, json!({ "technique": "hidden-quad" }))],
        "explain" => vec![
            endless(10000, json!({ "puzzle": HARD })),
            endless(10000, json!({ "puzzle": HARD, "short": true })),
        ],
        "steps" => vec![
            finite(json!({ "puzzle": HARD })),
            endless(500, json!({ "puzzle": empty, "technique": "nested-chain" })),
            endless(1000, in_chains("aic")),
            endless(1000, in_chains("grouped-aic")),
            finite(in_chains("als-xz")),
            finite(in_chains("als-chain")),
            endless(250, in_chains("forcing-chain")),
            finite(in_chains("finned-jellyfish")),
        ],
        "scan" => {
            let picture = include_bytes!("../../src/sudoku/scan-example.png");
            vec![finite(json!({ "puzzle": BASE64_STANDARD.encode(picture) }))]
        }
        "techniques" => vec![finite(json!({}))],
        "generate" => vec![
            endless(300, json!({ "count": 1_000_000 })),
            endless(100, json!({ "size": 16, "level": "extreme", "count": 100 })),
            endless(
                1000,
                json!({ "variant": "killer", "level": "extreme", "count": 100 }),
            ),
            endless(1000, json!({ "technique": "als-chain", "count": 100 })),
        ],
        "convert" => vec![finite(json!({ "puzzle": empty, "to": "json" }))],
        "canonical" => vec![finite(json!({ "puzzle": HARD }))],
        "shuffle" => vec![endless(
            1000,
            json!({ "puzzle": HARD, "copies": 1_000_000 }),
        )],
        _ => panic!("sudoku/{name} needs a request here"),
    }
}

fn lambada(name: &str) -> Vec<(Value, Length)> {
    // This board has 2^64 solutions.
    let hard = json!({ "size": "79x79", "target": "on" });
    match name {
        "solve" => vec![
            endless(100, hard),
            finite(json!({ "size": "1000x1000", "target": "on" })),
        ],
        "explain" | "hint" => vec![endless(100, hard)],
        "judge" => vec![endless(
            100,
            json!({ "size": "79x79", "target": "on", "answer": "0" }),
        )],
        "generate" => vec![
            finite(json!({ "size": "256x256", "count": 10 })),
            endless(1000, json!({ "size": "9x9", "count": 1_000_000_000 })),
            endless(500, json!({ "size": "19x19", "presses": 170 })),
        ],
        "read" => vec![finite(json!({ "size": "256x256", "target": "off" }))],
        "lessons" => vec![finite(json!({}))],
        "practice" => vec![finite(json!({ "drill": "large" }))],
        _ => panic!("lambada/{name} needs a request here"),
    }
}

fn nim(name: &str) -> Vec<(Value, Length)> {
    // Misère play with listed amounts has to be searched.
    let heaps = [900, 800, 700, 600];
    let takes = [2, 3, 7];
    let position = json!({ "heaps": heaps, "takes": takes, "misere": true });
    let game = json!({
        "mode": "heaps", "heaps": heaps, "takes": takes, "limit": null, "misere": true,
        "opponent": "hard", "opponent_first": true, "seed": 1, "moves": [],
    });
    let searching = |request| vec![endless(5, request)];
    match name {
        "analyze" | "start" => searching(position),
        "hint" => searching(json!({ "game": game })),
        "play" => searching(json!({ "game": game, "bot": true })),
        "judge" => searching(json!({ "game": game, "move": "1:2" })),
        "review" => vec![
            endless(
                5,
                json!({ "heaps": heaps, "takes": takes, "misere": true, "moves": ["1:2"] }),
            ),
            endless(
                4400,
                json!({ "heaps": [9000, 9], "takes": takes, "moves": vec!["1:2"; 4000] }),
            ),
        ],
        "table" => vec![
            endless(
                10,
                json!({ "takes": [3001, 7019, 9973, 100_003], "up_to": 20 }),
            ),
            finite(json!({ "limit": 3, "up_to": 1_000_000 })),
        ],
        "lessons" => vec![finite(json!({}))],
        "practice" => vec![finite(json!({ "mode": "heaps" }))],
        _ => panic!("nim/{name} needs a request here"),
    }
}

fn sheet(game: &str) -> Vec<(Value, Length)> {
    let easy = |layout: Value| {
        let mut request = layout;
        if game != "nim" {
            request["size"] = 4.into();
        }
        finite(request)
    };
    let mut requests = vec![
        easy(json!({ "pupils": 100, "format": "svg" })),
        easy(json!({ "layout": "book", "count": 600 })),
        easy(json!({ "layout": "contest", "pupils": 100 })),
        easy(json!({ "pupils": 60, "fair": true, "marks": true })),
    ];
    if game == "nim" {
        requests.push(finite(json!({ "layout": "tournament", "pupils": 256 })));
    }
    requests.push(match game {
        "sudoku" => endless(300, json!({ "level": "extreme", "pupils": 100 })),
        "lambada" => endless(
            300,
            json!({ "size": "19x19", "presses": 100, "pupils": 100 }),
        ),
        _ => endless(
            5,
            json!({ "puzzles": ["900-800-700-600"], "takes": [2, 3, 7], "misere": true }),
        ),
    });
    requests
}
