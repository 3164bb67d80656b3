//! What may follow a case after ` | `, to keep only the promised part of its output.

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

/// The words of a case, as a shell would split them, and its filters.
pub(crate) fn split(case: &str) -> (Vec<String>, Vec<&str>) {
    let mut parts = case.split(" | ");
    let words = shlex::split(parts.next().unwrap()).expect(case);
    (words, parts.collect())
}

pub(crate) fn apply(filter: &str, output: &str) -> String {
    match filter.split_once(' ').unwrap_or((filter, "")) {
        ("nothing", _) => String::new(),
        ("first", _) => output.lines().take(1).collect(),
        ("paragraph", _) => output.split("\n\n").take(1).collect(),
        ("start", count) => output.chars().take(count.parse().unwrap()).collect(),
        ("has", part) => output.contains(part).to_string(),
        ("digest", _) => hex::encode(Sha256::digest(output)),
        ("fields", pointers) => fields(output, pointers),
        ("ids", _) => records(output)
            .iter()
            .map(|record| json!({ "id": record["id"] }))
            .collect::<Value>()
            .to_string(),
        ("routes", _) => routes(output),
        ("metrics", _) => metrics(output),
        ("sudoku-givens", _) => sudoku_givens(output).join("\n"),
        ("lambada-presses", _) => lambada_presses(output).join(" "),
        _ => panic!("no filter is called {filter}"),
    }
}

/// The lines of a command, or the items of a route's list.
fn records(output: &str) -> Vec<Value> {
    let values = output.lines().map(|line| line.parse().unwrap_or_default());
    values
        .flat_map(|value| match value {
            Value::Array(items) => items,
            record => vec![record],
        })
        .collect()
}

fn fields(output: &str, pointers: &str) -> String {
    let mut found = Vec::new();
    for record in records(output) {
        for pointer in pointers.split(' ') {
            let value = record.pointer(pointer);
            found.push(value.map_or("missing".to_owned(), Value::to_string));
        }
    }
    found.join(" ")
}

/// As keys, so that more may come.
fn as_keys(names: impl Iterator<Item = String>) -> String {
    Value::Object(names.map(|name| (name, true.into())).collect::<Map<_, _>>()).to_string()
}

fn routes(document: &str) -> String {
    let document: Value = document.parse().unwrap();
    let base = document["servers"][0]["url"].as_str().unwrap_or_default();
    let paths = document["paths"].as_object().unwrap();
    as_keys(paths.iter().flat_map(|(path, item)| {
        let methods = item.as_object().unwrap().keys();
        methods.map(move |method| format!("{method} {base}{path}"))
    }))
}

fn metrics(output: &str) -> String {
    let samples = output.lines().filter(|line| !line.starts_with('#'));
    as_keys(samples.filter_map(|line| Some(line.rsplit_once(' ')?.0.to_owned())))
}

// The rest read puzzles off a sheet. When its layout changes they follow, and the recordings stay.

fn svg_texts(svg: &str) -> impl Iterator<Item = &str> {
    let elements = svg.split_inclusive("</text>");
    elements.filter_map(|part| Some(part.strip_suffix("</text>")?.rsplit_once('>')?.1))
}

/// The givens of each grid in reading order, without the blanks.
fn sudoku_givens(svg: &str) -> Vec<String> {
    // The white digit on a black tag is a puzzle's number.
    let is_number = |line: &&str| line.contains("#ffffff");
    let lines = svg.lines().filter(|line| !is_number(line));
    let texts: Vec<&str> = lines.flat_map(svg_texts).collect();
    texts
        .split(|text| text.len() != 1)
        .filter(|run| run.len() >= 4)
        .map(<[&str]>::concat)
        .collect()
}

/// A key names the presses as `(x,y)`, and they fix the board.
fn lambada_presses(key: &str) -> Vec<&str> {
    let is_press = |word: &&str| word.starts_with('(') && word.contains(char::is_numeric);
    svg_texts(key)
        .flat_map(str::split_whitespace)
        .filter(is_press)
        .collect()
}
