//! The replies of the doors as Markdown tables.

use super::cases::Case;
use super::door::Reply;
use crate::median;
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, HashSet};

pub struct Row {
    pub case: Case,
    /// One for each door.
    pub replies: Vec<Reply>,
}

impl Row {
    fn times(&self) -> impl Iterator<Item = f64> {
        self.replies.iter().filter_map(Reply::seconds)
    }

    fn slowest(&self) -> f64 {
        if self
            .replies
            .iter()
            .any(|reply| matches!(reply, Reply::OutOfTime))
        {
            // Of these, the cases that no door answers are the worst.
            return f64::MAX / (1 + self.times().count()) as f64;
        }
        self.times().fold(0.0, f64::max)
    }

    fn fastest(&self) -> f64 {
        self.times().fold(f64::INFINITY, f64::min)
    }
}

pub fn print_times(doors: &[&str], rows: &[Row], length: usize) {
    println!("## The slowest of {} cases, in ms\n", rows.len());
    println!("| Case | {} |", doors.join(" | "));
    println!("|---|{}", "--:|".repeat(doors.len()));
    let mut rows = Vec::from_iter(rows);
    rows.sort_by(|a, b| b.slowest().total_cmp(&a.slowest()));
    for row in rows.iter().take(length) {
        let cells = row.replies.iter().map(|reply| match reply.seconds() {
            Some(seconds) => format!("{:.2}", seconds * 1e3),
            None => reply.reason_for_no_answer().unwrap_or_default().to_owned(),
        });
        let cells = Vec::from_iter(cells).join(" | ");
        println!("| {} | {cells} |", row.case.name());
    }
}

/// Only the worst case of each operation at each door is listed, or one fault would fill the table.
pub fn print_ratios(doors: &[&str], rows: &[Row], length: usize) {
    let mut ratios = Vec::new();
    for row in rows {
        for (&door, reply) in doors.iter().zip(&row.replies) {
            if let Some(seconds) = reply.seconds() {
                ratios.push((seconds / row.fastest(), door, seconds, &row.case));
            }
        }
    }
    ratios.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("\n## Each door against the fastest\n");
    println!("| Case | Door | ms | ÷ the fastest door's |\n|---|---|--:|--:|");
    let mut seen = HashSet::new();
    let worst = ratios
        .iter()
        .filter(|(_, door, _, case)| seen.insert((door, case.operation)));
    for (ratio, door, seconds, case) in worst.take(length) {
        let name = case.name();
        println!("| {name} | {door} | {:.2} | {ratio:.1} |", seconds * 1e3);
    }
    for door in doors {
        let of_door = ratios.iter().filter(|(_, other, ..)| other == door);
        let of_door: Vec<f64> = of_door.map(|&(ratio, ..)| ratio).collect();
        if !of_door.is_empty() {
            println!("| The median case | {door} | | {:.1} |", median(of_door));
        }
    }
}

pub fn print_unanswered(doors: &[&str], rows: &[Row]) {
    let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for Row { case, replies } in rows {
        for (door, reply) in doors.iter().zip(replies) {
            if let Some(reason) = reply.reason_for_no_answer() {
                let inputs = groups.entry((door, reason, case.operation)).or_default();
                inputs.push(&case.input);
            }
        }
    }
    println!("\n## Not answered\n");
    println!("| Door | Why | Operation | Cases | Such as |\n|---|---|---|--:|---|");
    for ((door, reason, operation), inputs) in groups {
        let count = inputs.len();
        println!(
            "| {door} | {reason} | {operation} | {count} | {} |",
            inputs[0]
        );
    }
}

pub fn ensure_agreement(doors: &[&str], rows: &[Row]) -> Result<()> {
    let mut faults = Vec::new();
    for Row { case, replies } in rows {
        let mut doors_by_outcome: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (door, reply) in doors.iter().zip(replies) {
            if let Reply::Answered { outcome, .. } = reply {
                let outcome = outcome.to_string();
                doors_by_outcome.entry(outcome).or_default().push(door);
            }
        }
        if doors_by_outcome.len() > 1 {
            faults.push(format!("{}: {doors_by_outcome:?}", case.name()));
        }
    }
    ensure!(faults.is_empty(), "the doors differ\n{}", faults.join("\n"));
    Ok(())
}
