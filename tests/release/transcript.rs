//! A recording: lines `$ CASE`, each followed by its answer. A line that is a JSON object, or a
//! list of them, is held as a [`Promise`], and any other line exactly. `## ` starts a heading.

use crate::is_recording;
use crate::promise::Promise;
use serde_json::Value;
use std::fs;
use std::path::Path;

/// What a release said that was false, and what must stand in its place. The recordings stay as
/// they were made.
const CORRECTIONS: [(&str, &str); 2] = [
    (
        // In misère play the heaps with no move, here 0 and 1, have the value 1 and not 0.
        "Grundy   1  1  0  0  2  1  1  0  0  2  1  1  0\n\n\
     W: the player to move wins. L: that player loses. A heap's Grundy value is the\n\
     smallest number that none of its moves leads to.",
        "Grundy   1  1  0  0  2  1  1  0  0  2  1  1  0\n\n\
     W: the player to move wins. L: that player loses. A heap with no move has the\n\
     value 1, and any other the smallest number that none of its moves leads to.",
    ),
    (
        // "İhtimalleri yazmak" means writing candidates, and found the lesson on another technique.
        r#""naked-single" "naked-single" "pointing" "claiming" "naked-pair" "hidden-pair" "hidden-pair-box""#,
        r#""naked-single" "naked-single" "pointing" "claiming" "naked-pair" "hidden-pair" "candidates""#,
    ),
];

/// Cases, each with a recorded optional field that its answer does not call for. A hint takes the shortest
/// way to a digit, and here that needs no pencil marks.
const NOT_CALLED_FOR: [(&str, &str); 1] =
    [("hamle sudoku hint killer.json --depth 4 --json", "write")];

pub(crate) struct Entry {
    heading: Option<String>,
    pub(crate) case: String,
    answer: String,
}

impl Entry {
    pub(crate) fn new(case: &str, answer: String) -> Self {
        Self {
            heading: None,
            case: case.to_owned(),
            answer,
        }
    }
}

/// Runs the cases that the file itself lists.
pub(crate) fn replay(file: &Path, promise: Promise, answer: impl Fn(&str) -> String) {
    let mut entries = read(file);
    for entry in &mut entries {
        entry.answer = answer(&entry.case);
    }
    hold(file, promise, &entries);
}

/// Compares today's answers with the file's, or records them. Cases that it lacks are newer.
pub(crate) fn hold(file: &Path, promise: Promise, today: &[Entry]) {
    if is_recording() {
        return write(file, promise, today);
    }
    let mut breaks = Vec::new();
    for released in read(file) {
        let kept = match today.iter().find(|entry| entry.case == released.case) {
            Some(entry) => compare(&corrected(&released), &entry.answer, promise),
            None => Err("it is no longer tried".to_owned()),
        };
        if let Err(reason) = kept {
            breaks.push(format!("$ {}\n  {reason}", released.case));
        }
    }
    assert!(
        breaks.is_empty(),
        "{}:\n{}",
        file.display(),
        breaks.join("\n")
    );
}

fn corrected(released: &Entry) -> String {
    let correct = |text: String, (said, truth): (&str, &str)| text.replace(said, truth);
    let answer = CORRECTIONS
        .into_iter()
        .fold(released.answer.clone(), correct);
    let Some((_, field)) = NOT_CALLED_FOR
        .iter()
        .find(|(case, _)| *case == released.case)
    else {
        return answer;
    };
    let without_field = |line: &str| {
        let mut record = as_json(line)?;
        record.as_object_mut()?.remove(*field)?;
        Some(record.to_string())
    };
    let lines = answer
        .lines()
        .map(|line| without_field(line).unwrap_or(line.to_owned()));
    lines.collect::<Vec<_>>().join("\n")
}

fn as_json(line: &str) -> Option<Value> {
    let value: Value = line.parse().ok()?;
    (value.is_object() || value[0].is_object()).then_some(value)
}

/// Blank lines at the end do not count, since they also part the entries.
fn compare(released: &str, today: &str, promise: Promise) -> Result<(), String> {
    let mut lines = today.trim_end_matches('\n').lines();
    for released in released.trim_end_matches('\n').lines() {
        let line = lines.next().ok_or(format!("{released:?} is gone"))?;
        match as_json(released).zip(as_json(line)) {
            Some((released, line)) => promise.check(&released, &line, "")?,
            None if released == line => {}
            None => return Err(format!("{released:?} is now {line:?}, in:\n{today:.500}")),
        }
    }
    lines
        .next()
        .map_or(Ok(()), |line| Err(format!("{line:?} is new")))
}

pub(crate) fn read(file: &Path) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut heading = None;
    for line in fs::read_to_string(file).unwrap().lines() {
        if line.starts_with("## ") && line.contains(char::is_alphabetic) {
            heading = Some(line.to_owned());
        } else if let Some(case) = line.strip_prefix("$ ") {
            entries.push(Entry {
                heading: heading.take(),
                ..Entry::new(case, String::new())
            });
        } else if let Some(entry) = entries.last_mut() {
            entry.answer += &format!("{line}\n");
        }
    }
    assert!(!entries.is_empty(), "{} has no case", file.display());
    entries
}

fn write(file: &Path, promise: Promise, entries: &[Entry]) {
    let mut lines = Vec::new();
    for entry in entries {
        lines.extend(entry.heading.iter().map(|heading| format!("\n{heading}")));
        lines.push(format!("$ {}", entry.case));
        for line in entry.answer.trim_end_matches('\n').lines() {
            lines.push(match as_json(line) {
                Some(mut value) => {
                    promise.abridge(&mut value);
                    value.to_string()
                }
                None => line.to_owned(),
            });
        }
    }
    fs::write(file, format!("{}\n", lines.join("\n").trim_start())).unwrap();
}
